package providers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"
)

// responses is OpenAI's Responses API.
type responses struct{}

func (responses) Path() string { return "responses" }

func (responses) Replace(response string, r Replacement) string {
	if r.StopsCalls {
		response = withoutAppCalls(response, "output", messageItem(newMessageID(), "completed", textPart(placeholder)))
		response = withoutLastReasoning(response, "output")
	}
	var paths, old []string
	for i, item := range gjson.Get(response, "output").Array() {
		if texts := item.Get(`content.#(type=="output_text")#.text`).Array(); len(texts) > 0 {
			paths, old = append(paths, fmt.Sprintf("output.%d", i)), append(old, "")
			for _, text := range texts {
				old[len(old)-1] += text.Str
			}
		}
	}
	if old == nil {
		return response
	}
	for i, text := range Spread(r.Text, old) {
		if text != strings.TrimSpace(old[i]) || r.Refusal {
			response = rewriteItem(response, paths[i], r.Refusal, func(int) (said string) {
				said, text = text, ""
				return said
			})
		}
	}
	if r.Refusal {
		return reset(response, "output_text", "")
	}
	return reset(response, "output_text", r.Text)
}

// rewriteItem gives each part of text in an output item the text for its place.
func rewriteItem(json, item string, refusal bool, textAt func(part int) string) string {
	for i, part := range gjson.Get(json, item+".content").Array() {
		if part.Get("type").Str == "output_text" {
			json = rewritePart(json, fmt.Sprintf("%s.content.%d", item, i), refusal, textAt(i))
		}
	}
	return json
}

func rewritePart(json, part string, refusal bool, text string) string {
	switch {
	case refusal:
		return set(json, part, map[string]string{"type": "refusal", "refusal": text})
	case gjson.Get(json, part+".text").Str == text:
		return json
	}
	return reset(reset(set(json, part+".text", text), part+".annotations", []any{}), part+".logprobs", []any{})
}

// mend rewrites the events that repeat the text: those that end a part, an item and the response.
func (responses) mend(sent, held []sse.Event, r Replacement) (mended []sse.Event) {
	type place struct{ item, part int }
	placeOf := func(chunk gjson.Result) place {
		return place{int(chunk.Get("output_index").Int()), int(chunk.Get("content_index").Int())}
	}
	texts, whole := map[place][]byte{}, []byte{}
	for _, e := range slices.Concat(sent, held) {
		if chunk := gjson.Parse(e.Data); chunk.Get("type").Str == "response.output_text.delta" {
			delta := chunk.Get("delta").Str
			texts[placeOf(chunk)], whole = append(texts[placeOf(chunk)], delta...), append(whole, delta...)
		}
	}
	inItem := func(item int) func(int) string {
		return func(part int) string { return string(texts[place{item, part}]) }
	}
	for _, e := range held {
		chunk := gjson.Parse(e.Data)
		at, kind := placeOf(chunk), chunk.Get("type").Str
		isText := chunk.Get("part.type").Str == "output_text"
		switch {
		case kind == "response.output_text.annotation.added":
			continue
		case strings.HasPrefix(kind, "response.output_text."):
			e.Data = reset(e.Data, "logprobs", []any{})
			if kind == "response.output_text.done" {
				e.Data = set(e.Data, "text", string(texts[at]))
			}
			if r.Refusal {
				e = asRefusal(e)
			}
		case kind == "response.content_part.added" && isText:
			e.Data = rewritePart(e.Data, "part", r.Refusal, "")
		case kind == "response.content_part.done" && isText:
			e.Data = rewritePart(e.Data, "part", r.Refusal, string(texts[at]))
		case kind == "response.output_item.done":
			e.Data = rewriteItem(e.Data, "item", r.Refusal, inItem(at.item))
		default:
			for i := range int(chunk.Get("response.output.#").Int()) {
				e.Data = rewriteItem(e.Data, fmt.Sprintf("response.output.%d", i), r.Refusal, inItem(i))
			}
			if e.Data = reset(e.Data, "response.output_text", string(whole)); r.StopsCalls {
				e.Data = withoutLastReasoning(e.Data, "response.output")
			}
		}
		mended = append(mended, e)
	}
	return mended
}

// asRefusal turns an event of a text into its like for a refusal.
func asRefusal(e sse.Event) sse.Event {
	rename := strings.NewReplacer("output_text", "refusal").Replace
	if text := gjson.Get(e.Data, "text"); text.Exists() {
		e.Data = set(e.Data, "refusal", text.Str)
	}
	e.Type, e.Data = rename(e.Type), set(remove(e.Data, "text", "logprobs"), "type", rename(gjson.Get(e.Data, "type").Str))
	return e
}

func (responses) followUp(request string, turns []turn) (string, error) {
	if gjson.Get(request, "conversation").Type != gjson.Null {
		return "", errors.New("asking again would add turns to the provider's conversation")
	}
	request = set(remove(request, "stream", "stream_options", "background"), "store", false)
	if input := gjson.Get(request, "input"); input.Type == gjson.String {
		request = set(request, "input", []turn{{user, input.Str}})
	}
	if gjson.Get(request, "tools.0").Exists() {
		request = set(request, "tool_choice", "none")
	}
	return appendTurns(request, "input", turns), nil
}
