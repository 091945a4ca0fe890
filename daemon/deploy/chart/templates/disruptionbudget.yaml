apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "candor.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  # No worker is ready while NATS is down, which must not block a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "candor.selector" . | nindent 6 }}
