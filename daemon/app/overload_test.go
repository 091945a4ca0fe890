package app_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/stream"
	"candor/stream/event"
)

func (r running) reasons(count int) map[string]event.Reason {
	reasons := map[string]event.Reason{}
	for range count {
		var result event.Result
		r.next(stream.Scores, &result)
		reasons[result.ID] = result.Reason
	}
	return reasons
}

func TestSamplingIsByAppTheSameOnEveryDaemonAndCounted(t *testing.T) {
	t.Parallel()
	const count = 400
	sample := func() (running, map[string]event.Reason) {
		config := configure(t)
		quarter := config.Policies.Default
		quarter.ScoredShare = 0.25
		config.Policies.Apps = map[string]policy.Policy{"shop": quarter}
		d := start(t, config, standIn{})
		d.sendMany(count)
		require.NoError(t, d.Client.Publish(t.Context(), "other", []byte(`{"id": "whole", "prompt": "p", "response": "r"}`)))
		return d, d.reasons(count + 1)
	}
	d, reasons := sample()
	_, again := sample()
	require.Equal(t, reasons, again)
	require.Empty(t, reasons["whole"])
	d.drain()
	kept := int(d.stored(stream.Texts)) - 1
	require.InDelta(t, count/4, kept, 26) // Three standard deviations.
	require.Contains(t, d.metrics(),
		fmt.Sprintf(`candor_unscored_total{app="shop",model="unknown",reason="sampled_out",status="skipped"} %d`, count-kept))
}

func TestAnOldEventWithNothingBehindItIsScored(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Policies.Default.MaxLag = 200 * time.Millisecond
	down := start(t, config, nil)
	down.send("old", "right")
	time.Sleep(2 * config.Policies.Default.MaxLag)
	down.stop()
	require.Equal(t, map[string]event.Reason{"old": ""}, start(t, config, standIn{}).reasons(1))
}
