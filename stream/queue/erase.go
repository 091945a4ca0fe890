package queue

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
)

// Erased counts the copies that were erased, by where they were.
type Erased map[stream.Topic]int

type erasure struct {
	*Store
	app    string
	ids    []string
	erased Erased
}

// Erase overwrites every stored copy of an app's events with the given ids, and all that was derived from them.
// It follows the way that events take, so that one on the move is met further on.
func (s *Store) Erase(ctx context.Context, app string, ids []string) (Erased, error) {
	e := erasure{s, app, ids, Erased{}}
	steps := []func(context.Context) error{
		func(ctx context.Context) error { return e.queued(ctx, stream.Chunks) },
		e.drafts,
		func(ctx context.Context) error { return e.queued(ctx, stream.Events) },
		func(ctx context.Context) error {
			return e.derived(ctx, stream.Pending, walk(ctx, s.streams[stream.Pending], s.Prefix.Subject(stream.Pending, app)))
		},
		e.letters,
	}
	for _, topic := range []stream.Topic{stream.Texts, stream.Labels, stream.Redecodes, stream.Interim, stream.Scores} {
		steps = append(steps, func(ctx context.Context) error { return e.derived(ctx, topic, s.Scan(ctx, topic, Range{App: app})) })
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return e.erased, err
		}
	}
	return e.erased, nil
}

func (e erasure) wants(origin event.Origin) bool {
	return origin.App == e.app && slices.Contains(e.ids, origin.ID)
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
	for stored, err := range walk(ctx, e.streams[topic], e.Prefix.All(topic)) {
		if err != nil {
			return err
		}
		key := jobKey(topic, stored.Sequence, stored.Time)
		items, err := e.items(ctx, key, e.Prefix.App(topic, stored.Subject), stored.Header, stored.Data)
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
func (e erasure) fromBatch(ctx context.Context, topic stream.Topic, stored Stored, key string, items []formats.Item) error {
	for i, item := range items {
		var err error
		if e.wants(item.Event.Origin()) {
			err = e.media(ctx, item.Event)
		} else {
			err = e.Requeue(ctx, itemKey(key, i, len(items)), item)
		}
		if err != nil {
			return err
		}
	}
	if err := e.shred(ctx, topic, stored.Sequence); err != nil {
		return err
	}
	return e.shredBody(ctx, stored.Header)
}

// media erases the objects that an event names.
func (e erasure) media(ctx context.Context, of event.Event) error {
	return of.ResolveObjects(func(name string) ([]byte, error) { return nil, e.shredObject(ctx, name) })
}

func (e erasure) drafts(ctx context.Context) error {
	for _, id := range e.ids {
		name := draftName(event.Origin{App: e.app, ID: id})
		for stored, err := range walk(ctx, e.streams[stream.Drafts], e.subjectOf(stream.Drafts, "*."+name)) {
			if err == nil {
				err = e.shred(ctx, stream.Drafts, stored.Sequence)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (e erasure) letters(ctx context.Context) error {
	for letter, err := range e.Letters(ctx, e.app) {
		if err == nil && e.wants(event.Origin{App: letter.App, ID: letter.ID}) {
			err = e.shredLetter(ctx, letter)
			e.erased[stream.Dead]++
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// derived erases from a topic whose messages each begin with an Origin.
func (e erasure) derived(ctx context.Context, topic stream.Topic, messages iter.Seq2[Stored, error]) error {
	for stored, err := range messages {
		var copied struct {
			event.Origin
			Event event.Event `json:"event"`
		}
		if err == nil && json.Unmarshal(stored.Data, &copied) == nil && e.wants(copied.Origin) {
			if err = e.media(ctx, copied.Event); err == nil {
				err = e.shred(ctx, topic, stored.Sequence)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
