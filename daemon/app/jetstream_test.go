package app_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"

	"candor/daemon/app"
	"candor/daemon/guard"
	"candor/daemon/guard/guardtest"
	"candor/daemon/pipeline"
	"candor/daemon/testtools"
	"candor/model/infer"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/event"
)

// Each of these pins one of JetStream's traps. docs/development.md lists them.

func (r running) consumer() *jetstream.ConsumerInfo {
	consumer, err := r.Client.JetStream.Consumer(r.t.Context(), r.Client.Prefix.Stream(stream.Events), "workers")
	require.NoError(r.t, err)
	return consumer.CachedInfo()
}

// gated returns a standIn that waits to be released, and the channel that releases it.
func gated() (standIn, chan struct{}) {
	release := make(chan struct{})
	return standIn{onScore: func(ctx context.Context) error {
		select {
		case <-release:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}}, release
}

func (r running) sendMany(count int) {
	for i := range count {
		r.send(fmt.Sprint(i), "right")
	}
}

func TestAWorkerFetchesOnlyWhatItCanBegin(t *testing.T) {
	t.Parallel()
	j, release := gated()
	d := start(t, configure(t), j)
	d.sendMany(100)
	held := d.consumer().NumAckPending
	require.True(t, held > 0 && held <= pipeline.BatchesInFlight*guard.BatchEvents, held)
	close(release)
	d.drain()
}

func TestTheAckWaitIsTheOneThatWasAskedFor(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.AckWait = 7 * time.Second
	settings := start(t, config, nil).consumer().Config
	require.Equal(t, config.AckWait, settings.AckWait)
	require.Empty(t, settings.BackOff)
	require.Equal(t, -1, settings.MaxDeliver)
}

func TestAHungModelStopsTheDaemonAndItsEventsGoToTheNext(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.StallAfter = time.Second
	hung := start(t, config, nil)
	hung.send("a", "right")
	require.ErrorContains(t, hung.Run(t.Context(), guardtest.Scorer{StandIn: standIn{onScore: stall(t)}}, func() {}), "the model has hung")
	require.ErrorContains(t, hung.Healthy(), "the model has hung")
	hung.stop()
	start(t, config, standIn{}).awaitStored(stream.Scores, 1)
}

// crashing never finishes a batch that holds the response "poison".
type crashing struct {
	standIn
	crash func()
}

func (c crashing) Score(ctx context.Context, events []event.Event) ([]guard.Scored, error) {
	for _, e := range events {
		if *e.Response == "poison" {
			c.crash()
			return nil, infer.ErrDeviceLost
		}
	}
	return c.standIn.Score(ctx, events)
}

func TestOnlyTheEventThatKeepsFailingIsBuriedEvenInOneMessageWithOthers(t *testing.T) {
	t.Parallel()
	config := configure(t)
	d := start(t, config, nil)
	require.NoError(t, d.Client.Publish(t.Context(), "shop",
		[]byte(`[{"prompt": "p", "response": "right"}, {"id": "bad", "prompt": "p", "response": "poison"}]`)))
	d.send("bystander", "right")
	for runs := 0; d.stored(stream.Events) > 0; runs++ {
		require.Less(t, runs, 12)
		ctx, crash := context.WithTimeout(t.Context(), 3*time.Second)
		_ = d.Run(ctx, guardtest.Scorer{StandIn: crashing{crash: crash}}, func() {}) // It is meant to fail.
		crash()
		d.stop()
		d = start(t, config, nil)
	}
	var letter event.DeadLetter
	d.next(stream.Dead, &letter)
	require.Equal(t, "bad", letter.ID)
	require.Equal(t, [2]uint64{1, 2}, [2]uint64{d.stored(stream.Dead), d.stored(stream.Scores)})
}

func TestARedecodeThatKeepsFailingAbstainsWithoutTheModel(t *testing.T) {
	t.Parallel()
	config := configure(t)
	d := start(t, config, nil)
	d.send("a", "wrong")
	for runs := 0; d.stored(stream.Redecodes) == 0; runs++ {
		require.Less(t, runs, 8)
		ctx, crash := context.WithTimeout(t.Context(), 2*time.Second)
		failing := standIn{onRedecode: func(context.Context) error { crash(); return context.Canceled }}
		require.NoError(t, d.Run(ctx, guardtest.Scorer{StandIn: failing}, func() {}))
		crash()
		d.stop()
		d = start(t, config, nil)
	}
	var redecoded event.Redecoded
	d.next(stream.Redecodes, &redecoded)
	require.Equal(t, []any{event.Abstained, false}, []any{redecoded.Outcome, redecoded.Shed})
	require.Contains(t, redecoded.ModelError, "tried too often")
	require.Zero(t, d.stored(stream.Dead))
}

func TestJobsThatOthersHoldDoNotStopAWorker(t *testing.T) {
	t.Parallel()
	const held = 1100 // The server's default limit is 1,000.
	config := configure(t)
	config.AckWait, config.NATS.SyncInterval = time.Hour, time.Minute
	d := start(t, config, nil)
	d.sendMany(held + 1)
	other, err := d.Client.JetStream.Consumer(t.Context(), "candor_events", "workers")
	require.NoError(t, err)
	batch, err := other.FetchNoWait(held)
	require.NoError(t, err)
	for range batch.Messages() { // They are only to be held.
	}
	d.stop()
	start(t, config, standIn{}).awaitStored(stream.Scores, 1)
}

func TestARedeliveryAfterTheDuplicateWindowYieldsNoSecondResult(t *testing.T) {
	t.Parallel()
	config := configure(t)
	config.Limits.DuplicateWindow = time.Second
	first := start(t, config, standIn{})
	first.alter(stream.Pending, func(c *jetstream.StreamConfig) { c.MaxMsgSize = 1 }) // So it gets no further than the result.
	first.send("a", "wrong")
	first.awaitStored(stream.Scores, 1)
	first.Close()
	first.stop()
	time.Sleep(2 * config.Limits.DuplicateWindow)

	second := start(t, config, standIn{})
	second.alter(stream.Pending, func(c *jetstream.StreamConfig) { c.MaxMsgSize = -1 })
	second.drain()
	require.Equal(t, [2]uint64{1, 1}, [2]uint64{second.stored(stream.Scores), second.stored(stream.Redecodes)})
	require.Contains(t, second.metrics(), `candor_results_total{app="shop",model="unknown",status="scored"} 0`)
}

func TestAFullQueuePushesBackAndFreesItselfAsItDrains(t *testing.T) {
	t.Parallel()
	j, release := gated()
	d := start(t, configure(t), j)
	d.alter(stream.Events, func(c *jetstream.StreamConfig) { c.MaxBytes = 1000 })
	accepted := uint64(0)
	for ; d.Client.Publish(t.Context(), "shop", []byte(`{"prompt": "p", "response": "r"}`)) == nil; accepted++ {
		require.Less(t, accepted, uint64(100))
	}
	status, _ := d.request("POST /v1/events", d.Token, `{"prompt": "p", "response": "r"}`)
	require.Equal(t, 503, status)
	close(release)
	d.drain()
	require.Equal(t, accepted, d.stored(stream.Scores))
	d.send("later", "right")
}

func TestTheEmbeddedServerSyncsStaysOnLoopbackAndStoresInItsFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server, err := embedded.Start(embedded.Config{Address: "127.0.0.1:0", Dir: dir, Token: "t", Prefix: stream.DefaultPrefix}, quiet)
	require.NoError(t, err)
	defer server.Stop()
	require.True(t, server.JetStreamConfig().SyncAlways)
	require.Equal(t, filepath.Join(dir, "jetstream"), server.JetStreamConfig().StoreDir)
	require.True(t, strings.HasPrefix(server.Addr().String(), "127.0.0.1:"))
}

func TestABodyPastTheLargestMessageGoesThroughTheObjectStoreAndLeavesIt(t *testing.T) {
	t.Parallel()
	config := configure(t)
	d := start(t, config, standIn{})
	large := fmt.Sprintf(`{"id": "large", "prompt": %q, "response": "right"}`, strings.Repeat("secret ", embedded.MaxPayload/6))
	status, _ := d.request("POST /v1/events", d.Token, large)
	require.Equal(t, 202, status)
	var result event.Result
	d.next(stream.Scores, &result)
	require.Equal(t, event.Scored, result.Status)
	require.Eventually(t, func() bool {
		return len(testtools.FilesWith(t, string(config.DataDir), "secret secret")) == 0
	}, patience, 50*time.Millisecond)
	require.ErrorIs(t, d.Client.Publish(t.Context(), "shop", make([]byte, event.MaxBytes+1)), event.ErrTooLarge)
}

func TestADaemonOutwaitsAnyOutage(t *testing.T) {
	config := configure(t)
	t.Setenv(app.TokenVariable, "shared")
	settings := embedded.Config{Address: "127.0.0.1:0", Dir: t.TempDir(), Token: "shared", Prefix: stream.DefaultPrefix}
	outside, err := embedded.Start(settings, quiet)
	require.NoError(t, err)
	settings.Address, config.NATS.URL = outside.Addr().String(), outside.ClientURL()
	var tries atomic.Int32
	config.NATS.Options = []nats.Option{nats.CustomReconnectDelay(func(int) time.Duration { tries.Add(1); return time.Millisecond })}
	d := start(t, config, standIn{})
	outside.Stop()
	require.Eventually(t, func() bool { return tries.Load() > 2*nats.DefaultMaxReconnect }, patience, 10*time.Millisecond)
	require.Error(t, d.Ready())
	require.NoError(t, d.Healthy())

	outside, err = embedded.Start(settings, quiet)
	require.NoError(t, err)
	defer outside.Stop()
	require.Eventually(t, func() bool { return d.Ready() == nil }, patience, 10*time.Millisecond)
	d.send("a", "right")
	d.awaitStored(stream.Scores, 1)
	d.stop()
}

func TestTheLimitsThatAreSetApplyToExistingStreamsAndTheOthersStay(t *testing.T) {
	t.Parallel()
	config := configure(t)
	first := start(t, config, standIn{})
	first.alter(stream.Scores, func(c *jetstream.StreamConfig) { c.MaxAge = 99 * time.Hour })
	first.send("a", "right")
	first.drain()
	first.stop()
	config.Limits.TextRetention = new(time.Second)
	second := start(t, config, nil)
	second.awaitStored(stream.Texts, 0)
	second.alter(stream.Scores, func(c *jetstream.StreamConfig) { require.Equal(t, 99*time.Hour, c.MaxAge) })
	require.EqualValues(t, 1, second.stored(stream.Scores))
}
