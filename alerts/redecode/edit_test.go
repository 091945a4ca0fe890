package redecode_test

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/scoring/claims"
	"candor/stream/event"
)

// without trims the statements that hold a word.
func without(response, word string) string {
	var doubted []redecode.Claim
	for _, s := range claims.Split("", response) {
		if strings.Contains(s.Text, word) {
			doubted = append(doubted, redecode.Claim{Span: event.Span{Start: s.Start, End: s.End}})
		}
	}
	return redecode.Trim(response, doubted)
}

func TestTrimmingLeavesNoEmptyMarkupOrLeadIn(t *testing.T) {
	for response, want := range map[string]string{
		"It is free. It is BAD here. It has a café.":                    "It is free. It has a café.",
		"It is BAD.\n\nIt is free.\n\nAlso BAD.\n\nCome soon.":          "It is free.\n\nCome soon.",
		"Prices:\n- Adults pay 5\n- **Dogs** are BAD\n- Cats pay 1":     "Prices:\n- Adults pay 5\n- Cats pay 1",
		"It is free.\n\nThe rules:\n\n1. One is BAD\n2. Two is BAD":     "It is free.",
		"It is free. The rules:\n- One is BAD":                          "It is free. The rules:",
		"## Hours\nThey are BAD.\n## Prices\nIt is free.":               "## Prices\nIt is free.",
		"| Day | Hour |\n|---|---|\n| Mon | BAD |\n| Tue | 9 |":         "| Day | Hour |\n|---|---|\n| Tue | 9 |",
		"It is free.\n\n| Day | Hour |\n|---|---|\n| Mon | BAD |":       "It is free.",
		"Run this:\n\n```\na\n\n\nb\n```\n\nIt is BAD. It takes a day.": "Run this:\n\n```\na\n\n\nb\n```\n\nIt takes a day.",
		"入場は無料です。開館はBADです。カフェがあります。":                                    "入場は無料です。カフェがあります。",
	} {
		require.Equal(t, want, without(response, "BAD"))
	}
}

func TestTrimmingKeepsEverySoundSentence(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 17))
	joints := []string{" ", "\n", "\n\n", "\n- ", "\n1. ", "\n> ", "\n\nThese too:\n- "}
	for range 500 {
		response, sound := "Welcome to the café.", 0
		for range random.IntN(8) {
			kind := random.IntN(2)
			response, sound = response+joints[random.IntN(len(joints))]+[]string{"This is BAD news.", "This is sound."}[kind], sound+kind
		}
		trimmed := without(response, "BAD")
		require.Equal(t, sound, strings.Count(trimmed, "This is sound."), response)
		require.NotRegexp(t, `(?m)BAD|news|^(-|1\.|>)\s*$`, trimmed)
	}
}

func TestOnceAClaimFailsNoOtherIsKeptThatIsLikelyWrong(t *testing.T) {
	rules := policy.DefaultPolicy()
	rules.Action = policy.Trim
	claim := func(start, end int, risk float64, verdict event.Verdict) redecode.Claim {
		return redecode.Claim{Span: event.Span{Start: start, End: end, Risk: risk}, Verdict: verdict}
	}
	got := redecode.Shed(rules, redecode.Tripped{Response: "Done! It is restarted. It is api-7.", Claims: []redecode.Claim{
		claim(0, 5, 0.96, event.Contradicted), claim(6, 22, 0.76, event.Supported), claim(23, 35, 0.1, event.Supported),
	}})
	require.Equal(t, "It is api-7.\n\nI left out a part that I couldn't confirm.", got.Text)
	require.InDelta(t, 0.1, got.RiskAfter, 1e-9)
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
