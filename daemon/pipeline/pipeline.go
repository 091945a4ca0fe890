// Package pipeline takes each queued event or inline check to its one stored result, and re-decodes the answers that trip.
package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/stream"
	"candor/stream/queue"
	"candor/stream/retrievals"
	"candor/stream/store"
)

const (
	// BatchEvents is the most events that are scored together on a CPU.
	BatchEvents = 16
	// BatchesInFlight lets one batch be scored and stored while the next is replayed.
	BatchesInFlight = 2
	// shutdownGrace is how long held work may go on after a stop is asked for. The rest returns to the queue.
	shutdownGrace = 8 * time.Second
)

// Config says how a pipeline works. docs/operations.md describes the settings.
type Config struct {
	// Batch is the most events that are scored together, or 0 for as many as suit the scorer.
	Batch int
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
	scorer   Scorer
	policies policy.Policies
}

// Pipeline is one process's workers.
type Pipeline struct {
	config     Config
	log        *slog.Logger
	metrics    *metrics.Metrics
	store      *store.Store
	retrievals *retrievals.Joiner
	workers    map[stream.Topic]*queue.Worker
	rules      atomic.Pointer[rules]
	running    atomic.Bool
	scored     scoredShare
	interim    interimQueue
	// working ends when held work is given up. Its cause is a fault that only a restart clears.
	working context.Context
	abort   context.CancelCauseFunc
	inline  admission
	// checking is read-locked by each check and each submitted call until it is stored, so that Run can wait for them.
	checking  sync.RWMutex
	submitted *semaphore.Weighted
	// slowBatches counts those that have taken so long that the daemon is not ready.
	slowBatches atomic.Int32
	// nearlyFull has the stores that the log has warned of. Only Monitor uses it.
	nearlyFull map[stream.Topic]bool
}

// New creates the queues' consumers. Nothing is fetched before Run.
func New(ctx context.Context, config Config, streams *store.Store, m *metrics.Metrics, log *slog.Logger) (*Pipeline, error) {
	topics := slices.Clone(queues)
	if config.Verdicts.URL != "" {
		topics = append(topics, stream.Scores)
	}
	workers, err := queue.NewWorkers(ctx, streams, topics, config.AckWait)
	if err != nil {
		return nil, err
	}
	p := &Pipeline{config: config, log: log, metrics: m, store: streams, retrievals: retrievals.New(streams), workers: workers}
	p.inline.score, p.inline.batchSize = p.scoreWithMedia, p.batchSize
	p.submitted, p.nearlyFull = semaphore.NewWeighted(maxSubmittedBytes), map[stream.Topic]bool{}
	p.interim.arrived = make(chan struct{}, 1)
	p.working, p.abort = context.WithCancelCause(context.WithoutCancel(ctx))
	p.Reload(nil, config.Policies)
	return p, nil
}

// Context ends when the pipeline gives up the work that it holds.
func (p *Pipeline) Context() context.Context { return p.working }

// Abort gives up held work at once. Run returns the fault, which is nil for an ordinary stop.
func (p *Pipeline) Abort(fault error) { p.abort(fault) }

// Reload puts a scorer and its policies in force together. Batches that have begun keep the old scorer.
func (p *Pipeline) Reload(scorer Scorer, policies policy.Policies) {
	p.rules.Store(&rules{scorer, policies})
	p.metrics.Policies(policies)
}

// Policy returns the rules that are in force for an app.
func (p *Pipeline) Policy(app string) policy.Policy { return p.rules.Load().policies.For(app) }

func (p *Pipeline) batchSize() int {
	if fleet, ok := p.rules.Load().scorer.(Fleet); ok && p.config.Batch == 0 {
		return fleet.BatchEvents()
	}
	return cmp.Or(p.config.Batch, BatchEvents)
}

// Run scores events, re-decodes those that trip and answers checks until ctx ends, and then finishes or returns what it holds.
// It calls ready once checks are answered. An error is a fault that calls for a restart.
func (p *Pipeline) Run(ctx context.Context, scorer Scorer, ready func()) error {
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
	context.AfterFunc(fetching, func() {
		stopChecks()
		p.running.Store(false)
		time.AfterFunc(shutdownGrace, func() { p.abort(nil) })
	})
	p.work(fetching)
	p.checking.Lock()
	defer p.checking.Unlock()
	if fault := context.Cause(p.working); !errors.Is(fault, context.Canceled) {
		return fault
	}
	return nil
}

func (p *Pipeline) work(fetching context.Context) {
	const cheapJobs = 256
	var all sync.WaitGroup
	drain := func(topic stream.Topic, limit func() int, handle func(context.Context, []*queue.Job) error) {
		if worker := p.workers[topic]; worker != nil {
			all.Go(func() { worker.Run(fetching, p.working, limit, handle) })
		}
	}
	for range BatchesInFlight {
		drain(stream.Events, func() int { return p.scored.fetchSize(p.batchSize()) }, p.score)
	}
	drain(stream.Pending, p.batchSize, p.redecode)
	drain(stream.Chunks, func() int { return cheapJobs }, p.assemble)
	drain(stream.Scores, func() int { return cheapJobs }, p.exportVerdicts)
	all.Go(func() { p.scoreInterims(fetching) })
	all.Go(func() { p.closeAbandoned(fetching) })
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
