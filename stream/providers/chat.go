package providers

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"
)

// chat is OpenAI's chat completions.
type chat struct{}

func (chat) Path() string { return "chat/completions" }

func (chat) Replace(response string, r Replacement) string {
	choice := fmt.Sprintf("choices.%d.", r.Choice)
	response = withoutTokens(remove(response, choice+"message.audio", choice+"message.annotations"), choice)
	if r.StopsCalls {
		response = withoutChatCalls(response, choice, "message")
	}
	if r.Refusal {
		return set(set(response, choice+"message.content", nil), choice+"message.refusal", r.Text)
	}
	return set(response, choice+"message.content", r.Text)
}

// withoutTokens removes the fields of a choice that spell out the text which was replaced.
func withoutTokens(response, choice string) string {
	return reset(reset(response, choice+"logprobs", nil), choice+"token_ids", nil)
}

// editChoice has edit change each event that holds a choice, given the path of that.
func editChoice(events []sse.Event, index int, edit func(chunk, path string) string) []sse.Event {
	edited := slices.Clone(events)
	for i, e := range events {
		for at, choice := range gjson.Get(e.Data, "choices").Array() {
			if choice.IsObject() && int(choice.Get("index").Int()) == index {
				edited[i].Data = edit(edited[i].Data, fmt.Sprintf("choices.%d.", at))
			}
		}
	}
	return edited
}

// mend sends the new text in writing where the old was spoken.
func (chat) mend(_, held []sse.Event, r Replacement) []sse.Event {
	return editChoice(held, r.Choice, func(chunk, path string) string {
		if spoken := gjson.Get(chunk, path+"delta.audio.transcript").Str; spoken != "" {
			chunk = set(chunk, path+"delta.content", spoken)
		}
		chunk = withoutTokens(remove(chunk, path+"delta.annotations", path+"delta.audio"), path)
		if content := gjson.Get(chunk, path+"delta.content"); r.Refusal {
			if chunk = reset(chunk, path+"delta.content", nil); content.Str != "" || content.Get(`#(text!="")`).Exists() {
				chunk = set(chunk, path+"delta.refusal", r.Text)
			}
		}
		return chunk
	})
}

func (chat) followUp(request string, turns []turn) (string, error) {
	request = remove(request, "stream", "stream_options", "n", "logprobs", "top_logprobs", "store", "metadata", "modalities", "audio")
	if gjson.Get(request, "tools.0").Exists() {
		request = set(request, "tool_choice", "none")
	}
	return appendTurns(request, "messages", turns), nil
}
