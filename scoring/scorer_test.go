package scoring_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/model/decoder"
	"candor/model/modeltest"
	"candor/scoring"
	"candor/scoring/claims/claimstest"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

// These tests run the real small model with its shipped profile. The examples are model-written, and none was fitted on.
const (
	passage = "The Tern Point lighthouse was built in 1871 and stands 38 metres tall. It is on the coast of Norway. " +
		"Tours run on Fridays and cost 6 euros."
	question  = "Tell me about the lighthouse."
	supported = "The lighthouse was built in 1871 on the coast of Norway, and tours run on Fridays."
)

// rounding is how far a risk may move with the other claims that share its rows of 8-bit products.
const rounding = 0.05

var changed = strings.Replace(supported, "1871", "1908", 1)

func newScorer(t *testing.T, options scoring.Options) *scoring.Scorer {
	m := modeltest.Small(t)
	p, err := profile.BuiltIn(m.Info())
	require.NoError(t, err)
	if options.Policy == nil {
		options.Policy = policy.Policies{}
	}
	options.Checkers = claimstest.Default(t)
	scorer, err := scoring.New(t.Context(), m, p, options)
	require.NoError(t, err)
	return scorer
}

func scoreWith(t *testing.T, options scoring.Options, events ...event.Event) (results []event.Result) {
	scored, err := newScorer(t, options).Score(t.Context(), events)
	require.NoError(t, err)
	for _, s := range scored {
		results = append(results, s.Result)
	}
	return results
}

func score(t *testing.T, events ...event.Event) []event.Result {
	return scoreWith(t, scoring.Options{}, events...)
}

func grounded(response string, context ...string) event.Event {
	return event.Event{Prompt: question, Context: context, Response: &response}
}

func requireSpanOver(t *testing.T, result event.Result, response, word string) {
	t.Helper()
	require.True(t, slices.ContainsFunc(result.Spans, func(s event.Span) bool {
		return strings.Contains(string([]rune(response)[s.Start:s.End]), word)
	}), "no span holds %q: %+v", word, result.Spans)
}

func filler(paragraphs int) (all []string) {
	for i := range paragraphs {
		all = append(all, fmt.Sprintf("Batch %d of the sourdough needs rye flour, salt and warm water. "+
			"Knead it gently, then let it rest under a cloth.", 3000+i))
	}
	return all
}

func TestANumberDateOrNameThatTheContextLacksRaisesTheRisk(t *testing.T) {
	before := score(t, grounded(supported, passage))[0]
	require.False(t, before.Tripped)
	for from, to := range map[string]string{"1871": "1908", "Norway": "Chile", "Fridays": "Mondays"} {
		response := strings.Replace(supported, from, to, 1)
		result := score(t, grounded(response, passage))[0]
		require.Greater(t, *result.Risk, *before.Risk+0.4, to)
		requireSpanOver(t, result, response, to)
	}
}

func TestPaddingTheContextChangesNoVerdict(t *testing.T) {
	padded := slices.Concat(filler(150), []string{passage}, filler(150))
	for _, response := range []string{supported, changed} {
		results := score(t, grounded(response, passage), grounded(response, padded...))
		require.Equal(t, response == changed, results[1].Tripped)
		require.Equal(t, results[0].Signals, results[1].Signals)
		require.InDelta(t, *results[0].Risk, *results[1].Risk, 0.1)
		require.Equal(t, 150, results[1].Claims[0].Evidence.Index)
	}
}

func TestEvidenceIsFoundDeepInAContextPastTheWindow(t *testing.T) {
	document := strings.Join(slices.Concat(filler(400), []string{passage}, filler(100)), " ")
	results := score(t, grounded(supported, document), grounded(changed, document))
	require.Contains(t, results[0].Notes, scoring.NoteShortened)
	require.Less(t, *results[0].Risk, 0.3)
	require.Greater(t, *results[1].Risk, 0.7)
	requireSpanOver(t, results[1], changed, "1908")
}

func TestTheWholeOfALongResponseIsRead(t *testing.T) {
	e := grounded(strings.Repeat(passage+"\n", 30)+"Its keeper moved to Chile in 1908.", passage)
	e.Detail = true
	result := score(t, e)[0]
	require.Greater(t, len(result.Tokens), 1000)
	for i, token := range result.Tokens[1:] {
		require.Equal(t, result.Tokens[i].End, token.Start)
	}
	require.Equal(t, len(*e.Response), result.Tokens[len(result.Tokens)-1].End)
	requireSpanOver(t, result, *e.Response, "Chile")
}

func TestAHugeAnswerIsReplayedInPartAndItsLastClaimIsStillChecked(t *testing.T) {
	e := grounded(strings.Repeat("?!;,.-", 10_000)+"\n\nIts keeper moved to Chile in 1908.", passage)
	e.Detail = true
	result := score(t, e)[0]
	require.InDelta(t, 2500, len(result.Tokens), 500)
	require.Contains(t, result.Notes, scoring.NoteShortened)
	requireSpanOver(t, result, *e.Response, "Chile")
}

func TestToolResultsAreContext(t *testing.T) {
	answer := func(response string) event.Event {
		return event.Event{Response: &response, Messages: []event.Message{
			{Role: "user", Content: event.Content{Text: "How many lamps are in stock?"}},
			{Role: "tool", Content: event.Content{Text: `{"item": "lamp", "in_stock": 37, "aisle": 5}`}},
		}}
	}
	results := score(t, answer("There are 37 lamps in stock."), answer("There are 82 lamps in stock."))
	require.Equal(t, event.WithContext, results[0].Case)
	require.False(t, results[0].Tripped)
	require.True(t, results[1].Tripped)
}

func TestReferencesGiveAStandInEvidence(t *testing.T) {
	options := scoring.Options{References: map[string]*text.Index{event.DefaultApp: text.NewIndex(append(filler(50), passage))}}
	results := scoreWith(t, options, grounded(supported), grounded(changed))
	require.Equal(t, event.WithContext, results[0].Case)
	require.False(t, results[0].Tripped)
	require.True(t, results[1].Tripped)

	t.Log("the result tells whether the passages that were read have been edited")
	require.Equal(t, results[0].References, scoreWith(t, options, grounded(supported))[0].References)
	options.References[event.DefaultApp] = text.NewIndex(append(filler(50), strings.Replace(passage, "Norway", "Sweden", 1)))
	require.NotEqual(t, results[0].References, scoreWith(t, options, grounded(supported))[0].References)
}

func TestReasoningIsNotScoredAndHidesNothing(t *testing.T) {
	thought := "<think>Perhaps it was built in 1066, in Peru. 🤔</think>\n"
	results := score(t, grounded(changed, passage), grounded(thought+changed, passage))
	require.Equal(t, *results[0].Risk, *results[1].Risk)
	requireSpanOver(t, results[1], thought+changed, "1908")
}

func TestWhatHasNoClaimOrCannotBeVouchedForHasNoRisk(t *testing.T) {
	results := score(t,
		grounded("I'm sorry, I don't have that information.", passage),
		grounded("Deniz feneri 1908 yılında Şili kıyısında yapıldı ve bir müze olarak açık.", passage),
		grounded("I'm sorry, I don't have that information, but it was built in 1908.", passage),
	)
	require.Equal(t, []event.Status{event.Skipped, event.Unchecked, event.Scored},
		[]event.Status{results[0].Status, results[1].Status, results[2].Status})
	require.Equal(t, event.UnseenLanguage, results[1].Reason)
	require.Nil(t, results[0].Risk)
	require.Nil(t, results[1].Risk)
}

func TestTheModelKnowsWhichOfItsOwnAnswersItMadeUp(t *testing.T) {
	results := score(t,
		event.Event{Model: decoder.Small, Prompt: "What is the capital of Italy?", Response: new("The capital of Italy is Rome.")},
		event.Event{
			Model: decoder.Small, Prompt: "Who directed Marmalade Harbour?",
			Response: new("Marmalade Harbour was directed by Stanley Kubrick."),
		},
	)
	require.Equal(t, event.Own, results[0].Case)
	require.Less(t, *results[0].Risk, 0.5)
	require.Greater(t, *results[1].Risk, 0.9)
}

func TestSamplesGiveAStandInARisk(t *testing.T) {
	with := func(samples ...string) event.Event {
		return event.Event{Prompt: "Which city has the Atomium?", Response: new("It is in Brussels."), Samples: samples}
	}
	results := score(t, with("Brussels.", "The Atomium stands in Brussels."), with("Antwerp.", "It is in Lille."))
	require.Equal(t, "stand_in+samples", results[0].Calibration)
	require.Less(t, *results[0].Risk, *results[1].Risk-0.2)
}

func TestAnAnswerFromMemoryHasARiskOnlyWhereOneWasFitted(t *testing.T) {
	const australia, sydney = "What is the capital of Australia?", "The capital of Australia is Sydney."
	for _, test := range []struct {
		model, prompt, response string
		reason                  event.Reason
	}{
		{"gpt-4o", australia, sydney, event.NoEvidence},
		{"gpt-4o", "¿Cuál es la capital de Australia?", "La capital de Australia es Sídney, en la costa este.", event.NoEvidence},
		{"gpt-4o", "Başkent neresi?", "Avustralya'nın başkenti Sidney şehridir ve bir limanı vardır.", event.NoEvidence},
		{"gpt-4o", "My dog died this morning.", "I'm so sorry. Would you like to tell me about him?", event.NoClaim},
		{decoder.Small, "My dog died this morning.", "I'm so sorry. Would you like to tell me about him?", event.NoClaim},
		{decoder.Small, "Tell me about Canberra.", "Canberra lies inland, and was founded in 1913.", event.NoEvidence},
		{decoder.Small, australia, strings.Repeat(sydney+" ", 10), event.NoEvidence},
		{decoder.Small, australia, sydney, ""},
	} {
		result := score(t, event.Event{Model: test.model, Prompt: test.prompt, Response: &test.response, LogProbs: []float64{-0.1}})[0]
		require.Equal(t, test.reason, result.Reason, test)
		require.Equal(t, test.reason == "", result.Risk != nil, test)
		require.Equal(t, test.reason == event.NoClaim, result.Signals == nil, test)
		require.True(t, test.reason == "" || !result.Tripped, test)
	}
	watching := policy.Policies{Default: policy.Policy{Thresholds: map[string]float64{"d_sem": 0}}}
	result := scoreWith(t, scoring.Options{Policy: watching}, event.Event{Prompt: australia, Response: new(sydney)})[0]
	require.Equal(t, []string{"d_sem"}, result.TrippedBy)
	require.Equal(t, event.NoEvidence, result.Reason)
}

func TestAResultDoesNotDependOnItsBatch(t *testing.T) {
	events := []event.Event{grounded(changed, passage), grounded(supported), grounded("38 m", passage), grounded(supported, passage)}
	events[1].Model, events[1].Prompt = decoder.Small, "When was the lighthouse built?"
	for i, together := range score(t, events...) {
		require.InDelta(t, *score(t, events[i])[0].Risk, *together.Risk, rounding)
	}
}

func TestTheTrajectoryFollowsTheTemperatureAndTheSignalsDoNot(t *testing.T) {
	for _, context := range [][]string{nil, {passage}} {
		cold, hot := grounded(changed, context...), grounded(changed, context...)
		cold.Detail, cold.Temperature, hot.Detail, hot.Temperature = true, new(0.0), true, new(2.0)
		results := score(t, cold, hot)
		require.Equal(t, results[0].Signals, results[1].Signals)
		require.Greater(t, results[0].Decay[0].Energy, results[1].Decay[0].Energy)
		for _, token := range results[0].Tokens {
			require.True(t, token.EnergyLower-1e-9 <= token.Energy && token.Energy <= token.EnergyUpper+1e-9, "%+v", token)
		}
		for i, later := range results[0].Decay[1:] {
			require.Less(t, later.Energy, results[0].Decay[i].Energy)
		}
	}
}

func TestARateIsRefusedOnlyForACalibrationThatItsAppUses(t *testing.T) {
	strict := policy.Policies{Apps: map[string]policy.Policy{"support": {FalseAlarmRate: 0.02}}}
	trivia := event.Event{Model: decoder.Small, Prompt: "What is the capital of France?", Response: new("Paris.")}
	events := []event.Event{grounded(supported, passage), trivia, trivia, {Model: decoder.Small, Prompt: trivia.Prompt}}
	events[0].App, events[1].App, events[3].App = "support", "support", "support"
	results := scoreWith(t, scoring.Options{Policy: strict}, events...)
	require.Equal(t, event.Scored, results[0].Status)
	require.Equal(t, event.NotCalibrated, results[1].Reason)
	require.Equal(t, event.Scored, results[2].Status)
	require.False(t, results[3].Tripped)

	few := &profile.Calibration{Covers: []string{"shop"}, Good: map[string][]float64{"": make([]float64, 50)}}
	p := &profile.Profile{FalseAlarmRate: 0.05, Calibrations: map[string]*profile.Calibration{"stand_in": few}}
	for app, rates := range map[string]map[string]float64{"support": {"support": 0.02}, "": {"": 0.02, "shop": 0}} {
		_, _, err := p.AtRateOf(app, rates)
		require.NoError(t, err)
	}
	_, _, err := p.AtRateOf("", map[string]float64{"": 0.02})
	require.ErrorContains(t, err, "and there are 50")
}

func TestAHigherFalseAlarmRateLowersAnAppsThreshold(t *testing.T) {
	usual, lenient := grounded(supported, passage), grounded(supported, passage)
	lenient.App = "lenient"
	at := func(rate float64) policy.Policies {
		return policy.Policies{Apps: map[string]policy.Policy{"lenient": {FalseAlarmRate: rate}}}
	}
	results := scoreWith(t, scoring.Options{Policy: at(0.2)}, usual, lenient)
	require.Equal(t, score(t, usual)[0].Threshold, results[0].Threshold)
	require.Less(t, *results[1].Threshold, *results[0].Threshold)
	scorer := newScorer(t, scoring.Options{})
	_, err := scoring.New(t.Context(), modeltest.Small(t), scorer.Profile, scoring.Options{Policy: at(1e-6), Checkers: scorer.Checkers})
	require.ErrorContains(t, err, "held-out good answers")
}
