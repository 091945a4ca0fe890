package pipeline

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

// maxSubmittedBytes bounds the memory of the calls that wait to be queued, while NATS is slow or away.
const maxSubmittedBytes = 256 << 20

// Running reports whether checks are being answered.
func (p *Pipeline) Running() bool { return p.running.Load() }

// Guard checks the answers of one of an app's calls within its policy's deadline, and stores their results. call may be nil.
func (p *Pipeline) Guard(ctx context.Context, app string, items []formats.Item, call *providers.Call) []event.Check {
	ctx, cancel := context.WithTimeout(ctx, p.Policy(app).Deadline)
	defer cancel()
	return p.decideAll(ctx, items, call, func(event.Event, event.Reason) bool { return true })
}

// Passes reports whether the beginning of an answer may be shown. Nothing is stored or counted, since Guard will check the whole.
func (p *Pipeline) Passes(ctx context.Context, e event.Event) bool {
	rules := p.Policy(e.App)
	ctx, cancel := context.WithTimeout(ctx, rules.Deadline)
	defer cancel()
	out := p.scoreInline(ctx, e)
	withheld := out.Result.Status == event.Unchecked && rules.Withholds(out.Result.Reason)
	return !out.Result.Tripped && !withheld && !out.WantsSamples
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
	p.checking.RLock()
	go func() {
		defer p.checking.RUnlock()
		defer p.submitted.Release(int64(size))
		ctx, cancel := context.WithTimeout(context.WithoutCancel(p.working), storeTimeout)
		defer cancel()
		for _, item := range read() {
			if item.Ignored || len(item.Data) == 0 { // A reply that was cut off has no data.
				p.metrics.Ignored(string(item.Format), 1)
				continue
			}
			message := &nats.Msg{Subject: p.store.Prefix.Subject(stream.Events, item.Event.App), Data: item.Data}
			if err := p.store.Send(ctx, message); err != nil {
				lost(err)
			}
		}
	}()
}
