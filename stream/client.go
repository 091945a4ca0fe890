package stream

import (
	"cmp"
	"context"
	"errors"
	"fmt"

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
	_, err := c.JetStream.Publish(ctx, c.Prefix.Subject(Events, cmp.Or(app, event.DefaultApp)), data)
	if errors.Is(err, jetstream.ErrNoStreamResponse) {
		return c.noDaemon()
	}
	return err
}

func (c *Client) noDaemon() error {
	return fmt.Errorf("no daemon has run on this server with the prefix %q", c.Prefix)
}

// Message is a result, a re-decode or a dead letter, as JSON.
type Message struct {
	Topic Topic
	Data  []byte
}

// Watch follows what the daemon publishes for app, or for every app if it is empty, until ctx ends.
// With history it starts from the oldest stored message. Nothing published after it returns is missed.
func (c *Client) Watch(ctx context.Context, app string, history bool) (<-chan Message, error) {
	messages := make(chan Message)
	for _, topic := range []Topic{Scores, Redecodes, Dead} {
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
