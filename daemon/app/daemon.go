// Package app assembles the daemon from its parts, and starts, reloads and stops it. Tests can embed it.
package app

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"candor/alerts/metrics"
	"candor/daemon/pipeline"
	"candor/daemon/web"
	"candor/stream"
	"candor/stream/archive"
	"candor/stream/embedded"
	"candor/stream/store"
)

// Config says where a daemon listens and stores, and how it works. docs/operations.md describes the settings.
type Config struct {
	pipeline.Config
	DataDir DataDir
	Prefix  stream.Prefix
	NATS    NATS
	Web     web.Config
	Limits  store.Limits
}

// Daemon accepts and stores events from Start on, and scores them during Run.
type Daemon struct {
	*pipeline.Pipeline
	Metrics *metrics.Metrics
	// Client is the daemon's own connection.
	Client *stream.Client
	// WebURL is the root of the HTTP routes.
	WebURL string
	// Token lets its holder do everything.
	Token string

	config Config
	log    *slog.Logger
	// server is nil if the daemon uses an outside one.
	server *embedded.Server
	// background has every goroutine that uses the streams outside Run.
	background sync.WaitGroup
	// closers run in reverse order.
	closers []func()
}

// Start opens the listeners and the streams. The caller must Close the daemon.
func Start(ctx context.Context, config Config, log *slog.Logger) (*Daemon, error) {
	d := &Daemon{config: config, log: log}
	if err := d.open(ctx); err != nil {
		d.Close()
		return nil, err
	}
	log.Info("listening", "nats", d.Client.JetStream.Conn().ConnectedUrlRedacted(), "web", d.WebURL)
	return d, nil
}

func (d *Daemon) open(ctx context.Context) error {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	d.Metrics = metrics.New(registry, d.log)
	if err := d.connect(); err != nil {
		return err
	}
	// Closing the connection first fails the requests that the goroutines may be waiting on.
	d.closers = append(d.closers, d.background.Wait, d.Client.Close)

	streams, err := store.Open(ctx, d.Client, d.config.Limits, d.log)
	if err != nil {
		return err
	}
	if d.Pipeline, err = pipeline.New(ctx, d.config.Config, streams, d.Metrics, d.log); err != nil {
		return err
	}
	d.closers = append(d.closers, func() { d.Abort(nil) })

	reviewed := archive.New(d.Context(), streams, d.log)
	server, err := web.Listen(d.config.Web, web.Backend{
		Pipeline: d.Pipeline, Guard: d.Guard, Store: streams, Archive: reviewed, Metrics: d.Metrics, Registry: registry, Log: d.log,
		Token: d.Token, ProducerToken: ProducerToken(d.Token),
	})
	if err != nil {
		return err
	}
	d.WebURL = server.URL
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	d.closers = append(d.closers, stopServing)
	d.background.Go(func() {
		d.Abort(server.Serve(serving, d.log))
		reviewed.Wait()
	})
	d.background.Go(func() { d.Monitor(d.serverFault) })
	return nil
}

func (d *Daemon) serverFault() error {
	if d.server == nil {
		return nil
	}
	if err := d.server.Fault(); err != nil {
		return fmt.Errorf("the embedded NATS server can't store. If the disk is full, free some of it and start again: %w", err)
	}
	return nil
}

// Close stops HTTP, then the connection, then the embedded server. Call it after Run has returned.
// Nothing writes to the data folder after it returns.
func (d *Daemon) Close() {
	for _, closer := range slices.Backward(d.closers) {
		closer()
	}
}
