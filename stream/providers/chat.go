package providers

import (
	"fmt"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/formats"
)

// chat is OpenAI's chat completions.
type chat struct{}

func (chat) Path() string { return "chat/completions" }

func (chat) Replace(response string, r Replacement) string {
	choice := fmt.Sprintf("choices.%d.", r.Choice)
	response = withoutTokens(remove(response, choice+"message.audio", choice+"message.annotations"), choice)
	if r.Refusal {
		return set(set(response, choice+"message.content", nil), choice+"message.refusal", r.Text)
	}
	return set(response, choice+"message.content", r.Text)
}

// withoutTokens removes the fields of a choice that spell out the text which was replaced.
func withoutTokens(response, choice string) string {
	return reset(reset(response, choice+"logprobs", nil), choice+"token_ids", nil)
}

func (chat) mend(_, held []sse.Event, r Replacement) []sse.Event {
	for i, e := range held {
		chunk := gjson.Parse(e.Data)
		for at, choice := range chunk.Get("choices").Array() {
			if int(choice.Get("index").Int()) != r.Choice {
				continue
			}
			path := fmt.Sprintf("choices.%d.", at)
			e.Data = withoutTokens(remove(e.Data, path+"delta.annotations"), path)
			if r.Refusal {
				e.Data = reset(e.Data, path+"delta.content", nil)
			}
			for _, delta := range formats.Deltas(chunk.Raw) {
				if r.Refusal && delta.Choice == r.Choice {
					e.Data = set(e.Data, path+"delta.refusal", delta.Text)
				}
			}
		}
		held[i] = e
	}
	return held
}

func (chat) followUp(request string, turns []turn) (string, error) {
	request = remove(request, "stream", "stream_options", "n", "logprobs", "top_logprobs", "store")
	if gjson.Get(request, "tools.0").Exists() {
		request = set(request, "tool_choice", "none")
	}
	return appendTurns(request, "messages", turns), nil
}
