package daemon

import (
	"context"
	"time"

	"candor/alerts/redecode"
	"candor/model"
	"candor/scoring"
	"candor/stream/event"
)

// scoringDeadline stops a stuck model from holding events for ever. The longest event takes a few minutes on two cores.
const scoringDeadline = 15 * time.Minute

// Verdict is an event's result and, if it tripped, the re-decode to run.
type Verdict struct {
	Result  event.Result
	Tripped *redecode.Tripped
	// Evidence is the passages that the response was held against.
	Evidence []string
}

// Judge scores and re-decodes. Its methods are called concurrently.
type Judge interface {
	// Score returns one Verdict for each event. It fails only when ctx ends.
	Score(ctx context.Context, events []event.Event) ([]Verdict, error)
	Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error)
}

// Pipeline is the Judge of one model.
type Pipeline struct {
	Model     *model.Model
	Scorer    *scoring.Scorer
	Redecoder redecode.Redecoder
}

// Redecode implements Judge.
func (p Pipeline) Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	return p.Redecoder.Redecode(ctx, tripped)
}

// Score implements Judge. An event that the model fails on is unchecked, and does not take its batch with it.
func (p Pipeline) Score(ctx context.Context, events []event.Event) ([]Verdict, error) {
	verdicts, err := p.scoreTogether(ctx, events)
	switch {
	case err == nil:
		return verdicts, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case len(events) == 1:
		return []Verdict{{Result: event.Unscored(events[0], event.ReplayFailed, err)}}, nil
	}
	for i := range events {
		alone, err := p.Score(ctx, events[i:i+1])
		if err != nil {
			return nil, err
		}
		verdicts = append(verdicts, alone...)
	}
	return verdicts, nil
}

func (p Pipeline) scoreTogether(ctx context.Context, events []event.Event) ([]Verdict, error) {
	ctx, cancel := context.WithTimeout(ctx, scoringDeadline)
	defer cancel()
	scored, err := p.Scorer.Score(ctx, events)
	if err != nil {
		return nil, err
	}
	verdicts := make([]Verdict, len(scored))
	for i, s := range scored {
		verdicts[i].Result, verdicts[i].Evidence = s.Result, s.Exchange.Evidence
		if !s.Result.Tripped {
			continue
		}
		tripped, err := redecode.NewTripped(p.Scorer.Observer, s)
		if err != nil {
			return nil, err
		}
		verdicts[i].Tripped = &tripped
	}
	return verdicts, nil
}
