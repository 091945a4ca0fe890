package formats

import (
	"errors"
	"regexp"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"candor/stream/event"
)

// Protobuf is the content type of binary OTLP.
const Protobuf = "application/x-protobuf"

var errNotOTLP = errors.New("the body is not an OTLP export of traces or logs")

// record is a span or a log record.
type record struct {
	resource, attributes pcommon.Map
	trace                pcommon.TraceID
	span, parent         pcommon.SpanID
	name                 string
	start, end           pcommon.Timestamp
	// cut is true if the SDK dropped attributes for being too many, and inSpan if the record is an event of a span.
	cut, inSpan bool
}

// readProtobuf can try both signals, since a span's first fields and a log record's differ in their wire types.
func readProtobuf(body []byte) []Item {
	if traces, err := new(ptrace.ProtoUnmarshaler).UnmarshalTraces(body); err == nil {
		return readRecords(spans(traces))
	}
	if logs, err := new(plog.ProtoUnmarshaler).UnmarshalLogs(body); err == nil {
		return readRecords(logRecords(logs))
	}
	return []Item{malformed(body, errNotOTLP)}
}

// nullDouble is how Node's exporter writes NaN, for which the decoder would refuse the whole export.
var nullDouble = regexp.MustCompile(`"doubleValue":\s*null`)

func readOTLPJSON(value gjson.Result) []Item {
	body := nullDouble.ReplaceAllLiteral([]byte(value.Raw), []byte(`"doubleValue":"NaN"`))
	if value.Get("resourceSpans").Exists() {
		if traces, err := new(ptrace.JSONUnmarshaler).UnmarshalTraces(body); err == nil {
			return readRecords(spans(traces))
		}
	} else if logs, err := new(plog.JSONUnmarshaler).UnmarshalLogs(body); err == nil {
		return readRecords(logRecords(logs))
	}
	return []Item{malformed(body, errNotOTLP)}
}

func spans(traces ptrace.Traces) (records []record) {
	for _, resource := range traces.ResourceSpans().All() {
		for _, scope := range resource.ScopeSpans().All() {
			for _, span := range scope.Spans().All() {
				r := record{
					resource: resource.Resource().Attributes(), attributes: span.Attributes(), cut: span.DroppedAttributesCount() > 0,
					trace: span.TraceID(), span: span.SpanID(), parent: span.ParentSpanID(),
					name: span.Name(), start: span.StartTimestamp(), end: span.EndTimestamp(),
				}
				records = append(records, r)
				for _, spanEvent := range span.Events().All() {
					r.attributes, r.inSpan = spanEvent.Attributes(), true
					records = append(records, r)
				}
			}
		}
	}
	return records
}

func logRecords(logs plog.Logs) (records []record) {
	for _, resource := range logs.ResourceLogs().All() {
		for _, scope := range resource.ScopeLogs().All() {
			for _, log := range scope.LogRecords().All() {
				records = append(records, record{
					resource: resource.Resource().Attributes(), attributes: log.Attributes(), trace: log.TraceID(), span: log.SpanID(),
					start: log.Timestamp(), end: log.Timestamp(),
				})
			}
		}
	}
	return records
}

// plain returns an attribute, or failing that the resource's.
func (r record) plain(name string) gjson.Result {
	value, found := r.attributes.Get(name)
	if !found {
		if value, found = r.resource.Get(name); !found {
			return gjson.Result{}
		}
	}
	return parsed(value.AsRaw())
}

// structured returns an attribute that may have been sent as a string of JSON.
func (r record) structured(name string) gjson.Result {
	value := r.plain(name)
	if data := event.WithoutNaN([]byte(value.Str)); checkDepth(data) == nil && gjson.ValidBytes(data) {
		return gjson.ParseBytes(data)
	}
	return value
}

func (r record) has(name string) bool {
	_, found := r.attributes.Get(name)
	return found
}

// export is the record alone as OTLP/JSON, which is how its dead letter holds it.
func (r record) export() []byte {
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	r.resource.CopyTo(resource.Resource().Attributes())
	log := resource.ScopeLogs().AppendEmpty().LogRecords().AppendEmpty()
	r.attributes.CopyTo(log.Attributes())
	log.SetTraceID(r.trace)
	log.SetSpanID(r.span)
	data, _ := new(plog.JSONMarshaler).MarshalLogs(logs) // What was decoded encodes again.
	return data
}
