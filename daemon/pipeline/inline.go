package pipeline

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

// decideAll checks a request's items together. Those that store accepts are then stored in the background. call may be nil.
func (p *Pipeline) decideAll(
	ctx context.Context, items []formats.Item, call *providers.Call, store func(event.Event, event.Reason) bool,
) []event.Check {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.working, cancel)()
	received, checks := time.Now(), make([]event.Check, len(items))
	var deciding, storing sync.WaitGroup
	p.checking.RLock()
	for i, item := range items {
		deciding.Go(func() {
			e := item.Event
			e.App, e.ID = e.Origin().App, cmp.Or(e.ID, event.Text("check-"+rand.Text()))
			t := &task{event: e, key: e.Key(), received: received, scored: true}
			if t.out.Result = event.Unscored(e, event.Malformed, item.Err); item.Err == nil {
				p.decide(ctx, t, call)
			}
			checks[i] = event.Check{Result: t.out.Result, Text: p.textFor(e, t.out.Result)}
			p.metrics.Check(&t.out.Result, time.Since(received))
			if store(e, t.out.Result.Reason) {
				storing.Go(func() { p.record(t) })
			}
		})
	}
	deciding.Wait()
	go func() {
		storing.Wait()
		p.checking.RUnlock()
	}()
	return checks
}

// decide gives a task its result, with its re-decode.
func (p *Pipeline) decide(ctx context.Context, t *task, call *providers.Call) {
	t.out = p.scoreInline(ctx, t.event)
	if p.drawSamples(ctx, t, call) {
		t.out = p.scoreInline(ctx, t.event)
	}
	if tripped := t.out.Tripped; tripped != nil {
		tripped.Call = call
		t.out.Result.Redecode = p.redecodeInline(ctx, *tripped)
	}
}

// scoreInline returns by ctx's deadline. If the event's model is loading, it waits without holding up other checks.
func (p *Pipeline) scoreInline(ctx context.Context, e event.Event) Scored {
	const askAgain = 200 * time.Millisecond
	unscored := func(reason event.Reason, cause error) Scored { return Scored{Result: event.Unscored(e, reason, cause)} }
	if !p.running.Load() {
		return unscored(event.NotReady, nil)
	}
	for {
		switch out, err := p.inline.check(ctx, e); {
		case errors.Is(err, errOverloaded):
			return unscored(event.Overloaded, nil)
		case err != nil && ctx.Err() != nil:
			return unscored(event.DeadlineMissed, nil)
		case err != nil:
			return unscored(event.ReplayFailed, err)
		case out.Result.Reason != event.NotReady:
			return out
		}
		select {
		case <-time.After(askAgain):
		case <-ctx.Done():
			return unscored(event.NotReady, infer.ErrLoading)
		}
	}
}

func (p *Pipeline) redecodeInline(ctx context.Context, tripped redecode.Tripped) *event.Redecode {
	redecodes, err := p.redecodeAll(infer.WithPriority(ctx, infer.Urgent), []redecode.Tripped{tripped})
	if err != nil {
		return new(redecode.Shed(p.Policy(tripped.App), tripped))
	}
	return &redecodes[0]
}

// textFor returns what to show: the re-decode, the response, or the text that withholds it.
func (p *Pipeline) textFor(e event.Event, result event.Result) string {
	rules := p.Policy(e.App)
	switch {
	case result.Redecode != nil && result.Redecode.Outcome != event.Kept:
		return result.Redecode.Text
	case result.Reason == event.Malformed && e.Response == nil: // There is no answer to show, and an empty text would mean "go ahead".
	case result.Status != event.Unchecked || !rules.Withholds(result.Reason) || e.Response == nil && !result.Reason.Failed():
		return exchange.Shown(*cmp.Or(e.Response, new("")))
	}
	return rules.Withheld(exchange.LanguageOf(e))
}

// storeTimeout bounds the storing of what no queue holds, which nothing would try again.
const storeTimeout = 5 * time.Second

func (p *Pipeline) record(t *task) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(p.working), storeTimeout)
	defer cancel()
	redecode := t.out.Result.Redecode
	t.out.Result.Redecode = nil
	err := p.storeResult(ctx, t)
	if err == nil && redecode != nil {
		redecoded := event.Redecoded{Origin: t.out.Result.Origin, Risk: redecode.RiskBefore, Redecode: *redecode}
		err = p.storeRedecode(ctx, t.key, time.Time{}, &redecoded)
	}
	if err != nil {
		p.metrics.Unstored()
		p.store.Warn("the result of a check was not stored", "error", err)
	}
}
