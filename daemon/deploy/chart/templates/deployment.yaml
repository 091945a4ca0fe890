{{- $name := include "candor.name" . }}
{{- $repository := required "set image.repository to where `make image PUSH=1` put the image" .Values.image.repository }}
{{- $tag := required "set image.tag, or install the chart that `make chart` packs" (.Values.image.tag | default .Chart.AppVersion) }}
{{- $secret := required "set secret to the name of a Secret that holds CANDOR_TOKEN" .Values.secret }}
{{- $claim := .Values.models.existingClaim | default (ternary $name "" .Values.models.claim.create) }}
{{- if and .Values.models.offline (not .Values.models.existingClaim) }}
  {{- fail "models.offline needs a models.existingClaim that holds the models" }}
{{- end }}
{{- $resources := deepCopy (.Values.resources | default dict) }}
{{- if .Values.gpu.enabled }}
  {{- $resources = merge $resources (dict "limits" (dict .Values.gpu.resource 1)) }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "candor.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  # A new pod may have to download its models.
  progressDeadlineSeconds: 1800
  {{- if and .Values.gpu.enabled (gt (int .Values.replicas) 1) }}
  # There may be no spare GPU for a new pod until an old one has left.
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
  {{- end }}
  selector:
    matchLabels:
      {{- include "candor.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "candor.selector" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- merge (dict "checksum/config" (include "candor.config" . | sha256sum)) .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      # The sleep, the drain, 8 seconds for queued work, and some to spare.
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 30 }}
      automountServiceAccountToken: false
      # A Service's links are variables that start with its name, as Candor's settings do.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      {{- if and .Values.gpu.enabled .Values.gpu.runtimeClassName }}
      runtimeClassName: {{ .Values.gpu.runtimeClassName | quote }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      {{- range $field := list "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" }}
      {{- with get $.Values $field }}
      {{ $field }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      containers:
        - name: candor
          image: {{ printf "%s:%s" $repository $tag | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve]
          envFrom:
            - secretRef: {name: {{ quote $secret }}}
          env:
            - {name: CANDOR_CONFIG, value: /etc/candor/candor.yaml}
            # Named, so that a pod doesn't start without it.
            - name: CANDOR_TOKEN
              valueFrom:
                secretKeyRef: {name: {{ quote $secret }}, key: CANDOR_TOKEN}
            {{- if .Values.models.offline }}
            - {name: HF_HUB_OFFLINE, value: "1"}
            - {name: CUDA_CACHE_PATH, value: /tmp/cuda}
            {{- end }}
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: http, containerPort: 9477}
          # The daemon listens, and is healthy, before its models load.
          startupProbe:
            httpGet: {path: /-/healthy, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /-/healthy, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /-/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          # A draining daemon refuses new calls, so the Service must first stop sending them.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          resources:
            {{- toYaml $resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/candor, readOnly: true}
            - {name: models, mountPath: /var/cache/candor, readOnly: {{ .Values.models.offline }}}
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.nats.secret }}
            - {name: nats, mountPath: /etc/candor-nats, readOnly: true}
            {{- end }}
            {{- with .Values.volumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap: {name: {{ $name }}}
        - name: models
          {{- if $claim }}
          persistentVolumeClaim: {claimName: {{ quote $claim }}, readOnly: {{ .Values.models.offline }}}
          {{- else }}
          emptyDir: {}
          {{- end }}
        - name: tmp
          emptyDir: {}
        {{- with .Values.nats.secret }}
        - name: nats
          secret: {secretName: {{ quote . }}, defaultMode: 288} # 0440
        {{- end }}
        {{- with .Values.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
