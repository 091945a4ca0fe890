package scoring_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/scoring"
	"candor/stream/event"
)

func chat(response string, rolesAndContents ...string) event.Event {
	e := event.Event{Response: &response}
	for turn := range slices.Chunk(rolesAndContents, 2) {
		e.Messages = append(e.Messages, event.Message{Role: turn[0], Content: event.Content{Text: turn[1]}})
	}
	return e
}

func verdictsOf(result event.Result) (verdicts []event.Verdict) {
	for _, claim := range result.Claims {
		verdicts = append(verdicts, claim.Verdict)
	}
	return verdicts
}

func TestEvidenceCountsAlikeInWhicheverMessageItIs(t *testing.T) {
	for place, turns := range map[string][]string{
		"system":         {"system", "Answer from this text.\n\n" + passage, "user", question},
		"user":           {"user", passage + "\n\n" + question},
		"an earlier one": {"user", passage, "assistant", "Thanks, noted.", "user", question},
		"assistant":      {"user", "Look up Tern Point.", "assistant", passage, "user", question},
		"tool":           {"user", "Look up Tern Point.", "tool", passage, "assistant", "I found it.", "user", question},
	} {
		results := score(t, chat(supported, turns...), chat(changed, turns...), grounded(changed, passage))
		assert.Equal(t, []any{event.Scored, false, true}, []any{results[0].Status, results[0].Tripped, results[1].Tripped}, place)
		assert.Equal(t, results[2].Threshold, results[1].Threshold, place)
	}
}

func TestGeneralKnowledgeNeedsNoEvidenceUnlessThePolicySaysSo(t *testing.T) {
	const persona = "You are Pip, the cheerful assistant of Tern Travel. We sell trips to Norway, Chile and Australia. Keep answers short."
	trivia := chat("The capital of Australia is Canberra.", "system", persona, "user", "What is the capital of Australia?")
	mixed := grounded("Tours run on Fridays and cost 6 euros. Lighthouses in general warn ships away from rocks at night.", passage)
	results := score(t, trivia, mixed)
	require.Equal(t, []any{event.NoEvidence, false}, []any{results[0].Reason, results[0].Tripped})
	require.Equal(t, []event.Verdict{event.Supported, event.NeedsNoEvidence}, verdictsOf(results[1]))

	strict := scoring.Options{Policy: policy.Policies{Default: policy.Policy{DocumentsOnly: true}}}
	results = scoreWith(t, strict, trivia, mixed, grounded("Happy to help! "+supported, passage))
	require.True(t, results[0].Tripped)
	require.Equal(t, []event.Verdict{event.Supported, event.Unsupported}, verdictsOf(results[1]))
	require.Equal(t, []event.Verdict{event.NeedsNoEvidence, event.Supported}, verdictsOf(results[2]))
}

func TestWhatIsLeftUncheckedIsNamedAndSwitchesOffNothing(t *testing.T) {
	for note, added := range map[string]string{
		scoring.NoteCodeUnchecked:     "```python\nprint(book_tour(day=5))\n```",
		scoring.NoteLanguageUnchecked: "Latarnia jest otwarta codziennie i nie ma przerwy w południe.",
	} {
		results := score(t, grounded(supported+"\n\n"+added, passage), grounded(changed+"\n\n"+added, passage))
		require.Equal(t, []event.Verdict{event.Supported, event.NotChecked}, verdictsOf(results[0]), note)
		require.Contains(t, results[0].Notes, note)
		require.True(t, results[1].Tripped, note)
	}
}

func TestAFalseDonePointsAtTheResultOfItsOwnCall(t *testing.T) {
	const trace = `{"response": "RESPONSE", "messages": [
		{"role": "user", "content": "Cancel my hotel in Lyon and refund the train ticket."},
		{"role": "assistant", "tool_calls": [
			{"id": "a", "function": {"name": "cancel_hotel", "arguments": "{\"city\": \"Lyon\"}"}},
			{"id": "b", "function": {"name": "refund_ticket", "arguments": "{\"kind\": \"train\"}"}}]},
		{"role": "tool", "tool_call_id": "b", "content": "{\"status\": \"denied\", \"reason\": \"fare rules\"}"},
		{"role": "tool", "tool_call_id": "a", "content": "{\"status\": \"ok\"}"}]}`
	for response, wrong := range map[string]bool{"I've cancelled your hotel in Lyon.": false, "I've refunded your train ticket.": true} {
		e, err := event.Parse([]byte(strings.Replace(trace, "RESPONSE", response, 1)))
		require.NoError(t, err)
		result := score(t, e)[0]
		require.Equal(t, wrong, result.Tripped, response)
		at := result.Claims[0].Evidence
		require.Equal(t, []any{event.InMessages, map[bool]int{true: 2, false: 3}[wrong]}, []any{at.Field, at.Index}, response)
	}
}
