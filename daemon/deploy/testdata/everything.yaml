image: {pullSecrets: [registry-login]}
nats:
  secret: nats-login
  files: {creds: user.creds, ca: ca.crt, cert: tls.crt, key: tls.key}
config:
  web_external_url: https://candor.example.com/
  stream_bytes: 4294967296
  ingest_rate: 2000000
  policy: {action: observe}
  apps:
    support: {action: trim, abstention: "I can't confirm that: please ask."}
    private: {judge: null}
drainSeconds: 300
replicas: 3
autoscaling:
  enabled: true
  prometheusURL: http://prometheus.monitoring:9090
  authentication: {name: prometheus-login, modes: bearer}
models:
  claim: {create: true, storageClass: shared}
gpu: {enabled: true, runtimeClassName: nvidia}
monitoring:
  serviceMonitor: true
  rules: true
  labels: {release: prometheus}
service:
  port: 80
  annotations: {team: platform}
env: [{name: GOGC, value: "20"}]
volumes: [{name: articles, configMap: {name: articles}}]
volumeMounts: [{name: articles, mountPath: /articles}]
podAnnotations: {team: platform}
podLabels: {team: platform}
nodeSelector: {pool: gpu}
tolerations: [{key: nvidia.com/gpu, operator: Exists}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Exists}]}]
topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {team: platform}}}
