package bench

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/procfs"
	"gonum.org/v1/gonum/stat"

	"candor/daemon/guard"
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
	// ProcessorSeconds is the host's time for one event, on all its cores together, with the prefix cache on.
	ProcessorSeconds float64 `json:"processor_seconds"`
	// Latencies are the 50th, 90th and 99th percentiles in seconds, while Load events a second arrive at random.
	Load      float64    `json:"load"`
	Latencies [3]float64 `json:"latencies"`
	PeakBytes int64      `json:"peak_bytes"`
	// Sequences and Checkers are what the models read, for a peer to read too.
	Sequences []infer.Sequence `json:"sequences"`
	Checkers  []CheckerWork    `json:"checkers"`
}

// Player scores the same events in several passes.
type Player struct {
	Traffic
	model  *recorder
	scorer *scoring.Scorer
	events []event.Event
	// used has the checkers that the events need.
	used map[*claims.Checker]*readingRecorder
}

// NewPlayer loads the models that the events need, so that no pass waits for one. It leaves out the events whose model is turned off.
func NewPlayer(ctx context.Context, s guard.ModelScorer, events []event.Event) (*Player, error) {
	p := &Player{model: &recorder{Model: s.Model}, events: events, used: map[*claims.Checker]*readingRecorder{}}
	var err error
	p.scorer, err = scoring.New(ctx, p.model, s.Scorer.Profile, scoring.Options{
		Policy: s.Redecoder.Policies, References: s.Scorer.Reader.References, Aliases: s.Scorer.Reader.ModelNames,
		Checkers: s.Scorer.Checkers, MediaModels: s.Scorer.Perceiver.Models,
	})
	if err != nil {
		return nil, err
	}
	p.events = slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool { return p.needsModelThatIsOff(ctx, e) })
	if p.Events = len(p.events); p.Events == 0 {
		return nil, errors.New("every event needs a model that is turned off")
	}
	for _, english := range []bool{true, false} {
		if !english && !slices.ContainsFunc(p.events, p.needsOtherChecker) {
			break
		}
		checker, err := p.scorer.Checkers.For(ctx, english)
		if err != nil {
			return nil, err
		}
		p.used[checker] = &readingRecorder{Classifier: checker.Classifier}
		checker.Classifier = p.used[checker]
	}
	return p, nil
}

// needsModelThatIsOff loads any that it does need. Another error shows again when the event is scored.
func (p *Player) needsModelThatIsOff(ctx context.Context, e event.Event) bool {
	var errs []error
	need := func(_ any, err error) { errs = append(errs, err) }
	if p.needsOtherChecker(e) {
		need(p.scorer.Checkers.For(ctx, false))
	}
	for _, file := range e.Media() {
		switch models := p.scorer.Perceiver.Models; file.Modality {
		case event.ImageModality:
			need(models.ImageModel(ctx))
			need(models.VisionModel(ctx))
		case event.AudioModality:
			need(models.SpeechModel(ctx))
		}
	}
	return errors.Is(errors.Join(errs...), infer.ErrOff)
}

func (p *Player) needsOtherChecker(e event.Event) bool {
	x := p.scorer.Read(e)
	return x.Case != event.WithMedia && slices.ContainsFunc(claims.NewAnswer(&x).Claims, func(c claims.Claim) bool {
		return !c.English && p.scorer.Checkers.Vouches(c.Language)
	})
}

// TimeThroughput offers all the events at once, and notes what the models read.
func (p *Player) TimeThroughput(ctx context.Context) error {
	before := processorSeconds()
	latencies, err := p.play(ctx, true, make([]time.Duration, len(p.events)))
	if err != nil {
		return err
	}
	p.ProcessorSeconds = (processorSeconds() - before) / float64(len(p.events))
	p.Cached, p.Sequences = float64(len(p.events))/slices.Max(latencies), p.model.sequences
	for checker, recorder := range p.used {
		p.Checkers = append(p.Checkers, CheckerWork{checker.Info().Name, recorder.readings})
	}
	return nil
}

// TimeUncached is TimeThroughput with the prefix cache off.
func (p *Player) TimeUncached(ctx context.Context) error {
	latencies, err := p.play(ctx, false, make([]time.Duration, len(p.events)))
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
	latencies, err := p.play(ctx, true, arrivals)
	slices.Sort(latencies)
	for i, percentile := range []float64{0.5, 0.9, 0.99} {
		p.Latencies[i] = stat.Quantile(percentile, stat.Empirical, latencies, nil)
	}
	return err
}

// play offers each event at its time, and returns how many seconds later its result came.
func (p *Player) play(ctx context.Context, sharePrefixes bool, arrivals []time.Duration) ([]float64, error) {
	p.model.ResetPrefixCache(sharePrefixes)
	for checker := range p.used {
		checker.Forget()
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
	done := 0
	err := pipeline.InBatches(ctx, queue, p.model.Info().BatchEvents, p.scorer.Score, func(scoring.Scored) error {
		latencies[done] = (time.Since(start) - arrivals[done]).Seconds()
		done++
		return nil
	})
	p.PeakBytes = peakBytes()
	return latencies, err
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

// processorSeconds is zero without /proc too.
func processorSeconds() float64 {
	self, err := procfs.Self()
	if err != nil {
		return 0
	}
	stat, _ := self.Stat()
	return stat.CPUTime()
}
