package queue

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"time"

	"github.com/nats-io/nats.go"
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

// Range selects the messages of a Scan. Its zero value selects all that are stored now.
type Range struct {
	App string
	// From is the first sequence and Since the first time. Set one at most.
	From  uint64
	Since time.Time
	// Follow goes on to what is stored later, until the context ends.
	Follow      bool
	HeadersOnly bool
}

// Scan yields the messages of a stream that is no work queue, oldest first. An error ends the sequence.
func (s *Store) Scan(ctx context.Context, topic stream.Topic, selected Range) iter.Seq2[Stored, error] {
	return func(yield func(Stored, error) bool) {
		if err := s.scan(ctx, topic, selected, func(m Stored) bool { return yield(m, nil) }); err != nil {
			yield(Stored{}, err)
		}
	}
}

func (s *Store) scan(ctx context.Context, topic stream.Topic, selected Range, visit func(Stored) bool) error {
	consumer, err := s.reader(ctx, topic, selected)
	if err != nil {
		return err
	}
	for left := consumer.CachedInfo().NumPending; left > 0 || selected.Follow; left = min(left, consumer.CachedInfo().NumPending) {
		err := read(ctx, consumer, selected.Follow, func(m Stored, behind uint64) bool {
			left, selected.From = min(left-1, behind), m.Sequence+1
			return visit(m) && (left > 0 || selected.Follow)
		})
		if !errors.Is(err, nats.ErrTimeout) {
			return err
		}
		// What was left has expired, or was lost on its way, or the consumer went with its node. A new one knows which.
		err = s.persist(ctx, func(ctx context.Context) (err error) {
			consumer, err = s.reader(ctx, topic, selected)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) reader(ctx context.Context, topic stream.Topic, selected Range) (jetstream.Consumer, error) {
	config := jetstream.OrderedConsumerConfig{HeadersOnly: selected.HeadersOnly, InactiveThreshold: time.Minute}
	if selected.App != "" {
		config.FilterSubjects = []string{s.Prefix.Subject(topic, selected.App)}
	}
	if selected.From > 0 {
		config.DeliverPolicy, config.OptStartSeq = jetstream.DeliverByStartSequencePolicy, selected.From
	} else if !selected.Since.IsZero() {
		config.DeliverPolicy, config.OptStartTime = jetstream.DeliverByStartTimePolicy, &selected.Since
	}
	return s.streams[topic].OrderedConsumer(ctx, config)
}

// read visits each message, with the number behind it. Unless it follows, silence ends it with nats.ErrTimeout.
func read(ctx context.Context, consumer jetstream.Consumer, follow bool, visit func(m Stored, behind uint64) bool) error {
	messages, err := consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(1000, 32<<20))
	if err != nil {
		return err
	}
	defer messages.Stop()
	defer context.AfterFunc(ctx, messages.Stop)()
	var wait []jetstream.NextOpt
	if !follow { // The client replaces a lost consumer only if one call to Next outlasts two heartbeats.
		wait = append(wait, jetstream.NextMaxWait(attemptTimeout))
	}
	for {
		message, err := messages.Next(wait...)
		if err != nil {
			return cmp.Or(ctx.Err(), err)
		}
		meta, err := message.Metadata()
		if err != nil || !visit(Stored{message.Subject(), meta.Sequence.Stream, message.Headers(), message.Data(), meta.Timestamp}, meta.NumPending) {
			return err
		}
	}
}
