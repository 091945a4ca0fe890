package bench

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/procfs"
	"gonum.org/v1/gonum/stat"

	"candor/daemon/pipeline"
	"candor/model/decoder"
	"candor/model/infer"
	"candor/scoring"
	"candor/scoring/claims"
	"candor/stream/event"
)

// Traffic is the scorer's speed on a file of events, from the parsed event to its result. Each pass starts with empty caches.
type Traffic struct {
	Events int `json:"events"`
	// Cached and Uncached are events a second, with the prefix cache on and off.
	Cached   float64 `json:"cached"`
	Uncached float64 `json:"uncached"`
	// Latencies are the 50th, 90th and 99th percentiles in seconds, while Load events a second arrive at random.
	Load      float64    `json:"load"`
	Latencies [3]float64 `json:"latencies"`
	PeakBytes int64      `json:"peak_bytes"`
	// Sequences and Checkers are what the models read, for a peer to read too.
	Sequences []infer.Sequence `json:"sequences"`
	Checkers  []*CheckerWork   `json:"checkers"`
}

// Player scores the same events in several passes.
type Player struct {
	Traffic
	model  *recorder
	scorer *scoring.Scorer
	events []event.Event
	// used has the checkers that the events need.
	used map[*claims.Checker]*CheckerWork
}

// NewPlayer loads the claim checkers that the events need, so that no pass waits for one.
func NewPlayer(ctx context.Context, s pipeline.ModelScorer, events []event.Event) (*Player, error) {
	p := &Player{model: &recorder{Model: s.Model}, events: events, used: map[*claims.Checker]*CheckerWork{}}
	p.Events = len(events)
	var err error
	p.scorer, err = scoring.New(p.model, s.Scorer.Profile, scoring.Options{
		Policy: s.Redecoder.Policies, References: s.Scorer.Reader.References, Aliases: s.Scorer.Reader.ModelNames,
		Checkers: s.Scorer.Checkers, MediaModels: s.Scorer.Perceiver.Models,
	})
	if err != nil {
		return nil, err
	}
	for _, e := range events {
		if _, err := p.workFor(ctx, scoring.Item{Exchange: p.scorer.Read(e)}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// workFor returns the record of the checker that reads an item, or nil if none does.
func (p *Player) workFor(ctx context.Context, item scoring.Item) (*CheckerWork, error) {
	x := &item.Exchange
	if x.Answer == "" || x.Case == event.WithMedia || !p.scorer.Checkers.Vouches(x.Language) {
		return nil, nil
	}
	checker, err := p.scorer.Checkers.For(ctx, claims.InEnglish(x))
	if err == nil && p.used[checker] == nil {
		p.used[checker] = &CheckerWork{Name: checker.Info().Name}
		p.Checkers = append(p.Checkers, p.used[checker])
	}
	return p.used[checker], err
}

// TimeThroughput offers all the events at once, and notes what the models read.
func (p *Player) TimeThroughput(ctx context.Context) error {
	latencies, scored, err := p.play(ctx, true, make([]time.Duration, len(p.events)))
	if err != nil {
		return err
	}
	p.Cached, p.Sequences = float64(len(p.events))/slices.Max(latencies), p.model.sequences
	for _, s := range scored {
		if work, _ := p.workFor(ctx, s.Item); work != nil && s.Result.Signals != nil { // Its checker is loaded.
			work.add(s)
		}
	}
	return nil
}

// TimeUncached is TimeThroughput with the prefix cache off.
func (p *Player) TimeUncached(ctx context.Context) error {
	latencies, _, err := p.play(ctx, false, make([]time.Duration, len(p.events)))
	p.Uncached = float64(len(p.events)) / slices.Max(latencies)
	return err
}

// TimeLatency offers the events at utilisation times the rate that TimeThroughput found.
func (p *Player) TimeLatency(ctx context.Context, utilisation float64) error {
	p.Load = utilisation * p.Cached
	random, arrivals := rand.New(rand.NewPCG(3, 4)), make([]time.Duration, len(p.events))
	for i := 1; i < len(arrivals); i++ {
		arrivals[i] = arrivals[i-1] + time.Duration(random.ExpFloat64()/p.Load*float64(time.Second))
	}
	latencies, _, err := p.play(ctx, true, arrivals)
	slices.Sort(latencies)
	for i, percentile := range []float64{0.5, 0.9, 0.99} {
		p.Latencies[i] = stat.Quantile(percentile, stat.Empirical, latencies, nil)
	}
	return err
}

// play offers each event at its time, and returns how many seconds later its result came.
func (p *Player) play(ctx context.Context, sharePrefixes bool, arrivals []time.Duration) ([]float64, []scoring.Scored, error) {
	p.model.ResetPrefixCache(sharePrefixes)
	for checker := range p.used {
		forget(checker.Classifier)
	}
	queue, start := make(chan event.Event, len(p.events)), time.Now()
	var timers sync.WaitGroup
	defer timers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	timers.Go(func() {
		defer close(queue)
		for i, e := range p.events {
			if wait := time.Until(start.Add(arrivals[i])); wait > 0 {
				select {
				case <-time.After(wait):
				case <-ctx.Done():
					return
				}
			}
			queue <- e
		}
	})
	latencies := make([]float64, len(p.events))
	var all []scoring.Scored
	err := pipeline.InBatches(ctx, queue, p.model.Info().BatchEvents, p.scorer.Score, func(s scoring.Scored) error {
		latencies[len(all)] = (time.Since(start) - arrivals[len(all)]).Seconds()
		all = append(all, scoring.Scored{Item: scoring.Item{Exchange: s.Exchange, Claims: s.Claims}, Result: s.Result})
		return nil
	})
	p.PeakBytes = peakBytes()
	return latencies, all, err
}

// recorder is a model that keeps what it was asked to replay.
type recorder struct {
	*decoder.Model
	mu        sync.Mutex
	sequences []infer.Sequence
}

func (r *recorder) Replay(ctx context.Context, sequences []infer.Sequence) ([]infer.Trace, error) {
	r.mu.Lock()
	r.sequences = append(r.sequences, sequences...)
	r.mu.Unlock()
	return r.Model.Replay(ctx, sequences)
}

// peakBytes is zero without Linux's /proc. getrusage would count the memory of the program that started this one.
func peakBytes() int64 {
	self, err := procfs.Self()
	if err != nil {
		return 0
	}
	status, _ := self.NewStatus() // On an error it is zero too.
	return int64(status.VmHWM)
}
