package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"

	"github.com/nats-io/nats.go"

	"candor/daemon/app"
	"candor/stream"
	"candor/stream/eventfile"
	"candor/stream/formats"
	"candor/stream/queue"
)

type connectionFlags struct {
	DataDir   string `type:"path" default:"${data_dir}" help:"Folder of the embedded server's streams and token."`
	NATSURL   string `name:"nats-url" placeholder:"URL" help:"An outside NATS server with JetStream, in place of the embedded one."`
	Prefix    string `default:"${prefix}" help:"Start of every subject."`
	NATSCreds string `name:"nats-creds" type:"existingfile" placeholder:"FILE" help:"A NATS credentials file."`
	NATSCA    string `name:"nats-ca" type:"existingfile" placeholder:"FILE" help:"Certificates that the NATS server's is checked against, in place of the system's."`
	NATSCert  string `name:"nats-cert" type:"existingfile" and:"nats-client" placeholder:"FILE" help:"A client certificate for the NATS server."`
	NATSKey   string `name:"nats-key" type:"existingfile" and:"nats-client" placeholder:"FILE" help:"Its key."`
}

func (f connectionFlags) credentials() (options []nats.Option) {
	if f.NATSCreds != "" {
		options = append(options, nats.UserCredentials(f.NATSCreds))
	}
	if f.NATSCA != "" {
		options = append(options, nats.RootCAs(f.NATSCA))
	}
	if f.NATSCert != "" {
		options = append(options, nats.ClientCert(f.NATSCert, f.NATSKey))
	}
	return options
}

// clientFlags are for the commands that talk to a daemon.
type clientFlags struct {
	configFlag
	connectionFlags
}

// connect reaches the daemon of the data folder, or the server that the flags name.
func (f connectionFlags) connect() (*stream.Client, error) {
	if err := cmp.Or(checkNATSURL(f.NATSURL), checkNATSCreds(f.NATSCreds)); err != nil {
		return nil, err
	}
	dir := app.DataDir(f.DataDir)
	ours, err := dir.URL()
	if err != nil {
		return nil, err
	}
	address, token := cmp.Or(f.NATSURL, ours, nats.DefaultURL), os.Getenv(app.TokenVariable)
	// A generated token belongs to the embedded server, and is never sent to another machine.
	if address == ours || isLoopback(address) {
		if token, err = dir.Token(); err != nil {
			return nil, err
		}
	}
	client, err := stream.Connect(address, stream.Prefix(f.Prefix), append(f.credentials(), nats.Token(token))...)
	switch {
	case errors.Is(err, nats.ErrAuthorization):
		return nil, fmt.Errorf("%w: set %s, or give the daemon's --data-dir", err, app.TokenVariable)
	case errors.Is(err, nats.ErrNoServers):
		return nil, fmt.Errorf("%w: start `candor serve`, or give its --data-dir or --nats-url", err)
	}
	return client, err
}

func isLoopback(address string) bool {
	parsed, err := url.Parse("nats://" + strings.TrimPrefix(address, "nats://"))
	return err == nil && (parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback())
}

type publishCommand struct {
	clientFlags
	App  string `help:"App of the events that name none."`
	File string `arg:"" default:"-" help:"Events, or - for standard input."`
}

// Run sends malformed events too: the daemon keeps them as dead letters, with the reason.
func (c *publishCommand) Run(ctx context.Context) error {
	client, err := c.connect()
	if err != nil {
		return err
	}
	defer client.Close()
	sent, unsent := 0, 0
	for record, err := range eventfile.Open(c.File) {
		if err != nil {
			return fmt.Errorf("%w (after %d events were sent)", err, sent)
		}
		if record.Err != nil {
			fmt.Fprintf(os.Stderr, "%s was not sent: %v\n", record.Where, record.Err)
			unsent++
			continue
		}
		for _, item := range formats.Read(nil, record.JSON, c.App) {
			switch {
			case item.Ignored:
				continue
			case item.Err != nil:
				fmt.Fprintf(os.Stderr, "%s will be a dead letter: %v\n", record.Where, item.Err)
			case item.Piece == nil && attach(&item.Event, c.File, record):
				item.Data, _ = json.Marshal(item.Event) // Whatever was decoded from JSON encodes again.
			}
			message := &nats.Msg{Subject: client.Prefix.Subject(queue.TopicOf(item), item.Event.App), Data: item.Data}
			if err := client.Send(ctx, message); err != nil {
				return fmt.Errorf("%s: %w (after %d events were sent)", record.Where, err, sent)
			}
			sent++
		}
	}
	fmt.Fprintf(os.Stderr, "events sent: %d\n", sent)
	if unsent > 0 {
		return fmt.Errorf("events that could not be read: %d", unsent)
	}
	return nil
}

type watchCommand struct {
	clientFlags
	App     string `help:"Follow this app alone."`
	History bool   `help:"Start from the oldest stored message."`
	Count   int    `placeholder:"N" help:"Stop after N messages."`
}

func (c *watchCommand) Run(ctx context.Context) error {
	client, err := c.connect()
	if err != nil {
		return err
	}
	defer client.Close()
	messages, err := client.Watch(ctx, c.App, c.History)
	if err != nil {
		return app.UnlessStopped(ctx, err)
	}
	for seen := 0; c.Count == 0 || seen < c.Count; seen++ {
		select {
		case <-ctx.Done():
			return nil
		case message := <-messages:
			var fields map[string]json.RawMessage
			if err := json.Unmarshal(message.Data, &fields); err != nil || fields == nil {
				return fmt.Errorf("a message on %s is not a JSON object", message.Topic)
			}
			fields["topic"] = fmt.Appendf(nil, "%q", message.Topic)
			if err := json.NewEncoder(os.Stdout).Encode(fields); err != nil {
				return err
			}
		}
	}
	return nil
}
