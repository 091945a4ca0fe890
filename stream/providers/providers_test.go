package providers_test

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/event"
	"candor/stream/providers"
)

func TestABaseURLMayBeWrittenAsForItsSDKOrAsAHost(t *testing.T) {
	for base, want := range map[string][2]string{
		"https://a.example":               {"/v1/chat/completions", "/v1/messages"},
		"https://a.example/v1/":           {"/v1/chat/completions", "/v1/messages"},
		"https://a.example/api/v1":        {"/api/v1/chat/completions", "/api/v1/messages"},
		"https://a.example/v1beta/openai": {"/v1beta/openai/chat/completions", "/v1beta/openai/v1/messages"},
	} {
		parsed, err := url.Parse(base)
		require.NoError(t, err)
		require.Equal(t, want,
			[2]string{providers.Address(parsed, "chat/completions", false).Path, providers.Address(parsed, "messages", true).Path})
	}
}

func TestAnEventIsAskedAgainWithAllItsEvidence(t *testing.T) {
	e, err := event.Parse([]byte(`{"model": "m", "context": "Open at 9.", "response": "r", "prompt": "When?", "messages": [
		{"role": "developer", "content": "Be brief."}, {"role": "user", "content": "Hi"},
		{"role": "assistant", "content": null, "tool_calls": [{"name": "hours", "arguments": "{}"}]}, {"role": "tool", "content": "9"}]}`))
	require.NoError(t, err)
	require.JSONEq(t, `{"model": "m", "messages": [
		{"role": "system", "content": "Be brief.\n\nDocument [1]:\nOpen at 9."}, {"role": "user", "content": "Hi"},
		{"role": "assistant", "content": "I called the tool hours with {}"}, {"role": "user", "content": "The tool returned: 9\n\nWhen?"}]}`,
		providers.NewCall(providers.Chat, &url.URL{}, "key", e).Request)
}

func FuzzReplacingTextKeepsJSONValid(f *testing.F) {
	f.Add(`{"choices": [{"index": 0, "message": {"content": "a"}, "delta": {"content": [{"text": "a"}]}}]}`, `"},{`, true)
	f.Add(`{"type": "response.output_text.delta", "delta": "a", "output": [{"content": [{"type": "output_text", "text": "a"}]}]}`, "\\", false)
	f.Add(`{"index": 0, "content_block": {"type": "text", "text": "a"}, "content": [{"type": "text"}, {"type": "text"}]}`, "\n", true)
	f.Fuzz(func(t *testing.T, data, text string, refusal bool) {
		if !gjson.Valid(data) || !gjson.Parse(data).IsObject() {
			return
		}
		r := providers.Replacement{Text: text, Refusal: refusal}
		for _, api := range []providers.API{providers.Chat, providers.Responses, providers.Anthropic} {
			require.True(t, gjson.Valid(api.Replace(data, r)))
			for _, e := range providers.ReplaceHeld(api, nil, []sse.Event{{Data: data}}, r) {
				require.True(t, gjson.Valid(e.Data))
			}
		}
	})
}
