package learn

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
)

// Network has one hidden layer of rectified units, over raw features.
type Network struct {
	Hidden []Linear `json:"hidden"`
	Output Linear   `json:"output"`
}

// Logit returns the network's log odds for x.
func (n Network) Logit(x []float32) float64 {
	logit := n.Output.Bias
	for i, unit := range n.Hidden {
		logit += float64(n.Output.Weights[i]) * max(unit.Logit(x), 0)
	}
	return logit
}

// Examples are training rows that are built on demand, since all of them together may not fit in memory.
type Examples struct {
	Count int
	// Row appends example i's features to into.
	Row func(i int, into []float32) (features []float32, label bool)
}

// Training says how a Network is fitted.
type Training struct {
	Units, Steps int
	// Scale multiplies each standardised feature. A feature with a small one is slow to be relied on.
	Scale []float32
	// Decay shrinks the weights at every step, as in AdamW.
	Decay float64
	Seed  uint64
}

const (
	batchRows    = 128
	learningRate = 2e-3
	scalerRows   = 4000
)

// FitNetwork minimises the log loss by AdamW, with a rate that falls linearly to zero.
func FitNetwork(examples Examples, training Training) Network {
	random := rand.New(rand.NewPCG(training.Seed, 1))
	sample := make([][]float32, scalerRows)
	for i := range sample {
		sample[i], _ = examples.Row(random.IntN(examples.Count), nil)
	}
	scale := newScaler(sample)
	for j, factor := range training.Scale {
		scale.inverse[j] *= factor
	}
	width := len(scale.mean)
	// The last weight of each layer is its bias.
	hidden := make([]*parameter, training.Units)
	for i := range hidden {
		hidden[i] = newParameter(width+1, random)
	}
	output := newParameter(training.Units+1, random)

	var row []float32
	active := append(make([]float32, training.Units), 1)
	for step := range training.Steps {
		for range batchRows {
			var label bool
			row, label = examples.Row(random.IntN(examples.Count), row[:0])
			scale.standardise(row)
			row = append(row, 1)
			for i, unit := range hidden {
				active[i] = max(dot(unit.values, row), 0)
			}
			residual := float32(Sigmoid(float64(dot(output.values, active))))
			if label {
				residual--
			}
			blas32.Axpy(residual, vector(active), vector(output.slope))
			for i, unit := range hidden {
				if active[i] > 0 {
					blas32.Axpy(residual*output.values[i], vector(row), vector(unit.slope))
				}
			}
		}
		rate := learningRate * (1 - float64(step)/float64(training.Steps))
		for _, unit := range hidden {
			unit.update(step+1, rate, training.Decay)
		}
		output.update(step+1, rate, 0)
	}

	network := Network{Output: Linear{slices.Clone(output.values[:training.Units]), float64(output.values[training.Units])}}
	for _, unit := range hidden {
		network.Hidden = append(network.Hidden, scale.absorb(unit.values[:width], float64(unit.values[width])))
	}
	return network
}

// parameter is a vector of weights with its gradient and Adam's two running means.
type parameter struct{ values, slope, mean, square []float32 }

func newParameter(size int, random *rand.Rand) *parameter {
	p := &parameter{make([]float32, size), make([]float32, size), make([]float32, size), make([]float32, size)}
	for i := range p.values {
		p.values[i] = float32((2*random.Float64() - 1) / math.Sqrt(float64(size)))
	}
	return p
}

func (p *parameter) update(step int, rate, decay float64) {
	const beta1, beta2, epsilon = 0.9, 0.999, 1e-6
	stride := float32(rate * math.Sqrt(1-math.Pow(beta2, float64(step))) / (1 - math.Pow(beta1, float64(step))))
	keep := float32(1 - rate*decay)
	for i, slope := range p.slope {
		// epsilon also keeps a dead unit's means from becoming denormal numbers, which are slow.
		p.mean[i] = beta1*p.mean[i] + (1-beta1)*(slope+epsilon*epsilon)
		p.square[i] = beta2*p.square[i] + (1-beta2)*(slope*slope+epsilon*epsilon)
		p.values[i] = keep*p.values[i] - stride*p.mean[i]/(float32(math.Sqrt(float64(p.square[i])))+epsilon)
	}
	clear(p.slope)
}
