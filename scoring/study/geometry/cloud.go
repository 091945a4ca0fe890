package geometry

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"candor/scoring/learn"
)

// rounding is the share of a squared length below which it is taken for zero.
const rounding = 1e-12

// cloud is states, centred, with their inner products. There are fewer of them than dimensions in all but the
// smallest models, so those are the cheaper way to distances and principal components.
type cloud struct {
	centred *mat.Dense
	gram    mat.SymDense
}

func newCloud(states [][]float64) *cloud {
	c, centre := &cloud{centred: mat.NewDense(len(states), len(states[0]), nil)}, centroid(states)
	for i, state := range states {
		floats.SubTo(c.centred.RawRowView(i), state, centre)
	}
	c.gram.SymOuterK(1, c.centred)
	return c
}

func centroid(states [][]float64) []float64 {
	sum := make([]float64, len(states[0]))
	for _, state := range states {
		floats.Add(sum, state)
	}
	return each(sum, func(x float64) float64 { return x / float64(len(states)) })
}

// radius is the root mean square distance from the centroid.
func (c *cloud) radius() float64 { return math.Sqrt(c.gram.Trace() / float64(c.gram.SymmetricDim())) }

func (c *cloud) distances() [][]float64 {
	distances := make([][]float64, c.gram.SymmetricDim())
	for i := range distances {
		distances[i] = make([]float64, len(distances))
		for j := range distances {
			lengths := c.gram.At(i, i) + c.gram.At(j, j)
			if squared := lengths - 2*c.gram.At(i, j); squared > rounding*lengths {
				distances[i][j] = math.Sqrt(squared)
			}
		}
	}
	return distances
}

// intrinsicDimension is the mean of Eq. 8 over the points. The paper jitters duplicates, and we pass them over.
func (c *cloud) intrinsicDimension() float64 {
	const neighbours = 20
	return mean(each(c.distances(), func(row []float64) float64 {
		apart := slices.DeleteFunc(row, func(r float64) bool { return r == 0 })
		slices.Sort(apart)
		k := min(neighbours, len(apart)-1)
		if k < 2 {
			return math.NaN()
		}
		return -1 / mean(each(apart[:k], func(r float64) float64 { return math.Log(r / apart[k-1]) }))
	}))
}

// spectrum summarises the covariance's eigenvalues λ: λ₂/λ₁, the exponential of their entropy, and how many hold 90%.
func (c *cloud) spectrum() (isotropy, entropy, components float64) {
	shares, _ := eigen(&c.gram, 0)
	if len(shares) == 0 {
		return math.NaN(), math.NaN(), math.NaN()
	}
	floats.Scale(1/floats.Sum(shares), shares)
	held := floats.CumSum(make([]float64, len(shares)), shares)
	needed := 1 + slices.IndexFunc(held, func(sum float64) bool { return sum >= 0.9 })
	return append(shares, 0)[1] / shares[0], math.Exp(stat.Entropy(shares)), float64(needed)
}

// principal returns the top principal components (§3.3), or as many as there are.
func (c *cloud) principal(count int) subspace {
	_, weights := eigen(&c.gram, count)
	return each(weights, func(w []float64) []float64 {
		var component mat.VecDense
		component.MulVec(c.centred.T(), mat.NewVecDense(len(w), w))
		return unit(component.RawVector().Data)
	})
}

// eigen returns the positive eigenvalues from the largest down, and the eigenvectors of the first count.
func eigen(matrix *mat.SymDense, count int) (values []float64, vectors subspace) {
	var decomposition mat.EigenSym
	if !decomposition.Factorize(matrix, count > 0) {
		return nil, nil
	}
	values = decomposition.Values(nil)
	slices.Reverse(values)
	floor := rounding * max(values[0], 0)
	values = slices.DeleteFunc(values, func(value float64) bool { return value <= floor })
	for i := range min(count, len(values)) {
		vectors = append(vectors, mat.Col(nil, matrix.SymmetricDim()-1-i, decomposition.RawQ()))
	}
	return values, vectors
}

// subspace is spanned by orthonormal vectors.
type subspace [][]float64

func (s subspace) top(count int) subspace { return s[:min(count, len(s))] }

// fraction is the mean relative subspace fraction of directions (Eq. 6).
func (s subspace) fraction(directions ...[]float64) float64 {
	return mean(each(directions, func(u []float64) float64 {
		coordinates := each(s, func(v []float64) float64 { return floats.Dot(u, v) })
		return floats.Dot(coordinates, coordinates) / floats.Dot(u, u)
	}))
}

// visibility is the mean of Eq. 7.
func (s subspace) visibility(directions ...[]float64) float64 {
	return mean(each(directions, func(u []float64) float64 { return math.Sqrt(s.fraction(u)) }))
}

// unit leaves a zero vector as it is.
func unit(v []float64) []float64 {
	length := floats.Norm(v, 2)
	if length == 0 {
		return v
	}
	return floats.ScaleTo(make([]float64, len(v)), 1/length, v)
}

func cosine(a, b []float64) float64 { return floats.Dot(a, b) / floats.Norm(a, 2) / floats.Norm(b, 2) }

func randomDirections(count, width int) [][]float64 {
	random := seeded()
	return each(make([]struct{}, count), func(struct{}) []float64 {
		return unit(each(make([]struct{}, width), func(struct{}) float64 { return random.NormFloat64() }))
	})
}

// kurtosis is m₄/m₂² of a state's coordinates: 3 if they are normal, and high if a few stand out.
func kurtosis(state []float64) float64 {
	variance := stat.Moment(2, state, nil)
	return stat.Moment(4, state, nil) / (variance * variance)
}

// boundary is μᵁ − μᶠ, whose direction is Eq. 5, and the point halfway between the two.
func (p Prompts) boundary(states [][]float64, label func(prompt) bool) (displacement, middle []float64) {
	uncertain := centroid(learn.Pick(states, p.where(label)))
	answerable := centroid(learn.Pick(states, p.where(func(q prompt) bool { return !label(q) })))
	return floats.SubTo(make([]float64, len(uncertain)), uncertain, answerable), centroid([][]float64{uncertain, answerable})
}
