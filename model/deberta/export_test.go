package deberta

import (
	"context"
	"slices"

	"candor/model/infer"
)

var FloatsOf, ToHalves = floatsOf, toHalves

// Gradient returns the matrices that a trainer tunes, the gradient of the examples' summed loss for each, and the mean loss.
func Gradient(ctx context.Context, of infer.Trainer, examples []infer.Example) (infer.Adapter, map[string][]float32, float64, error) {
	t := of.(*trainer)
	g, err := t.compileGradient(ctx)
	if err != nil {
		return nil, nil, 0, err
	}
	defer g.program.Close()
	flat, loss, err := g.of(ctx, slices.Concat(schedule(t.lessonsOf(examples), 1)...), g.values, 1)
	if err != nil {
		return nil, nil, 0, err
	}
	for i := range flat {
		flat[i] /= lossScale
	}
	byName := map[string][]float32{}
	for _, matrix := range g.matrices {
		size := matrix.outputs * matrix.inputs
		byName[adapterName(matrix.name)], flat = flat[:size], flat[size:]
	}
	return g.parameters.adapter(g.values), byName, loss, nil
}

// Tokens returns a reading's blocks and then its claims, one after another.
func (p *Pretrained) Tokens(reading infer.Reading) (tokens []int32) {
	for _, b := range p.blocksOf(reading.Evidence) {
		tokens = append(tokens, b.tokens...)
	}
	for _, c := range p.claimsOf([]infer.Reading{reading})[0] {
		tokens = append(tokens, c.tokens...)
	}
	return tokens
}

// KeptBytes returns the size of the evidence that a classifier keeps.
func KeptBytes(m infer.Classifier) int { return m.(*classifier).blocks.bytes }

// KeptBlocks returns the blocks that a classifier keeps, the oldest first.
func KeptBlocks(m infer.Classifier) (blocks []any) {
	for _, b := range m.(*classifier).blocks.idle.Values() {
		blocks = append(blocks, b)
	}
	return blocks
}
