package formats

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// maxChoices bounds how often one prompt is copied.
const maxChoices = 128

var errUnknownResponse = errors.New(`"response" must be text, or a response of OpenAI's chat or Responses API or of Anthropic's`)

// readPair reads {"request": ..., "response": ...}, where the response may be the list of a stream's chunks.
func readPair(pair gjson.Result) []draft {
	d := newDraft(Native)
	d.takeAll(pair)
	d.addRequest(pair.Get("request"))
	return d.withResponse(pair.Get("response"))
}

// addRequest reads a request to any of the providers. Their fields don't collide.
func (d *draft) addRequest(request gjson.Result) {
	d.take("model", request.Get("model"))
	d.take("temperature", request.Get("temperature"))
	d.take("prompt_version", request.Get("metadata.prompt_version"), request.Get("prompt.version"))
	if prompt := request.Get("prompt"); prompt.Type == gjson.String {
		d.take("prompt", prompt)
	}
	d.addMessage("system", first(request, "system", "instructions"))
	d.addTurns(first(request, "messages", "input"))
	d.addDocuments(request.Get("documents"))
	// The provider holds the earlier turns, and with them whatever the answer rests on, unless this turn brings its own.
	brought := len(d.context) > 0 || slices.ContainsFunc(d.messages, func(m message) bool { return m.Role == "tool" })
	if first(request, "previous_response_id", "conversation").Exists() && !brought {
		d.fields["unscorable"] = event.HistoryMissing
	}
}

func (d *draft) addTurns(turns gjson.Result) {
	for _, turn := range turns.Array() {
		if role := turn.Get("role").Str; role != "" {
			d.addMessage(strings.Replace(role, "function", "tool", 1), first(turn, "content", "parts"), chatCalls(turn)...)
		} else {
			d.addMessage("user", turn)
		}
	}
}

// withResponse returns a draft for each choice.
func (d draft) withResponse(response gjson.Result) []draft {
	d.take("id", response.Get("id"))
	d.take("model", response.Get("model"))
	answers := []*answer{{}}
	switch choices := response.Get("choices"); {
	case response.Type == gjson.String:
		answers[0].add(&d, response)
	case response.IsArray():
		d.addStream(answers[0], response)
		if d.format == Native {
			d.err = errUnknownResponse
		}
	case choices.IsArray():
		d.format, answers = Chat, nil
		for _, choice := range choices.Array() {
			answers = append(answers, &answer{})
			answers[len(answers)-1].addChoice(&d, choice)
		}
		if len(answers) == 1 {
			d.take("logprobs", choices.Get("0.logprobs.content.#.logprob"))
		}
	case response.Get("error").IsObject():
		d.ignored = true
	case response.Get("output").IsArray():
		d.format = Responses
		answers[0].add(&d, response.Get("output"))
	case response.Get("content").IsArray():
		d.format, answers[0].refused = Anthropic, response.Get("stop_reason").Str == "refusal"
		answers[0].add(&d, response.Get("content"))
	default:
		d.err = errUnknownResponse
	}
	return d.withAnswers(answers)
}

// addChoice reads a choice of a chat completion, of a chunk of one, or of a plain completion.
func (a *answer) addChoice(d *draft, choice gjson.Result) {
	said := first(choice, "message", "delta")
	a.add(d, first(choice, "message.content", "delta.content", "message.audio.transcript", "text"))
	a.toolCalls = a.toolCalls || first(said, "tool_calls.0", "function_call").Exists()
	a.refused = a.refused || said.Get("refusal").Str != "" || choice.Get("finish_reason").Str == "content_filter"
}

// withAnswers makes an event of each answer. They are samples of one prompt, so each has a few of the others as its samples.
func (d draft) withAnswers(answers []*answer) (drafts []draft) {
	const samples = 4
	if len(answers) == 0 || len(answers) > maxChoices {
		d.err = cmp.Or(d.err, fmt.Errorf("a response must have between 1 and %d choices", maxChoices))
		return []draft{d}
	}
	for i, a := range answers {
		one := d
		one.fields = maps.Clone(d.fields)
		one.setAnswer("response", a)
		if id := d.fields["id"]; i > 0 && id != nil {
			one.fields["id"] = fmt.Sprintf("%s#%d", gjson.Parse(fmt.Sprintf("%s", id)).String(), i)
		}
		var others []string
		for j := 1; j < len(answers) && j <= samples; j++ {
			others = append(others, answers[(i+j)%len(answers)].text.String())
		}
		if others != nil {
			one.fields["samples"] = others
		}
		drafts = append(drafts, one)
	}
	return drafts
}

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
	kind := chunk.Get("type").Str
	switch {
	case chunk.Get("choices").IsArray():
		d.format = Chat
		choice := chunk.Get("choices.#(index==0)")
		a.addChoice(d, choice)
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
		a.refused = a.refused || chunk.Get("delta.stop_reason").Str == "refusal"
		return kind == "message_stop"
	}
	return false
}
