package pipeline

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/nats-io/nats.go"

	"candor/scoring/text"
	"candor/stream/event"
	"candor/stream/formats"
)

// replyTime is kept back from a deadline for the reply to reach a caller nearby.
const replyTime = 20 * time.Millisecond

// answerChecks serves the check subject until the returned function is called. Daemons on one server share the requests.
func (p *Pipeline) answerChecks(ctx context.Context) (stop func(), err error) {
	conn := p.store.JetStream.Conn()
	subscription, err := conn.QueueSubscribe(p.store.Prefix.Check(), "workers", func(request *nats.Msg) {
		received := time.Now()
		leave, ok := p.Enter()
		if !ok {
			p.respond(request, p.Refuse(event.NotReady, nil))
			return
		}
		go func() {
			defer leave()
			check := p.Check(ctx, formats.ReadCheck(request.Header, request.Data, ""), received)
			p.respond(request, check)
		}()
	})
	if err != nil {
		return nil, err
	}
	return func() { _ = subscription.Unsubscribe() }, conn.Flush()
}

// Check answers one request. Its results are stored afterwards, as a queued event's would be.
func (p *Pipeline) Check(ctx context.Context, request formats.CheckRequest, received time.Time) event.Check {
	ctx, cancel := context.WithDeadline(ctx, received.Add(request.Allowed-min(replyTime, request.Allowed/10)))
	defer cancel()
	var checks []event.Check
	for i, v := range p.Guard.Open(nil).Close(ctx, request.Caller.Attach(request.Items)) {
		checks = append(checks, v.Check())
		if reason := v.Result.Reason; v.Event.Unanswered() || reason == event.Malformed || reason == event.Overloaded {
			p.metrics.Check(&v.Result, time.Since(received))
		} else {
			// A retry comes from another span, and must not yield a second result.
			sent := v.Event
			sent.TraceID, sent.SpanID = request.Items[i].Event.TraceID, request.Items[i].Event.SpanID
			p.record(v, sent, received)
		}
	}
	checks[0].More = checks[1:]
	return checks[0]
}

// respond cuts down a reply that would not fit a message. A caller that has gone can't be told of other errors.
func (p *Pipeline) respond(request *nats.Msg, check event.Check) {
	send := func() error {
		reply, err := json.Marshal(check)
		if err != nil {
			return err
		}
		return request.Respond(reply)
	}
	if !errors.Is(send(), nats.ErrMaxPayload) {
		return
	}
	if dropDetail(&check.Result); !errors.Is(send(), nats.ErrMaxPayload) {
		return
	}
	check = event.Check{
		Result: event.Result{Origin: check.Origin, Status: event.Unchecked, Reason: event.TooLong},
		Text:   p.Guard.Policy(check.App).Withheld(text.Language(check.Text)),
	}
	_ = send()
}

// Refuse counts a check whose request could not be read, and returns its reply.
func (p *Pipeline) Refuse(reason event.Reason, cause error) event.Check {
	check := event.Check{Result: event.Unscored(event.Event{}, reason, cause), Text: p.Guard.Policy(event.DefaultApp).Withheld(text.English)}
	p.metrics.Check(&check.Result, 0)
	return check
}
