package app_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/guard"
	"candor/stream"
	"candor/stream/event"
)

// counting counts the events that a doubter is given.
type counting struct {
	doubter
	events *atomic.Int32
}

func (c counting) Score(ctx context.Context, events []event.Event) ([]guard.Scored, error) {
	c.events.Add(int32(len(events)))
	return c.doubter.Score(ctx, events)
}

func TestAGuardrailJoinsAnAnswerToItsPromptAndChecksItOnce(t *testing.T) {
	t.Parallel()
	config, checked := configureGateway(t, ""), new(atomic.Int32)
	d := start(t, config, counting{doubter{config.Policies}, checked})
	post := func(id, fields string) string {
		return d.ask("/beta/litellm_basic_guardrail_api",
			`{"litellm_call_id": "`+id+`", "request_data": {"user_api_key_team_alias": "held"}, `+fields+`}`).body
	}
	const changed, call = `{"action": "GUARDRAIL_INTERVENED", "texts": `, `"tool_calls": [{"function": {"name": "book", "arguments": `
	for answer, want := range map[string]string{
		`"texts": ["At 11.", "At 9."]`:                                      changed + `["I don't know.", "At 9."]}`,
		`"texts": ["The guide says ", "it opens at 11", ", so come then."]`: changed + `["", "", "I don't know."]}`,
		`"texts": ["{\"at\": 11}"]`:                                         `{"action": "BLOCKED", "blocked_reason": "I don't know."}`,
		call + `"{\"at\": 11}"}}]`:                                          `{"action": "BLOCKED", "blocked_reason": "` + stopNotice + `"}`,
		call + `"{\"at\": 9}"}}]`:                                           `{"action": "NONE"}`,
	} {
		id := event.Event{Prompt: answer}.Key()
		require.JSONEq(t, `{"action": "NONE"}`,
			post(id, `"input_type": "request", "structured_messages": [{"role": "user", "content": "When?"}]`))
		for range 3 {
			require.JSONEq(t, want, post(id, `"input_type": "response", `+answer))
		}
		require.Zero(t, d.stored(stream.Drafts))
	}
	require.EqualValues(t, 6, checked.Load())
	d.awaitStored(stream.Scores, 6)
	_, shown := d.request("GET /v1/results/1", d.Token, "")
	require.Contains(t, shown, "When?")
}
