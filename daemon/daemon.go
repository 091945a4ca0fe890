// Package daemon joins the streams, the scorer and the alerts into one running monitor.
package daemon

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"candor/alerts"
	"candor/alerts/metrics"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/queue"
)

const (
	// BatchEvents is the most events that are scored together.
	BatchEvents = 16
	// BatchesInFlight lets one batch be scored and stored while the next is replayed.
	BatchesInFlight = 2
	// shutdownGrace is how long held work may go on after a stop is asked for. The rest returns to the queue.
	shutdownGrace = 8 * time.Second
)

// Config says where a daemon listens and stores.
type Config struct {
	DataDir DataDir
	// NATSListen is the embedded server's address. It is unused if NATSURL names an outside server.
	NATSListen string
	NATSURL    string
	Prefix     stream.Prefix
	WebAddress string
	// AckWait is how long after a worker dies its events go to another.
	AckWait time.Duration
	// Policies say what an inline check shows when the judge has no answer.
	Policies alerts.Policies
}

// Daemon accepts and stores events from Start on, and scores them during Run.
type Daemon struct {
	Metrics *metrics.Metrics
	// Client is the daemon's own connection.
	Client *stream.Client
	// WebURL is the root of the HTTP routes.
	WebURL string

	log             *slog.Logger
	store           *queue.Store
	events, pending *queue.Worker
	policies        alerts.Policies
	token           string
	// working ends when held work is given up.
	working context.Context
	abandon context.CancelFunc
	// judge is nil except while the daemon runs.
	judge  atomic.Pointer[Judge]
	checks atomic.Int32
	// checking is read-locked by each check, so that Run can wait for them.
	checking sync.RWMutex
	closers  []func()
}

// Start opens the listeners and the streams. The caller must Close the daemon.
func Start(ctx context.Context, config Config, log *slog.Logger) (*Daemon, error) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	d := &Daemon{Metrics: metrics.New(registry), log: log, policies: config.Policies}
	d.working, d.abandon = context.WithCancel(context.WithoutCancel(ctx))
	err := d.connect(config)
	if err == nil {
		err = d.openQueues(ctx, config.AckWait)
	}
	if err == nil {
		err = d.listen(config.WebAddress, registry)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	log.Info("listening", "nats", d.Client.JetStream.Conn().ConnectedUrlRedacted(), "web", d.WebURL)
	return d, nil
}

func (d *Daemon) connect(config Config) error {
	url, token := config.NATSURL, os.Getenv(TokenVariable)
	if url == "" {
		lock, err := config.DataDir.lock()
		if err != nil {
			return err
		}
		d.closers = append(d.closers, func() { lock.Close() })
		if token, err = config.DataDir.ensureToken(); err != nil {
			return err
		}
		server, err := embedded.Start(config.NATSListen, string(config.DataDir), token, d.log)
		if err != nil {
			return fmt.Errorf("start NATS at --nats-listen %s: %w", config.NATSListen, err)
		}
		d.closers = append(d.closers, server.Stop)
		url, d.token = server.URL(), token
		if err := config.DataDir.write(urlFile, url); err != nil {
			return err
		}
	} else {
		var err error
		if d.token, err = config.DataDir.ensureToken(); err != nil { // With an outside server, the folder need not be writable.
			d.log.Warn("HTTP checks will be refused: set "+TokenVariable, "error", err)
		}
	}
	var err error
	if d.Client, err = stream.Connect(url, config.Prefix, nats.Token(token)); err != nil {
		return err
	}
	d.closers = append(d.closers, d.Client.Close)
	return nil
}

func (d *Daemon) openQueues(ctx context.Context, ackWait time.Duration) (err error) {
	if d.store, err = queue.Open(ctx, d.Client); err != nil {
		return err
	}
	if d.events, err = d.store.Worker(ctx, stream.Events, ackWait); err != nil {
		return err
	}
	d.pending, err = d.store.Worker(ctx, stream.Pending, ackWait)
	return err
}

// Run scores events, re-decodes those that trip and answers checks until ctx ends, and then finishes or returns what it holds.
// It calls ready once checks are answered.
func (d *Daemon) Run(ctx context.Context, judge Judge, ready func()) error {
	working := d.working
	defer d.abandon()
	stopChecks, err := d.answerChecks(working)
	if err != nil {
		return fmt.Errorf("subscribe to %s: %w", d.Client.Prefix.Check(), err)
	}
	d.judge.Store(&judge)
	ready()
	context.AfterFunc(ctx, func() {
		stopChecks()
		d.judge.Store(nil)
		time.AfterFunc(shutdownGrace, d.abandon)
	})
	var workers sync.WaitGroup
	for range BatchesInFlight {
		workers.Go(func() {
			d.events.Run(ctx, BatchEvents, d.log, func(jobs []*queue.Job) error { return d.score(working, judge, jobs) })
		})
	}
	workers.Go(func() {
		d.pending.Run(ctx, BatchEvents, d.log, func(jobs []*queue.Job) error { return d.redecode(working, judge, jobs) })
	})
	workers.Go(func() { d.reportBacklog(ctx) })
	workers.Wait()
	d.checking.Lock()
	defer d.checking.Unlock()
	return nil
}

func (d *Daemon) reportBacklog(ctx context.Context) {
	for ticks := time.Tick(5 * time.Second); ; {
		for topic, worker := range map[stream.Topic]*queue.Worker{stream.Events: d.events, stream.Pending: d.pending} {
			if length, err := worker.Backlog(ctx); err == nil { // The workers log NATS being down.
				d.Metrics.Backlog(string(topic), length)
			}
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// Close stops HTTP, then the connection, then the embedded server. Call it after Run has returned.
func (d *Daemon) Close() {
	for _, closer := range slices.Backward(d.closers) {
		closer()
	}
}
