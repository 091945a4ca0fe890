apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "candor.metadata" . | nindent 2 }}
data:
  candor.yaml: |
    {{- include "candor.config" . | nindent 4 }}
