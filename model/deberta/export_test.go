package deberta

import (
	"context"
	"slices"

	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
)

// Gradient returns the gradient of the examples' summed loss for each matrix of the model's adapter, and the mean loss.
func (m *Model) Gradient(ctx context.Context, examples []infer.Example) (map[string][]float32, float64, error) {
	program, err := m.compileGradient(ctx)
	if err != nil {
		return nil, 0, err
	}
	defer program.Close()
	var pairs []infer.FrozenPair
	for _, example := range examples {
		pairs = append(pairs, example.Pair)
	}
	t := tuner{Model: m, program: program, examples: examples, sequences: m.thawed(pairs)}
	flat, loss, err := t.gradient(ctx, slices.Concat(t.schedule(1)...), tensors.MustCopyFlatData[float32](m.adapter), 1)
	if err != nil {
		return nil, 0, err
	}
	for i := range flat {
		flat[i] /= lossScale
	}
	byName := map[string][]float32{}
	for _, matrix := range m.adapterMatrices() {
		size := matrix.outputs * matrix.inputs
		byName[matrix.name], flat = flat[:size], flat[size:]
	}
	return byName, loss, nil
}
