package guard

import (
	"cmp"
	"context"
	"slices"

	"candor/alerts/redecode"
	"candor/scoring"
	"candor/stream/event"
)

// Fleet is a Scorer of several models. An event goes to the one that it names, or else to the first, as a stand-in.
type Fleet []ModelScorer

// route returns the index of the scorer for a generator, and whether that is the generator itself.
func (f Fleet) route(model string) (index int, own bool) {
	index = slices.IndexFunc(f, func(p ModelScorer) bool { return p.Scorer.Reader.Names(model) })
	return max(index, 0), index >= 0
}

// BatchEvents implements Scorer.
func (f Fleet) BatchEvents() int { return cmp.Or(f[0].Model.Info().BatchEvents, BatchEvents) }

// ThresholdAt implements Scorer.
func (f Fleet) ThresholdAt(scale event.Scale, rate float64) (threshold float64, known bool) {
	for _, member := range f {
		if member.Scorer.Fitted(scale) {
			threshold, err := member.Scorer.ThresholdAt(scale, rate)
			return threshold, err == nil
		}
	}
	return 0, false
}

// Screen implements Scorer.
func (f Fleet) Screen(r *scoring.Request) (Scored, bool) {
	index, _ := f.route(r.Event.Model)
	scored, final := f[index].Scorer.Screen(r)
	return f[index].outputOf(scored), final
}

// ReadAhead implements Scorer.
func (f Fleet) ReadAhead(ctx context.Context, r scoring.Request) (release func(), err error) {
	index, _ := f.route(r.Event.Model)
	return f[index].Scorer.ReadAhead(ctx, r)
}

// Score implements Scorer.
func (f Fleet) Score(ctx context.Context, requests []scoring.Request) ([]Scored, error) {
	return scatter(ctx, f, requests, func(r scoring.Request) string { return r.Event.Model }, ModelScorer.score)
}

// AddSignals implements Scorer.
func (f Fleet) AddSignals(ctx context.Context, verdicts []*Verdict) error {
	_, err := scatter(ctx, f, verdicts, func(v *Verdict) string { return v.Event.Model }, ModelScorer.addSignals)
	return err
}

// Redecode implements Scorer.
func (f Fleet) Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	tripped = slices.Clone(tripped)
	for i, t := range tripped { // The models may have changed while it waited.
		_, own := f.route(t.Model)
		tripped[i].Own = t.Own && own
	}
	return scatter(ctx, f, tripped, func(t redecode.Tripped) string { return t.Model }, ModelScorer.redecode)
}

// scatter has each scorer work on its share of the inputs, and returns the outputs in the inputs' order.
func scatter[In, Out any](
	ctx context.Context, f Fleet, inputs []In, model func(In) string, work func(ModelScorer, context.Context, []In) ([]Out, error),
) ([]Out, error) {
	shares, places := map[int][]In{}, map[int][]int{}
	for i, input := range inputs {
		index, _ := f.route(model(input))
		shares[index], places[index] = append(shares[index], input), append(places[index], i)
	}
	outputs := make([]Out, len(inputs))
	for index, share := range shares {
		done, err := work(f[index], ctx, share)
		if err != nil {
			return nil, err
		}
		for i, output := range done {
			outputs[places[index][i]] = output
		}
	}
	return outputs, nil
}
