package formats

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

const (
	inputMessages  = "gen_ai.input.messages"
	outputMessages = "gen_ai.output.messages"
	retrieved      = "gen_ai.retrieval.documents"
)

var errCutShort = errors.New("the GenAI messages are not JSON lists: the SDK's limit on an attribute's length may have cut them")

// readRecords returns the generations and retrievals among records, and counts the rest.
// Those that have nothing to do with a model make one item together, since an export may have any number.
func readRecords(records []record) []Item {
	var b batch
	others := 0
	for _, r := range records {
		switch format := r.convention(); {
		case format != Other:
			if !b.add(r.read(format)...) {
				return b.items
			}
		case !r.inSpan:
			others++
		}
	}
	if others > 0 {
		b.add(Item{Format: Other, Ignored: true, others: others - 1})
	}
	return b.items
}

// convention prefers OpenTelemetry's own, which some libraries write beside theirs.
func (r record) convention() Format {
	switch {
	case r.has(outputMessages) || r.has(retrieved):
		return OTel
	case r.has("openinference.span.kind"):
		return OpenInference
	case r.has("langfuse.observation.type"):
		return Langfuse
	case r.has("ai.operationId"):
		return Vercel
	case r.name == rawRequestSpan && !r.inSpan:
		return LiteLLM
	case r.has("gen_ai.request.model"):
		return OTel
	}
	return Other
}

// read leaves out the record's time, so that a call exported both as a span and as an event is one event.
func (r record) read(format Format) []Item {
	if retrieval := r.retrieval(format); retrieval != nil && !r.trace.IsEmpty() {
		retrieval.Trace, retrieval.Start = r.trace.String(), uint64(r.start)
		return []Item{{Format: format, Ignored: true, Retrieval: retrieval}}
	}
	d := newDraft(format)
	d.sender = r.plain("service.name").Str
	d.fields["trace_id"], d.fields["span_id"] = r.trace.String(), r.span.String()
	d.take("id", r.plain("gen_ai.response.id"), r.plain("ai.response.id"))
	d.take("model", r.plain("gen_ai.request.model"), r.plain("gen_ai.response.model"))
	d.take("temperature", r.plain("gen_ai.request.temperature"))
	d.take("prompt_version", r.plain("gen_ai.prompt.version"))
	var drafts []draft
	switch format {
	case OTel:
		drafts = r.genAI(d)
	case OpenInference:
		drafts = r.openInference(d)
	case Langfuse:
		drafts = r.langfuse(d)
	case Vercel:
		drafts = r.vercel(d)
	}
	if drafts == nil {
		return []Item{{Format: format, Ignored: true}}
	}
	if d := drafts[0]; d.err == nil && len(d.messages) == 0 && d.fields["prompt"] == nil && !d.promptHeld {
		drafts = d.redacted()
	}
	items := defaults{}.finish(withSpanID(drafts, r.span.String()), nil)
	for i, item := range items {
		if items[i].Format = format; item.Err != nil {
			items[i].Data = r.export()
		} else if !item.Ignored && !r.trace.IsEmpty() {
			items[i].span = &generationSpan{alone: item.Event, end: uint64(r.end)}
		}
	}
	return items
}

// withSpanID gives the span's id to the choices that have none from their provider.
func withSpanID(drafts []draft, id string) []draft {
	for i, d := range drafts {
		if i > 0 && id != "" {
			defaults{id: fmt.Sprintf("%s#%d", id, i)}.fill(d.fields)
		}
		defaults{id: id}.fill(d.fields)
	}
	return drafts
}

// genAI reads a model call in OpenTelemetry's conventions. Like the others, it returns nil for any other record.
// An agent's span is no model call: it repeats the answer of the last one within it.
func (r record) genAI(d draft) []draft {
	operation := r.plain("gen_ai.operation.name").Str
	if !r.has(outputMessages) || operation != "" && operation != "chat" && !generates(operation) {
		return nil
	}
	input, output := r.structured(inputMessages), r.structured(outputMessages)
	if isRedacted(input, output) {
		return d.redacted()
	}
	d.addSystem(r.structured("gen_ai.system_instructions"))
	d.addTurns(input)
	passages, _ := passagesOf(r.structured(retrieved))
	d.addContext(passages)
	// Each message is a choice, except that the Responses API's items are written as a message each.
	items := strings.Contains(operation+r.plain("openai.api.type").Str, "responses") ||
		output.Get(`#.parts|@flatten|#(type%"server_tool_call*")`).Exists()
	var answers []*answer
	for _, said := range output.Array() {
		if answers == nil || !items {
			answers = append(answers, &answer{})
		}
		a := answers[len(answers)-1]
		a.interrupted = true
		a.add(&d, first(said, "parts", "content"))
		reason := said.Get("finish_reason").Str
		a.refused, a.toolCalls = a.refused || reason == "content_filter", a.toolCalls || strings.HasPrefix(reason, "tool_call")
	}
	if !output.IsArray() || input.Exists() && !input.IsArray() {
		d.err = errCutShort
	}
	return d.withAnswers(answers)
}

// vercel reads a model call of the AI SDK's own telemetry. The span around it repeats its answer.
func (r record) vercel(d draft) []draft {
	operation := r.plain("ai.operationId").Str
	text := cmp.Or(r.plain("ai.response.text").Str, r.plain("ai.response.object").Str, r.plain("ai.result.text").Str)
	called := r.structured("ai.response.toolCalls").Get("0").Exists()
	if !strings.HasSuffix(operation, ".doGenerate") && !strings.HasSuffix(operation, ".doStream") || text == "" && !called {
		return nil
	}
	d.take("model", r.plain("ai.model.id"))
	d.take("prompt_version", r.plain("ai.telemetry.metadata.prompt_version"))
	if input := r.structured("ai.prompt.messages"); input.Type == gjson.String {
		d.err = errCutShort
	} else {
		d.addTurns(input)
	}
	a := &answer{toolCalls: called}
	for _, call := range r.structured("ai.response.toolCalls").Array() {
		a.addCall(call, 0)
	}
	// A model that called tools and still finished had them run by its provider. The span lacks their results.
	if called && r.plain("ai.response.finishReason").Str == "stop" {
		d.leaveUnread("provider_tool")
		a.calls = nil
	}
	a.text.WriteString(text)
	return d.withAnswers([]*answer{a})
}
