package learn

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"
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

// Bag is some rows that are labelled together: it is positive if any of them is.
type Bag struct {
	Size     int
	Positive bool
	// Row appends a row's features to into. Rows are built on demand, so that they can be kept compactly.
	Row func(i int, into []float32) []float32
	// Labels, unless nil, says which rows are positive.
	Labels []bool
}

// Training says how a Network is fitted.
type Training struct {
	Units, Steps int
	// Scale multiplies each standardised feature. A feature with a small one is slow to be relied on.
	Scale []float32
	// RowWeight is the weight of one row's loss, against 1 for a bag's.
	RowWeight float64
	// Decay shrinks the weights at every step, as in AdamW.
	Decay float64
	Seed  uint64
}

const (
	// BatchBags is how many bags a step learns from.
	BatchBags    = 8
	learningRate = 2e-3
	scalerRows   = 4000
	initialLogit = -3 // Few rows are positive.
)

// FitNetwork minimises the log loss of the bags, whose logit is log Σ exp of their rows' logits, and of the labelled rows.
// It uses AdamW, with a rate that falls linearly to zero.
func FitNetwork(bags []Bag, training Training) Network {
	random := rand.New(rand.NewPCG(training.Seed, 1))
	t := trainer{Training: training, scale: scalerOf(bags, random)}
	for j, factor := range training.Scale {
		t.scale.inverse[j] *= factor
	}
	width := len(t.scale.mean)
	for range training.Units {
		t.hidden = append(t.hidden, newParameter(width+1, random))
	}
	t.output = newParameter(training.Units+1, random)
	t.output.values[training.Units] = initialLogit
	for step := range training.Steps {
		for range BatchBags {
			t.accumulate(bags[random.IntN(len(bags))])
		}
		rate := learningRate * (1 - float64(step)/float64(training.Steps))
		for _, unit := range t.hidden {
			unit.update(step+1, rate, training.Decay)
		}
		t.output.update(step+1, rate, 0)
	}
	network := Network{Output: Linear{t.output.values[:training.Units], float64(t.output.values[training.Units])}}
	for _, unit := range t.hidden {
		network.Hidden = append(network.Hidden, t.scale.absorb(unit.values[:width], float64(unit.values[width])))
	}
	return network
}

// scalerOf standardises by rows drawn evenly from all the bags' rows.
func scalerOf(bags []Bag, random *rand.Rand) scaler {
	ends, total := make([]int, len(bags)), 0
	for i, bag := range bags {
		total += bag.Size
		ends[i] = total
	}
	sample := make([][]float32, scalerRows)
	for i := range sample {
		drawn := random.IntN(total)
		bag, _ := slices.BinarySearch(ends, drawn+1)
		sample[i] = bags[bag].Row(ends[bag]-1-drawn, nil)
	}
	return newScaler(sample)
}

// trainer holds a network in training. The last weight of each layer is its bias.
type trainer struct {
	Training
	scale  scaler
	hidden []*parameter
	output *parameter
	// Scratch space for one bag.
	rows, active [][]float32
}

// accumulate adds one bag's gradient to the parameters' slopes.
func (t *trainer) accumulate(bag Bag) {
	for len(t.rows) < bag.Size {
		t.rows, t.active = append(t.rows, nil), append(t.active, append(make([]float32, t.Units), 1))
	}
	logits := make([]float64, bag.Size)
	for i := range logits {
		row := bag.Row(i, t.rows[i][:0])
		t.scale.standardise(row)
		t.rows[i] = append(row, 1)
		for j, unit := range t.hidden {
			t.active[i][j] = max(dot(unit.values, t.rows[i]), 0)
		}
		logits[i] = float64(dot(t.output.values, t.active[i]))
	}
	pooled := floats.LogSumExp(logits)
	for i, logit := range logits {
		slope := residual(pooled, bag.Positive) * math.Exp(logit-pooled)
		if bag.Labels != nil {
			slope += t.RowWeight * residual(logit, bag.Labels[i])
		}
		blas32.Axpy(float32(slope), vector(t.active[i]), vector(t.output.slope))
		for j, unit := range t.hidden {
			if t.active[i][j] > 0 {
				blas32.Axpy(float32(slope)*t.output.values[j], vector(t.rows[i]), vector(unit.slope))
			}
		}
	}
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
