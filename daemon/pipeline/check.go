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
		go func() {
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
	checks := p.decideAll(ctx, request.Items, nil, func(e event.Event, reason event.Reason) bool {
		return !e.Unanswered() && reason != event.Malformed && reason != event.Overloaded
	})
	checks[0].More = checks[1:]
	return checks[0]
}

// respond cuts down a reply that would not fit a message. A caller that has gone can't be told of other errors.
func (p *Pipeline) respond(request *nats.Msg, check event.Check) {
	tooLarge := func() bool {
		reply, err := json.Marshal(check)
		return err == nil && errors.Is(request.Respond(reply), nats.ErrMaxPayload)
	}
	if !tooLarge() {
		return
	}
	if dropDetail(&check.Result); !tooLarge() {
		return
	}
	check = event.Check{
		Result: event.Result{Origin: check.Origin, Status: event.Unchecked, Reason: event.TooLong},
		Text:   p.Policy(check.App).Withheld(text.Language(check.Text)),
	}
	tooLarge()
}

// Refuse counts a check whose request could not be read, and returns its reply.
func (p *Pipeline) Refuse(reason event.Reason, cause error) event.Check {
	check := event.Check{Result: event.Unscored(event.Event{}, reason, cause), Text: p.Policy(event.DefaultApp).Withheld(text.English)}
	p.metrics.Check(&check.Result, 0)
	return check
}

// Explain scores an event in detail for the review page. Nothing is stored or counted.
func (p *Pipeline) Explain(ctx context.Context, e event.Event, withRedecode bool) (result event.Result, evidence []string) {
	ctx, cancel := context.WithTimeout(ctx, event.MaxDeadline)
	defer cancel()
	e.Detail = true
	out := p.scoreInline(ctx, e)
	if out.Tripped != nil && withRedecode {
		out.Result.Redecode = p.redecodeInline(ctx, *out.Tripped)
	}
	return out.Result, out.Evidence
}
