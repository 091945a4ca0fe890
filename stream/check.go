package stream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"candor/stream/event"
)

// Check has a daemon check an event ahead of its queue, within ctx's deadline or else event.DefaultDeadline.
// A check that the daemon could not finish in time is unchecked, not an error. With an error, too, the status is unchecked
// and the text withholds the answer.
func (c *Client) Check(ctx context.Context, e event.Event) (event.Check, error) {
	failed := event.Check{Result: event.Unscored(e, event.DeadlineMissed, nil), Text: event.UncheckedText}
	allowed := event.DefaultDeadline
	if deadline, set := ctx.Deadline(); set {
		allowed = min(time.Until(deadline), event.MaxDeadline)
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	const returnTrip = 100 * time.Millisecond
	milliseconds := max(allowed-returnTrip, allowed/2, 0).Seconds() * 1000
	request, err := json.Marshal(event.CheckRequest{Event: e, DeadlineMS: &milliseconds})
	if err != nil {
		return failed, err
	}
	reply, err := c.JetStream.Conn().RequestWithContext(ctx, c.Prefix.Check(), request)
	if errors.Is(err, nats.ErrNoResponders) {
		failed.Reason = event.NotReady
		return failed, fmt.Errorf("no daemon is ready to answer on %s", c.Prefix.Check())
	} else if err != nil {
		return failed, err
	}
	var check event.Check
	if err := json.Unmarshal(reply.Data, &check); err != nil {
		return failed, err
	}
	if check.Reason == event.Malformed {
		return check, errors.New(check.Error)
	}
	return check, nil
}
