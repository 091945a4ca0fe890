#!/bin/sh
# Runs an unchanged app, and has OpenTelemetry send its model calls to Candor.
export OTEL_SERVICE_NAME="${OTEL_SERVICE_NAME:-support}"
export OTEL_EXPORTER_OTLP_ENDPOINT="$CANDOR_URL" OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf OTEL_METRICS_EXPORTER=none
export OTEL_EXPORTER_OTLP_HEADERS="Authorization=Bearer%20$PRODUCER_TOKEN"
export OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental
export OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT="${CAPTURE:-span_only}"
exec opentelemetry-instrument python "$(dirname "$0")/plain_app.py"
