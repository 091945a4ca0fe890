{{- if .Values.monitoring.rules }}
{{- /* candor.rules.yml links to what `make dashboards` writes, with the default job and address. */}}
{{- $service := printf "http://%s.%s.svc:%d" (include "candor.name" .) .Release.Namespace (int .Values.service.port) }}
{{- $address := .Values.config.web_external_url | default $service | trimSuffix "/" }}
{{- $job := printf "job=%q" (include "candor.job" .) }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "candor.metadata" . | nindent 2 }}
    {{- with .Values.monitoring.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- .Files.Get "candor.rules.yml" | replace "job=\"candor\"" $job | replace "http://127.0.0.1:9477" $address | nindent 2 }}
{{- end }}
