package guard

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
	"candor/stream/providers"
)

// scoringDeadline stops a slow model from holding events for ever. The longest event takes a few minutes on two cores.
const scoringDeadline = 15 * time.Minute

// decide scores events, and scores again those that then get samples. call is the request to draw them with, or nil for the app's own.
func (g *Guard) decide(
	ctx context.Context, events []event.Event, call *providers.Call, score func(context.Context, []event.Event) ([]Scored, error),
) ([]Verdict, error) {
	outputs, err := score(ctx, events)
	if err != nil {
		return nil, err
	}
	verdicts, drawn := make([]Verdict, len(events)), make([]bool, len(events))
	var drawing sync.WaitGroup
	for i, out := range outputs {
		if verdicts[i] = (Verdict{Event: events[i], Scored: out}); out.WantsSamples {
			drawing.Go(func() { drawn[i] = g.drawSamples(ctx, &verdicts[i], call) })
		}
	}
	drawing.Wait()
	var sampled []event.Event
	var places []int
	for i, v := range verdicts {
		if drawn[i] {
			sampled, places = append(sampled, v.Event), append(places, i)
		}
	}
	if len(sampled) > 0 {
		outputs, err = score(ctx, sampled)
		for i, out := range outputs {
			verdicts[places[i]].Scored = out
		}
	}
	return verdicts, err
}

// score returns only once the model has.
func (g *Guard) score(ctx context.Context, requests []scoring.Request) (outputs []Scored, err error) {
	requests = slices.Clone(requests)
	for i := range requests {
		if requests[i].Event, err = g.config.WithMedia(ctx, requests[i].Event); err != nil {
			return nil, err
		}
	}
	outputs, err = g.scoreIsolating(ctx, g.scorer(), requests)
	for _, out := range outputs {
		switch out.Result.Reason {
		case event.NotReady:
			g.warn("events wait for their model, and others go on", "cause", out.Result.Error)
		case event.ReplayFailed:
			g.warn("a model failed, and the event is unchecked", "error", out.Result.Error)
		}
	}
	return outputs, err
}

// scoreIsolating leaves an event that the model fails on unchecked, and still scores the rest of its batch.
func (g *Guard) scoreIsolating(ctx context.Context, scorer Scorer, requests []scoring.Request) (outputs []Scored, err error) {
	limited, cancel := context.WithTimeout(ctx, scoringDeadline)
	defer cancel()
	err = g.run(limited, 0, func() error {
		outputs, err = scorer.Score(limited, requests)
		return err
	})
	switch {
	case err == nil:
		return outputs, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, infer.ErrDeviceLost):
		return nil, err
	case len(requests) == 1:
		return []Scored{{Result: event.Unscored(requests[0].Event, event.ReplayFailed, err)}}, nil
	}
	outputs = nil
	for i := range requests {
		alone, err := g.scoreIsolating(ctx, scorer, requests[i:i+1])
		if err != nil {
			return nil, err
		}
		outputs = append(outputs, alone...)
	}
	return outputs, nil
}
