package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/sethvargo/go-retry"

	"candor/stream"
	"candor/stream/event"
)

// ErrTooLarge is returned for a message that the server would refuse.
var ErrTooLarge = nats.ErrMaxPayload

const (
	// attemptTimeout is how long one request may wait for the server.
	attemptTimeout = 5 * time.Second
	// maxRetries ends the retries of a request that the server will never accept, after ten minutes of pauses.
	maxRetries = 300
	stuckAfter = 10 * time.Second
)

var backoff = retry.WithMaxRetries(maxRetries, retry.WithCappedDuration(2*time.Second, retry.NewExponential(50*time.Millisecond)))

// Retry repeats a request until it succeeds, fails for good, or ctx ends.
// Workers keep their jobs through an outage this way, so that only crashes cause redeliveries.
func (s *Store) Retry(ctx context.Context, request func(context.Context) error) error {
	began, stuck := time.Now(), false
	defer func() {
		if stuck {
			s.stuck.Add(-1)
		}
	}()
	return retry.Do(ctx, backoff, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
		defer cancel()
		err := request(ctx)
		if err == nil || isFinal(err) || s.JetStream.Conn().IsClosed() {
			return err
		}
		s.Warn("JetStream failed a request: retrying", "error", err)
		if !stuck && time.Since(began) > stuckAfter {
			stuck = true
			s.stuck.Add(1)
		}
		return retry.RetryableError(err)
	})
}

// Stuck reports whether a request is being retried, and has failed for longer than a change of leader explains.
func (s *Store) Stuck() bool { return s.stuck.Load() > 0 }

func isFinal(err error) bool {
	return errors.Is(err, ErrTooLarge) || errors.Is(err, jetstream.ErrMsgNotFound) || IsConflict(err) ||
		errors.Is(err, jetstream.ErrObjectNotFound) || errors.Is(err, jetstream.ErrNameRequired) || errors.Is(err, event.ErrTooLarge) ||
		errors.Is(err, stream.ErrBodiesFull)
}

// Output is a value to store, as JSON.
type Output struct {
	Topic stream.Topic
	App   string
	// Key makes a second Put of the output harmless. With none, it is stored each time.
	Key    string
	Header nats.Header
	Value  any
	// Since is set if an earlier Put may have stored it, at any time from then on.
	Since time.Time
}

// Receipt says where an output is, and whether this Put was the one to store it.
type Receipt struct {
	Sequence uint64
	First    bool
}

// Put stores an output, retrying through outages until ctx ends.
func (s *Store) Put(ctx context.Context, output Output) (receipt Receipt, err error) {
	message := &nats.Msg{Subject: s.Prefix.Subject(output.Topic, output.App), Header: output.Header}
	if message.Data, err = Encode(output.Value); err != nil {
		return receipt, err
	}
	if receipt.Sequence, err = s.storedBeforeWindow(ctx, output); receipt.Sequence > 0 || err != nil {
		return receipt, err
	}
	err = s.Retry(ctx, func(ctx context.Context) error {
		ack, err := s.JetStream.PublishMsg(ctx, message, jetstream.WithMsgID(output.Key))
		if err != nil {
			return fmt.Errorf("publish to %s: %w", output.Topic, err)
		}
		receipt = Receipt{ack.Sequence, !ack.Duplicate}
		return nil
	})
	return receipt, err
}

// Encode returns JSON that leaves <, > and & alone: escaped, they would take six bytes each.
func Encode(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(data.Bytes()), err
}

// storedBeforeWindow returns where an output was stored before the duplicate window, where the server can't detect a repeat, or 0.
func (s *Store) storedBeforeWindow(ctx context.Context, output Output) (sequence uint64, err error) {
	windowStart := time.Now().Add(-s.window * 9 / 10) // The tenth allows for the server's clock.
	if output.Since.IsZero() || output.Since.After(windowStart) {
		return 0, nil
	}
	for stored, err := range s.Scan(ctx, output.Topic, Range{App: output.App, Since: output.Since, HeadersOnly: true}) {
		if err != nil || stored.Time.After(windowStart) {
			return 0, err
		}
		if stored.Key() == output.Key {
			return stored.Sequence, nil
		}
	}
	return 0, nil
}
