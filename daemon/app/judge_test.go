package app_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/daemon/app"
	"candor/daemon/guard"
	"candor/daemon/testtools"
	"candor/model/modeltest"
	"candor/scoring"
	"candor/scoring/claims/claimstest"
	"candor/scoring/judge"
	"candor/scoring/profile"
	"candor/stream"
	"candor/stream/erase"
	"candor/stream/event"
	"candor/stream/store"
)

// These tests have the real checker, and a mock judge that knows of one mistake. Their texts are model-written.

const (
	rules = "Staff get 25 days of leave a year. Leave can be booked in the portal. " +
		"Staff in their first six months may take at most 5 days. Dana joined two months ago."
	// sureAnswer has no uncertain claim. The checker passes slip, though it is uncertain of it.
	sureAnswer = "Leave can be booked in the portal."
	slip       = "Dana may take her leave for the year now."
	mended     = "Dana may take at most 5 days for now."
	slipReason = "A newcomer is limited to five days."
)

func askLeave(answer string, more string) string {
	return fmt.Sprintf(`{"model": "m", "answer": %q, %s "messages": [{"role": "system", "content": %q},
		{"role": "user", "content": "How much leave can Dana take?"}]}`, answer, more, rules)
}

func leaveEvent(app, id, answer string) event.Event {
	return event.Event{App: app, ID: event.Text(id), Prompt: "How much leave can Dana take?", Context: event.Texts{rules}, Response: &answer}
}

func judgeLeave(request gjson.Result) string {
	var verdicts []map[string]any
	for _, claim := range gjson.Get(request.Get("messages.@reverse.0.content").Str, "claims").Array() {
		verdict := map[string]any{"claim": claim.Get("claim").Int(), "quotes": []string{"may take at most 5 days"}, "verdict": "supported"}
		if strings.Contains(claim.Raw, slip) || strings.Contains(claim.Raw, "book_leave") {
			verdict["verdict"], verdict["reason"] = "contradicted", slipReason
		}
		verdicts = append(verdicts, verdict)
	}
	reply, _ := json.Marshal(map[string]any{"verdicts": verdicts})
	return string(reply)
}

type judgedDaemon struct {
	running
	config app.Config
	// provider is the upstream, and the judge of the apps that name no URL.
	provider *testtools.Provider
}

// startJudged gives each app the default policy with a judge, as changed by its function.
func startJudged(t *testing.T, config app.Config, apps map[string]func(*policy.Policy)) judgedDaemon {
	provider := testtools.NewProvider(t, func(request gjson.Result) string {
		switch {
		case strings.HasPrefix(request.Get("model").Str, "judge"):
			return judgeLeave(request)
		case strings.Contains(request.Raw, slipReason):
			return request.Get("revision").Str
		}
		return request.Get("answer").Str
	})
	config.Policies = policy.Policies{Default: policy.DefaultPolicy(), Apps: map[string]policy.Policy{}}
	config.Policies.Default.Upstream.URL = provider.URL
	fits := map[string]*judge.Fit{}
	for name, change := range apps {
		rules := config.Policies.Default
		rules.Judge = policy.DefaultJudge("judge of " + name)
		change(&rules)
		config.Policies.Apps[name], fits[name] = rules, &judge.Fit{}
		if name != "weak" {
			fits[name] = &judge.Fit{Weights: judge.Weights{Supported: -4, Contradicted: 6}, Good: map[string][]float64{"": make([]float64, 100)}}
		}
	}
	m := modeltest.Small(t)
	p, err := profile.BuiltIn(m.Info())
	require.NoError(t, err)
	scorer, err := scoring.New(t.Context(), m, p, scoring.Options{Policy: config.Policies, Checkers: claimstest.Base(t), Judges: fits})
	require.NoError(t, err)
	fleet := guard.Fleet{{Model: m, Scorer: scorer, Redecoder: redecode.Redecoder{Decoder: m, Scorer: scorer, Policies: config.Policies}}}
	return judgedDaemon{startScorer(t, config, fleet), config, provider}
}

func asItIs(*policy.Policy) {}

func (d judgedDaemon) askedOf(app string) []testtools.Request {
	return slices.DeleteFunc(slices.Clone(d.provider.Requests()), func(r testtools.Request) bool {
		return r.Body.Get("model").Str != "judge of "+app
	})
}

func (d judgedDaemon) checkLeave(app, answer string) (check event.Check) {
	body, err := json.Marshal(leaveEvent(app, "", answer))
	require.NoError(d.t, err)
	_, reply := d.request("POST /v1/check", d.Token, string(body))
	require.NoError(d.t, json.Unmarshal([]byte(reply), &check))
	return check
}

func (d judgedDaemon) nextResultOf(app string) (result event.Result) {
	for result.App != app {
		result = event.Result{}
		d.next(stream.Scores, &result)
	}
	return result
}

func TestAJudgeDecidesWhatTheUserIsShown(t *testing.T) {
	t.Setenv("JUDGE_KEY", "sk-judges")
	elsewhere := testtools.NewProvider(t, judgeLeave)
	d := startJudged(t, configure(t), map[string]func(*policy.Policy){
		"trim": asItIs, "revise": func(p *policy.Policy) { p.Action = policy.Revise },
		"weak":      func(p *policy.Policy) { p.HoldTools = []string{"*"} },
		"held":      func(p *policy.Policy) { p.HoldTools = []string{"*"} },
		"elsewhere": func(p *policy.Policy) { p.Judge.URL = elsewhere.URL },
		"anthropic": func(p *policy.Policy) {
			p.Judge.URL, p.Judge.API, p.Judge.KeyEnv = elsewhere.URL, policy.Anthropic, "JUDGE_KEY"
		},
	})
	chat := func(app, body string) reply {
		return d.ask("/app/"+app+"/v1/chat/completions", body, "Authorization", "Bearer sk-callers", "X-Trace", "mine")
	}
	const draft, trimmed = sureAnswer + " " + slip + " " + sureAnswer, sureAnswer + " " + sureAnswer + trimNotice
	for app, want := range map[string]string{"default": draft, "weak": draft, "trim": trimmed, "elsewhere": trimmed, "anthropic": trimmed} {
		require.Equal(t, want, chat(app, askLeave(draft, "")).text(), app)
	}
	require.Empty(t, d.askedOf("weak"))
	require.Equal(t, event.JudgeNoWeight, d.checkLeave("weak", slip).Judge.Status)
	require.Equal(t, event.JudgeNotNeeded, d.checkLeave("trim", sureAnswer).Judge.Status)
	require.Nil(t, d.checkLeave("default", slip).Judge)

	t.Log("one call has the uncertain claims alone, and a caller's key goes only to the upstream")
	asked := d.askedOf("trim")
	require.Len(t, asked, 1)
	require.Equal(t, `["`+slip+`"]`, gjson.Get(asked[0].Body.Get("messages.1.content").Str, "claims.#.text").Raw)
	require.JSONEq(t, judge.Schema, asked[0].Body.Get("response_format.json_schema.schema").Raw)
	require.Equal(t, []string{"Bearer sk-callers", ""}, []string{asked[0].Header.Get("Authorization"), asked[0].Header.Get("X-Trace")})
	for _, r := range elsewhere.Requests() {
		require.NotContains(t, fmt.Sprint(r.Header), "sk-callers")
		if r.URL.Path == "/v1/messages" {
			require.Equal(t, []string{"sk-judges", judge.Instructions}, []string{r.Header.Get("X-Api-Key"), r.Body.Get("system").Str})
			require.JSONEq(t, judge.Schema, r.Body.Get("output_config.format.schema").Raw)
		}
	}

	t.Log("a stream is held from its uncertain claim on")
	guarded{provider: d.provider}.writeSlowly()
	require.Equal(t, trimmed, chat("trim", askLeave(draft, `"stream": true,`)).text())
	require.Len(t, d.askedOf("trim"), 2)

	t.Log("the generator is told the reason, and its revision is judged too")
	require.Equal(t, mended, chat("revise", askLeave(slip, fmt.Sprintf(`"revision": %q,`, mended))).text())
	again := chat("revise", askLeave(slip, fmt.Sprintf(`"revision": %q,`, sureAnswer+" "+slip)))
	require.NotContains(t, again.text(), slip)

	t.Log("a held call is judged")
	d.provider.Calls = func(request gjson.Result) []string {
		return map[bool][]string{true: {`book_leave {"name": "Dana", "days": 25}`}}[request.Get("model").Str == "m"]
	}
	require.Contains(t, chat("weak", askLeave("", "")).body, "book_leave")
	require.Equal(t, stopNotice, chat("held", askLeave("", "")).text())
	require.Equal(t, event.Contradicted, d.nextResultOf("held").Calls[0].Judge)
	for _, line := range []string{
		`candor_judge_answers_total{app="trim",model="m",status="judged"} 2`, `candor_judge_tokens_total{app="trim",model="m"} 74`,
		`candor_judge_overturned_total{app="trim",model="m",to="tripped"} 2`, `candor_judge_call_seconds_count{app="trim",model="m"} 2`,
		`candor_judge_verdicts_total{app="trim",model="m",verdict="contradicted"} 2`,
	} {
		require.Contains(t, d.metrics(), line)
	}
}

func TestTheCheckersVerdictStandsWhenTheJudgeHasNone(t *testing.T) {
	sound := testtools.NewProvider(t, judgeLeave)
	var callsWhileDown atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/down"):
			callsWhileDown.Add(1)
			http.Error(w, rules, http.StatusInternalServerError)
			return
		case strings.HasPrefix(r.URL.Path, "/slow"):
			time.Sleep(time.Second)
		}
		sound.ServeHTTP(w, r)
	}))
	defer server.Close()
	at := func(url string) func(*policy.Policy) { return func(p *policy.Policy) { p.Judge.URL = url } }
	apps := map[string]func(*policy.Policy){
		"down": at(server.URL + "/down"), "rambling": at(testtools.NewProvider(t, func(gjson.Result) string { return "Looks fine!" }).URL),
		"inventing": at(testtools.NewProvider(t, func(r gjson.Result) string { return strings.ReplaceAll(judgeLeave(r), "5 d", "6 d") }).URL),
		"slow":      func(p *policy.Policy) { p.Judge.URL, p.Judge.Wait = server.URL+"/slow", 50*time.Millisecond },
		"later":     func(p *policy.Policy) { p.Judge.Wait = 0 },
		"sparing":   func(p *policy.Policy) { p.Judge.Share = 0.1 },
		"poor":      func(p *policy.Policy) { p.Judge.TokensPerHour = 100 },
		"keyless":   func(p *policy.Policy) { p.Judge.KeyEnv = "NO_SUCH_KEY" },
	}
	d := startJudged(t, configure(t), apps)
	alone := d.checkLeave("default", slip)
	require.True(t, d.checkLeave("sparing", slip).Tripped)
	for app, want := range map[string]event.JudgeStatus{
		"down": event.JudgeFailed, "rambling": event.JudgeFailed, "keyless": event.JudgeFailed, "inventing": event.Judged,
		"sparing": event.JudgeOverShare, "poor": event.JudgeOverBudget,
	} {
		check := d.checkLeave(app, slip)
		require.Equal(t, want, check.Judge.Status, app)
		require.Equal(t, slip, check.Text, app)
		require.InDelta(t, *alone.Risk, *check.Risk, 0.05, app)
	}
	require.Equal(t, event.Void, d.checkLeave("inventing", slip).Claims[0].Judge)

	t.Log("a judge that the caller did not wait for still decides the stored result")
	for app, want := range map[string]event.JudgeStatus{"slow": event.JudgeTimedOut, "later": event.JudgeDeferred} {
		check := d.checkLeave(app, slip)
		require.Equal(t, []any{want, slip}, []any{check.Judge.Status, check.Text})
		result := d.nextResultOf(app)
		require.True(t, result.Tripped && result.Judge.Afterwards && result.Judge.Overturned && result.Signals != nil, result.Judge)
	}
	require.Zero(t, d.stored(stream.Pending))

	t.Log("one that is down is left alone")
	for range 8 {
		require.Equal(t, event.JudgeFailed, d.checkLeave("down", slip).Judge.Status)
	}
	d.awaitStored(stream.Checked, 0)
	require.Less(t, int(callsWhileDown.Load()), 3+9+1, "of 9 checks and as many tries afterwards")
	require.NotContains(t, d.log.String(), "Dana")
}

func TestAServerThatRefusesASchemaIsAskedWithoutOne(t *testing.T) {
	sound := testtools.NewProvider(t, judgeLeave)
	var refused atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		recorded := httptest.NewRecorder()
		sound.ServeHTTP(recorded, r)
		if body := sound.Requests()[len(sound.Requests())-1].Body; body.Get("response_format").Exists() || body.Get("temperature").Exists() {
			refused.Add(1)
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		_, _ = recorded.Body.WriteTo(w)
	}))
	defer server.Close()
	d := startJudged(t, configure(t), map[string]func(*policy.Policy){"plain": func(p *policy.Policy) { p.Judge.URL = server.URL }})
	for range 2 {
		require.True(t, d.checkLeave("plain", slip).Tripped)
	}
	require.EqualValues(t, 2, refused.Load(), "only the first check tries the other forms")
}

func TestTheQueueGoesOnWhileAJudgeThinks(t *testing.T) {
	release := make(chan struct{})
	slow := testtools.NewProvider(t, func(request gjson.Result) string { <-release; return judgeLeave(request) })
	d := startJudged(t, configure(t), map[string]func(*policy.Policy){
		"slow": func(p *policy.Policy) { p.Judge.URL, p.Judge.Timeout = slow.URL, 2*time.Minute },
	})
	for i := range 4 { // More than there are workers.
		d.publish(leaveEvent("slow", fmt.Sprint(i), sureAnswer+" "+slip))
		assert.Eventually(t, func() bool { return len(slow.Requests()) > i }, patience, 10*time.Millisecond)
	}
	d.publish(leaveEvent("default", "other", slip))
	assert.Eventually(t, func() bool { return d.stored(stream.Scores) == 1 }, patience, 10*time.Millisecond)
	close(release)
	var redecoded event.Redecoded
	d.next(stream.Redecodes, &redecoded)
	require.Equal(t, sureAnswer+trimNotice, redecoded.Text)
	d.awaitStored(stream.Redecodes, 4)
	d.drain()
}

func TestTheBudgetOutlastsARestartAndAReasonIsUsersText(t *testing.T) {
	// A call sets aside over 5,000 tokens, and then counts as the 5,000 that this judge reports. So the ceiling allows one.
	costly := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %q}}], "usage": {"prompt_tokens": 5000}}`, judgeLeave(gjson.ParseBytes(body)))
	}))
	defer costly.Close()
	apps := map[string]func(*policy.Policy){"shop": func(p *policy.Policy) { p.Judge.URL, p.Judge.TokensPerHour = costly.URL, 8000 }}
	d, began := startJudged(t, configure(t), apps), time.Now()
	check := d.checkLeave("shop", slip)
	require.Equal(t, map[int]string{0: slipReason}, check.JudgeReasons.Claims)
	require.Nil(t, d.nextResultOf("shop").JudgeReasons)
	_, shown := d.request("GET /v1/results/1", d.Token, "")
	require.Equal(t, slipReason, gjson.Get(shown, "result.judge_reasons.claims.0").Str)
	require.NotContains(t, d.metrics()+d.log.String(), slipReason)

	streams, err := store.Attach(t.Context(), d.Client, quiet)
	require.NoError(t, err)
	_, err = erase.Events(t.Context(), streams, "shop", []string{check.ID})
	require.NoError(t, err)
	require.Empty(t, testtools.FilesWith(t, string(d.config.DataDir), slipReason))
	d.stop()

	status := startJudged(t, d.config, apps).checkLeave("shop", slip).Judge.Status
	if time.Now().Truncate(time.Hour).After(began) {
		t.Skip("the budget's hour ended during the test")
	}
	require.Equal(t, event.JudgeOverBudget, status)
}
