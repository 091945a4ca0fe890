package queue

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
)

// items reads a queued message. An event with no id takes the message's key, so that it is the same event on every delivery.
func (s *Store) items(ctx context.Context, key, app string, header nats.Header, data []byte) (items []formats.Item, err error) {
	if name := header.Get(stream.ObjectHeader); name != "" {
		if data, err = s.Object(ctx, name); errors.Is(err, ErrNoObject) {
			return []formats.Item{{Format: formats.Native, Event: event.Event{App: app}, Err: fmt.Errorf("%s: %w", stream.ObjectHeader, err)}}, nil
		} else if err != nil {
			return nil, err
		}
	}
	items = formats.Read(header, data, app)
	for i, item := range items {
		if item.Event.ID == "" && item.Err == nil {
			items[i].Event.ID = event.Text(itemKey(key, i, len(items)))
		}
	}
	return items, nil
}

func itemKey(key string, index, count int) string {
	if count == 1 {
		return key
	}
	return fmt.Sprintf("%s-%d", key, index)
}

// ItemKey identifies one of a job's items.
func (j *Job) ItemKey(index, count int) string { return itemKey(j.Key, index, count) }

// TopicOf is the queue for an item.
func TopicOf(item formats.Item) stream.Topic {
	if item.Piece != nil {
		return stream.Chunks
	}
	return stream.Events
}

// Requeue puts an item in the queue for its kind, in a message of its own, with the id and app that it was given.
func (s *Store) Requeue(ctx context.Context, key string, item formats.Item) (err error) {
	data := item.Data
	switch {
	case item.Ignored:
		return nil
	case item.Piece != nil:
		data, err = encode(event.Chunk{Event: item.Event, Piece: *item.Piece})
	case item.Err == nil:
		data, err = encode(item.Event)
	}
	if err != nil {
		return err
	}
	return s.Enqueue(ctx, TopicOf(item), item.Event.App, key, data)
}
