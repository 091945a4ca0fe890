package formats

import (
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// readChunk reads {"seq": ..., "delta": ...}, where the delta is text or a provider's own chunk.
func readChunk(chunk gjson.Result) draft {
	d := newDraft(Native)
	d.piece = true
	d.takeAll(chunk)
	d.addRequest(chunk.Get("request"))
	if chunk.Get("seq").Int() > 0 { // Only the first chunk can begin the answer.
		d.prefill = ""
	}
	r := newChunkReader(&d)
	a := r.answers[0]
	if delta := chunk.Get("delta"); delta.IsObject() {
		prompt := len(d.messages)
		if r.addDelta(delta) {
			d.fields["final"] = true
		}
		// Left among the messages, a tool's turns would make this chunk pass for the prompt.
		turns := d.messages[prompt:]
		d.messages = d.messages[:prompt]
		if block, arguments := argumentsPiece(delta); len(turns) > 0 || arguments != "" {
			d.fields["provider_tool"] = map[string]any{"messages": turns, "block": block, "arguments": arguments}
		}
	} else {
		a.text.WriteString(delta.String())
	}
	if d.setAnswer("delta", a); len(a.calls) > 0 {
		d.fields["call_pieces"] = a.calls
	}
	return d
}

// argumentsPiece returns the content block that a chunk of Anthropic's belongs to, and what it adds to that block's arguments.
func argumentsPiece(chunk gjson.Result) (block int64, arguments string) {
	return chunk.Get("index").Int(), chunk.Get("delta.partial_json").Str
}

// addStream reads all the chunks of a finished stream, and returns its first choice.
func (d *draft) addStream(chunks gjson.Result) *answer {
	r := newChunkReader(d)
	for _, chunk := range chunks.Array() {
		r.add(chunk)
	}
	r.joinArguments()
	return r.answers[0]
}

// chunkReader is the one reader of providers' streams. Evidence goes to its draft.
type chunkReader struct {
	d *draft
	// answers has each choice by its number.
	answers map[int]*answer
	// callAt has the message of each content block that is a call, and arguments what has come of its arguments.
	callAt    map[int64]int
	arguments map[int64][]byte
}

func newChunkReader(d *draft) chunkReader {
	return chunkReader{d, map[int]*answer{0: {}}, map[int64]int{}, map[int64][]byte{}}
}

// add is addDelta that also collects the arguments of calls, for joinArguments.
func (r chunkReader) add(chunk gjson.Result) (final bool) {
	d, next := r.d, len(r.d.messages)
	final = r.addDelta(chunk)
	block, piece := argumentsPiece(chunk)
	if len(d.messages) > next && len(d.messages[next].ToolCalls) > 0 {
		r.callAt[block] = next
	}
	if _, called := r.callAt[block]; called && piece != "" {
		r.arguments[block] = append(r.arguments[block], piece...)
	}
	return final
}

func (r chunkReader) joinArguments() {
	for block, joined := range r.arguments {
		r.d.messages[r.callAt[block]].ToolCalls[0].Arguments = event.Text(joined)
	}
}

// addDelta reads one of a provider's chunks, and reports whether it ends the first choice.
func (r chunkReader) addDelta(chunk gjson.Result) (final bool) {
	d, a := r.d, r.answers[0]
	d.take("id", first(chunk, "id", "message.id", "response.id"))
	kind := kindOf(chunk)
	switch {
	case chunk.Get("choices").IsArray():
		d.format = Chat
		for _, choice := range chunk.Get("choices").Array() {
			index := min(max(int(choice.Get("index").Int()), 0), maxChoices)
			if r.answers[index] == nil {
				r.answers[index] = &answer{}
			}
			r.answers[index].addChoice(d, choice)
			final = final || index == 0 && choice.Get("finish_reason").Str != ""
		}
		d.addChatSources(chunk)
		return final
	case strings.HasPrefix(kind, "response."):
		d.format = Responses
		switch {
		case kind == "response.output_item.added":
			a.interrupted = true
		case kind == "response.output_text.delta":
			a.add(d, chunk.Get("delta"))
		case kind == "response.content_part.added" && chunk.Get("part.type").Str == "output_text":
			a.write(gjson.Result{}) // It has no text, but a refusal in its place would be another type of part.
		case kind == "response.output_item.done" && chunk.Get("item.type").Str != "message":
			a.add(d, chunk.Get("item"))
		}
		a.refused = a.refused || kind == "response.refusal.done"
		return kind == "response.completed" || kind == "response.incomplete" || kind == "response.failed"
	case strings.HasPrefix(kind, "message_") || strings.HasPrefix(kind, "content_block_"):
		d.format = Anthropic
		if kind == "content_block_start" {
			known := len(a.calls)
			if a.add(d, chunk.Get("content_block")); len(a.calls) > known {
				a.calls[known].Index = int(chunk.Get("index").Int())
			}
		}
		if block, arguments := argumentsPiece(chunk); arguments != "" {
			a.calls = append(a.calls, event.CallPiece{ToolCall: event.ToolCall{Arguments: event.Text(arguments)}, Index: int(block)})
		}
		a.add(d, chunk.Get("delta.text"))
		d.addCited(chunk.Get("delta.citation"))
		a.refused = a.refused || chunk.Get("delta.stop_reason").Str == "refusal"
		return kind == "message_stop"
	case isGemini(chunk):
		d.format = Gemini
		d.take("id", inEitherCase(chunk, "response_id"))
		return a.addCandidate(d, chunk, chunk.Get("candidates.0"))
	case isOllama(chunk):
		d.format = Ollama
		a.addOllama(d, chunk)
		return chunk.Get("done").Bool()
	case first(chunk, "messageStart", "contentBlockStart", "contentBlockDelta", "messageStop").Exists():
		d.format = Bedrock
		return a.addBedrockEvent(d, chunk)
	}
	return false
}
