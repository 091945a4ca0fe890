package pipeline

import (
	"context"
	"errors"
	"time"

	"candor/daemon/guard"
	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/store"
)

const (
	// maxSubmittedBytes bounds the memory of the calls that wait to be queued, while NATS is slow or away.
	maxSubmittedBytes = 256 << 20
	// storeTimeout bounds the storing of what no queue holds, which nothing would try again.
	storeTimeout = 5 * time.Second
)

func (p *Pipeline) withStoreTimeout(act func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(p.working), storeTimeout)
	defer cancel()
	return act(ctx)
}

// Record counts the verdict of a check that began at received, and stores it in the background.
func (p *Pipeline) Record(v guard.Verdict, received time.Time) { p.record(v, v.Event, received) }

// record stores the result under the key of the event as it was sent.
func (p *Pipeline) record(v guard.Verdict, sent event.Event, received time.Time) {
	p.metrics.Check(&v.Result, time.Since(received))
	p.calls.follow(func() {
		t, redecode := &task{Verdict: v, key: sent.Key(), received: received, scored: true}, v.Result.Redecode
		t.Result.Redecode = nil
		var err error
		if redecode != nil {
			redecoded := event.Redecoded{Origin: v.Result.Origin, Risk: redecode.RiskBefore, Redecode: *redecode}
			if redecoded.HoldsUsersText() && !p.store.KeepsText { // The caller has it.
				redecoded.Text = ""
			}
			err = p.withStoreTimeout(func(ctx context.Context) error { return p.storeRedecode(ctx, t.key, time.Time{}, &redecoded) })
		}
		if err = errors.Join(err, p.storeVerdict(t)); err != nil {
			p.metrics.Unstored()
			p.store.Warn("the result of a check was not stored", "error", err)
		}
	})
}

// storeVerdict queues a verdict that awaits its signals or its judge.
// One that fits no message is replayed here, and one that is refused goes without.
func (p *Pipeline) storeVerdict(t *task) error {
	if t.AwaitsSignals || t.Result.Judge.Pending() {
		verdict := checked{t.Result.Origin, t.key, t.Event, t.Result, !t.AwaitsSignals}
		waiting := store.Output{Topic: stream.Checked, App: t.Result.App, Value: verdict}
		err := p.withStoreTimeout(func(ctx context.Context) error {
			_, err := p.store.Put(ctx, waiting)
			return err
		})
		if err == nil {
			return nil
		} else if errors.Is(err, store.ErrTooLarge) && t.AwaitsSignals {
			_ = p.Guard.AddSignals(p.working, []*guard.Verdict{&t.Verdict}) // A lost device stops the daemon, and the verdict still holds.
		}
		t.GiveUpSignals()
	}
	return p.withStoreTimeout(func(ctx context.Context) error { return p.storeResult(ctx, t) })
}

// Submit reads and queues the answers of a call in the background, so that its caller doesn't wait. size is the memory that read holds.
func (p *Pipeline) Submit(size int, read func() []formats.Item) {
	lost := func(err error) {
		p.metrics.Unstored()
		p.store.Warn("a call through the gateway was not queued, and will have no result", "error", err)
	}
	if !p.submitted.TryAcquire(int64(size)) {
		lost(errors.New("too many calls are waiting for NATS"))
		return
	}
	p.calls.follow(func() {
		defer p.submitted.Release(int64(size))
		for _, item := range read() {
			if item.Ignored || len(item.Data) == 0 { // A reply that was cut off has no data.
				p.metrics.Ignored(string(item.Format), 1)
				continue
			}
			if err := p.withStoreTimeout(func(ctx context.Context) error { return p.store.Publish(ctx, item.Event.App, item.Data) }); err != nil {
				lost(err)
			}
		}
	})
}
