// Package queue is the daemon's side of JetStream: the streams, the workers that drain them, and what they publish.
package queue

import (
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

const (
	streamBytes = 1 << 30
	// retention is how long results, re-decodes and dead letters are kept.
	retention = 7 * 24 * time.Hour
	// duplicateWindow is how long a repeated event yields no second result.
	duplicateWindow = time.Hour
)

// Store holds the daemon's streams.
type Store struct {
	*stream.Client
	bodies jetstream.ObjectStore
}

// Open creates the streams that are missing. It leaves existing ones as their operator has set them.
func Open(ctx context.Context, client *stream.Client) (*Store, error) {
	js, prefix := client.JetStream, client.Prefix
	for _, topic := range []stream.Topic{stream.Events, stream.Pending, stream.Scores, stream.Redecodes, stream.Dead} {
		config := jetstream.StreamConfig{
			Name: prefix.Stream(topic), Subjects: []string{prefix.All(topic)}, MaxBytes: streamBytes, Duplicates: duplicateWindow,
		}
		if topic == stream.Events || topic == stream.Pending {
			// Unread work is never dropped: a full queue pushes back.
			config.Retention, config.Discard = jetstream.WorkQueuePolicy, jetstream.DiscardNew
		} else {
			config.MaxAge = retention
		}
		if _, err := js.CreateStream(ctx, config); err != nil && !errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			return nil, fmt.Errorf("create the stream %s: %w", config.Name, err)
		}
	}
	bucket := prefix.Stream("bodies")
	bodies, err := js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucket, TTL: retention, MaxBytes: streamBytes})
	if errors.Is(err, jetstream.ErrBucketExists) {
		bodies, err = js.ObjectStore(ctx, bucket)
	}
	if err != nil {
		return nil, fmt.Errorf("create the object store %s: %w", bucket, err)
	}
	return &Store{client, bodies}, nil
}

// ErrTooLarge is returned for a message that the server would refuse.
var ErrTooLarge = nats.ErrMaxPayload

// Put stores value as JSON, and reports whether it is the first message of its topic under key.
func (s *Store) Put(ctx context.Context, topic stream.Topic, app, key string, value any) (first bool, err error) {
	data, err := json.Marshal(value)
	if err != nil {
		return false, err
	}
	ack, err := s.JetStream.Publish(ctx, s.Prefix.Subject(topic, app), data, jetstream.WithMsgID(key))
	if err != nil {
		return false, fmt.Errorf("publish to %s: %w", topic, err)
	}
	return !ack.Duplicate, nil
}

// Bury publishes a job's dead letter, and then gives the job up.
func (s *Store) Bury(ctx context.Context, job *Job, origin event.Origin, reason string) (first bool, err error) {
	letter := event.DeadLetter{ID: origin.ID, App: origin.App, Reason: reason, Subject: job.message.Subject(), Body: job.Data()}
	first, err = s.Put(ctx, stream.Dead, letter.App, job.Key, letter)
	if errors.Is(err, ErrTooLarge) {
		if _, err := s.bodies.PutBytes(ctx, job.Key, letter.Body); err != nil {
			return false, fmt.Errorf("store a dead letter's body: %w", err)
		}
		letter.Body, letter.Object = nil, job.Key
		first, err = s.Put(ctx, stream.Dead, letter.App, job.Key, letter)
	}
	if err != nil {
		return false, err
	}
	return first, job.Done(ctx)
}
