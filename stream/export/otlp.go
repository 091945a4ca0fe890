package export

import (
	"context"
	"errors"
	"net/http"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"golang.org/x/net/http/httpguts"
	"google.golang.org/protobuf/encoding/protowire"

	"candor/stream/formats"
)

// Collector takes verdicts as OpenTelemetry's gen_ai.evaluation.result events.
type Collector struct {
	// URL is an OTLP/HTTP endpoint for logs.
	URL     string
	Headers map[string]string
}

// Validate quotes no header, since a mistyped one may have its key in its name.
func (c Collector) Validate() error {
	for name, value := range c.Headers {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return errors.New("--otlp-headers takes NAME=VALUE, with no space or colon in the name and no line break in the value")
		}
	}
	return nil
}

func (c Collector) send(ctx context.Context, verdicts []*Verdict) error {
	body, err := new(plog.ProtoMarshaler).MarshalLogs(evaluationEvents(verdicts))
	if err != nil {
		return err
	}
	header := http.Header{"Content-Type": {formats.Protobuf}}
	for name, value := range c.Headers {
		header.Set(name, value)
	}
	reply, err := post(ctx, c.URL, header, body)
	if statusOf(err) == http.StatusBadRequest { // OTLP forbids sending these again.
		setOutcome(verdicts, Refused)
		return nil
	} else if err != nil {
		return err
	}
	// A partial success says how many were rejected, but not which.
	setOutcome(verdicts, Sent)
	setOutcome(verdicts[:min(rejectedRecords(reply), uint64(len(verdicts)))], Refused)
	return nil
}

func evaluationEvents(verdicts []*Verdict) plog.Logs {
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	resource.Resource().Attributes().PutStr("service.name", "candor")
	records := resource.ScopeLogs().AppendEmpty().LogRecords()
	for _, v := range verdicts {
		record := records.AppendEmpty()
		record.SetEventName("gen_ai.evaluation.result")
		record.SetTimestamp(pcommon.NewTimestampFromTime(v.stored))
		record.SetTraceID(v.trace)
		record.SetSpanID(v.span)
		attributes := record.Attributes()
		attributes.PutStr("log.record.uid", v.key)
		attributes.PutStr("candor.app", v.app)
		attributes.PutStr("gen_ai.response.id", v.id)
		attributes.PutStr("gen_ai.evaluation.name", evaluationName)
		attributes.PutStr("gen_ai.evaluation.score.label", v.label)
		if v.risk != nil {
			attributes.PutDouble("gen_ai.evaluation.score.value", *v.risk)
		}
		if v.explanation != "" {
			attributes.PutStr("gen_ai.evaluation.explanation", v.explanation)
		}
	}
	return logs
}

// rejectedRecords reads partial_success.rejected_log_records of an ExportLogsServiceResponse. Its own type would link in gRPC.
func rejectedRecords(reply []byte) uint64 {
	partialSuccess, _ := protowire.ConsumeBytes(fieldOne(reply, protowire.BytesType))
	count, _ := protowire.ConsumeVarint(fieldOne(partialSuccess, protowire.VarintType))
	return count
}

// fieldOne returns the encoded value of a message's field number 1, or nil.
func fieldOne(message []byte, wanted protowire.Type) []byte {
	for len(message) > 0 {
		number, kind, length := protowire.ConsumeField(message)
		if length < 0 {
			return nil
		}
		if number == 1 && kind == wanted {
			return message[protowire.SizeTag(number):length]
		}
		message = message[length:]
	}
	return nil
}
