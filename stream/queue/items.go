package queue

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/store"
)

// ReadItems reads a queued message. An event with no id takes the message's key, so that it is the same event on every delivery.
func ReadItems(ctx context.Context, s *store.Store, key, app string, header nats.Header, data []byte) ([]formats.Item, error) {
	if name := header.Get(stream.ObjectHeader); name != "" {
		var err error
		data, err = s.Object(ctx, name)
		if errors.Is(err, store.ErrNoObject) {
			err = fmt.Errorf("%s: %w", stream.ObjectHeader, err)
			return []formats.Item{{Format: formats.Native, Event: event.Event{App: app}, Err: err}}, nil
		} else if err != nil {
			return nil, err
		}
	}
	items := formats.Read(header, data, app)
	for i, item := range items {
		if item.Event.ID == "" && item.Err == nil {
			items[i].Event.ID = event.Text(ItemKey(key, i, len(items)))
		}
	}
	return items, nil
}

// ItemKey identifies one of the count items of the message with a key.
func ItemKey(key string, index, count int) string {
	if count == 1 {
		return key
	}
	return fmt.Sprintf("%s-%d", key, index)
}

// TopicOf is the queue for an item.
func TopicOf(item formats.Item) stream.Topic {
	if item.Piece != nil {
		return stream.Chunks
	}
	return stream.Events
}

// Requeue puts an item in the queue for its kind, in a message of its own, with the id and app that it was given.
func Requeue(ctx context.Context, s *store.Store, key string, item formats.Item) (err error) {
	data := item.Data
	switch {
	case item.Ignored:
		return nil
	case item.Piece != nil:
		data, err = store.Encode(event.Chunk{Event: item.Event, Piece: *item.Piece})
	case item.Err == nil:
		data, err = store.Encode(item.Event)
	}
	if err != nil {
		return err
	}
	return Enqueue(ctx, s, TopicOf(item), item.Event.App, key, data)
}

// Enqueue puts a body in a queue, retrying through outages until ctx ends. The key makes a repeat harmless.
func Enqueue(ctx context.Context, s *store.Store, topic stream.Topic, app, key string, data []byte) error {
	return s.Retry(ctx, func(ctx context.Context) error {
		return s.Send(ctx, &nats.Msg{Subject: s.Prefix.Subject(topic, app), Data: data, Header: nats.Header{jetstream.MsgIDHeader: {key}}})
	})
}
