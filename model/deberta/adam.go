package deberta

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/blas/blas32"
)

// adam holds the running means of the gradient, of its square and of its norm.
type adam struct {
	mean, square []float32
	norm         float32
	steps        float64
}

func (a *adam) update(values, gradient []float32, rate float64) {
	const beta1, beta2, epsilon = 0.9, 0.99, 1e-7
	// One mislabelled example can give a huge gradient, so none may be over twice the usual size.
	norm := blas32.Nrm2(vector(gradient)) + epsilon
	a.norm = cmp.Or(a.norm, norm)
	clip := min(1, 2*a.norm/norm)
	a.norm += (clip*norm - a.norm) / 20
	a.steps++
	stride := float32(rate * math.Sqrt(1-math.Pow(beta2, a.steps)) / (1 - math.Pow(beta1, a.steps)))
	for i, slope := range gradient {
		slope *= clip
		a.mean[i] = beta1*a.mean[i] + (1-beta1)*slope
		a.square[i] = beta2*a.square[i] + (1-beta2)*slope*slope
		values[i] -= stride * a.mean[i] / (float32(math.Sqrt(float64(a.square[i]))) + epsilon)
	}
}
