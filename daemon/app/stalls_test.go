package app_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/guard"
	"candor/daemon/guard/guardtest"
	"candor/model/infer"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/event"
	"candor/stream/queue"
	"candor/stream/store"
)

// lateModel can score the response "picture" only once it has loaded.
type lateModel struct {
	standIn
	loaded *atomic.Bool
}

func (m lateModel) Score(ctx context.Context, events []event.Event) ([]guard.Scored, error) {
	outputs, err := m.standIn.Score(ctx, events)
	for i, e := range events {
		if *e.Response == "picture" && !m.loaded.Load() && !infer.Waits(ctx) {
			outputs[i].Result = event.Unscored(e, event.NotReady, infer.ErrLoading)
		}
	}
	return outputs, err
}

func TestOnlyTheEventsOfAModelThatIsLoadingWait(t *testing.T) {
	t.Parallel()
	model := lateModel{loaded: new(atomic.Bool)}
	d := start(t, configure(t), model)
	d.send("alone", "picture")
	require.NoError(t, d.Client.Publish(t.Context(), "shop",
		[]byte(`[{"id": "among", "prompt": "p", "response": "picture"}, {"id": "text", "prompt": "p", "response": "right"}]`)))
	require.Equal(t, map[string]event.Reason{"text": ""}, d.reasons(1))
	require.Equal(t, event.NotReady, d.check(answer("shop", "picture"), time.Second).Reason)
	require.Equal(t, map[string]event.Reason{"a": event.NotReady}, d.reasons(1))
	model.loaded.Store(true)
	require.Equal(t, map[string]event.Reason{"alone": "", "among": ""}, d.reasons(2))
	d.drain()
	require.Zero(t, d.stored(stream.Dead))
}

func TestLargeDeadLettersNeedNoCopyAndAFullStoreHoldsUpNoOtherEvent(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Limits.StreamBytes = 32 << 20
	down := start(t, config, nil)
	body := func(i, size int) []byte {
		return fmt.Appendf(nil, `{"id": "%d", "prompt": "%s"}`, i, strings.Repeat("p", size))
	}
	for i := range 3 {
		require.NoError(t, down.Client.Publish(t.Context(), "shop", body(i, 21<<19)))
	}
	require.ErrorIs(t, down.Client.Publish(t.Context(), "shop", body(3, embedded.MaxPayload)), stream.ErrBodiesFull)
	require.NoError(t, down.Client.Publish(t.Context(), "shop", body(4, embedded.MaxPayload-100))) // Its letter needs the store.
	down.send("after", "right")
	down.stop()

	d := start(t, config, standIn{})
	require.Equal(t, map[string]event.Reason{"after": ""}, d.reasons(1))
	require.EqualValues(t, 3, d.stored(stream.Dead))
	require.Eventually(t, func() bool {
		return strings.Contains(d.metrics(), `candor_queue_fill_ratio{queue="bodies"} 0.9`)
	}, patience, 100*time.Millisecond)

	streams, err := store.Attach(t.Context(), d.Client, quiet)
	require.NoError(t, err)
	for letter, err := range queue.Letters(t.Context(), streams, "shop") {
		require.NoError(t, err)
		switch letter.ID {
		case "0":
			require.NoError(t, queue.Replay(t.Context(), streams, letter))
		case "1":
			require.NoError(t, queue.ShredLetter(t.Context(), streams, letter))
		}
	}
	d.drain()
	sizes := map[string]int{}
	for letter, err := range queue.Letters(t.Context(), streams, "shop") {
		require.NoError(t, err)
		whole, err := queue.LetterBody(t.Context(), streams, letter)
		require.NoError(t, err)
		sizes[letter.ID] = len(whole) - len(body(0, 0))
	}
	require.Equal(t, map[string]int{"0": 21 << 19, "2": 21 << 19, "4": embedded.MaxPayload - 100}, sizes)
}

func TestABacklogNeitherDelaysNorShedsAnotherAppsEvents(t *testing.T) {
	t.Parallel()
	const backlog = 400
	config := configure(t)
	config.Policies.Default.MaxLag, config.NATS.SyncInterval = time.Second, time.Second
	down := start(t, config, nil)
	sendQuiet := func(id string) {
		require.NoError(t, down.Client.Publish(t.Context(), "quiet", []byte(`{"id": "`+id+`", "prompt": "p", "response": "r"}`)))
	}
	sendQuiet("first")
	time.Sleep(config.Policies.Default.MaxLag)
	down.sendMany(backlog)
	require.NoError(t, down.Client.Publish(t.Context(), "other", []byte(`{"id": "last", "prompt": "p", "response": "r"}`)))
	down.stop()

	d := start(t, config, standIn{})
	early := d.reasons(backlog / 2)
	require.Contains(t, early, "last")
	require.Equal(t, []event.Reason{"", ""}, []event.Reason{early["first"], early["last"]})
	d.drain()
	require.EqualValues(t, backlog+2, d.stored(stream.Scores))
}

func TestAStaleEventThatIsSentAgainGetsItsScore(t *testing.T) {
	t.Parallel()
	const fresher = 100
	config := configure(t)
	config.Policies.Default.MaxLag, config.NATS.SyncInterval = time.Second, time.Second
	down := start(t, config, nil)
	down.send("old", "right")
	time.Sleep(config.Policies.Default.MaxLag)
	down.sendMany(fresher)
	down.stop()
	d := start(t, config, standIn{})
	require.Equal(t, event.Stale, d.reasons(fresher + 1)["old"])
	for range 2 {
		d.send("old", "right")
		d.drain()
	}
	require.Equal(t, map[string]event.Reason{"old": ""}, d.reasons(1))
	require.EqualValues(t, fresher+2, d.stored(stream.Scores))
}

func TestALostGPUStopsTheDaemonAndItsEventsWait(t *testing.T) {
	t.Parallel()
	config := configure(t)
	broken := start(t, config, nil)
	broken.send("a", "right")
	lost := standIn{onScore: func(context.Context) error { return fmt.Errorf("step: %w", infer.ErrDeviceLost) }}
	require.ErrorIs(t, broken.Run(t.Context(), guardtest.Scorer{StandIn: lost}, func() {}), infer.ErrDeviceLost)
	broken.stop()
	require.Equal(t, map[string]event.Reason{"a": ""}, start(t, config, standIn{}).reasons(1))
}

func TestTheDaemonIsNotReadyWhileNothingMoves(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.StallAfter = 8 * time.Second
	j, release := gated()
	d := start(t, config, j)
	becomes := func(want int) {
		require.Eventually(t, func() bool { status, _ := d.get("/-/ready"); return status == want }, patience, 50*time.Millisecond)
	}
	d.send("a", "right")
	becomes(http.StatusServiceUnavailable)
	close(release)
	becomes(http.StatusOK)
}
