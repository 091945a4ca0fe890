// Package retrievals holds what the retrieval spans of a trace found until its generations arrive, in a later export or at another worker.
package retrievals

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"candor/stream"
	"candor/stream/formats"
	"candor/stream/store"
)

const (
	// Topic has a subject for each trace.
	Topic stream.Topic = "retrievals"
	// maxAge outlasts the slowest generation, which providers cut off after ten minutes.
	maxAge = 15 * time.Minute
	// maxBytes is the size of the largest retrieval that is held. It fits the smallest usual limit on a NATS message.
	maxBytes    = 768 << 10
	concurrency = 64
)

// Joiner is safe for concurrent use.
type Joiner struct {
	store *store.Store

	mu     sync.Mutex
	stream jetstream.Stream
}

// New returns a Joiner. It creates its stream when the first span comes.
func New(s *store.Store) *Joiner { return &Joiner{store: s} }

// Join gives the generations among items the retrievals that came before, and holds the items' own for those that come later.
func (j *Joiner) Join(ctx context.Context, items []formats.Item) error {
	traces := map[string]bool{}
	var own []formats.Retrieval
	for _, item := range items {
		if item.Retrieval != nil {
			own = append(own, *item.Retrieval)
		} else if trace := item.Trace(); trace != "" {
			traces[trace] = true
		}
	}
	if len(traces) == 0 && len(own) == 0 {
		return nil
	}
	held, err := j.open(ctx)
	if err != nil {
		return err
	}
	earlier, err := j.load(ctx, held, traces)
	if err != nil {
		return err
	}
	if len(earlier) > 0 {
		formats.Join(items, earlier)
	}
	return j.save(ctx, own)
}

// open takes the stream's size and replicas from that of the marks. When it is full, its oldest retrievals make way.
func (j *Joiner) open(ctx context.Context) (jetstream.Stream, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.stream != nil {
		return j.stream, nil
	}
	js, prefix := j.store.JetStream, j.store.Prefix
	marks, err := js.Stream(ctx, prefix.Stream(stream.Marks))
	if err != nil {
		return nil, err
	}
	like := marks.CachedInfo().Config
	created, err := js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name: prefix.Stream(Topic), Subjects: []string{prefix.All(Topic)}, MaxBytes: like.MaxBytes, Replicas: like.Replicas,
		MaxAge: maxAge, Duplicates: maxAge, MaxMsgsPerSubject: formats.MaxRetrievals + 1, // One more shows that there were too many.
	})
	if err != nil {
		return nil, fmt.Errorf("set up the stream %s: %w", prefix.Stream(Topic), err)
	}
	j.stream = created
	return created, nil
}

// load keeps the text of no more retrievals than one request could have brought.
func (j *Joiner) load(ctx context.Context, held jetstream.Stream, traces map[string]bool) (all []formats.Retrieval, err error) {
	var mu sync.Mutex
	room := formats.MaxBytes
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrency)
	for trace := range traces {
		group.Go(func() error {
			for message, err := range store.WalkStream(ctx, held, j.store.SharedSubject(Topic, trace)) {
				var r formats.Retrieval
				if err == nil {
					err = json.Unmarshal(message.Data, &r)
				}
				if err != nil {
					return fmt.Errorf("read a trace's retrievals: %w", err)
				}
				mu.Lock()
				if room -= len(message.Data); room < 0 {
					r = r.WithoutText()
				}
				all = append(all, r)
				mu.Unlock()
			}
			return nil
		})
	}
	err = group.Wait()
	return all, err
}

func (j *Joiner) save(ctx context.Context, retrievals []formats.Retrieval) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrency)
	for _, r := range retrievals {
		group.Go(func() error {
			data, err := store.Encode(r)
			if len(data) > maxBytes {
				data, err = store.Encode(r.WithoutText())
			}
			if err == nil {
				key := jetstream.WithMsgID(fmt.Sprintf("%.16x", sha256.Sum256(data)))
				_, err = j.store.JetStream.Publish(ctx, j.store.SharedSubject(Topic, r.Trace), data, key)
			}
			return err
		})
	}
	return group.Wait()
}

// Shred overwrites the retrievals that are held for a trace, and returns how many there were.
func Shred(ctx context.Context, s *store.Store, trace string) (count int, err error) {
	if _, err := hex.DecodeString(trace); err != nil || trace == "" { // No span has such an id, and it might be a wildcard.
		return 0, nil
	}
	held, err := s.JetStream.Stream(ctx, s.Prefix.Stream(Topic))
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return store.ShredSubject(ctx, held, s.SharedSubject(Topic, trace))
}
