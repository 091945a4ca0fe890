// Package guardtest makes a guard.Scorer of a stand-in for the models, for tests of delivery and for the soak.
package guardtest

import (
	"context"

	"candor/alerts/redecode"
	"candor/daemon/guard"
	"candor/scoring"
	"candor/stream/event"
)

// StandIn scores and re-decodes, each in one step.
type StandIn interface {
	Score(ctx context.Context, events []event.Event) ([]guard.Scored, error)
	Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error)
}

// Scorer does no work before a verdict or after it.
type Scorer struct{ StandIn }

// Screen implements guard.Scorer.
func (Scorer) Screen(*scoring.Request) (out guard.Scored, final bool) { return out, false }

// ReadAhead implements guard.Scorer.
func (Scorer) ReadAhead(context.Context, scoring.Request) (release func(), err error) {
	return func() {}, nil
}

// Score implements guard.Scorer.
func (s Scorer) Score(ctx context.Context, requests []scoring.Request) ([]guard.Scored, error) {
	events := make([]event.Event, len(requests))
	for i, r := range requests {
		events[i] = r.Event
	}
	return s.StandIn.Score(ctx, events)
}

// AddSignals implements guard.Scorer.
func (Scorer) AddSignals(context.Context, []*guard.Verdict) error { return nil }

// BatchEvents implements guard.Scorer.
func (Scorer) BatchEvents() int { return guard.BatchEvents }

// ThresholdAt implements guard.Scorer.
func (Scorer) ThresholdAt(event.Scale, float64) (threshold float64, known bool) { return 0, false }
