package redecode_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/scoring"
	"candor/stream/event"
)

func TestOnlyWhatIsInDoubtIsTrimmedAndWhatAStreamHasShownIsFlagged(t *testing.T) {
	const notice = "\n\nI left out a part that I couldn't confirm."
	claim := func(start, end int, risk float64, verdict event.Verdict) redecode.Claim {
		return redecode.Claim{Statement: edit.Statement{Span: event.Span{Start: start, End: end, Risk: risk}, Verdict: verdict}}
	}
	tripped := redecode.Tripped{Response: "It is up. It is api-7. It is new.", Claims: []redecode.Claim{
		claim(0, 9, 0.96, event.Contradicted), claim(10, 22, 0.76, event.Supported), claim(23, 33, 0.9, event.Unsupported),
	}}
	got := redecode.Shed(policy.DefaultPolicy(), tripped)
	require.Equal(t, []any{"It is api-7." + notice, 0.76}, []any{got.Text, got.RiskAfter})
	tripped.Shown = 10
	require.Equal(t, "It is up. It is api-7."+notice+"\n\nI couldn't confirm the following:\n- It is up.",
		redecode.Shed(policy.DefaultPolicy(), tripped).Text)
}

func TestARealAnswerIsTrimmedOrFlaggedInItsLanguageEvenWhenLate(t *testing.T) {
	const mixed = `"prompt": "Tell me about the museum.", "context": ["The museum opens at 9. Entry is free."], ` +
		`"response": "<think>é</think>Entry is free. The museum opens at 11."`
	r := redecoder(t, func(p *policy.Policy) { p.Action = policy.Trim })
	tripped := trip(t, r, mixed, museum, capital)
	tripped[0].Since, tripped[0].Language = time.Time{}, "spa"
	got, err := r.Redecode(t.Context(), tripped)
	require.NoError(t, err)
	require.Equal(t, "Entry is free.\n\nHe omitido una parte que no he podido confirmar.", got[0].Text)
	require.Less(t, got[0].RiskAfter, 0.5)
	for i, want := range []event.Outcome{event.Trimmed, event.Abstained, event.Abstained} {
		require.Equal(t, want, got[i].Outcome)
	}
}

func TestAPreviewFromAStoredResultIsWhatTrimShows(t *testing.T) {
	scorer, rules := redecoder(t, func(*policy.Policy) {}).Scorer.(*scoring.Scorer), policy.DefaultPolicy()
	observing := rules
	observing.Action = policy.Observe
	for response, outcome := range map[string]event.Outcome{
		"<think>é</think> 🙂 Entry is free.\n\n1. The museum opens at 11.\n2. It has a café.": event.Trimmed,
		"Great question! The museum opens at 11.":                                            event.Abstained,
	} {
		e := event.Event{
			Prompt: "Tell me about the museum.", Context: event.Texts{"The museum opens at 9. Entry is free. It has a café."}, Response: &response,
		}
		scored, err := scorer.Score(t.Context(), []event.Event{e})
		require.NoError(t, err)
		tripped, err := redecode.NewTripped(scorer.Observer, scored[0])
		require.NoError(t, err)
		stored, err := json.Marshal(scored[0].Result)
		require.NoError(t, err)
		var result event.Result
		require.NoError(t, json.Unmarshal(stored, &result))
		preview := redecode.PreviewTrim(observing, e, result)
		require.Equal(t, redecode.Shed(rules, tripped), preview)
		require.Equal(t, outcome, preview.Outcome)
	}
}

func TestARevisionFromUpstreamIsShownOnlyIfItPasses(t *testing.T) {
	var reply string
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(reply)) }))
	defer upstream.Close()
	t.Setenv("APP_KEY", "key")
	r := redecoder(t, func(p *policy.Policy) {
		p.Action, p.Upstream = policy.Revise, policy.Upstream{URL: upstream.URL, KeyEnv: "APP_KEY", API: policy.Anthropic}
	})
	e, err := event.Parse([]byte("{" + museum + "}"))
	require.NoError(t, err)
	tripped := trip(t, r, museum)
	tripped[0].Event = &e
	const pasted = "Visitors' guide, part one. The museum opens at 9. Entry is free on Sundays, and guided tours leave from " +
		"the main hall every hour. Large bags must be left in the cloakroom, which is beside the shop."
	says := func(text, stop string) string {
		return `{"content": [{"type": "text", "text": "` + text + `"}], "stop_reason": "` + stop + `"}`
	}
	for body, want := range map[string]string{
		says("It opens at 9.", "end_turn"):          "revised ",
		says("It opens at noon.", "end_turn"):       "abstained rejected risky",
		says("It opens at 9.", "max_tokens"):        "abstained rejected cut_off",
		says("The museum opens at 11.", "end_turn"): "abstained rejected unchanged",
		says(pasted, "end_turn"):                    "abstained rejected cut_off",
		"<html>":                                    "abstained upstream_failed",
	} {
		reply, tripped[0].Since = body, time.Now()
		got, err := r.Redecode(t.Context(), tripped)
		require.NoError(t, err)
		summary := string(got[0].Outcome) + " " + string(got[0].NotRevised)
		for _, rejected := range got[0].Rejected {
			summary += " " + string(rejected.Fault)
		}
		require.Equal(t, want, summary)
	}
}
