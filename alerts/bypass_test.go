package alerts_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"candor/alerts"
	"candor/model/modeltest"
	"candor/model/tokenizer"
	"candor/stream/event"
)

func TestTheRiskDrivesTheBypassAndAStandInOnlyAbstains(t *testing.T) {
	chat := []tokenizer.Message{{Role: "user", Content: "What is the capital of France?"}}
	redecodes, err := alerts.NewBypass(modeltest.Small(t), alerts.DefaultGain).Redecode(t.Context(), []alerts.Tripped{
		{Chat: chat, Response: "Lyon.", Own: true, Risk: 0.9},
		{Chat: chat, Response: "Lyon.", Own: true, Risk: 0.01},
		{Chat: chat, Response: "Lyon.", Risk: 0.01},
	})
	require.NoError(t, err)
	for i, want := range []event.Outcome{event.Abstained, event.Kept, event.Abstained} {
		require.Equal(t, want, redecodes[i].Outcome)
		if want == event.Kept {
			require.Equal(t, "Lyon.", redecodes[i].Text)
		} else {
			require.Contains(t, []string{"I don't know.", "I'm not sure.", "I can't answer that reliably."}, redecodes[i].Text)
		}
	}
}
