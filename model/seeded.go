package model

import (
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// realShapes are those of SmolLM2 and of Llama 3.1 8B.
var realShapes = map[string]config{
	"135M": {Layers: 30, Width: 576, Inner: 1536, Heads: 9, KVHeads: 3, Vocabulary: 49152, TiedHead: true},
	"360M": {Layers: 32, Width: 960, Inner: 2560, Heads: 15, KVHeads: 5, Vocabulary: 49152, TiedHead: true},
	"1.7B": {Layers: 24, Width: 2048, Inner: 8192, Heads: 32, KVHeads: 32, Vocabulary: 49152, TiedHead: true},
	"8B":   {Layers: 32, Width: 4096, Inner: 14336, Heads: 32, KVHeads: 8, Vocabulary: 128256},
}

// Seeded returns a model with a real one's shape and made-up weights, the same on every run. It has no tokenizer, and
// no token ends its output. Unless layers is zero, the model is cut to that depth. options.Name names the shape.
func Seeded(ctx context.Context, options Options, layers int) (*Model, error) {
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
		err = m.build(ctx, seededWeights())
	}
	if err != nil {
		return nil, fmt.Errorf("shape %s: %w", options.Name, err)
	}
	return m, nil
}

// seededWeights cuts every row from one pool of random numbers, since drawing billions would take minutes.
func seededWeights() weightSource {
	const starts, widest = 1 << 20, 1 << 14
	random, pool := rand.New(rand.NewPCG(1, 1)), make([]float32, starts+widest)
	for i := range pool {
		pool[i] = float32(random.NormFloat64())
	}
	return func(name string, shape ...int) (table, error) {
		seed, width := int(crc32.ChecksumIEEE([]byte(name))), shape[len(shape)-1]
		mean, spread, rows := float32(0), float32(1/math.Sqrt(float64(width))), shape[0]
		if len(shape) == 1 {
			mean, rows = 1, 1
		}
		return table{rows, width, func(index int, into []float32) {
			for i, value := range pool[(seed+index*7919)%starts:][:width] {
				into[i] = mean + spread*value
			}
		}}, nil
	}
}
