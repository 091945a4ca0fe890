// Package store creates the daemon's JetStream streams and object store, and reads and writes them through outages.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/time/rate"

	"candor/stream"
)

// Limits say what the streams keep. One that is set applies to existing streams too. One that is zero leaves them as they are.
type Limits struct {
	// Retention is how long results and dead letters are kept.
	Retention time.Duration
	// TextRetention is how long a scored event is kept for review. It is nil to leave that as it is, and 0 to keep none.
	TextRetention *time.Duration
	// DuplicateWindow is how long a repeated event yields no second result.
	DuplicateWindow time.Duration
	StreamBytes     int64
	Replicas        int
}

// The limits of a new stream.
const (
	defaultRetention       = 7 * 24 * time.Hour
	defaultTextRetention   = 3 * 24 * time.Hour
	defaultDuplicateWindow = time.Hour
	defaultStreamBytes     = 1 << 30
	// transientAge is how long interim scores and marks are kept.
	transientAge = time.Hour
)

// Store holds the daemon's streams.
type Store struct {
	*stream.Client
	// KeepsText is false if the text retention was last set to 0.
	KeepsText bool
	// TextRetention is otherwise how long text is kept.
	TextRetention time.Duration

	log     *slog.Logger
	streams map[stream.Topic]jetstream.Stream
	bodies  jetstream.ObjectStore
	// window is how long the streams of results remember a key.
	window time.Duration
	// warnings has a *rate.Sometimes for each message.
	warnings sync.Map
	stuck    atomic.Int32
}

// topics has events first, since the others follow its number of replicas.
var topics = []stream.Topic{
	stream.Events, stream.Pending, stream.Checked, stream.Chunks, stream.Drafts, stream.Marks,
	stream.Scores, stream.Interim, stream.Redecodes, stream.Dead, stream.Texts, stream.Labels,
}

// Attach opens the streams that a daemon has created.
func Attach(ctx context.Context, client *stream.Client, log *slog.Logger) (s *Store, err error) {
	s = &Store{Client: client, log: log, streams: map[stream.Topic]jetstream.Stream{}}
	for _, topic := range topics {
		if s.streams[topic], err = client.JetStream.Stream(ctx, client.Prefix.Stream(topic)); err != nil {
			return nil, fmt.Errorf("open %s, which `candor serve` creates: %w", client.Prefix.Stream(topic), err)
		}
	}
	s.window = s.streams[stream.Scores].CachedInfo().Config.Duplicates
	texts := s.streams[stream.Texts].CachedInfo().Config
	s.KeepsText, s.TextRetention = texts.Metadata[noTextKey] == "", texts.MaxAge
	s.bodies, err = client.JetStream.ObjectStore(ctx, client.Prefix.Bodies())
	return s, err
}

// Open creates the streams that are missing, and applies the limits that are set.
func Open(ctx context.Context, client *stream.Client, limits Limits, log *slog.Logger) (*Store, error) {
	js, prefix := client.JetStream, client.Prefix
	replicas := 1
	if js.Conn().ConnectedClusterName() != "" {
		replicas = 3
	}
	for _, topic := range topics {
		config, err := ensure(ctx, js, newStream(prefix, topic, replicas), func(c *jetstream.StreamConfig) { limits.apply(topic, c) })
		if err != nil {
			return nil, err
		}
		if topic == stream.Events {
			replicas = config.Replicas
		}
	}
	bodies := jetstream.ObjectStoreConfig{
		Bucket: prefix.Bodies(), TTL: defaultRetention, MaxBytes: cmp.Or(limits.StreamBytes, defaultStreamBytes), Replicas: replicas,
	}
	if _, err := js.CreateObjectStore(ctx, bodies); err != nil && !errors.Is(err, jetstream.ErrBucketExists) {
		return nil, fmt.Errorf("create the object store %s: %w", bodies.Bucket, err)
	}
	limits.DuplicateWindow = 0
	likeDeadLetters := func(c *jetstream.StreamConfig) { limits.apply(stream.Dead, c) }
	if _, err := ensure(ctx, js, jetstream.StreamConfig{Name: bodiesStream(prefix)}, likeDeadLetters); err != nil {
		return nil, err
	}
	return Attach(ctx, client, log)
}

// bodiesStream is the stream that NATS keeps the object store in.
func bodiesStream(prefix stream.Prefix) string { return "OBJ_" + prefix.Bodies() }

func ensure(
	ctx context.Context, js jetstream.JetStream, config jetstream.StreamConfig, limit func(*jetstream.StreamConfig),
) (jetstream.StreamConfig, error) {
	existing, err := js.Stream(ctx, config.Name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		limit(&config)
		_, err = js.CreateStream(ctx, config)
	} else if err == nil {
		config = existing.CachedInfo().Config
		if limit(&config); !reflect.DeepEqual(config, existing.CachedInfo().Config) {
			_, err = js.UpdateStream(ctx, config)
		}
	}
	if err != nil {
		return config, fmt.Errorf("set up the stream %s (see --replicas and --stream-bytes): %w", config.Name, err)
	}
	return config, nil
}

func newStream(prefix stream.Prefix, topic stream.Topic, replicas int) jetstream.StreamConfig {
	config := jetstream.StreamConfig{
		Name: prefix.Stream(topic), Subjects: []string{prefix.All(topic)},
		MaxBytes: defaultStreamBytes, Duplicates: defaultDuplicateWindow, Replicas: replicas,
	}
	switch topic {
	case stream.Events, stream.Pending, stream.Checked, stream.Chunks: // Unread work is never dropped: a full queue pushes back.
		config.Retention, config.Discard = jetstream.WorkQueuePolicy, jetstream.DiscardNew
	case stream.Drafts:
		config.Discard, config.MaxMsgsPerSubject = jetstream.DiscardNew, 1
	case stream.Labels:
		config.Discard = jetstream.DiscardNew
	case stream.Marks:
		config.MaxAge, config.MaxMsgsPerSubject = transientAge, 1
	case stream.Interim:
		config.MaxAge = transientAge
	case stream.Texts:
		config.MaxAge = defaultTextRetention
	default:
		config.MaxAge = defaultRetention
	}
	return config
}

func (l Limits) apply(topic stream.Topic, config *jetstream.StreamConfig) {
	config.MaxBytes, config.Replicas = cmp.Or(l.StreamBytes, config.MaxBytes), cmp.Or(l.Replicas, config.Replicas)
	config.Duplicates = cmp.Or(l.DuplicateWindow, config.Duplicates)
	switch topic {
	case stream.Scores, stream.Redecodes, stream.Dead:
		config.MaxAge = cmp.Or(l.Retention, config.MaxAge)
	case stream.Texts:
		if l.TextRetention != nil {
			keepTextFor(*l.TextRetention, config)
		}
	}
	if config.MaxAge > 0 { // The server refuses a longer window.
		config.Duplicates = min(config.Duplicates, config.MaxAge)
	}
}

// noTextKey marks a stream of texts that is to get none, since to the server an age of 0 means for ever.
const noTextKey = "candor.keep_none"

func keepTextFor(retention time.Duration, config *jetstream.StreamConfig) {
	metadata := map[string]string{}
	maps.Copy(metadata, config.Metadata)
	if delete(metadata, noTextKey); retention == 0 {
		metadata[noTextKey] = "true"
	}
	config.MaxAge, config.Metadata = cmp.Or(retention, config.MaxAge), metadata
}

// Consumer creates or updates a durable consumer of a topic.
func (s *Store) Consumer(ctx context.Context, topic stream.Topic, config jetstream.ConsumerConfig) (jetstream.Consumer, error) {
	return s.streams[topic].CreateOrUpdateConsumer(ctx, config)
}

// Warn logs a failure that will be retried. It logs a message at most once in ten seconds, so that an outage doesn't flood the log.
func (s *Store) Warn(message string, args ...any) {
	limit, _ := s.warnings.LoadOrStore(message, &rate.Sometimes{Interval: 10 * time.Second})
	limit.(*rate.Sometimes).Do(func() { s.log.Warn(message, args...) })
}

// State is what a stream holds.
type State struct {
	jetstream.StreamState
	// Fill is the share of its bytes that are used.
	Fill float64
}

// State asks the server for a stream's state.
func (s *Store) State(ctx context.Context, topic stream.Topic) (State, error) {
	name := s.Prefix.Stream(topic)
	if topic == stream.Bodies {
		name = bodiesStream(s.Prefix)
	}
	fresh, err := s.JetStream.Stream(ctx, name) // Info on a shared Stream would race.
	if err != nil {
		return State{}, err
	}
	info := fresh.CachedInfo()
	return State{info.State, max(float64(info.State.Bytes)/float64(info.Config.MaxBytes), 0)}, nil
}

// Subjects returns how many messages each of a stream's subjects holds, or nothing if it has fewer than two.
func (s *Store) Subjects(ctx context.Context, topic stream.Topic) (map[string]uint64, error) {
	fresh, err := s.JetStream.Stream(ctx, s.Prefix.Stream(topic))
	if err != nil || fresh.CachedInfo().State.NumSubjects < 2 {
		return nil, err
	}
	info, err := fresh.Info(ctx, jetstream.WithSubjectFilter(s.Prefix.All(topic)))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}
