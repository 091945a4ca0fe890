image:
  # Required: where `make image PUSH=1` put it.
  repository: ""
  # By default, the version that `make chart` packed.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# Required: a Secret with CANDOR_TOKEN, which all workers must share.
# Its other keys join the environment too: HF_TOKEN, a provider's key, or a CANDOR_NATS_URL that holds a password.
secret: ""

nats:
  # Required: a server with JetStream, such as nats://nats.messaging:4222.
  url: ""
  # A Secret, and the keys in it of those files that the server wants.
  secret: ""
  files: {creds: "", ca: "", cert: "", key: ""}

# The contents of candor.yaml, such as policy, apps and model. A change replaces the pods one by one.
config: {}

# How long calls in progress may go on once a pod is told to stop. The grace period is 30 seconds longer.
drainSeconds: 60

# The number of workers, or with autoscaling the least.
replicas: 2

# Needs KEDA, and a Prometheus that scrapes the workers.
autoscaling:
  enabled: false
  prometheusURL: ""
  maxReplicas: 10
  # Workers are added while a queue's oldest message is older than this. Keep it well below the policies' max_lag.
  lagSeconds: 30
  # The name of a KEDA TriggerAuthentication, and its modes, for a Prometheus that wants them.
  authentication: {name: "", modes: ""}

# Where the models are kept. By default each new pod downloads its own.
models:
  # A claim that you have made. Workers on several nodes need ReadWriteMany, or ReadOnlyMany with offline.
  existingClaim: ""
  # Or have the chart make one.
  claim: {create: false, storageClass: "", accessMode: ReadWriteMany, size: 20Gi}
  # Download nothing, and mount the volume read-only. `candor download` must have filled it.
  offline: false

# One GPU for each worker. The image must be built on a BASE that has cuBLAS.
gpu:
  enabled: false
  resource: nvidia.com/gpu
  runtimeClassName: ""

# Needs the Prometheus operator.
monitoring:
  serviceMonitor: false
  rules: false
  # The labels by which your Prometheus selects those two.
  labels: {}
  # The workers' job label, by default the Service's name. Releases that share a Prometheus must differ in it.
  job: ""

service: {type: ClusterIP, port: 9477, annotations: {}}

# The models use as many cores as the limit allows. Requests equal the limits unless you set them.
resources:
  limits: {cpu: 2, memory: 8Gi}

# These go into the pod as they are. Mount profiles and reference documents with the volumes.
env: []
volumes: []
volumeMounts: []
podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
