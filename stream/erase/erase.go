// Package erase removes every stored copy of an event.
package erase

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"

	"candor/stream"
	"candor/stream/drafts"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/queue"
	"candor/stream/retrievals"
	"candor/stream/store"
	"candor/stream/turns"
)

// Counts is how many copies were erased from each topic.
type Counts map[stream.Topic]int

type step = func(context.Context) error

type erasure struct {
	*store.Store
	app    string
	ids    []string
	erased Counts
}

// Events overwrites every stored copy of an app's events with the given ids, their further choices, and all that was derived from them.
// It visits the streams in the order that events pass through them, so that an event that moves meanwhile is still found.
func Events(ctx context.Context, s *store.Store, app string, ids []string) (Counts, error) {
	e := erasure{s, app, ids, Counts{}}
	steps := []step{
		func(ctx context.Context) error { return e.queued(ctx, stream.Chunks) },
		e.shared(stream.Drafts, drafts.Messages),
		e.shared(stream.Marks, drafts.Marks),
		func(ctx context.Context) error { return e.queued(ctx, stream.Events) },
	}
	for _, topic := range []stream.Topic{stream.Checked, stream.Pending} {
		steps = append(steps, func(ctx context.Context) error {
			return e.derived(ctx, topic, s.Walk(ctx, topic, s.Prefix.Subject(topic, app)))
		})
	}
	steps = append(steps, e.letters, e.shared(stream.Texts, turns.Messages))
	for _, topic := range []stream.Topic{stream.Texts, stream.Labels, stream.Redecodes, stream.Interim, stream.Scores} {
		steps = append(steps, func(ctx context.Context) error {
			return e.derived(ctx, topic, s.Scan(ctx, topic, store.Range{App: app}))
		})
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return e.erased, err
		}
	}
	return e.erased, nil
}

func (e erasure) wants(origin event.Origin) bool {
	return origin.App == e.app && (slices.Contains(e.ids, origin.ID) || slices.Contains(e.ids, event.ResponseID(origin.ID)))
}

func (e erasure) shred(ctx context.Context, topic stream.Topic, sequence uint64) error {
	if err := e.Shred(ctx, topic, sequence); err != nil {
		return fmt.Errorf("erase from %s: %w", topic, err)
	}
	e.erased[topic]++
	return nil
}

// queued looks under every subject, since an event may name another app than its subject does.
func (e erasure) queued(ctx context.Context, topic stream.Topic) error {
	for stored, err := range e.Walk(ctx, topic, e.Prefix.All(topic)) {
		if err != nil {
			return err
		}
		key := queue.JobKey(topic, stored.Sequence, stored.Time)
		items, err := queue.ReadItems(ctx, e.Store, key, e.Prefix.App(topic, stored.Subject), stored.Header, stored.Data)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(items, func(item formats.Item) bool { return e.wants(item.Event.Origin()) }) {
			if err := e.fromBatch(ctx, topic, stored, key, items); err != nil {
				return err
			}
		}
	}
	return nil
}

// fromBatch erases a message, having returned to the queue whatever else it holds.
func (e erasure) fromBatch(ctx context.Context, topic stream.Topic, stored store.Message, key string, items []formats.Item) error {
	for i, item := range items {
		var err error
		if e.wants(item.Event.Origin()) {
			err = errors.Join(e.media(ctx, item.Event), e.retrieved(ctx, item.Event.Origin()))
		} else {
			err = queue.Requeue(ctx, e.Store, queue.ItemKey(key, i, len(items)), item)
		}
		if err != nil {
			return err
		}
	}
	if err := e.shred(ctx, topic, stored.Sequence); err != nil {
		return err
	}
	return e.ShredBody(ctx, stored.Header)
}

// retrieved erases the passages that are held for an event's trace.
func (e erasure) retrieved(ctx context.Context, of event.Origin) error {
	count, err := retrievals.Shred(ctx, e.Store, of.TraceID)
	if count > 0 {
		e.erased[retrievals.Topic] += count
	}
	return err
}

// media erases the objects that an event names.
func (e erasure) media(ctx context.Context, of event.Event) error {
	return of.ResolveObjects(func(name string) ([]byte, error) { return nil, e.ShredObject(ctx, name) })
}

// shared erases the values that workers keep under each event's id.
func (e erasure) shared(topic stream.Topic, find func(context.Context, *store.Store, event.Origin) iter.Seq2[store.Message, error]) step {
	return func(ctx context.Context) error {
		for _, id := range e.ids {
			for stored, err := range find(ctx, e.Store, event.Origin{App: e.app, ID: id}) {
				if err == nil {
					err = e.shred(ctx, topic, stored.Sequence)
				}
				if err != nil {
					return err
				}
			}
		}
		return nil
	}
}

func (e erasure) letters(ctx context.Context) error {
	for letter, err := range queue.Letters(ctx, e.Store, e.app) {
		if err == nil && e.wants(event.Origin{App: letter.App, ID: letter.ID}) {
			err = queue.ShredLetter(ctx, e.Store, letter)
			e.erased[stream.Dead]++
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// derived erases from a topic whose messages each begin with an Origin.
func (e erasure) derived(ctx context.Context, topic stream.Topic, messages iter.Seq2[store.Message, error]) error {
	for stored, err := range messages {
		var copied struct {
			event.Origin
			Event event.Event `json:"event"`
		}
		if err == nil && json.Unmarshal(stored.Data, &copied) == nil && e.wants(copied.Origin) {
			if err = errors.Join(e.media(ctx, copied.Event), e.retrieved(ctx, copied.Origin)); err == nil {
				err = e.shred(ctx, topic, stored.Sequence)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
