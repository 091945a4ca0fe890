{{- define "candor.name" -}}
{{ ternary .Release.Name (printf "%s-candor" .Release.Name) (contains "candor" .Release.Name) }}
{{- end }}

{{- define "candor.selector" -}}
app.kubernetes.io/name: candor
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Ends within the labels, so that a template can add its own. */}}
{{- define "candor.metadata" -}}
name: {{ include "candor.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "candor.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "candor.job" -}}
{{ .Values.monitoring.job | default (include "candor.name" .) }}
{{- end }}

{{/* candor.yaml: the user's settings, and those on which the pod depends. */}}
{{- define "candor.config" -}}
{{- $instead := dict
  "nats_url" "set nats.url"
  "nats_creds" "set nats.files" "nats_ca" "set nats.files" "nats_cert" "set nats.files" "nats_key" "set nats.files"
  "drain_timeout" "set drainSeconds"
  "web_listen_address" "set service.port"
  "web_config_file" "the probes use plain HTTP, so put TLS in your ingress or mesh"
  "data_dir" "NATS holds all the data" }}
{{- range $setting, $_ := .Values.config }}
  {{- with get $instead ($setting | replace "-" "_" | replace "." "_") }}
    {{- fail (printf "config.%s can't be set: %s" $setting .) }}
  {{- end }}
{{- end }}
{{- $config := deepCopy .Values.config }}
{{- $_ := set $config "nats_url" (required "set nats.url to a NATS server with JetStream" .Values.nats.url) }}
{{- $_ = set $config "web_listen_address" ":9477" }}
{{- $_ = set $config "drain_timeout" (printf "%ds" (int .Values.drainSeconds)) }}
{{- range $kind, $key := .Values.nats.files }}
  {{- if $key }}
    {{- $_ = required "set nats.secret to the Secret that holds nats.files" $.Values.nats.secret }}
    {{- $_ = set $config (printf "nats_%s" $kind) (printf "../candor-nats/%s" $key) }}
  {{- end }}
{{- end }}
{{- /* With auto, a worker whose GPU fails would hold it and run on the CPU. */}}
{{- if and .Values.gpu.enabled (not $config.backend) }}
  {{- $_ = set $config "backend" "cuda" }}
{{- end }}
{{- toYaml $config }}
{{- end }}
