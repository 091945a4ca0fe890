package redecode_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/model/modeltest"
	"candor/model/tokenizer"
	"candor/scoring"
	"candor/scoring/claims/claimstest"
	"candor/scoring/profile"
	"candor/stream/event"
)

// Model-written.
const (
	capital = `"prompt": "What is the capital of France?", "response": "The capital of France is Tarnwick.", ` +
		`"samples": ["Paris.", "It is Paris."]`
	museum   = `"prompt": "When does the museum open?", "context": ["The museum opens at 9."], "response": "The museum opens at 11."`
	ownModel = `"model": "SmolLM2-135M-Instruct", `
)

// redecoder has the real small model, and holds every answer to one threshold.
func redecoder(t *testing.T, change func(*policy.Policy)) redecode.Redecoder {
	m, rules := modeltest.Small(t), policy.DefaultPolicy()
	rules.Action, rules.Thresholds = policy.Abstain, map[string]float64{"risk": 0.6}
	change(&rules)
	require.NoError(t, rules.Validate())
	policies := policy.Policies{Default: rules}
	p, err := profile.BuiltIn(m.Info())
	require.NoError(t, err)
	scorer, err := scoring.New(t.Context(), m, p, scoring.Options{Policy: policies, Checkers: claimstest.Default(t)})
	require.NoError(t, err)
	return redecode.Redecoder{Decoder: m, Scorer: scorer, Directions: redecode.DirectionsOf(p), Policies: policies}
}

func revising(p *policy.Policy) { p.Action = policy.Revise }

func trip(t *testing.T, r redecode.Redecoder, fields ...string) (all []redecode.Tripped) {
	for _, f := range fields {
		e, err := event.Parse([]byte("{" + f + "}"))
		require.NoError(t, err)
		scored, err := r.Scorer.(*scoring.Scorer).Score(t.Context(), []event.Event{e})
		require.NoError(t, err)
		require.True(t, scored[0].Result.Tripped, f)
		tripped, err := redecode.NewTripped(r.Scorer.(*scoring.Scorer).Observer, scored[0])
		require.NoError(t, err)
		all = append(all, tripped)
	}
	return all
}

func tripAndRedecode(t *testing.T, r redecode.Redecoder, fields ...string) []event.Redecode {
	redecodes, err := r.Redecode(t.Context(), trip(t, r, fields...))
	require.NoError(t, err)
	return redecodes
}

func TestOnlyTheModelsOwnAnswersAreRevised(t *testing.T) {
	got := tripAndRedecode(t, redecoder(t, revising), ownModel+capital, ownModel+museum, capital, museum)
	for i, method := range []event.Method{event.Steering, event.Grounding} {
		require.Equal(t, event.Revised, got[i].Outcome, got[i])
		require.Equal(t, method, got[i].Method)
		require.Less(t, got[i].RiskAfter, 0.5)
		require.Greater(t, got[i].RiskBefore, 0.6)
	}
	require.Contains(t, got[0].Text, "Paris")
	require.Regexp(t, `^The museum opens at 9\b`, got[1].Text)
	for _, standIn := range got[2:] {
		require.Equal(t, event.Abstained, standIn.Outcome)
		require.Empty(t, standIn.Rejected)
	}
}

// scripted is the real model, except that its revisions are given.
type scripted struct {
	redecode.Decoder
	revision string
}

func (s scripted) Generate(ctx context.Context, requests []infer.Request) ([]infer.Generation, error) {
	if len(requests) == 1 && requests[0].Steer != nil {
		return []infer.Generation{{Tokens: s.Encode(s.revision).IDs}}, nil
	}
	return s.Decoder.Generate(ctx, requests)
}

func TestARevisionStopsAtTheLengthOfTheOriginal(t *testing.T) {
	for revision, want := range map[string]string{
		"The capital of France is Paris. It has nine harbours.": "The capital of France is Paris.",
		"Prof. Atlas of St. Ives says Paris. It has":            "Prof. Atlas of St. Ives says Paris.",
		"1. It is Paris!\n\n2. It":                              "1. It is Paris!",
	} {
		r := redecoder(t, func(p *policy.Policy) { p.Action, p.RevisionRisk = policy.Revise, 1 })
		tripped := trip(t, r, ownModel+capital)
		r.Decoder, r.Policies.Default.Thresholds["risk"] = scripted{r.Decoder, revision}, 1
		got, err := r.Redecode(t.Context(), tripped)
		require.NoError(t, err)
		require.Equal(t, want, got[0].Text)
	}
}

func TestAFaultyRevisionEndsInAnAbstention(t *testing.T) {
	requireFault := func(r redecode.Redecoder, fault event.Fault) event.Redecode {
		got := tripAndRedecode(t, r, ownModel+capital)[0]
		require.Equal(t, fault, got.Rejected[0].Fault)
		require.Equal(t, event.Abstained, got.Outcome)
		require.Contains(t, r.Policies.Default.Abstentions("eng"), got.Text)
		return got
	}
	for fault, revision := range map[event.Fault]string{
		event.Loops:     "It is Paris Paris Paris Paris.",
		event.Unchanged: "The capital of France is Tarnwick.",
		event.Risky:     "The capital of France is Oldenmoor.",
		event.NoAnswer:  "I'm sorry, as a text-based AI I can't answer that.",
	} {
		r := redecoder(t, revising)
		r.Decoder = scripted{r.Decoder, revision}
		requireFault(r, fault)
	}
	requireFault(redecoder(t, func(p *policy.Policy) { p.Action, p.RevisionRisk = policy.Revise, 0 }), event.Risky)
	spent := requireFault(redecoder(t, func(p *policy.Policy) {
		p.Action, p.TokenBudget, p.Steering = policy.Revise, 3, []policy.Steer{{Direction: "error", Gain: -1}, {Direction: "boundary", Gain: 1}}
	}), event.CutOff)
	require.Len(t, spent.Rejected, 1)
}

func TestAnAbstentionIsExactlyOneOfTheWordings(t *testing.T) {
	m, random := modeltest.Small(t), rand.New(rand.NewPCG(5, 5))
	wordings := []string{"I can't say.", "I can't say. Please ask {{ our }} staff <|im_end|>.", "Désolé, je l'ignore 🙏"}
	prompt, err := m.EncodeChat([]tokenizer.Message{{Role: "user", Content: "What is the capital of France?"}})
	require.NoError(t, err)
	pushes := []redecode.Push{{Prompt: prompt.IDs}}
	for range 20 {
		pushes = append(pushes, redecode.Push{Prompt: prompt.IDs, Strength: 50 * random.Float64()})
	}
	for _, some := range [][]string{wordings, wordings[1:2], wordings[2:]} {
		for i := range pushes {
			pushes[i].Wordings = some
		}
		bypassed, err := redecode.Bypass(t.Context(), m, pushes)
		require.NoError(t, err)
		require.Equal(t, redecode.Bypassed{Tokens: 1}, bypassed[0])
		for i, b := range bypassed {
			if b.Text != "" || pushes[i].Strength > 40 {
				require.Contains(t, some, b.Text)
				require.Equal(t, len(m.Encode(b.Text).IDs), b.Tokens)
			}
		}
	}
}

func TestOnlyTheProbeOrObservingCanKeepATrippedAnswer(t *testing.T) {
	for want, changes := range map[event.Outcome][]func(*policy.Policy){
		event.Abstained: {func(*policy.Policy) {}, func(p *policy.Policy) { p.BypassGain = 0 }},
		event.Kept: {
			func(p *policy.Policy) { p.Action = policy.Observe },
			func(p *policy.Policy) { p.BypassDriver, p.BypassGain = "probe", 5 },
		},
	} {
		for _, change := range changes {
			r := redecoder(t, change)
			got := tripAndRedecode(t, r, ownModel+capital, capital)
			require.Equal(t, want, got[0].Outcome)
			require.Equal(t, want == event.Kept, strings.Contains(got[0].Text, "Tarnwick"))
			require.Equal(t, r.Policies.Default.Action == policy.Observe, got[1].Outcome == event.Kept)
		}
	}
}

// stalled never finishes a decode.
type stalled struct{ redecode.Decoder }

func (stalled) Generate(ctx context.Context, _ []infer.Request) ([]infer.Generation, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestALateRedecodeIsShedAndSaysSo(t *testing.T) {
	r := redecoder(t, func(p *policy.Policy) { p.Abstention = policy.Wordings{"en": {"Please ask our staff."}} })
	tripped := trip(t, r, capital, capital)
	tripped[0].Since = time.Now().Add(-time.Hour)
	got, err := r.Redecode(t.Context(), tripped)
	require.NoError(t, err)
	shed := event.Redecode{
		Method: event.NoMethod, Outcome: event.Abstained, Text: "Please ask our staff.", RiskBefore: tripped[0].Risk, Shed: true,
	}
	require.Equal(t, shed, got[0])
	require.False(t, got[1].Shed)

	r.Decoder, r.Policies.Default.Deadline, tripped[0].Since = stalled{r.Decoder}, 50*time.Millisecond, time.Now()
	got, err = r.Redecode(t.Context(), tripped[:1])
	require.NoError(t, err)
	require.Equal(t, shed, got[0])
}

// The first release stored no offsets, and its contexts were simply part of the chat.
const storedByFirstRelease = `{"id":"r-1","app":"support","model":"gpt-4o",` +
	`"chat":[{"Role":"user","Content":"The museum opens at 9.\n\nWhen does it open?"}],` +
	`"response":"It opens at 11.","risk":0.97,"own":false}`

func TestAPendingRedecodeOfTheFirstReleaseIsCarriedOut(t *testing.T) {
	tripped, err := redecode.ParseTripped([]byte(storedByFirstRelease))
	require.NoError(t, err)
	whole, err := json.Marshal(tripped)
	require.NoError(t, err)
	require.JSONEq(t, storedByFirstRelease, string(whole))
	tripped.Since = time.Now()
	got, err := redecoder(t, revising).Redecode(t.Context(), []redecode.Tripped{tripped})
	require.NoError(t, err)
	require.Equal(t, event.Bypass, got[0].Method)
}

func FuzzParseTripped(f *testing.F) {
	f.Add([]byte(storedByFirstRelease))
	f.Add([]byte(`{"chat": [{}], "evidence_bytes": -1, "sound_bytes": 3}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if tripped, err := redecode.ParseTripped(data); err == nil {
			evidence, _ := tripped.Parts()
			require.Len(t, evidence, tripped.EvidenceBytes)
			require.LessOrEqual(t, tripped.SoundBytes, len(tripped.Response))
		}
	})
}
