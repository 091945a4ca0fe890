package stream_test

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"

	"candor/stream"
	"candor/stream/archive"
	"candor/stream/drafts"
	"candor/stream/embedded"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/queue"
	"candor/stream/store"
)

var quiet = slog.New(slog.DiscardHandler)

func openStore(t *testing.T) *store.Store {
	server, err := embedded.Start(embedded.Config{
		Address: "127.0.0.1:0", Dir: t.TempDir(), Token: "all", ProducerToken: "send", Prefix: stream.DefaultPrefix, SyncInterval: time.Hour,
	}, quiet)
	require.NoError(t, err)
	t.Cleanup(server.Stop)
	client, err := stream.Connect(server.ClientURL(), stream.DefaultPrefix, nats.Token("all"))
	require.NoError(t, err)
	t.Cleanup(client.Close)
	s, err := store.Open(t.Context(), client, store.Limits{}, quiet)
	require.NoError(t, err)
	return s
}

func firstQueued(t *testing.T, s *store.Store, topic stream.Topic) formats.Item {
	stored, err := s.Get(t.Context(), topic, 1)
	require.NoError(t, err)
	item := formats.Read(nil, stored.Data, "")[0]
	require.NoError(t, item.Err)
	return item
}

// paths each take an event through one way of sending or storing it.
var paths = map[string]func(*testing.T, *store.Store, event.Event) event.Event{
	"queue": func(t *testing.T, s *store.Store, e event.Event) event.Event {
		require.NoError(t, queue.Requeue(t.Context(), s, "key", formats.Item{Event: e}))
		return firstQueued(t, s, stream.Events).Event
	},
	"chunk and draft": func(t *testing.T, s *store.Store, e event.Event) event.Event {
		e.Response = nil
		require.NoError(t, s.PublishChunk(t.Context(), event.Chunk{Event: e, Piece: event.Piece{Delta: "A", Final: true}}))
		item := firstQueued(t, s, stream.Chunks)
		_, err := drafts.Assemble(t.Context(), s, []event.Chunk{{Event: item.Event, Piece: *item.Piece}}, time.Now())
		require.NoError(t, err)
		return firstQueued(t, s, stream.Events).Event
	},
	"check": func(t *testing.T, s *store.Store, e event.Event) event.Event {
		requests := make(chan []byte, 1)
		_, err := s.JetStream.Conn().Subscribe(s.Prefix.Check(), func(m *nats.Msg) {
			requests <- m.Data
			_ = m.Respond([]byte("{}"))
		})
		require.NoError(t, err)
		_, err = s.Check(t.Context(), e)
		require.NoError(t, err)
		e, err = event.ParseCheck(<-requests)
		require.NoError(t, err)
		return e
	},
	"labels export": func(t *testing.T, s *store.Store, e event.Event) event.Event {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		header, err := archive.Keep(ctx, s, e, nil)
		require.NoError(t, err)
		result := event.Result{Origin: e.Origin()}
		receipt, err := s.Put(ctx, store.Output{Topic: stream.Scores, App: e.App, Key: e.Key(), Header: header, Value: result})
		require.NoError(t, err)
		labels := archive.New(ctx, s, quiet)
		require.NoError(t, labels.SetLabel(ctx, receipt.Sequence, new(true), false))
		var file bytes.Buffer
		_, err = labels.Export(ctx, &file, "", false)
		require.NoError(t, err)
		row, err := event.ParseLabelled(file.Bytes())
		require.NoError(t, err)
		return row.Event
	},
}

func TestAnEmptyContextAndToolCallsSurviveEveryPath(t *testing.T) {
	for name, path := range paths {
		for kind, passages := range map[string]event.Texts{"none": nil, "empty": {}} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				e := event.Event{ID: "1", App: "shop", Prompt: "Q", Context: passages, Response: new("A")}
				turns := `[{"role": "assistant", "tool_calls": [{"name": "f", "arguments": {"n": 1}}]}, {"role": "tool", "content": ""}]`
				require.NoError(t, json.Unmarshal([]byte(turns), &e.Messages))
				require.Equal(t, e, path(t, openStore(t), e))
			})
		}
	}
}
