package store

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
)

// Range selects the messages of a Scan. Its zero value selects all that are stored now.
type Range struct {
	App string
	// From is the first sequence and Since the first time. Set one at most.
	From  uint64
	Since time.Time
	// Before, if set, is the sequence to stop short of.
	Before uint64
	// Follow goes on to what is stored later, until the context ends.
	Follow      bool
	HeadersOnly bool
}

// Scan yields the messages of a stream that is no work queue, oldest first. An error ends the sequence.
func (s *Store) Scan(ctx context.Context, topic stream.Topic, selected Range) iter.Seq2[Message, error] {
	return func(yield func(Message, error) bool) {
		scan := scanner{Range: selected, stream: s.streams[topic], subject: s.Prefix.All(topic), last: math.MaxUint64}
		if selected.App != "" {
			scan.subject = s.Prefix.Subject(topic, selected.App)
		}
		if selected.Before > 0 {
			scan.last = selected.Before - 1
		}
		err := scan.open(ctx)
		for err == nil && !scan.done() {
			// After a silence, what was left has expired or was lost on its way, or the consumer went with its node.
			if err = scan.read(ctx, yield); !errors.Is(err, nats.ErrTimeout) {
				break
			}
			err = s.Retry(ctx, scan.open)
		}
		if err != nil {
			yield(Message{}, err)
		}
	}
}

// scanner moves its From on as it reads, up to the sequence last.
type scanner struct {
	Range
	stream   jetstream.Stream
	subject  string
	last     uint64
	consumer jetstream.Consumer
}

func (s *scanner) done() bool { return max(s.From, 1) > s.last }

// open asks the stream's leader where to end. The consumer can't tell, since its node may lag.
func (s *scanner) open(ctx context.Context) (err error) {
	if !s.Follow {
		switch newest, err := s.stream.GetLastMsgForSubject(ctx, s.subject); {
		case errors.Is(err, ErrNotStored) || err == nil && newest.Time.Before(s.Since):
			s.last = 0
		case err != nil:
			return err
		default:
			s.last = min(s.last, newest.Sequence)
		}
	}
	if s.done() {
		return nil
	}
	config := jetstream.OrderedConsumerConfig{
		FilterSubjects: []string{s.subject}, HeadersOnly: s.HeadersOnly, InactiveThreshold: time.Minute,
	}
	if s.From > 0 {
		config.DeliverPolicy, config.OptStartSeq = jetstream.DeliverByStartSequencePolicy, s.From
	} else if !s.Since.IsZero() {
		config.DeliverPolicy, config.OptStartTime = jetstream.DeliverByStartTimePolicy, &s.Since
	}
	s.consumer, err = s.stream.OrderedConsumer(ctx, config)
	return err
}

// read ends with nats.ErrTimeout after a silence, unless it follows.
func (s *scanner) read(ctx context.Context, yield func(Message, error) bool) error {
	messages, err := s.consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(1000, 32<<20))
	if err != nil {
		return err
	}
	defer messages.Stop()
	defer context.AfterFunc(ctx, messages.Stop)()
	var wait []jetstream.NextOpt
	if !s.Follow { // The client replaces a lost consumer only if one call to Next outlasts two heartbeats.
		wait = append(wait, jetstream.NextMaxWait(attemptTimeout))
	}
	for !s.done() {
		message, err := messages.Next(wait...)
		if err != nil {
			return cmp.Or(ctx.Err(), err)
		}
		meta, err := message.Metadata()
		if err != nil || meta.Sequence.Stream > s.last {
			return err
		}
		s.From = meta.Sequence.Stream + 1
		if !yield(Message{message.Subject(), meta.Sequence.Stream, message.Headers(), message.Data(), meta.Timestamp}, nil) {
			break
		}
	}
	return nil
}
