package store

import (
	"context"
	"errors"
	"iter"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
)

// Message is a stored message.
type Message jetstream.RawStreamMsg

// Key is the key that it was Put under.
func (m Message) Key() string { return m.Header.Get(jetstream.MsgIDHeader) }

// ErrNotStored is returned for a message that has expired, was erased, or never was.
var ErrNotStored = jetstream.ErrMsgNotFound

// Get returns the message at a place in a stream.
func (s *Store) Get(ctx context.Context, topic stream.Topic, sequence uint64) (Message, error) {
	return asMessage(s.streams[topic].GetMsg(ctx, sequence))
}

// Next returns a subject's first message after a sequence.
func (s *Store) Next(ctx context.Context, topic stream.Topic, subject string, after uint64) (Message, error) {
	return asMessage(s.streams[topic].GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(subject)))
}

// Last returns a subject's newest message.
func (s *Store) Last(ctx context.Context, topic stream.Topic, subject string) (Message, error) {
	return asMessage(s.streams[topic].GetLastMsgForSubject(ctx, subject))
}

func asMessage(message *jetstream.RawStreamMsg, err error) (Message, error) {
	if err != nil {
		return Message{}, err
	}
	return Message(*message), nil
}

// Shred removes a message and overwrites it on disk. One that is already gone is no error.
func (s *Store) Shred(ctx context.Context, topic stream.Topic, sequence uint64) error {
	return shred(ctx, s.streams[topic], sequence)
}

// Delete removes a message without overwriting it. One that is already gone is no error.
func (s *Store) Delete(ctx context.Context, topic stream.Topic, sequence uint64) error {
	return s.Retry(ctx, func(ctx context.Context) error {
		return unlessGone(ctx, s.streams[topic], sequence, s.streams[topic].DeleteMsg(ctx, sequence))
	})
}

// ShredSubject shreds all of a subject's messages, and returns how many there were.
func ShredSubject(ctx context.Context, from jetstream.Stream, subject string) (count int, err error) {
	for message, err := range WalkStream(ctx, from, subject) {
		if err == nil {
			err = shred(ctx, from, message.Sequence)
		}
		if err != nil {
			return count, err
		}
		count++
	}
	return count, nil
}

func shred(ctx context.Context, from jetstream.Stream, sequence uint64) error {
	return unlessGone(ctx, from, sequence, from.SecureDeleteMsg(ctx, sequence))
}

// unlessGone ignores a failed deletion if the message isn't there. The client's error doesn't say.
func unlessGone(ctx context.Context, from jetstream.Stream, sequence uint64, err error) error {
	if err != nil {
		if _, missing := from.GetMsg(ctx, sequence); errors.Is(missing, ErrNotStored) {
			return nil
		}
	}
	return err
}

// Walk yields a subject's messages, oldest first, with a request for each. A work queue can't be read in any faster way.
func (s *Store) Walk(ctx context.Context, topic stream.Topic, subject string) iter.Seq2[Message, error] {
	return WalkStream(ctx, s.streams[topic], subject)
}

// WalkStream is Walk for a stream that is not among the Store's own.
func WalkStream(ctx context.Context, from jetstream.Stream, subject string) iter.Seq2[Message, error] {
	return func(yield func(Message, error) bool) {
		for next := uint64(1); ; {
			message, err := from.GetMsg(ctx, next, jetstream.WithGetMsgSubject(subject))
			if err != nil {
				_ = errors.Is(err, ErrNotStored) || yield(Message{}, err)
				return
			}
			if next = message.Sequence + 1; !yield(Message(*message), nil) {
				return
			}
		}
	}
}
