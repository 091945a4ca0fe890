# Written by `candor dashboards`.
inhibit_rules:
  - equal:
      - app
      - model
    source_matchers:
      - alertname="CandorHallucinationFastBurn"
    target_matchers:
      - alertname=~"CandorHallucination(Steady|Slow)Burn"
  - equal:
      - app
      - model
    source_matchers:
      - alertname="CandorHallucinationSteadyBurn"
    target_matchers:
      - alertname=~"CandorHallucination(Slow)Burn"
receivers:
  - name: candor
route:
  group_by:
    - alertname
    - app
  group_wait: 30s
  receiver: candor
