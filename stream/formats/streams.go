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
	var a answer
	if delta := chunk.Get("delta"); delta.IsObject() {
		prompt := len(d.messages)
		if d.addDelta(&a, delta) {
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
	d.setAnswer("delta", &a)
	return d
}

// argumentsPiece returns the content block that a chunk of Anthropic's belongs to, and what it adds to that block's arguments.
func argumentsPiece(chunk gjson.Result) (block int64, arguments string) {
	return chunk.Get("index").Int(), chunk.Get("delta.partial_json").Str
}

// addStream reads all the chunks of a finished stream.
func (d *draft) addStream(a *answer, chunks gjson.Result) {
	callAt, arguments := map[int64]int{}, map[int64][]byte{}
	for _, chunk := range chunks.Array() {
		next := len(d.messages)
		d.addDelta(a, chunk)
		block, piece := argumentsPiece(chunk)
		if len(d.messages) > next && len(d.messages[next].ToolCalls) > 0 {
			callAt[block] = next
		}
		if _, called := callAt[block]; called && piece != "" {
			arguments[block] = append(arguments[block], piece...)
		}
	}
	for block, joined := range arguments {
		d.messages[callAt[block]].ToolCalls[0].Arguments = event.Text(joined)
	}
}

// addDelta reads one of a provider's chunks, and reports whether it ends the response. Of several choices it takes the first.
func (d *draft) addDelta(a *answer, chunk gjson.Result) (final bool) {
	d.take("id", first(chunk, "id", "message.id", "response.id"))
	kind := kindOf(chunk)
	switch {
	case chunk.Get("choices").IsArray():
		d.format = Chat
		choice := chunk.Get("choices.#(index==0)")
		a.addChoice(d, choice)
		d.addChatSources(chunk)
		return choice.Get("finish_reason").Str != ""
	case strings.HasPrefix(kind, "response."):
		d.format = Responses
		if kind == "response.output_text.delta" {
			a.add(d, chunk.Get("delta"))
		} else if kind == "response.output_item.done" && chunk.Get("item.type").Str != "message" {
			a.add(d, chunk.Get("item"))
		}
		a.refused = a.refused || kind == "response.refusal.done"
		return kind == "response.completed" || kind == "response.incomplete" || kind == "response.failed"
	case strings.HasPrefix(kind, "message_") || strings.HasPrefix(kind, "content_block_"):
		d.format = Anthropic
		if kind == "content_block_start" {
			a.add(d, chunk.Get("content_block"))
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
