package daemon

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
	"candor/stream/event"
)

const (
	// maxChecks bounds the memory that waiting checks hold.
	maxChecks = 256
	// replyTime is kept back from a deadline for the reply to reach a caller nearby.
	replyTime = 20 * time.Millisecond
)

// answerChecks serves the check subject until the returned function is called. Daemons on one server share the requests.
func (d *Daemon) answerChecks(ctx context.Context) (stop func(), err error) {
	conn := d.Client.JetStream.Conn()
	subscription, err := conn.QueueSubscribe(d.Client.Prefix.Check(), "workers", func(request *nats.Msg) {
		received := time.Now()
		go d.check(ctx, request.Data, received, func(check event.Check) error {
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

// check answers one request through reply, and then stores the result as it would a queued event's.
func (d *Daemon) check(ctx context.Context, request []byte, received time.Time, reply func(event.Check) error) {
	d.checking.RLock()
	defer d.checking.RUnlock()
	e, allowed, err := event.ParseCheck(request)
	e.App, e.ID = e.Origin().App, cmp.Or(e.ID, event.Text("check-"+rand.Text()))
	check := event.Check{Result: event.Unscored(e, event.Malformed, err)}
	if err == nil {
		ctx, cancel := context.WithDeadline(infer.WithPriority(ctx, infer.Urgent), received.Add(allowed-min(replyTime, allowed/10)))
		defer cancel()
		check.Result = d.judgeInline(ctx, e, true).Result
	}
	check.Text = d.textFor(e, check.Result)
	d.send(&check, reply)
	d.Metrics.Check(&check.Result, time.Since(received))
	if err == nil && !e.Unanswered() && check.Reason != event.Overloaded {
		if err := d.record(ctx, e, check.Result, received); err != nil {
			d.log.Warn("the result of a check was not stored", "error", err)
		}
	}
}

// send cuts down a reply that would not fit a message. A caller that has gone can't be told of other errors.
func (d *Daemon) send(check *event.Check, reply func(event.Check) error) {
	err := reply(*check)
	if errors.Is(err, nats.ErrMaxPayload) && check.Tokens != nil {
		dropDetail(&check.Result)
		err = reply(*check)
	}
	if errors.Is(err, nats.ErrMaxPayload) {
		check.Result = event.Result{Origin: check.Origin, Status: event.Unchecked, Reason: event.TooLong}
		check.Text = d.policy(check.App).UncheckedText
		_ = reply(*check)
	}
}

// judgeInline returns by ctx's deadline, whatever the model is doing.
func (d *Daemon) judgeInline(ctx context.Context, e event.Event, withRedecode bool) Verdict {
	if !d.running.Load() {
		return Verdict{Result: event.Unscored(e, event.NotReady, nil)}
	}
	defer d.checks.Add(-1)
	if d.checks.Add(1) > maxChecks {
		return Verdict{Result: event.Unscored(e, event.Overloaded, nil)}
	}
	judge := d.rules.Load().judge
	verdicts, err := within(ctx, func() ([]Verdict, error) { return d.judge(ctx, judge, []event.Event{e}) })
	if err != nil {
		return Verdict{Result: event.Unscored(e, event.DeadlineMissed, nil)}
	}
	verdict := verdicts[0]
	if verdict.Tripped != nil && withRedecode {
		redecodes, err := within(ctx, func() ([]event.Redecode, error) { return judge.Redecode(ctx, []redecode.Tripped{*verdict.Tripped}) })
		if err != nil {
			redecodes = []event.Redecode{redecode.Shed(d.policy(e.App), *verdict.Tripped)}
		}
		verdict.Result.Redecode = &redecodes[0]
	}
	return verdict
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

func (d *Daemon) textFor(e event.Event, result event.Result) string {
	switch {
	case result.Redecode != nil && result.Redecode.Outcome != event.Kept:
		return result.Redecode.Text
	case e.Response == nil:
		return ""
	case result.Status == event.Unchecked:
		return d.policy(e.App).UncheckedAnswer(exchange.Shown(*e.Response))
	}
	return exchange.Shown(*e.Response)
}

func (d *Daemon) record(ctx context.Context, e event.Event, result event.Result, received time.Time) error {
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	key, redecode := e.Key(), result.Redecode
	if result.Reason == event.DeadlineMissed || result.Reason == event.NotReady {
		key += "-missed" // The same event may yet be scored, and that result must not pass for a duplicate.
	}
	result.Redecode = nil
	if err := d.storeResult(ctx, &task{event: e, key: key, received: received, verdict: Verdict{Result: result}, judged: true}); err != nil || redecode == nil {
		return err
	}
	return d.storeRedecode(ctx, key, time.Time{}, &event.Redecoded{Origin: result.Origin, Risk: *result.Risk, Redecode: *redecode})
}

// explain judges an event in detail for the review page. Nothing is stored or counted.
func (d *Daemon) explain(ctx context.Context, e event.Event, withRedecode bool) (result event.Result, evidence []string) {
	ctx, cancel := context.WithTimeout(infer.WithPriority(ctx, infer.Urgent), event.MaxDeadline)
	defer cancel()
	e.Detail = true
	verdict := d.judgeInline(ctx, e, withRedecode)
	return verdict.Result, verdict.Evidence
}
