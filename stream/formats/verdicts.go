package formats

import (
	"encoding/hex"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"

	"candor/stream/event"
)

// Verdicts returns results as an OTLP export of gen_ai.evaluation.result events, in protobuf.
func Verdicts(results []event.Result, now time.Time) ([]byte, error) {
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	resource.Resource().Attributes().PutStr("service.name", "candor")
	records := resource.ScopeLogs().AppendEmpty().LogRecords()
	for _, result := range results {
		log := records.AppendEmpty()
		log.SetEventName("gen_ai.evaluation.result")
		log.SetTimestamp(pcommon.NewTimestampFromTime(now))
		if id, err := hex.DecodeString(result.TraceID); err == nil && len(id) == len(pcommon.TraceID{}) {
			log.SetTraceID(pcommon.TraceID(id))
		}
		if id, err := hex.DecodeString(result.SpanID); err == nil && len(id) == len(pcommon.SpanID{}) {
			log.SetSpanID(pcommon.SpanID(id))
		}
		attributes, label := log.Attributes(), string(result.Status)
		attributes.PutStr("gen_ai.evaluation.name", "hallucination")
		attributes.PutStr("gen_ai.response.id", result.ID)
		attributes.PutStr("candor.app", result.App)
		if result.Risk == nil {
			attributes.PutStr("gen_ai.evaluation.explanation", string(result.Reason))
		} else {
			attributes.PutDouble("gen_ai.evaluation.score.value", *result.Risk)
			label = "pass"
		}
		if result.Tripped {
			label = "fail"
		}
		attributes.PutStr("gen_ai.evaluation.score.label", label)
	}
	return new(plog.ProtoMarshaler).MarshalLogs(logs)
}
