# Written by `candor dashboards`.
alerting:
  alertmanagers:
    - static_configs:
        - targets:
            - 127.0.0.1:9093
global:
  evaluation_interval: 15s
  scrape_interval: 15s
rule_files:
  - candor.rules.yml
scrape_configs:
  - job_name: candor
    metrics_path: /metrics
    scheme: http
    static_configs:
      - targets:
          - 127.0.0.1:9477
