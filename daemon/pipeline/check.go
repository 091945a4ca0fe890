package pipeline

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"

	"github.com/nats-io/nats.go"

	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

const (
	// maxChecks bounds the memory that waiting checks hold.
	maxChecks = 256
	// replyTime is kept back from a deadline for the reply to reach a caller nearby.
	replyTime = 20 * time.Millisecond
)

// answerChecks serves the check subject until the returned function is called. Daemons on one server share the requests.
func (p *Pipeline) answerChecks(ctx context.Context) (stop func(), err error) {
	conn := p.store.JetStream.Conn()
	subscription, err := conn.QueueSubscribe(p.store.Prefix.Check(), "workers", func(request *nats.Msg) {
		received := time.Now()
		go p.Check(ctx, request.Data, received, func(check event.Check) error {
			reply, err := json.Marshal(check)
			if err != nil {
				return err
			}
			return request.Respond(reply)
		})
	})
	if err != nil {
		return nil, err
	}
	return func() { _ = subscription.Unsubscribe() }, conn.Flush()
}

// Check answers one request through reply, and then stores the result as it would a queued event's.
func (p *Pipeline) Check(ctx context.Context, request []byte, received time.Time, reply func(event.Check) error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.working, cancel)()
	p.checking.RLock()
	defer p.checking.RUnlock()
	e, allowed, err := event.ParseCheck(request)
	e.App, e.ID = e.Origin().App, cmp.Or(e.ID, event.Text("check-"+rand.Text()))
	check := event.Check{Result: event.Unscored(e, event.Malformed, err)}
	if err == nil {
		ctx, cancel := context.WithDeadline(infer.WithPriority(ctx, infer.Urgent), received.Add(allowed-min(replyTime, allowed/10)))
		defer cancel()
		check.Result = p.scoreInline(ctx, e, true).Result
	}
	check.Text = p.textFor(e, check.Result)
	p.send(&check, reply)
	p.metrics.Check(&check.Result, time.Since(received))
	if err == nil && !e.Unanswered() && check.Reason != event.Overloaded {
		if err := p.record(ctx, e, check.Result, received); err != nil {
			p.log.Warn("the result of a check was not stored", "error", err)
		}
	}
}

// send cuts down a reply that would not fit a message. A caller that has gone can't be told of other errors.
func (p *Pipeline) send(check *event.Check, reply func(event.Check) error) {
	err := reply(*check)
	if errors.Is(err, nats.ErrMaxPayload) && check.Tokens != nil {
		dropDetail(&check.Result)
		err = reply(*check)
	}
	if errors.Is(err, nats.ErrMaxPayload) {
		check.Result = event.Result{Origin: check.Origin, Status: event.Unchecked, Reason: event.TooLong}
		check.Text = p.policy(check.App).Withheld(text.Language(check.Text))
		_ = reply(*check)
	}
}

// scoreInline returns by ctx's deadline, whatever the model is doing.
func (p *Pipeline) scoreInline(ctx context.Context, e event.Event, withRedecode bool) Scored {
	if !p.running.Load() {
		return Scored{Result: event.Unscored(e, event.NotReady, nil)}
	}
	defer p.checks.Add(-1)
	if p.checks.Add(1) > maxChecks {
		return Scored{Result: event.Unscored(e, event.Overloaded, nil)}
	}
	scorer := p.rules.Load().scorer
	outputs, err := within(ctx, func() ([]Scored, error) { return p.scoreWithMedia(ctx, scorer, []event.Event{e}) })
	if err != nil {
		return Scored{Result: event.Unscored(e, event.DeadlineMissed, nil)}
	}
	out := outputs[0]
	if out.Tripped != nil && withRedecode {
		redecodes, err := within(ctx, func() ([]event.Redecode, error) { return scorer.Redecode(ctx, []redecode.Tripped{*out.Tripped}) })
		if err != nil {
			redecodes = []event.Redecode{redecode.Shed(p.policy(e.App), *out.Tripped)}
		}
		out.Result.Redecode = &redecodes[0]
	}
	return out
}

// within stops waiting for work when ctx ends. The work itself stops at the model's next step.
func within[T any](ctx context.Context, work func() (T, error)) (none T, err error) {
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// textFor returns what to show: the re-decode, the response, or the text that withholds it.
func (p *Pipeline) textFor(e event.Event, result event.Result) string {
	rules := p.policy(e.App)
	switch {
	case result.Redecode != nil && result.Redecode.Outcome != event.Kept:
		return result.Redecode.Text
	case result.Reason == event.Malformed && e.Response == nil: // There is no answer to show, and an empty text would mean "go ahead".
	case result.Status != event.Unchecked || !rules.Withholds(result.Reason) || e.Response == nil && !result.Reason.Failed():
		return exchange.Shown(*cmp.Or(e.Response, new("")))
	}
	return rules.Withheld(exchange.LanguageOf(e))
}

// Refuse counts a check whose request could not be read, and returns its reply.
func (p *Pipeline) Refuse(reason event.Reason, cause error) event.Check {
	check := event.Check{Result: event.Unscored(event.Event{}, reason, cause), Text: p.policy(event.DefaultApp).Withheld(text.English)}
	p.metrics.Check(&check.Result, 0)
	return check
}

func (p *Pipeline) record(ctx context.Context, e event.Event, result event.Result, received time.Time) error {
	const timeout = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	key, redecode := e.Key(), result.Redecode
	if result.Reason == event.DeadlineMissed || result.Reason == event.NotReady {
		key += "-missed" // The same event may yet be scored, and that result must not pass for a duplicate.
	}
	result.Redecode = nil
	t := &task{event: e, key: key, received: received, out: Scored{Result: result}, scored: true}
	if err := p.storeResult(ctx, t); err != nil || redecode == nil {
		return err
	}
	return p.storeRedecode(ctx, key, time.Time{}, &event.Redecoded{Origin: result.Origin, Risk: redecode.RiskBefore, Redecode: *redecode})
}

// Explain scores an event in detail for the review page. Nothing is stored or counted.
func (p *Pipeline) Explain(ctx context.Context, e event.Event, withRedecode bool) (result event.Result, evidence []string) {
	ctx, cancel := context.WithTimeout(infer.WithPriority(ctx, infer.Urgent), event.MaxDeadline)
	defer cancel()
	e.Detail = true
	out := p.scoreInline(ctx, e, withRedecode)
	return out.Result, out.Evidence
}
