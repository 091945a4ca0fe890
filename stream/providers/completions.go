package providers

import (
	"errors"
	"fmt"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"
)

// completions is OpenAI's API for continuing a plain prompt. It has no tools, and no refusals.
type completions struct{}

func (completions) Path() string { return "completions" }

func (completions) Replace(response string, r Replacement) string {
	choice := fmt.Sprintf("choices.%d.", r.Choice)
	return withoutTokens(set(response, choice+"text", r.Text), choice)
}

func (completions) withoutCalls(_, held []sse.Event, _ int) []sse.Event { return held }

func (completions) mend(_, held []sse.Event, r Replacement) []sse.Event {
	return editChoice(held, r.Choice, withoutTokens)
}

func (completions) followUp(request string, turns []turn) (string, error) {
	if len(turns) > 0 {
		return "", errors.New("a plain completion has no conversation to continue")
	}
	return remove(request, "stream", "stream_options", "n", "best_of", "logprobs"), nil
}

// AsksInText reports whether a request for a plain completion has one prompt, in text, and no gap in code to fill.
func AsksInText(request string) bool {
	prompts := gjson.Get(request, "prompt").Array()
	return len(prompts) == 1 && prompts[0].Str != "" && gjson.Get(request, "suffix").Str == ""
}
