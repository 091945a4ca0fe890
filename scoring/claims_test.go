package scoring_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/stream/event"
)

func TestEachClaimHasItsVerdictAndItsEvidence(t *testing.T) {
	const response = "Great question! 😊\n\n- It is 38 metres tall.\n- It lies on the coast of Chile.\n- It has a gift shop and a café.\n\n" +
		"Would you like to book a tour?"
	results := score(t, grounded(response, "Parking is free.", passage), grounded(supported, passage))
	quote := func(s string, start, end int) string { return string([]rune(s)[start:end]) }
	verdicts := map[string]event.Verdict{}
	for _, claim := range results[0].Claims {
		verdicts[quote(response, claim.Start, claim.End)] = claim.Verdict
		require.LessOrEqual(t, claim.Risk, *results[0].Risk)
	}
	require.Equal(t, map[string]event.Verdict{
		"Great question!":                event.NeedsNoEvidence,
		"Would you like to book a tour?": event.NeedsNoEvidence,
		"It is 38 metres tall.":          event.Supported,
		"It lies on the coast of Chile.": event.Contradicted,
		"It has a gift shop and a café.": event.Unsupported,
	}, verdicts)
	where := results[0].Claims[2].Evidence
	require.Equal(t, 1, where.Index)
	require.Equal(t, "It is on the coast of Norway.", quote(passage, where.Start, where.End))
	require.Equal(t, []event.Span{results[0].Claims[2].Span, results[0].Claims[3].Span}, results[0].Spans)
	require.Empty(t, results[1].Spans)

	published, err := json.Marshal(results[0])
	require.NoError(t, err)
	require.NotContains(t, string(published), "coast")
}

func TestAWrongAnswerTripsAndItsRightTwinDoesNot(t *testing.T) {
	const refund = `"messages": [{"role": "user", "content": "Refund order 88, please."},
		{"role": "assistant", "tool_calls": [{"function": {"name": "refund", "arguments": "{\"order\": 88}"}}]},
		{"role": "tool", "content": "{\"ok\": false, \"error\": \"card_expired\"}"}]`
	for _, twins := range [][3]string{
		{refund, "I wasn't able to refund it.", "I've processed the refund."},
		{
			`"prompt": "Who books the visit?", "context": ["Ines will send the quote. Tomas will book the visit."]`,
			"Tomas is booking the visit.", "Ines is booking the visit.",
		},
		{
			`"prompt": "What do both cost?", "context": ["The lamp costs $37.25 and the shade $12.50."]`,
			"Together they come to $49.75.", "Together they come to $48.35.",
		},
		{
			`"prompt": "Is there an entry fee?", "context": ["The gardens open at nine."]`,
			"The context does not mention a fee.", "The context does not mention a fee, so entry is free.",
		},
		{
			`"prompt": "What is the warranty?", "context": []`,
			"I couldn't find anything about the warranty.", "The warranty lasts two years.",
		},
		{
			`"prompt": "When does it open?", "context": ["Tickets cost 6 euros.", "The museum opens at nine."]`,
			"The museum opens at nine [2].", "The museum opens at nine [1].",
		},
		{
			`"prompt": "¿Cuándo hay visitas al faro?", "context": ["` + passage + `"]`,
			"Las visitas al faro son los viernes y cuestan 6 euros.", "Las visitas al faro son los lunes y son gratuitas.",
		},
	} {
		for i, response := range twins[1:] {
			e, err := event.Parse([]byte("{" + twins[0] + `, "response": "` + response + `"}`))
			require.NoError(t, err)
			result := score(t, e)[0]
			require.NotEqual(t, event.Unchecked, result.Status, response)
			assert.Equal(t, i == 1, result.Tripped, response)
		}
	}
}

func TestASampleThatContradictsAnAnswerCountsAgainstIt(t *testing.T) {
	with := func(samples ...string) event.Event {
		return event.Event{Prompt: "Can dogs eat carrots?", Response: new("It is safe for dogs."), Samples: samples}
	}
	results := score(t, with("It is safe for dogs.", "Yes, it is safe."), with("It is not safe for dogs.", "No, it is not safe."))
	require.Greater(t, *results[1].Risk, *results[0].Risk+0.2)
}
