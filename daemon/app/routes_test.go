package app_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/daemon/testtools"
	"candor/stream"
	"candor/stream/erase"
	"candor/stream/store"
)

// These tests are of the ways by which an answer might pass the gateway unchecked. Their replies are model-written.

// replying returns an upstream that sends each request's field "reply" back, as a stream if it begins like one.
func replying(t *testing.T) string {
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		reply := gjson.GetBytes(body, "reply").Str
		if strings.HasPrefix(reply, "data:") || strings.HasPrefix(reply, "event:") {
			w.Header().Set("Content-Type", "text/event-stream")
		}
		fmt.Fprint(w, reply)
	}))
	t.Cleanup(upstream.Close)
	return upstream.URL
}

func chatChunks(deltas ...string) (stream string) {
	for _, delta := range deltas {
		stream += `data: {"choices": [{"index": 0, "delta": ` + delta + "}]}\n\n"
	}
	return stream + `data: {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}` + "\n\ndata: [DONE]\n\n"
}

func TestNoShapeOfReplyTakesAWrongAnswerPastTheCheck(t *testing.T) {
	t.Parallel()
	d, _ := startGateway(t, replying(t))
	const asked = `"messages": [{"role": "user", "content": "When?"}]`
	const prefilled = `"messages": [{"role": "user", "content": "When?"}, {"role": "assistant", "content": "{"}]`
	for name, c := range map[string]struct{ path, request, reply, want string }{
		"a plain completion":     {"completions", `"prompt": "When?"`, `{"choices": [{"text": "At 11."}]}`, `"text": "I don't know."`},
		"a streamed one":         {"completions", `"prompt": ["When?"]`, `data: {"choices": [{"text": "At 11."}]}`, "I don't know."},
		"a path in capitals":     {"Chat/Completions/", asked, `{"choices": [{"message": {"content": "At 11."}}]}`, "I don't know."},
		"no blank lines":         {"chat/completions", asked, strings.ReplaceAll(chatChunks(`{"content": "At 11."}`), "\n\n", "\n"), "know"},
		"a stream in no format":  {"chat/completions", asked, "data: {\"token\": \"At 11.\"}\n\n", "could not be read"},
		"a stream of plain text": {"chat/completions", asked, "data: At 11.\n\n", "could not be read"},
		"an error alone":         {"chat/completions", asked, "data: {\"error\": {\"message\": \"busy\"}}\n\n", "busy"},
		"speech": {
			"chat/completions", `"modalities": ["text", "audio"], ` + asked,
			chatChunks(`{"audio": {"data": "AA11"}}`, `{"content": "", "audio": {"transcript": "At 11."}}`), `"content": "I don't know."`,
		},
		"text before a lone closing tag": {
			"chat/completions", asked, `{"choices": [{"message": {"content": "At 11.\n</think>\nAt 9."}}]}`, `"content": "At 9."`,
		},
		"the same, streamed": {
			"chat/completions", asked, chatChunks(`{"content": "At 11.\n"}`, `{"content": "</think>"}`, `{"content": "\nAt 9."}`), "At 9.",
		},
		"the same, with no answer": {"chat/completions", asked, chatChunks(`{"content": "At 11.\n</think>"}`), "[DONE]"},
		"the rest of prefilled JSON": {
			"messages", prefilled, `{"content": [{"type": "text", "text": "\"at\": 11}"}], "stop_reason": "end_turn"}`, `"refusal"`,
		},
	} {
		got := d.ask("/app/trim/v1/"+c.path, fmt.Sprintf(`{%s, "reply": %q}`, c.request, c.reply))
		require.Contains(t, got.body, c.want, name)
		require.NotContains(t, got.body, "11", name)
	}
	const thought = `{"choices": [{"message": {"content": "<thought>Maybe it is at 11?</thought>At 9."}}]}`
	require.Equal(t, thought, d.ask("/app/trim/v1/chat/completions", fmt.Sprintf(`{%s, "reply": %q}`, asked, thought)).body)
}

func TestWhatCannotBeCheckedIsRefusedOrSaysSo(t *testing.T) {
	t.Parallel()
	d, _ := startGateway(t, replying(t))
	for _, c := range []struct {
		path, body string
		headers    []string
	}{
		{"batches", "{}", nil},
		{"threads/t/runs", "{}", nil},
		{"models/m:generateContent", "{}", nil},
		{"completions", `{"prompt": ["One", "Two"]}`, nil},
		{"responses", "{}", []string{"Connection", "Upgrade", "Upgrade", "websocket"}},
		{"responses/unknown/cancel", "{}", nil},
	} {
		require.Equal(t, http.StatusForbidden, d.ask("/app/strict/v1/"+c.path, c.body, c.headers...).status, c.path)
		got := d.ask("/app/trim/v1/"+c.path, c.body, c.headers...)
		require.Equal(t, []any{http.StatusOK, "unchecked", "unread_route"},
			[]any{got.status, got.header.Get("X-Candor-Status"), got.header.Get("X-Candor-Reason")}, c.path)
	}
	for _, path := range []string{"embeddings", "deployments/e/embeddings", "messages/count_tokens", "files", "audio/speech"} {
		got := d.ask("/app/strict/v1/"+path, "{}")
		require.Equal(t, []any{http.StatusOK, ""}, []any{got.status, got.header.Get("X-Candor-Status")}, path)
	}
}

func TestTheDaemonsOwnRoutesNeverReachTheProvider(t *testing.T) {
	t.Parallel()
	provider := testtools.NewProvider(t, repeatPrompt)
	d, _ := startGateway(t, provider.URL)
	root, body := "/token/"+d.Token, `{"prompt": "When?", "response": "At 11."}`
	for _, path := range []string{"/v1/check/trim", "/app/trim/v1/check"} {
		require.Equal(t, `["trim","I don't know."]`, gjson.Get(d.ask(root+path, body, "X-Candor-Token", "").body, "[app,text]").Raw)
	}
	require.Less(t, d.ask(root+"/v1/events", body, "X-Candor-Token", "").status, 300)
	d.awaitStored(stream.Scores, 3)
	require.Equal(t, http.StatusUnauthorized, d.ask("/token/wrong/v1/events", body).status)
	for _, path := range []string{root + "/v1/try", root + "/app/trim/v1/events/other", "/v1/results"} {
		require.Equal(t, http.StatusNotFound, d.ask(path, body).status, path)
	}
	require.Empty(t, provider.Requests())
}

func TestARequestMayBeInZstd(t *testing.T) {
	t.Parallel()
	d, _ := startGateway(t, testtools.NewProvider(t, repeatPrompt).URL)
	encoder, err := zstd.NewWriter(nil)
	require.NoError(t, err)
	body := encoder.EncodeAll([]byte(chatRequest("At 11.", false)), nil)
	require.Equal(t, "I don't know.", d.ask("/v1/chat/completions", string(body), "Content-Encoding", "zstd").text())
}

func TestAResponseMadeInTheBackgroundIsCheckedWhenItIsFetched(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		status := []string{"queued", "in_progress", "completed", "completed"}[requests.Add(1)-1]
		fmt.Fprintf(w, `{"id": "resp_1", "status": %q, "output": [{"type": "message", "content": [{"type": "output_text", "text": "At 11."}]}]}`,
			status)
	}))
	defer upstream.Close()
	d, _ := startGateway(t, upstream.URL)
	require.Equal(t, "pending", d.ask("/v1/responses", `{"input": "When?", "background": true}`).header.Get("X-Candor-Status"))
	for _, want := range []string{"", "I don't know.", "I don't know."} {
		_, body := d.request("GET /token/"+d.Token+"/v1/responses/resp_1", "", "")
		require.Equal(t, want, gjson.Get(body, "output.0.content.0.text").Str)
	}
	d.awaitStored(stream.Scores, 1)
}

// responseID returns that of a reply from the Responses API, streamed or not.
func (r reply) responseID() string {
	for line := range strings.Lines(r.body) {
		if id := gjson.Get(strings.TrimPrefix(line, "data: "), "[response.id,id].0").Str; id != "" {
			return id
		}
	}
	return ""
}

func TestATurnIsCheckedAgainstThoseThatItContinues(t *testing.T) {
	d := startGuarded(t, nil)
	turn := func(app, previous, input, answer string, streamed bool) reply {
		return d.ask("/app/"+app+"/v1/responses", fmt.Sprintf(
			`{"model": "m", "stream": %t, "previous_response_id": %s, "input": %q, "answer": %q}`, streamed, previous, input, answer))
	}
	quotedID := func(r reply) string { return `"` + r.responseID() + `"` }
	const wrong = "Parking costs staff $15 a day."
	var first reply
	for _, streamed := range []bool{false, true} {
		first = turn("trim", "null", handbook, "Thanks, I have read it.", streamed)
		second := turn("trim", quotedID(first), "When does the office open?", "The office opens at 8 am.", streamed)
		require.Contains(t, second.body, "8 am")
		require.NotContains(t, turn("trim", quotedID(second), "And parking?", wrong, streamed).body, "$15")
	}
	require.Equal(t, "history_missing", turn("flag", quotedID(first), "And parking?", wrong, false).header.Get("X-Candor-Reason"))

	streams, err := store.Attach(t.Context(), d.Client, quiet)
	require.NoError(t, err)
	_, err = erase.Events(t.Context(), streams, "trim", []string{first.responseID()})
	require.NoError(t, err)
	require.Equal(t, "history_missing", turn("trim", quotedID(first), "And parking?", wrong, false).header.Get("X-Candor-Reason"))
}

func TestNoTurnIsKeptWhereNoTextIs(t *testing.T) {
	t.Parallel()
	config := configureGateway(t, testtools.NewProvider(t, repeatPrompt).URL)
	config.Limits.TextRetention = new(time.Duration(0))
	d := start(t, config, doubter{config.Policies})
	d.ask("/v1/responses", `{"input": "At 9."}`)
	d.awaitStored(stream.Scores, 1)
	require.Zero(t, d.stored(stream.Texts))
	require.Equal(t, http.StatusForbidden, d.ask("/app/strict/v1/responses", `{"input": "At 9.", "background": true}`).status)
}

func TestTheProviderIsToldOfTheCallsThatWereStopped(t *testing.T) {
	t.Parallel()
	provider := testtools.NewProvider(t, func(gjson.Result) string { return "" })
	provider.Calls = func(gjson.Result) []string { return []string{`refund {"amount": 11}`} }
	d, _ := startGateway(t, provider.URL)
	for _, streamed := range []bool{false, true} {
		id := d.ask("/app/held/v1/responses", fmt.Sprintf(`{"input": "Refund it.", "stream": %t}`, streamed)).responseID()
		d.ask("/app/held/v1/responses", fmt.Sprintf(`{"input": "Why not?", "previous_response_id": %q}`, id))
		input := provider.Requests()[len(provider.Requests())-1].Body.Get("input")
		require.Equal(t, `["function_call_output","call_`+id+`0","Why not?"]`, input.Get("[0.type,0.call_id,1.content]").Raw)
	}
}
