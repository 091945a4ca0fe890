package queue

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/event"
)

// ErrTooLarge is returned for a message that the server would refuse.
var ErrTooLarge = nats.ErrMaxPayload

const (
	// attemptTimeout is how long one request may wait for the server.
	attemptTimeout = 5 * time.Second
	// patience ends the retries of something that the server will never take.
	patience = 10 * time.Minute
)

// persist repeats an operation on the server until it succeeds, fails for good, or ctx ends.
// Holding on to work through an outage, rather than returning it, keeps its deliveries a count of crashes.
func (s *Store) persist(ctx context.Context, attempt func(context.Context) error) error {
	began := time.Now()
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, 2*time.Second) {
		limited, cancel := context.WithTimeout(ctx, attemptTimeout)
		err := attempt(limited)
		cancel()
		if err == nil || isFinal(err) || time.Since(began) > patience {
			return err
		}
		s.complaints.Do(func() { s.log.Warn("JetStream failed a request: retrying", "error", err) })
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return err
		}
	}
}

func isFinal(err error) bool {
	return errors.Is(err, ErrTooLarge) || errors.Is(err, jetstream.ErrMsgNotFound) || isConflict(err) ||
		errors.Is(err, jetstream.ErrObjectNotFound) || errors.Is(err, jetstream.ErrNameRequired) || errors.Is(err, event.ErrTooLarge)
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

// Put stores an output, waiting out whatever is wrong with the server until ctx ends.
func (s *Store) Put(ctx context.Context, output Output) (receipt Receipt, err error) {
	message := &nats.Msg{Subject: s.Prefix.Subject(output.Topic, output.App), Header: output.Header}
	if message.Data, err = encode(output.Value); err != nil {
		return receipt, err
	}
	if held, err := s.holdsFromLongAgo(ctx, output); held || err != nil {
		return receipt, err
	}
	err = s.persist(ctx, func(ctx context.Context) error {
		ack, err := s.JetStream.PublishMsg(ctx, message, jetstream.WithMsgID(output.Key))
		if err != nil {
			return fmt.Errorf("publish to %s: %w", output.Topic, err)
		}
		receipt = Receipt{ack.Sequence, !ack.Duplicate}
		return nil
	})
	return receipt, err
}

// encode leaves <, > and & alone: escaped, they would take six bytes each.
func encode(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(data.Bytes()), err
}

// holdsFromLongAgo looks for an output where the server no longer does: before its duplicate window.
func (s *Store) holdsFromLongAgo(ctx context.Context, output Output) (bool, error) {
	forgotten := time.Now().Add(-s.window * 9 / 10) // The tenth allows for the server's clock.
	if output.Since.IsZero() || output.Since.After(forgotten) {
		return false, nil
	}
	for stored, err := range s.Scan(ctx, output.Topic, Range{App: output.App, Since: output.Since, HeadersOnly: true}) {
		if err != nil || stored.Time.After(forgotten) {
			return false, err
		}
		if stored.Key() == output.Key {
			return true, nil
		}
	}
	return false, nil
}

// Enqueue puts a body in a queue, waiting out whatever is wrong with the server until ctx ends. The key makes a repeat harmless.
func (s *Store) Enqueue(ctx context.Context, topic stream.Topic, app, key string, data []byte) error {
	return s.persist(ctx, func(ctx context.Context) error {
		return s.Send(ctx, &nats.Msg{Subject: s.Prefix.Subject(topic, app), Data: data, Header: nats.Header{jetstream.MsgIDHeader: {key}}})
	})
}

// Object returns what the object store holds under a name, or ErrNoObject.
func (s *Store) Object(ctx context.Context, name string) (data []byte, err error) {
	err = s.persist(ctx, func(ctx context.Context) error {
		info, err := s.bodies.GetInfo(ctx, name)
		if err == nil && info.Size > event.MaxBytes {
			return ErrTooLarge
		} else if err == nil {
			data, err = s.bodies.GetBytes(ctx, name)
		}
		return err
	})
	if isFinal(err) {
		err = ErrNoObject
	}
	return data, err
}

// WithMedia returns an event with the objects that it names read into it. A name that has no object stays, and leaves it unchecked.
func (s *Store) WithMedia(ctx context.Context, e event.Event) (event.Event, error) {
	var failure error
	_ = e.ResolveObjects(func(name string) ([]byte, error) {
		data, err := s.Object(ctx, name)
		if !errors.Is(err, ErrNoObject) {
			failure = cmp.Or(failure, err)
		}
		return data, err
	})
	return e, failure
}

// ErrNoObject is final, unlike the other errors of Object.
var ErrNoObject = fmt.Errorf("the object store has nothing under that name within %d bytes", event.MaxBytes)
