# Written by `candor dashboards`.
apiVersion: 1
datasources:
  - access: proxy
    jsonData:
      exemplarTraceIdDestinations:
        - name: result
          url: http://127.0.0.1:9477/#result=$${__value.raw}
          urlDisplayLabel: Read this answer
    name: Prometheus for Candor
    type: prometheus
    uid: candor-prometheus
    url: http://127.0.0.1:9090
