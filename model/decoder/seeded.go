package decoder

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"candor/model/weights"
)

// realShapes are those of SmolLM2 and of Llama 3.1 8B.
var realShapes = map[string]Config{
	"135M": {Layers: 30, Width: 576, Inner: 1536, Heads: 9, KVHeads: 3, Vocabulary: 49152, TiedHead: true},
	"360M": {Layers: 32, Width: 960, Inner: 2560, Heads: 15, KVHeads: 5, Vocabulary: 49152, TiedHead: true},
	"1.7B": {Layers: 24, Width: 2048, Inner: 8192, Heads: 32, KVHeads: 32, Vocabulary: 49152, TiedHead: true},
	"8B":   {Layers: 32, Width: 4096, Inner: 14336, Heads: 32, KVHeads: 8, Vocabulary: 128256},
}

// Seeded returns a model with a real one's shape and made-up weights, the same on every run. It has no tokenizer, and
// no token ends its output. Unless layers is zero, the model is cut to that depth. options.Name names the shape.
func Seeded(ctx context.Context, options weights.Options, layers int) (*Model, error) {
	c, known := realShapes[options.Name]
	if !known {
		return nil, fmt.Errorf("there is no shape %q: choose from %v", options.Name, slices.Sorted(maps.Keys(realShapes)))
	}
	c.Type, c.Positions, c.NormEpsilon, c.RopeTheta = "llama", 8192, 1e-5, 1e5
	if layers > 0 {
		c.Layers = layers
	}
	if err := c.complete(); err != nil {
		return nil, err
	}
	m, err := newModel(c, options)
	if err == nil {
		err = m.build(ctx, weights.Seeded())
	}
	if err != nil {
		return nil, fmt.Errorf("shape %s: %w", options.Name, err)
	}
	return m, nil
}
