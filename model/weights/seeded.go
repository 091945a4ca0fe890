package weights

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
)

// Seeded returns made-up weights, the same on every run.
// It cuts every row from one pool of random numbers, since drawing billions would take minutes.
func Seeded() Source {
	const starts, widest = 1 << 20, 1 << 14
	random, pool := rand.New(rand.NewPCG(1, 1)), make([]float32, starts+widest)
	for i := range pool {
		pool[i] = float32(random.NormFloat64())
	}
	return func(name string, shape ...int) (Table, error) {
		seed, width := int(crc32.ChecksumIEEE([]byte(name))), shape[len(shape)-1]
		mean, spread, rows := float32(0), float32(1/math.Sqrt(float64(width))), shape[0]
		if len(shape) == 1 {
			mean, rows = 1, 1
		}
		return Table{rows, width, func(index int, into []float32) {
			for i, value := range pool[(seed+index*7919)%starts:][:width] {
				into[i] = mean + spread*value
			}
		}}, nil
	}
}
