package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
)

// Drafts and marks are values that workers share, one on each subject. A key-value bucket would leave a marker for each deleted one.

// SharedSubject is the subject of the shared value with a name.
func (s *Store) SharedSubject(topic stream.Topic, name string) string {
	return string(s.Prefix) + "." + string(topic) + "." + name
}

// Load reads a shared value, and returns its revision, which is 0 if there is none.
func (s *Store) Load(ctx context.Context, topic stream.Topic, name string, value any) (revision uint64, err error) {
	var message *jetstream.RawStreamMsg
	err = s.Retry(ctx, func(ctx context.Context) (err error) {
		message, err = s.streams[topic].GetLastMsgForSubject(ctx, s.SharedSubject(topic, name))
		return err
	})
	if errors.Is(err, ErrNotStored) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return message.Sequence, json.Unmarshal(message.Data, value)
}

// Save writes a shared value, and returns its revision.
func (s *Store) Save(
	ctx context.Context, topic stream.Topic, name string, value any, options ...jetstream.PublishOpt,
) (revision uint64, err error) {
	data, err := Encode(value)
	if err != nil {
		return 0, err
	}
	err = s.Retry(ctx, func(ctx context.Context) error {
		ack, err := s.JetStream.Publish(ctx, s.SharedSubject(topic, name), data, options...)
		if err == nil {
			revision = ack.Sequence
		}
		return err
	})
	return revision, err
}

// IsConflict reports whether a Save expected another revision. A cluster has a second code for a Save still in flight.
func IsConflict(err error) bool {
	const wrongLastSequenceConstant = 10164
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || refusal.ErrorCode == wrongLastSequenceConstant)
}
