package stream

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"candor/stream/event"
)

// Client is a connection to the NATS server that a daemon uses.
type Client struct {
	Prefix    Prefix
	JetStream jetstream.JetStream
}

// Connect dials url, and reconnects for as long as the Client is open.
func Connect(url string, prefix Prefix, options ...nats.Option) (*Client, error) {
	if err := prefix.Validate(); err != nil {
		return nil, err
	}
	defaults := []nats.Option{nats.Name("candor"), nats.MaxReconnects(-1)}
	conn, err := nats.Connect(url, append(defaults, options...)...)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	js, err := jetstream.New(conn)
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &Client{prefix, js}, nil
}

// Close ends the connection.
func (c *Client) Close() { c.JetStream.Conn().Close() }

// Publish sends one event's JSON, and returns once it is stored.
func (c *Client) Publish(ctx context.Context, app string, data []byte) error {
	return c.Send(ctx, &nats.Msg{Subject: c.Prefix.Subject(Events, cmp.Or(app, event.DefaultApp)), Data: data})
}

// PublishChunk sends a piece of a streamed response, and returns once it is stored.
func (c *Client) PublishChunk(ctx context.Context, chunk event.Chunk) error {
	data, err := json.Marshal(chunk)
	if err != nil {
		return err
	}
	return c.Send(ctx, &nats.Msg{Subject: c.Prefix.Subject(Chunks, chunk.Origin().App), Data: data})
}

// ObjectHeader names the object that holds a message's body. One whose name has ObjectPrefix is erased with its message.
const (
	ObjectHeader = "Candor-Object"
	ObjectPrefix = "body-"
)

// Send stores a message in a queue. A body that the server would refuse goes by way of the object store.
func (c *Client) Send(ctx context.Context, message *nats.Msg) error {
	_, err := c.JetStream.PublishMsg(ctx, message)
	switch {
	case errors.Is(err, jetstream.ErrNoStreamResponse):
		return c.noDaemon()
	case !errors.Is(err, nats.ErrMaxPayload):
		return err
	case len(message.Data) > event.MaxBytes:
		return event.ErrTooLarge
	}
	name := ObjectPrefix + rand.Text()
	bodies, err := c.JetStream.ObjectStore(ctx, c.Prefix.Bodies())
	if err == nil {
		// Few pieces, since each is overwritten by itself later.
		meta := jetstream.ObjectMeta{Name: name, Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(c.JetStream.Conn().MaxPayload() / 2)}}
		_, err = bodies.Put(ctx, meta, bytes.NewReader(message.Data))
	}
	if err != nil {
		return c.ExplainBodyError(err)
	}
	pointer := &nats.Msg{Subject: message.Subject, Header: nats.Header{ObjectHeader: {name}}}
	maps.Copy(pointer.Header, message.Header)
	_, err = c.JetStream.PublishMsg(ctx, pointer)
	return err
}

// ErrBodiesFull refuses a large body that the object store has no room for.
var ErrBodiesFull = errors.New("the object store is full: replay or erase large dead letters, or raise --stream-bytes")

// ExplainBodyError rewords a failure to write to the object store. It may be ErrBodiesFull.
func (c *Client) ExplainBodyError(err error) error {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && strings.Contains(refusal.Description, "maximum bytes exceeded") {
		err = ErrBodiesFull // The server has one code for every failure to store.
	}
	return fmt.Errorf("store a large body in %s: %w", c.Prefix.Bodies(), err)
}

func (c *Client) noDaemon() error {
	return fmt.Errorf("no stream answers: JetStream is down, or no daemon has run on this server with the prefix %q", c.Prefix)
}

// Message is a result, an interim score, a re-decode or a dead letter, as JSON.
type Message struct {
	Topic Topic
	Data  []byte
}

// Watch follows what the daemon publishes for app, or for every app if it is empty, until ctx ends.
// It includes interim scores. With history it starts from the oldest stored message. Nothing published after it returns is missed.
func (c *Client) Watch(ctx context.Context, app string, history bool) (<-chan Message, error) {
	messages := make(chan Message)
	for _, topic := range []Topic{Scores, Redecodes, Dead, Interim} {
		config := jetstream.OrderedConsumerConfig{DeliverPolicy: jetstream.DeliverNewPolicy}
		if history {
			config.DeliverPolicy = jetstream.DeliverAllPolicy
		}
		if app != "" {
			config.FilterSubjects = []string{c.Prefix.Subject(topic, app)}
		}
		consumer, err := c.JetStream.OrderedConsumer(ctx, c.Prefix.Stream(topic), config)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			return nil, c.noDaemon()
		} else if err != nil {
			return nil, err
		}
		consuming, err := consumer.Consume(func(message jetstream.Msg) {
			select {
			case messages <- Message{topic, message.Data()}:
			case <-ctx.Done():
			}
		})
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, consuming.Stop)
	}
	return messages, nil
}
