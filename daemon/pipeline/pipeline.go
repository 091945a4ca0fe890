// Package pipeline connects the guard to NATS. Its workers take each queued event, and each verdict of a check, to one stored result.
package pipeline

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/daemon/guard"
	"candor/model/infer"
	"candor/stream"
	"candor/stream/erase"
	"candor/stream/export"
	"candor/stream/queue"
	"candor/stream/retrievals"
	"candor/stream/store"
)

const (
	// BatchesInFlight lets one batch be scored and stored while the next is replayed.
	BatchesInFlight = 2
	// shutdownGrace is how long queued work that is held may go on after a stop is asked for. The rest returns to the queue.
	shutdownGrace = 8 * time.Second
)

// Config says how a pipeline works. docs/operations.md describes the settings.
type Config struct {
	// Batch is the most events that are scored together, or 0 for as many as suit the scorer.
	Batch int
	// AckWait is how long after a worker dies its events go to another.
	AckWait time.Duration
	// StallAfter is how long its work may take before a model is given up for hung.
	StallAfter time.Duration
	// DrainTimeout is how long calls in progress may go on after a stop is asked for.
	DrainTimeout time.Duration
	// StreamIdle is how long after its last chunk a response counts as abandoned.
	StreamIdle time.Duration
	// SpanWait is how long after a result its span may still reach a receiver, or 0 for the default.
	SpanWait time.Duration
	Verdicts export.Config
	Policies policy.Policies
}

// Pipeline is one process's workers.
type Pipeline struct {
	Guard *guard.Guard

	config     Config
	log        *slog.Logger
	metrics    *metrics.Metrics
	store      *store.Store
	retrievals *retrievals.Joiner
	workers    map[stream.Topic]*queue.Worker
	exporters  []exporter
	running    atomic.Bool
	scored     scoredShare
	interim    interimQueue
	// working ends when held work is given up. Its cause is a fault that only a restart clears.
	working   context.Context
	abort     context.CancelCauseFunc
	calls     calls
	submitted *semaphore.Weighted
	// nearlyFull has the stores that the log has warned of. Only Monitor uses it.
	nearlyFull map[stream.Topic]bool
}

// New creates the queues' consumers. Nothing is fetched before Run.
func New(ctx context.Context, config Config, streams *store.Store, m *metrics.Metrics, log *slog.Logger) (*Pipeline, error) {
	workers, err := queue.NewWorkers(ctx, streams, queues, config.AckWait)
	if err != nil {
		return nil, err
	}
	p := &Pipeline{config: config, log: log, metrics: m, store: streams, retrievals: retrievals.New(streams), workers: workers}
	if err := p.addExporters(ctx); err != nil {
		return nil, err
	}
	p.submitted, p.nearlyFull = semaphore.NewWeighted(maxSubmittedBytes), map[stream.Topic]bool{}
	p.interim.arrived = make(chan struct{}, 1)
	p.working, p.abort = context.WithCancelCause(context.WithoutCancel(ctx))
	p.Guard = guard.New(guard.Config{
		Log: log, Batch: config.Batch, StallAfter: config.StallAfter, Fault: p.abort, Sampled: m.Sampled, WithMedia: streams.WithMedia,
		Consulted: m.Consulted, Ledger: sharedLedger(streams),
	}, nil, config.Policies)
	m.Policies(config.Policies)
	return p, nil
}

// Context ends when the pipeline gives up the work that it holds.
func (p *Pipeline) Context() context.Context { return p.working }

// Abort gives up held work at once. Run returns the fault, which is nil for an ordinary stop.
func (p *Pipeline) Abort(fault error) { p.abort(fault) }

// Reload puts a scorer and its policies in force together. Batches that have begun keep the old scorer.
func (p *Pipeline) Reload(scorer guard.Scorer, policies policy.Policies) {
	p.Guard.Reload(scorer, policies)
	p.metrics.Policies(policies)
}

// Run scores events, re-decodes those that trip and answers checks until ctx ends, and then drains.
// It calls ready once checks are answered. An error is a fault that calls for a restart.
func (p *Pipeline) Run(ctx context.Context, scorer guard.Scorer, ready func()) error {
	defer p.abort(nil)
	fetching, stop := context.WithCancel(ctx)
	defer stop()
	context.AfterFunc(p.working, stop)
	p.Reload(scorer, p.config.Policies)
	stopChecks, err := p.answerChecks(p.working)
	if err != nil {
		return fmt.Errorf("subscribe to %s: %w", p.store.Prefix.Check(), err)
	}
	p.running.Store(true)
	ready()
	holding, giveBack := context.WithCancel(infer.WithoutWaiting(p.working))
	defer giveBack()
	var workers sync.WaitGroup
	workers.Go(func() { p.work(fetching, holding) })
	<-fetching.Done()

	stopChecks()
	p.running.Store(false)
	defer time.AfterFunc(shutdownGrace, giveBack).Stop()
	draining, cancel := context.WithTimeout(p.working, p.config.DrainTimeout)
	defer cancel()
	if !p.calls.drain(draining) && p.working.Err() == nil {
		p.log.Warn("calls that are still in progress will be cut: raise --drain-timeout to let such calls finish")
	}
	workers.Wait()
	if fault := context.Cause(p.working); !errors.Is(fault, context.Canceled) {
		return fault
	}
	return nil
}

func (p *Pipeline) work(fetching, holding context.Context) {
	const cheapJobs = 256
	var all sync.WaitGroup
	drain := func(topic stream.Topic, limit func() int, handle func(context.Context, []*queue.Job) error) {
		all.Go(func() { p.workers[topic].Run(fetching, holding, limit, handle) })
	}
	for range BatchesInFlight {
		drain(stream.Events, func() int { return p.scored.fetchSize(p.Guard.BatchSize()) }, p.score)
	}
	drain(stream.Checked, p.Guard.BatchSize, p.addSignals)
	drain(stream.Pending, p.Guard.BatchSize, p.redecode)
	drain(stream.Chunks, func() int { return cheapJobs }, p.assemble)
	for _, e := range p.exporters {
		all.Go(func() { p.runExporter(fetching, holding, e) })
	}
	all.Go(func() { p.scoreInterims(infer.WithoutWaiting(fetching)) })
	all.Go(func() { p.closeAbandoned(fetching) })
	all.Go(func() { p.expireText(fetching) })
	all.Wait()
}

// expireText erases changed answers once they are older than the text retention.
func (p *Pipeline) expireText(ctx context.Context) {
	var next uint64
	every(ctx, min(max(p.store.TextRetention/4, time.Second), time.Minute), func(ctx context.Context) {
		var err error
		if next, err = erase.ExpiredText(ctx, p.store, next); err != nil && ctx.Err() == nil {
			p.log.Warn("changed answers that have expired will be erased later", "error", err)
		}
	})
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
