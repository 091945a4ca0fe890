# Written by `candor dashboards`.
apiVersion: 1
providers:
  - folder: Candor
    name: candor
    options:
      path: /var/lib/grafana/dashboards/candor
    type: file
