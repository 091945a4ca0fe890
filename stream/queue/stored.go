package queue

import (
	"context"
	"errors"
	"iter"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
)

// Stored is a message at rest.
type Stored jetstream.RawStreamMsg

// Key is the key that it was Put under.
func (m Stored) Key() string { return m.Header.Get(jetstream.MsgIDHeader) }

// ErrNotStored is returned for a message that has expired, was erased, or never was.
var ErrNotStored = jetstream.ErrMsgNotFound

// Get returns the message at a place in a stream.
func (s *Store) Get(ctx context.Context, topic stream.Topic, sequence uint64) (Stored, error) {
	message, err := s.streams[topic].GetMsg(ctx, sequence)
	if err != nil {
		return Stored{}, err
	}
	return Stored(*message), nil
}

// Shred removes a message and overwrites it on disk. One that is already gone is no error.
func (s *Store) Shred(ctx context.Context, topic stream.Topic, sequence uint64) error {
	return shred(ctx, s.streams[topic], sequence)
}

func shred(ctx context.Context, from jetstream.Stream, sequence uint64) error {
	return unlessGone(ctx, from, sequence, from.SecureDeleteMsg(ctx, sequence))
}

// unlessGone forgives a failed deletion if the message isn't there. The client's error doesn't say.
func unlessGone(ctx context.Context, from jetstream.Stream, sequence uint64, err error) error {
	if err != nil {
		if _, missing := from.GetMsg(ctx, sequence); errors.Is(missing, ErrNotStored) {
			return nil
		}
	}
	return err
}

// shredObject overwrites an object's pieces first, since deleting only unlinks them.
func (s *Store) shredObject(ctx context.Context, name string) error {
	info, err := s.bodies.GetInfo(ctx, name)
	if errors.Is(err, jetstream.ErrObjectNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	pieces, err := s.JetStream.Stream(ctx, bodiesStream(s.Prefix))
	if err != nil {
		return err
	}
	for piece, err := range walk(ctx, pieces, "$O."+info.Bucket+".C."+info.NUID) {
		if err == nil {
			err = shred(ctx, pieces, piece.Sequence)
		}
		if err != nil {
			return err
		}
	}
	return s.bodies.Delete(ctx, name)
}

// walk yields a subject's messages, oldest first, with a request for each. A work queue can't be read in any faster way.
func walk(ctx context.Context, from jetstream.Stream, subject string) iter.Seq2[Stored, error] {
	return func(yield func(Stored, error) bool) {
		for next := uint64(1); ; {
			message, err := from.GetMsg(ctx, next, jetstream.WithGetMsgSubject(subject))
			if err != nil {
				_ = errors.Is(err, ErrNotStored) || yield(Stored{}, err)
				return
			}
			if next = message.Sequence + 1; !yield(Stored(*message), nil) {
				return
			}
		}
	}
}
