package formats

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// Protobuf is the content type of binary OTLP.
const Protobuf = "application/x-protobuf"

var errNotOTLP = errors.New("the body is not an OTLP export of traces or logs")

// record is a span or a log record.
type record struct {
	resource, attributes pcommon.Map
	trace                pcommon.TraceID
	span                 pcommon.SpanID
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

func readOTLPJSON(value gjson.Result) []Item {
	body := []byte(value.Raw)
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
				r := record{resource.Resource().Attributes(), span.Attributes(), span.TraceID(), span.SpanID()}
				records = append(records, r)
				for _, spanEvent := range span.Events().All() {
					r.attributes = spanEvent.Attributes()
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
				records = append(records, record{resource.Resource().Attributes(), log.Attributes(), log.TraceID(), log.SpanID()})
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
	data, _ := json.Marshal(value.AsRaw()) // Only NaN fails, and is then as good as absent.
	return gjson.ParseBytes(data)
}

// structured returns an attribute that may have been sent as a string of JSON.
func (r record) structured(name string) gjson.Result {
	value := r.plain(name)
	if value.Type == gjson.String && checkDepth([]byte(value.Str)) == nil && gjson.Valid(value.Str) {
		return gjson.Parse(value.Str)
	}
	return value
}

func (r record) has(name string) bool {
	_, found := r.attributes.Get(name)
	return found
}

const (
	inputMessages  = "gen_ai.input.messages"
	outputMessages = "gen_ai.output.messages"
	retrieved      = "gen_ai.retrieval.documents"
	// maxRetrievals bounds how many spans' documents are copied into each generation of their trace.
	maxRetrievals = 16
)

// An agent's span repeats the answer of the last model call within it.
var inferences = []string{"", "chat", "text_completion", "generate_content"}

// readRecords returns the generations among records. Each has the documents retrieved in its trace as context.
func readRecords(records []record) []Item {
	var b batch
	retrievals := map[pcommon.TraceID][]record{}
	for _, r := range records {
		if r.has(retrieved) && !r.has(outputMessages) && !r.trace.IsEmpty() && len(retrievals[r.trace]) < maxRetrievals {
			retrievals[r.trace] = append(retrievals[r.trace], r)
		}
	}
	for _, r := range records {
		switch {
		case !b.add():
			return b.items
		case !r.has("gen_ai.request.model") && !r.has(outputMessages):
		case !r.has(outputMessages) || !slices.Contains(inferences, r.plain("gen_ai.operation.name").Str):
			b.add(Item{Format: OTel, Ignored: true})
		default:
			b.add(r.generation(retrievals[r.trace])...)
		}
	}
	return b.items
}

// generation leaves out the record's time, so that a call exported both as a span and as an event is one event.
func (r record) generation(retrievals []record) []Item {
	d := newDraft(OTel)
	d.take("id", r.plain("gen_ai.response.id"))
	d.take("model", r.plain("gen_ai.request.model"), r.plain("gen_ai.response.model"))
	d.take("temperature", r.plain("gen_ai.request.temperature"))
	d.take("prompt_version", r.plain("gen_ai.prompt.version"))
	d.sender = r.plain("service.name").Str
	d.fields["trace_id"], d.fields["span_id"] = r.trace.String(), r.span.String()
	defaults{id: r.span.String()}.fill(d.fields)
	d.addMessage("system", r.structured("gen_ai.system_instructions"))
	input, output := r.structured(inputMessages), r.structured(outputMessages)
	d.addTurns(input)
	for _, source := range append(slices.Clip(retrievals), r) {
		d.addDocuments(source.structured(retrieved))
	}
	var answers []*answer
	for _, said := range output.Array() {
		answers = append(answers, &answer{refused: said.Get("finish_reason").Str == "content_filter"})
		answers[len(answers)-1].add(&d, first(said, "parts", "content"))
	}
	if !output.IsArray() || input.Exists() && !input.IsArray() {
		d.err = errors.New("the GenAI messages are not JSON lists: the SDK's limit on an attribute's length may have cut them")
	}
	items := defaults{}.finish(d.withAnswers(answers), nil)
	if items[0].Err != nil {
		items[0].Data = r.export()
	}
	return items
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
