package pipeline

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"candor/alerts/redecode"
	"candor/stream/event"
)

// Fleet is a Scorer of several models. An event goes to the one that it names, or else to the first, as a stand-in.
type Fleet []ModelScorer

// route returns the index of the scorer for a generator, and whether that is the generator itself.
func (f Fleet) route(model string) (index int, own bool) {
	index = slices.IndexFunc(f, func(p ModelScorer) bool { return p.Scorer.Reader.Names(model) })
	return max(index, 0), index >= 0
}

// BatchEvents is how many events, scored together, keep the models' device busy.
func (f Fleet) BatchEvents() int { return cmp.Or(f[0].Model.Info().BatchEvents, BatchEvents) }

// Score implements Scorer.
func (f Fleet) Score(ctx context.Context, events []event.Event) ([]Scored, error) {
	return scatter(ctx, f, events, func(e event.Event) string { return e.Model }, ModelScorer.Score)
}

// Redecode implements Scorer.
func (f Fleet) Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	tripped = slices.Clone(tripped)
	for i, t := range tripped { // The models may have changed while it waited.
		_, own := f.route(t.Model)
		tripped[i].Own = t.Own && own
	}
	return scatter(ctx, f, tripped, func(t redecode.Tripped) string { return t.Model }, ModelScorer.Redecode)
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
	var group errgroup.Group
	for index, share := range shares {
		group.Go(func() error {
			done, err := work(f[index], ctx, share)
			for i, output := range done {
				outputs[places[index][i]] = output
			}
			return err
		})
	}
	return outputs, group.Wait()
}
