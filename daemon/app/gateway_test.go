package app_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/daemon/app"
	"candor/daemon/guard"
	"candor/daemon/testtools"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/stream"
	"candor/stream/event"
)

// doubter doubts each claim and each tool call that holds "11", and acts on that as far as it can with no model.
// It serves the tests of each provider's format. Those in guard_test.go have the real checker.
type doubter struct{ policies policy.Policies }

func (doubter) Score(ctx context.Context, events []event.Event) ([]guard.Scored, error) {
	outputs, err := standIn{}.Score(ctx, events)
	for i, e := range events {
		answer := exchange.Shown(*e.Response)
		if !strings.Contains(answer, "11") {
			continue
		}
		wrong, _ := standIn{}.Score(ctx, []event.Event{{
			ID: e.ID, App: e.App, Model: e.Model, TraceID: e.TraceID, SpanID: e.SpanID, Response: new("wrong"),
		}})
		outputs[i], wrong[0].Tripped.Response = wrong[0], answer
		for _, s := range claims.Split("", answer) {
			claim := redecode.Claim{Statement: edit.Statement{Span: event.Span{Start: s.Start, End: s.End}, Verdict: event.Supported}}
			if strings.Contains(s.Text, "11") {
				claim.Verdict = event.Contradicted
			}
			wrong[0].Tripped.Claims = append(wrong[0].Tripped.Claims, claim)
		}
	}
	for i, e := range events {
		doubtCalls(e, &outputs[i].Result)
	}
	return outputs, err
}

func doubtCalls(e event.Event, result *event.Result) {
	for _, call := range event.ReadCalls(e.ToolCalls) {
		verdict := event.Supported
		if strings.Contains(string(call.Arguments), "11") {
			verdict, result.Tripped = event.Contradicted, true
		}
		result.Calls = append(result.Calls, event.CallVerdict{Verdict: verdict})
	}
}

func (d doubter) Redecode(_ context.Context, tripped []redecode.Tripped) (redecodes []event.Redecode, _ error) {
	for _, t := range tripped {
		redecodes = append(redecodes, redecode.Shed(d.policies.For(t.App), t))
	}
	return redecodes, nil
}

// repeatPrompt has a provider answer with the first message that it was sent.
func repeatPrompt(request gjson.Result) string {
	return request.Get("[messages.0.content,input].0").Str
}

func startGateway(t *testing.T, upstream string) (running, app.Config) {
	config := configureGateway(t, upstream)
	return start(t, config, doubter{config.Policies}), config
}

// configureGateway has an app named for each action. The app "held" also holds every tool's calls, and "strict" requires evidence.
func configureGateway(t *testing.T, upstream string) app.Config {
	config := configure(t)
	config.Policies.Default.Upstream.URL, config.Policies.Apps = upstream, map[string]policy.Policy{}
	for _, action := range policy.Actions {
		rules := config.Policies.Default
		rules.Action = action
		config.Policies.Apps[string(action)] = rules
	}
	held, strict := config.Policies.Apps["trim"], config.Policies.Apps["trim"]
	held.HoldTools, strict.RequireEvidence = []string{"*"}, true
	config.Policies.Apps["held"], config.Policies.Apps["strict"] = held, strict
	return config
}

func (r running) call(ctx context.Context, path, body string, headers ...string) *http.Response {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.WebURL+path, strings.NewReader(body))
	require.NoError(r.t, err)
	request.Header.Set("X-Candor-Token", r.Token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := r.http.Do(request)
	require.NoError(r.t, err)
	return response
}

// reply is a response that has been read to its end.
type reply struct {
	status          int
	header, trailer http.Header
	body            string
}

func (r running) ask(path, body string, headers ...string) reply {
	response := r.call(r.t.Context(), path, body, headers...)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(r.t, err)
	return reply{response.StatusCode, response.Header, response.Trailer, string(data)}
}

func chatRequest(answer string, streamed bool) string {
	return fmt.Sprintf(`{"model": "m", "stream": %t, "unknown": [1.10], "messages": [{"role": "user", "content": %q}]}`, streamed, answer)
}

// Model-written.
const (
	soundAnswer = "Entry is free. It opens at 9 today. |It has a cafe."
	mixedAnswer = "Entry is free. It opens at 11 today. |It has a cafe."
	trimNotice  = "\n\nI left out a part that I couldn't confirm."
	stopNotice  = "I didn't go ahead, because I couldn't confirm the details."
)

func TestTheRealSDKsAreGuarded(t *testing.T) {
	t.Parallel()
	python := testtools.Need(t, "../../.venv/bin/python")
	// What follows a "#" in a prompt is the arguments of a call.
	provider := testtools.NewProvider(t, func(request gjson.Result) string { return strings.Split(repeatPrompt(request), "#")[0] })
	provider.Calls = func(request gjson.Result) (calls []string) {
		for _, arguments := range strings.Split(repeatPrompt(request), "#")[1:] {
			calls = append(calls, "hours "+arguments)
		}
		return calls
	}
	provider.BeforeWord = func(*http.Request, string) { time.Sleep(time.Millisecond) }
	const goodCall, wrongCall = `#{"day": "9 May"}`, `#{"day": "11 May"}`
	d, _ := startGateway(t, provider.URL)
	type seen struct {
		Text    string
		Refused bool
		Calls   []map[string]string
	}
	cases := []struct {
		App    string `json:"app"`
		Answer string `json:"answer"`
		JSON   bool   `json:"json"`
		want   string
		// day is that of the one call which the app gets, if any.
		day string
	}{
		{App: "abstain", Answer: soundAnswer + goodCall, day: "9 May", want: "Entry is free. It opens at 9 today. It has a cafe."},
		{App: "observe", Answer: mixedAnswer, want: "Entry is free. It opens at 11 today. It has a cafe."},
		{App: "abstain", Answer: "It opens at 11 today. |It has a cafe." + goodCall, day: "9 May", want: "I don't know."},
		{App: "trim", Answer: mixedAnswer + goodCall, day: "9 May", want: "Entry is free. It has a cafe." + trimNotice},
		{App: "trim", Answer: "It opens at 11.", want: "I don't know."},
		{App: "flag", Answer: mixedAnswer, want: "Entry is free. It opens at 11 today. It has a cafe." +
			"\n\nI couldn't confirm the following:\n- It opens at 11 today."},
		{App: "trim", Answer: `{"cafe": true, "opens": 11}`, JSON: true},
		{App: "flag", Answer: "{\"cafe\": true,\n \"note\": \"Welcome. Come in.\",\n \"opens\": 11}"},
		{App: "trim", Answer: `{"cafe": true, "opens": 9}`, JSON: true, want: `{"cafe": true, "opens": 9}`},
		{App: "trim", Answer: "I looked it up.||It opens at 11. It has a cafe.", want: "I looked it up.\n\nIt has a cafe." + trimNotice},
		{App: "trim", Answer: "It opens at 11.||It has a cafe.", want: "It has a cafe." + trimNotice},
		{App: "trim", Answer: "I looked it up||It opens at 11.", want: "I looked it up" + trimNotice},
		{App: "abstain", Answer: "It may open at 11.||It opens at 11.", want: "I don't know."},
		{App: "trim", Answer: wrongCall, day: "11 May"},
		{App: "held", Answer: goodCall, day: "9 May"},
		{App: "held", Answer: goodCall + wrongCall, want: stopNotice},
		{App: "held", Answer: soundAnswer + wrongCall, want: "Entry is free. It opens at 9 today. It has a cafe.\n\n" + stopNotice},
		{App: "held", Answer: "It opens at 11." + wrongCall, want: stopNotice},
		{App: "held", Answer: wrongCall, JSON: true},
	}
	var input strings.Builder
	for _, c := range cases {
		require.NoError(t, json.NewEncoder(&input).Encode(c))
	}
	script := exec.CommandContext(t.Context(), python, "testdata/sdks.py")
	script.Env = append(os.Environ(), "CANDOR_URL="+d.WebURL, "PRODUCER_TOKEN="+app.ProducerToken(d.Token))
	script.Stdin, script.Stderr = strings.NewReader(input.String()), t.Output()
	output, err := script.Output()
	require.NoError(t, err)
	const ways = 10
	lines := json.NewDecoder(strings.NewReader(string(output)))
	for _, c := range cases {
		want, got := seen{c.want, c.want == "" && c.day == "", []map[string]string{}}, map[string]seen{}
		if c.day != "" {
			want.Calls = append(want.Calls, map[string]string{"day": c.day})
		}
		require.NoError(t, lines.Decode(&got))
		require.Len(t, got, ways)
		for way, seen := range got {
			require.Equal(t, want, seen, "%s: %+v", way, c)
		}
	}
	d.awaitStored(stream.Scores, uint64(ways*len(cases)))
	require.Contains(t, d.metrics(), `candor_gateway_calls_total{app="observe",code="200",model="gpt-4o"} 8`)
	require.Contains(t, regexp.MustCompile(`candor_tool_calls_total.*`).FindAllString(d.metrics(), -1),
		`candor_tool_calls_total{app="held",model="gpt-4o",stopped="true",verdict="contradicted"} 32`)
	paths := map[string]bool{}
	for _, request := range provider.Requests() {
		paths[request.URL.Path] = true
	}
	require.Equal(t, []string{
		"/openai/deployments/gpt-4o/chat/completions", "/openai/responses", "/v1/chat/completions", "/v1/messages", "/v1/responses",
	}, slices.Sorted(maps.Keys(paths)))
}

func TestKeysAndTokensGoOnlyWhereTheyBelong(t *testing.T) {
	t.Parallel()
	const key = "sk-provider-secret"
	provider := testtools.NewProvider(t, repeatPrompt)
	d, config := startGateway(t, provider.URL+"/openai/v2/?version=1")
	require.Equal(t, http.StatusUnauthorized,
		d.ask("/v1/chat/completions", "{}", "X-Candor-Token", "", "Authorization", "Bearer "+d.Token).status)
	require.Equal(t, http.StatusUnauthorized, d.ask("/token/wrong/v1/chat/completions", "{}").status)
	require.Equal(t, http.StatusNotFound, d.ask("/v1/%2e%2e/admin", "{}").status)
	require.Empty(t, provider.Requests())

	body := chatRequest(mixedAnswer, false)
	got := d.ask("/token/"+d.Token+"/app/trim/v1/chat/completions?a=b&t="+d.Token, body,
		"Authorization", "Bearer "+key, "X-Api-Key", d.Token, "Referer", d.WebURL+"/token/"+d.Token, "X-Other", "kept")
	sent := provider.Requests()[0]
	require.Equal(t, "/openai/v2/chat/completions?version=1&a=b", sent.URL.String())
	require.Equal(t, body, sent.Body.Raw)
	require.Equal(t, []string{"Bearer " + key, "kept"}, []string{sent.Header.Get("Authorization"), sent.Header.Get("X-Other")})
	require.NotContains(t, fmt.Sprint(sent.Header), d.Token)
	require.True(t, gjson.Get(got.body, "unknown_field").Exists())
	for name, want := range map[string]string{"Status": "scored", "Risk": "0.500", "Tripped": "true", "Outcome": "trimmed"} {
		require.Equal(t, want, got.header.Get("X-Candor-"+name))
	}
	var redecoded event.Redecoded
	d.next(stream.Redecodes, &redecoded)
	require.Equal(t, got.header.Get("X-Candor-Id"), redecoded.ID)
	d.stop()
	require.NotEmpty(t, testtools.FilesWith(t, string(config.DataDir), "It has a cafe."))
	require.Empty(t, testtools.FilesWith(t, string(config.DataDir), key))
}

func TestErrorsPassThroughAndRedirectsDoNot(t *testing.T) {
	t.Parallel()
	elsewhere := testtools.NewProvider(t, repeatPrompt)
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Candor-Status", "scored")
		switch r.URL.Path {
		case "/v1/responses":
			http.Redirect(w, r, elsewhere.URL+r.URL.Path, http.StatusTemporaryRedirect)
		case "/v1/messages":
			fmt.Fprint(w, "It opens at 11.")
		case "/v1/embeddings":
			_, _ = io.Copy(w, r.Body)
		default:
			w.Header().Set("Retry-After", "7")
			http.Error(w, `{"error": {"message": "slow down"}}`, http.StatusTooManyRequests)
		}
	}))
	defer upstream.Close()
	d, _ := startGateway(t, upstream.URL)
	limited := d.ask("/v1/chat/completions", chatRequest("a", true))
	require.Equal(t, []any{http.StatusTooManyRequests, "7", ""},
		[]any{limited.status, limited.header.Get("Retry-After"), limited.header.Get("X-Candor-Status")})
	require.JSONEq(t, `{"error": {"message": "slow down"}}`, limited.body)
	require.Equal(t, "anything", d.ask("/v1/embeddings", "anything").body)
	for path, cause := range map[string]string{"/v1/responses": "redirect", "/v1/messages": "could not be read"} {
		got := d.ask(path, chatRequest("a", false))
		require.Equal(t, http.StatusBadGateway, got.status)
		require.Contains(t, gjson.Get(got.body, "error.message").Str, cause)
	}
	require.Empty(t, elsewhere.Requests())
	require.Equal(t, "It opens at 11.", d.ask("/app/observe/v1/messages", chatRequest("a", false)).body)
}

// streamedText reads a chat stream until its text is at least as long as want, or it ends.
func streamedText(lines *bufio.Scanner, want int) (text string) {
	for len(text) < want && lines.Scan() {
		text += gjson.Get(strings.TrimPrefix(lines.Text(), "data: "), "choices.0.delta.content").Str
	}
	return text
}

func TestAStreamIsReleasedBySentenceUntilOneFails(t *testing.T) {
	t.Parallel()
	provider := testtools.NewProvider(t, repeatPrompt)
	d, _ := startGateway(t, provider.URL)
	for _, c := range []struct{ app, answer, first, rest string }{
		{"abstain", mixedAnswer, "Entry is free.", " " + trimNotice},
		{"trim", mixedAnswer, "Entry is free.", " It has a cafe." + trimNotice},
		{"abstain", soundAnswer, "Entry is free.", " It opens at 9 today. It has a cafe."},
		{"observe", mixedAnswer, "Entry is free. It", " opens at 11 today. It has a cafe."},
		{"abstain", "<think>Hm. It opens when?</think> At 11.", "<think>Hm. It", " opens when?</think> I don't know."},
	} {
		goOn := make(chan struct{})
		provider.BeforeWord = func(_ *http.Request, word string) {
			if word == " opens" {
				<-goOn
			}
		}
		response := d.call(t.Context(), "/app/"+c.app+"/v1/chat/completions", chatRequest(c.answer, true))
		lines := bufio.NewScanner(response.Body)
		require.Equal(t, c.first, streamedText(lines, len(c.first)))
		close(goOn)
		require.Equal(t, c.rest, streamedText(lines, 1000))
		require.NoError(t, response.Body.Close())
		if c.app != "observe" {
			require.Equal(t, fmt.Sprint(strings.Contains(c.answer, "11")), response.Trailer.Get("X-Candor-Tripped"))
		}
	}
}

func TestACallerThatLeavesCancelsTheUpstreamAndStillHasAResult(t *testing.T) {
	t.Parallel()
	provider, cancelled := testtools.NewProvider(t, repeatPrompt), make(chan struct{})
	provider.BeforeWord = func(r *http.Request, word string) {
		if word == " opens" {
			<-r.Context().Done()
			cancelled <- struct{}{}
		}
	}
	d, _ := startGateway(t, provider.URL)
	for i, app := range []string{"observe", "abstain"} {
		response := d.call(t.Context(), "/app/"+app+"/v1/chat/completions", chatRequest(soundAnswer, true))
		streamedText(bufio.NewScanner(response.Body), len("Entry is free."))
		require.NoError(t, response.Body.Close())
		<-cancelled
		d.awaitStored(stream.Scores, uint64(i+1))
	}
}

func TestEachChoiceIsCheckedByItself(t *testing.T) {
	t.Parallel()
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		const choice = `{"index": %d, "%s": {"content": "At %d."}, "logprobs": {"content": [{"token": "%[3]d", "logprob": -1}]}}`
		if r.URL.RawQuery == "" {
			fmt.Fprintf(w, `{"choices": [%s, %s]}`, fmt.Sprintf(choice, 0, "message", 9), fmt.Sprintf(choice, 1, "message", 11))
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprintf(w, "data: {\"choices\": [%s]}\n\ndata: {\"choices\": [%s]}\n\ndata: [DONE]\n",
			fmt.Sprintf(choice, 1, "delta", 11), fmt.Sprintf(choice, 0, "delta", 9))
	}))
	defer upstream.Close()
	d, _ := startGateway(t, upstream.URL)
	for _, query := range []string{"", "?streamed"} {
		body := d.ask("/v1/chat/completions"+query, `{"n": 2, "messages": [{"role": "user", "content": "When?"}]}`).body
		require.Contains(t, body, "At 9.")
		require.Contains(t, body, "I don't know.")
		require.NotContains(t, body, "11")
		require.Equal(t, query != "", strings.HasSuffix(body, "data: [DONE]\n\n"))
	}
}

func TestNoAnswerIsPaidForThatCouldNotBeChecked(t *testing.T) {
	t.Parallel()
	provider, config := testtools.NewProvider(t, repeatPrompt), configure(t)
	config.Policies.Default.Upstream.URL = provider.URL
	require.Equal(t, http.StatusServiceUnavailable, start(t, config, nil).ask("/v1/chat/completions", chatRequest("a", false)).status)
	require.Empty(t, provider.Requests())
}

func TestACheckTakesEveryFormatThatEventsDo(t *testing.T) {
	t.Parallel()
	d := start(t, configure(t), standIn{})
	const request = `"request": {"messages": [{"role": "user", "content": "When?"}]}`
	for _, body := range []string{
		`{` + request + `, "deadline_ms": 9000, "response": {"choices": [{"message": {"content": "wrong"}}]}}`,
		`{` + request + `, "response": {"content": [{"type": "text", "text": "wrong"}]}}`,
		`{"specversion": "1.0", "id": "c", "data": {"prompt": "When?", "response": "wrong"}}`,
	} {
		got := d.ask("/v1/check/shop", body).body
		require.Equal(t, `["shop","I don't know."]`, gjson.Get(got, "[app,text]").Raw, got)
	}
	several := d.ask("/v1/check", `[{"prompt": "p", "response": "right"}, {"prompt": "p", "response": "wrong"}]`).body
	require.Equal(t, `["right","I don't know."]`, gjson.Get(several, "[text,more.0.text]").Raw)
	for _, body := range []string{`{"id": "c", "seq": 0, "prompt": "p", "delta": "wrong"}`, `[]`, `{` + request + `, "response": {}}`} {
		got := d.ask("/v1/check", body)
		require.Equal(t, []any{http.StatusBadRequest, event.UncheckedText}, []any{got.status, gjson.Get(got.body, "text").Str}, body)
	}
}
