package providers_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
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
		r := providers.Replacement{Text: text, Refusal: refusal, StopsCalls: len(text)%2 == 0}
		for _, api := range []providers.API{providers.Chat, providers.Responses, providers.Anthropic, providers.Completions} {
			require.True(t, gjson.Valid(api.Replace(data, r)))
			for _, e := range providers.ReplaceHeld(api, nil, []sse.Event{{Data: data}}, r) {
				require.True(t, gjson.Valid(e.Data))
			}
		}
	})
}

func TestAzuresBaseURLMayEndAnywhere(t *testing.T) {
	for _, ending := range []string{"", "/", "/openai", "/openai/v1/"} {
		base, err := url.Parse("https://a.example" + ending)
		require.NoError(t, err)
		require.Equal(t, "/openai/deployments/d/chat/completions", providers.AzureAddress(base, "deployments/d/chat/completions").Path)
	}
}

func TestEachMessageKeepsWhatIsLeftOfItAndTheLastIsNeverEmpty(t *testing.T) {
	old := []string{"I looked. It is $5. I asked.", "It opens at 9."}
	for text, want := range map[string][]string{
		"I looked. I asked.\n\nIt opens at 9.\n\nNotice.": {"I looked. I asked.", "It opens at 9.\n\nNotice."},
		"It is $5.75 now.": {"", "It is $5.75 now."},
		"I looked.":        {"", "I looked."},
	} {
		require.Equal(t, want, providers.Spread(text, old))
	}
}

func TestAskingAgainKeepsAPrefillDropsWhatNeedsStoringAndCountsTheCache(t *testing.T) {
	var sent gjson.Result
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent = gjson.ParseBytes(body)
		fmt.Fprint(w, `{"content": [{"type": "text", "text": "\"at\": 9}"}],
			"usage": {"input_tokens": 1, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 300, "output_tokens": 4000}}`)
	}))
	defer server.Close()
	address, err := url.Parse(server.URL)
	require.NoError(t, err)
	call := providers.Call{API: providers.Chat, URL: address, Header: http.Header{}, Request: `{"store": true, "metadata": {"a": "b"},
		"messages": [{"role": "user", "content": "When?"}, {"role": "assistant", "content": "{"}]}`}
	reply, err := call.Revise(t.Context(), `{"at": 11}`, "No.")
	require.NoError(t, err)
	require.Equal(t, providers.Reply{Text: `{"at": 9}`, Tokens: 4321, OutputTokens: 4000}, reply)
	require.Equal(t, `[["messages"],["When?","{\"at\": 11}","No.","{"]]`, sent.Get("[@keys,messages.#.content]").Raw)
}
