{{- if .Values.monitoring.serviceMonitor }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "candor.metadata" . | nindent 2 }}
    {{- with .Values.monitoring.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "candor.selector" . | nindent 6 }}
  endpoints:
    - port: http
      path: /metrics
      interval: 15s
      relabelings:
        - {action: replace, targetLabel: job, replacement: {{ include "candor.job" . | quote }}}
{{- end }}
