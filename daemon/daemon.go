// Package daemon joins the streams, the scorer and the alerts into one running monitor.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/stream"
	"candor/stream/embedded"
	"candor/stream/queue"
	"candor/stream/store"
)

const (
	// BatchEvents is the most events that are scored together, by default.
	BatchEvents = 16
	// BatchesInFlight lets one batch be scored and stored while the next is replayed.
	BatchesInFlight = 2
	// shutdownGrace is how long held work may go on after a stop is asked for. The rest returns to the queue.
	shutdownGrace = 8 * time.Second
)

// Config says where a daemon listens and stores, and how it works. docs/operations.md describes the settings.
type Config struct {
	DataDir DataDir
	Prefix  stream.Prefix
	NATS    NATS
	Web     Web
	Limits  store.Limits
	// KeepText stores scored events for the review page.
	KeepText bool
	Batch    int
	// AckWait is how long after a worker dies its events go to another.
	AckWait time.Duration
	// StallAfter is how long a batch may take before the model is given up for hung.
	StallAfter time.Duration
	// StreamIdle is how long after its last chunk a response counts as abandoned.
	StreamIdle time.Duration
	Verdicts   Collector
	Policies   policy.Policies
}

// rules are what a reload replaces.
type rules struct {
	judge    Judge
	policies policy.Policies
}

// Daemon accepts and stores events from Start on, and scores them during Run.
type Daemon struct {
	Metrics *metrics.Metrics
	// Client is the daemon's own connection.
	Client *stream.Client
	// WebURL is the root of the HTTP routes.
	WebURL string
	// Token lets its holder do everything.
	Token string

	config  Config
	log     *slog.Logger
	server  *embedded.Server
	store   *store.Store
	workers map[stream.Topic]*queue.Worker
	rules   atomic.Pointer[rules]
	running atomic.Bool
	judged  judgedShare
	interim interimQueue
	// working ends when held work is given up. Its cause is a fault that only a restart clears.
	working context.Context
	abandon context.CancelCauseFunc
	checks  atomic.Int32
	// checking is read-locked by each check, so that Run can wait for them.
	checking sync.RWMutex
	closers  []func()
}

// Start opens the listeners and the streams. The caller must Close the daemon.
func Start(ctx context.Context, config Config, log *slog.Logger) (*Daemon, error) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	d := &Daemon{Metrics: metrics.New(registry), config: config, log: log, interim: interimQueue{arrived: make(chan struct{}, 1)}}
	d.Reload(nil, config.Policies)
	d.working, d.abandon = context.WithCancelCause(context.WithoutCancel(ctx))
	err := d.connect()
	if err == nil {
		err = d.openQueues(ctx)
	}
	if err == nil {
		err = d.listen(registry)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	go every(d.working, 2*time.Second, d.observe)
	log.Info("listening", "nats", d.Client.JetStream.Conn().ConnectedUrlRedacted(), "web", d.WebURL)
	return d, nil
}

func (d *Daemon) openQueues(ctx context.Context) (err error) {
	if d.store, err = store.Open(ctx, d.Client, d.config.Limits, d.log); err != nil {
		return err
	}
	topics := slices.Clone(queues)
	if d.config.Verdicts.URL != "" {
		topics = append(topics, stream.Scores)
	}
	d.workers, err = queue.NewWorkers(ctx, d.store, topics, d.config.AckWait)
	return err
}

// Reload puts a judge and its policies in force together. Batches that have begun keep the old judge.
func (d *Daemon) Reload(judge Judge, policies policy.Policies) {
	d.rules.Store(&rules{judge, policies})
}

func (d *Daemon) policy(app string) policy.Policy { return d.rules.Load().policies.For(app) }

// Run scores events, re-decodes those that trip and answers checks until ctx ends, and then finishes or returns what it holds.
// It calls ready once checks are answered. An error is a fault that calls for a restart.
func (d *Daemon) Run(ctx context.Context, judge Judge, ready func()) error {
	defer d.abandon(nil)
	fetching, stop := context.WithCancel(ctx)
	defer stop()
	context.AfterFunc(d.working, stop)
	d.Reload(judge, d.config.Policies)
	stopChecks, err := d.answerChecks(d.working)
	if err != nil {
		return fmt.Errorf("subscribe to %s: %w", d.Client.Prefix.Check(), err)
	}
	d.running.Store(true)
	ready()
	context.AfterFunc(fetching, func() {
		stopChecks()
		d.running.Store(false)
		time.AfterFunc(shutdownGrace, func() { d.abandon(nil) })
	})
	d.work(fetching)
	d.checking.Lock()
	defer d.checking.Unlock()
	if fault := context.Cause(d.working); !errors.Is(fault, context.Canceled) {
		return fault
	}
	return nil
}

func (d *Daemon) work(fetching context.Context) {
	const cheapJobs = 256
	var all sync.WaitGroup
	drain := func(topic stream.Topic, limit func() int, handle func(context.Context, []*queue.Job) error) {
		if worker := d.workers[topic]; worker != nil {
			all.Go(func() { worker.Run(fetching, d.working, limit, handle) })
		}
	}
	for range BatchesInFlight {
		drain(stream.Events, func() int { return d.judged.toFill(d.config.Batch) }, d.score)
	}
	drain(stream.Pending, func() int { return d.config.Batch }, d.redecode)
	drain(stream.Chunks, func() int { return cheapJobs }, d.assemble)
	drain(stream.Scores, func() int { return cheapJobs }, d.exportVerdicts)
	all.Go(func() { d.scoreInterims(fetching) })
	all.Go(func() { d.closeAbandoned(fetching) })
	all.Wait()
}

func every(ctx context.Context, interval time.Duration, act func(context.Context)) {
	for ticks := time.Tick(interval); ctx.Err() == nil; {
		act(ctx)
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
}

// Close stops HTTP, then the connection, then the embedded server. Call it after Run has returned.
func (d *Daemon) Close() {
	d.abandon(nil)
	for _, closer := range slices.Backward(d.closers) {
		closer()
	}
}
