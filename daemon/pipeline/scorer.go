package pipeline

import (
	"context"
	"errors"
	"time"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/model/decoder"
	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

// scoringDeadline stops a stuck model from holding events for ever. The longest event takes a few minutes on two cores.
const scoringDeadline = 15 * time.Minute

// Scored is an event's result and, if it tripped, the re-decode to run.
type Scored struct {
	Result  event.Result
	Tripped *redecode.Tripped
	// Evidence is the passages that the response was held against.
	Evidence []string
	// WantsSamples is true if the policy draws samples, and the event would have a risk with them.
	WantsSamples bool
}

// Scorer scores and re-decodes. Its methods are called concurrently.
type Scorer interface {
	// Score returns one Scored for each event. It fails only when ctx ends, or with infer.ErrDeviceLost.
	// An event whose model is still loading has the reason NotReady.
	Score(ctx context.Context, events []event.Event) ([]Scored, error)
	Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error)
}

// ModelScorer is the Scorer of one model.
type ModelScorer struct {
	Model     *decoder.Model
	Scorer    *scoring.Scorer
	Redecoder redecode.Redecoder
}

// Redecode implements Scorer.
func (p ModelScorer) Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	return p.Redecoder.Redecode(ctx, tripped)
}

// Score implements Scorer. An event that the model fails on is unchecked, and does not take its batch with it.
func (p ModelScorer) Score(ctx context.Context, events []event.Event) ([]Scored, error) {
	outputs, err := p.scoreTogether(ctx, events)
	switch {
	case err == nil:
		return outputs, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, infer.ErrDeviceLost):
		return nil, err
	case len(events) == 1:
		return []Scored{{Result: event.Unscored(events[0], event.ReplayFailed, err)}}, nil
	}
	for i := range events {
		alone, err := p.Score(ctx, events[i:i+1])
		if err != nil {
			return nil, err
		}
		outputs = append(outputs, alone...)
	}
	return outputs, nil
}

func (p ModelScorer) scoreTogether(ctx context.Context, events []event.Event) ([]Scored, error) {
	ctx, cancel := context.WithTimeout(ctx, scoringDeadline)
	defer cancel()
	scored, err := p.Scorer.Score(ctx, events)
	if err != nil {
		return nil, err
	}
	outputs := make([]Scored, len(scored))
	for i, s := range scored {
		outputs[i].Result, outputs[i].Evidence = s.Result, s.Exchange.Evidence
		e, rules := events[i], p.Redecoder.Policies.For(s.Result.App)
		outputs[i].WantsSamples = rules.SampleCount > 0 && p.Scorer.SamplesWouldGiveRisk(s.Item)
		if !s.Result.Tripped {
			continue
		}
		tripped, err := redecode.NewTripped(p.Scorer.Observer, s)
		if err != nil {
			return nil, err
		}
		if rules.Action == policy.Revise && rules.Upstream.URL != "" && !tripped.Own {
			tripped.Event = &e
		}
		outputs[i].Tripped = &tripped
	}
	return outputs, nil
}
