{{- if and .Values.models.claim.create (not .Values.models.existingClaim) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "candor.metadata" . | nindent 2 }}
spec:
  accessModes: [{{ .Values.models.claim.accessMode }}]
  {{- with .Values.models.claim.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote .Values.models.claim.size }}}
{{- end }}
