{{- with .Values.autoscaling }}
{{- if .enabled }}
{{- if lt (int .maxReplicas) (int $.Values.replicas) }}
  {{- fail "autoscaling.maxReplicas must be at least replicas" }}
{{- end }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "candor.metadata" $ | nindent 2 }}
spec:
  scaleTargetRef: {name: {{ include "candor.name" $ }}}
  # Never 0: the workers are what reports the lag.
  minReplicaCount: {{ $.Values.replicas }}
  maxReplicaCount: {{ .maxReplicas }}
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # The lag goes on growing while a new worker loads its models.
        scaleUp:
          stabilizationWindowSeconds: 60
          policies: [{type: Percent, value: 100, periodSeconds: 180}]
        # The lag is near 0 whenever there are enough workers, so it can't say how many are spare.
        scaleDown:
          stabilizationWindowSeconds: 600
          policies: [{type: Pods, value: 1, periodSeconds: 300}]
  triggers:
    - type: prometheus
      # The queues are shared, so their lag is not divided among the workers.
      metricType: Value
      metadata:
        serverAddress: {{ required "set autoscaling.prometheusURL to the Prometheus that scrapes the workers" .prometheusURL | quote }}
        query: {{ printf "max(candor_queue_lag_seconds{job=%q,namespace=%q})" (include "candor.job" $) $.Release.Namespace | quote }}
        threshold: {{ .lagSeconds | quote }}
        # No data is a fault, and no reason to scale down.
        ignoreNullValues: "false"
        {{- with .authentication.modes }}
        authModes: {{ quote . }}
        {{- end }}
      {{- with .authentication.name }}
      authenticationRef: {name: {{ quote . }}}
      {{- end }}
{{- end }}
{{- end }}
