package formats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// maxChoices bounds how often one prompt is copied.
const maxChoices = 128

// ParagraphBreak joins the texts of one response that are separate messages, or have a tool's call between them.
const ParagraphBreak = "\n\n"

// answer is what a generator returned for one choice, or one chunk of that.
type answer struct {
	text               strings.Builder
	toolCalls, refused bool
	// calls are those that the app is to run.
	calls event.CallPieces
	// interrupted is true if a tool or the end of a message has come since the last text, so that more text is a new paragraph.
	interrupted bool
	// pieces are the values that the text was taken from.
	pieces []gjson.Result
}

func (a *answer) write(piece gjson.Result) {
	if piece.Str != "" {
		if a.interrupted && a.text.Len() > 0 {
			a.text.WriteString(ParagraphBreak)
		}
		a.interrupted = false
	}
	a.text.WriteString(piece.Str)
	a.pieces = append(a.pieces, piece)
}

// add takes the parts of an output. The calls and results of tools that the provider ran itself go to d.
func (a *answer) add(d *draft, output gjson.Result) {
	parts := output.Array()
	for i, part := range parts {
		parts[i] = inCommonForm(part, false)
	}
	// Most types of call don't say who runs them. Only a result in the output shows that the provider did.
	ran := slices.ContainsFunc(parts, isResult)
	for _, part := range parts {
		kind := kindOf(part)
		a.interrupted = a.interrupted || !slices.Contains(textParts, kind)
		switch {
		case part.Type == gjson.String:
			a.write(part)
		case kind == "message":
			a.add(d, part.Get("content"))
		case slices.Contains(textParts, kind):
			a.write(first(part, "text", "content"))
			d.addCited(part.Get("citations"))
		case kind == "refusal":
			a.refused = true
		case isSearch(part):
			d.addContext(d.foundBy(part))
		case slices.Contains(mediaParts, kind): // The generator made it.
		case isCall(part) && !isResult(part):
			if strings.HasPrefix(kind, "server_") || kind == "mcp_tool_use" || ran && kind != "function_call" && kind != "tool_use" {
				d.addMessage("assistant", part)
			} else if !slices.Contains(namelessCalls, kind) {
				a.addCall(part, 0)
			}
			a.toolCalls = true
		default:
			d.addMessage("assistant", part)
			a.toolCalls = a.toolCalls || !isResult(part) && (strings.HasSuffix(kind, "_call") || strings.HasSuffix(kind, "tool_use"))
		}
	}
}

// addCall takes a call, or a piece of the one with that index.
func (a *answer) addCall(call gjson.Result, index int64) {
	if piece := (event.CallPiece{ToolCall: toolCallOf(call), Index: int(index)}); piece.ToolCall != (event.ToolCall{}) {
		a.calls = append(a.calls, piece)
	}
}

// addSaid reads an assistant's message in the shape of OpenAI's chat, with the sources that search models, Azure and LiteLLM add.
func (a *answer) addSaid(d *draft, said gjson.Result) {
	a.add(d, said.Get("provider_specific_fields.web_search_results"))
	if transcript := said.Get("audio.transcript"); transcript.Str != "" && said.Get("content").Str == "" {
		a.write(transcript)
	} else {
		a.add(d, first(said, "content", "parts"))
	}
	for _, call := range chatCalls(said) {
		a.toolCalls = a.toolCalls || call.Type != gjson.Null
		a.addCall(call, call.Get("index").Int())
	}
	a.refused = a.refused || said.Get("refusal").Str != ""
	d.addCited(said.Get("provider_specific_fields.citations|@flatten"))
	d.addSources("url_citation", said.Get("annotations.#.url_citation"))
	d.addSources("citations", said.Get("context.citations"))
}

// addChoice reads a choice of a chat completion, of a chunk of one, or of a plain completion.
func (a *answer) addChoice(d *draft, choice gjson.Result) {
	if said := first(choice, "message", "delta"); said.Exists() {
		a.addSaid(d, said)
	} else {
		a.add(d, choice.Get("text"))
	}
	a.refused = a.refused || choice.Get("finish_reason").Str == "content_filter"
}

func (d *draft) addCited(citations gjson.Result) { d.found = append(d.found, d.cited(citations)...) }

func (d *draft) setAnswer(field string, a *answer) {
	d.fields[field] = d.prefill + a.text.String()
	if a.toolCalls {
		d.fields["tool_calls"] = a.calls.Written()
	}
	if a.refused && strings.TrimSpace(a.text.String()) == "" {
		d.fields["unscorable"] = event.Refusal
	}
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
			one.fields["id"] = event.ChoiceID(gjson.Parse(fmt.Sprintf("%s", id)).String(), i)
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
