package bench

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"time"

	"gonum.org/v1/gonum/stat"

	"candor/daemon/pipeline"
	"candor/model/decoder"
	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

// Traffic is the pipeline's speed on a file of events, from the parsed event to its result.
type Traffic struct {
	Events int `json:"events"`
	// Cached and Uncached are events a second, with the prefix cache on and off.
	Cached   float64 `json:"cached"`
	Uncached float64 `json:"uncached"`
	// Rate is the products with weights while the cache is on, in operations a second.
	Rate float64 `json:"rate"`
	// Maths is the share of an event's time that is spent outside the replay model: on the claim check, and on the maths of the signals.
	Maths float64 `json:"maths"`
	// Latencies are the 50th, 90th and 99th percentiles in seconds, while Load events a second arrive at random.
	Load      float64    `json:"load"`
	Latencies [3]float64 `json:"latencies"`
	PeakBytes int64      `json:"peak_bytes"`
	// Sequences are what the model read, for a peer to read too.
	Sequences []infer.Sequence `json:"sequences"`
}

// TimeTraffic goes through the events four times. The latencies are at utilisation times the rate that it found.
func TimeTraffic(ctx context.Context, p pipeline.ModelScorer, events []event.Event, utilisation float64) (*Traffic, error) {
	t := &Traffic{Events: len(events)}
	var err error
	if t.Maths, t.Sequences, err = timeMaths(ctx, p, events); err != nil {
		return nil, err
	}
	throughput := func(sharePrefixes bool) (float64, error) {
		p.Model.ResetPrefixCache(sharePrefixes)
		before := p.Model.Operations()
		latencies, err := play(ctx, p, events, make([]time.Duration, len(events)))
		t.Rate = float64(p.Model.Operations()-before) / slices.Max(latencies)
		return float64(len(events)) / slices.Max(latencies), err
	}
	if t.Uncached, err = throughput(false); err != nil {
		return nil, err
	}
	if t.Cached, err = throughput(true); err != nil {
		return nil, err
	}

	t.Load = utilisation * t.Cached
	random, arrivals := rand.New(rand.NewPCG(3, 4)), make([]time.Duration, len(events))
	for i := 1; i < len(arrivals); i++ {
		arrivals[i] = arrivals[i-1] + time.Duration(random.ExpFloat64()/t.Load*float64(time.Second))
	}
	p.Model.ResetPrefixCache(true)
	latencies, err := play(ctx, p, events, arrivals)
	slices.Sort(latencies)
	for i, percentile := range []float64{0.5, 0.9, 0.99} {
		t.Latencies[i] = stat.Quantile(percentile, stat.Empirical, latencies, nil)
	}
	t.PeakBytes = peakBytes()
	return t, err
}

// play offers each event at its time, and returns how many seconds later its result came.
func play(ctx context.Context, p pipeline.ModelScorer, events []event.Event, arrivals []time.Duration) ([]float64, error) {
	queue, start := make(chan event.Event, len(events)), time.Now()
	var timers sync.WaitGroup
	defer timers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	timers.Go(func() {
		defer close(queue)
		for i, e := range events {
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
	latencies, done := make([]float64, len(events)), 0
	return latencies, pipeline.InBatches(ctx, queue, p.Score, func(pipeline.Scored) error {
		latencies[done] = (time.Since(start) - arrivals[done]).Seconds()
		done++
		return nil
	})
}

// stopwatch is a model that keeps what it was asked to replay, and how long that took.
type stopwatch struct {
	*decoder.Model
	spent     time.Duration
	sequences []infer.Sequence
}

func (s *stopwatch) Replay(ctx context.Context, sequences []infer.Sequence) ([]infer.Trace, error) {
	defer func(start time.Time) { s.spent += time.Since(start) }(time.Now())
	s.sequences = append(s.sequences, sequences...)
	return s.Model.Replay(ctx, sequences)
}

// timeMaths scores one batch at a time, so that nothing hides behind a replay.
func timeMaths(ctx context.Context, p pipeline.ModelScorer, events []event.Event) (float64, []infer.Sequence, error) {
	watched := &stopwatch{Model: p.Model}
	scorer, err := scoring.New(watched, p.Scorer.Profile, scoring.Options{
		Policy: p.Redecoder.Policies, References: p.Scorer.Reader.References, Aliases: p.Scorer.Reader.ModelNames,
		Checkers: p.Scorer.Checkers,
	})
	if err != nil {
		return 0, nil, err
	}
	start := time.Now()
	for batch := range slices.Chunk(events, pipeline.BatchEvents) {
		if _, err := scorer.Score(ctx, batch); err != nil {
			return 0, nil, err
		}
	}
	return 1 - watched.spent.Seconds()/time.Since(start).Seconds(), watched.sequences, nil
}

func peakBytes() int64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on a bad argument.
	if runtime.GOOS == "darwin" {
		return usage.Maxrss
	}
	return usage.Maxrss << 10
}
