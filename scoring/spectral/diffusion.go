package spectral

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// The energy needs no eigenvector. With X = I − 2L, whose eigenvalues lie in [−1, 1], and Chebyshev's polynomials Tₖ:
//
//	exp(−2τL) = exp(−τ) exp(τX) = Σₖ (2 − δₖ₀) exp(−τ) Iₖ(τ) Tₖ(X)
//
// So it follows from the moments cᵀTₖ(X)c, and each product with the sparse X gives two of those.

// entry is one of a row of X.
type entry struct {
	column int
	value  float64
}

// moments are those of one contrast, computed as far as they have been asked for.
type moments struct {
	matrix [][]entry
	values []float64
	// previous and current are Tₖ₋₁(X)c and Tₖ(X)c.
	previous, current []float64
}

func newMoments(matrix [][]entry, c []float64) *moments {
	m := &moments{matrix: matrix, previous: make([]float64, len(c)), current: c, values: make([]float64, 0, 36)}
	m.advance(1)
	m.values = append(m.values, floats.Dot(c, c), floats.Dot(c, m.current), 2*floats.Dot(m.current, m.current)-floats.Dot(c, c))
	return m
}

// advance takes one step of Tₖ₊₁ = 2X·Tₖ − Tₖ₋₁. The first has a factor of 1.
func (m *moments) advance(factor float64) {
	for i, row := range m.matrix {
		sum := 0.0
		for _, e := range row {
			sum += e.value * m.current[e.column]
		}
		m.previous[i] = factor*sum - m.previous[i]
	}
	m.previous, m.current = m.current, m.previous
}

// first uses T₂ₖ₋₁ = 2·Tₖ·Tₖ₋₁ − T₁ and T₂ₖ = 2·Tₖ² − T₀.
func (m *moments) first(count int) []float64 {
	for len(m.values) < count {
		m.advance(2)
		m.values = append(m.values, 2*floats.Dot(m.current, m.previous)-m.values[1], 2*floats.Dot(m.current, m.current)-m.values[0])
	}
	return m.values[:count]
}

// diffuse returns cᵀexp(−2τL)c and its derivative in τ, within about 1e-14 of ‖c‖².
func (m *moments) diffuse(tau float64) (value, slope float64) {
	const nearZero = 1e-12
	if tau < nearZero {
		return m.values[0], m.values[1] - m.values[0]
	}
	// Miller's recurrence gives the Bessel functions from the highest order down, up to a factor: exp(−τ) Σₖ (2 − δₖ₀) Iₖ(τ) is 1.
	series := m.first(9 + int(8.3*math.Sqrt(tau)))
	above, bessel, total := 0.0, 1e-200, 0.0
	for k := len(series) - 1; k >= 0; k-- {
		below, times := above+2*float64(k)/tau*bessel, float64(min(k+1, 2))
		total += times * bessel
		value += times * bessel * series[k]
		slope += times * ((below+above)/2 - bessel) * series[k]
		above, bessel = bessel, below
	}
	return value / total, slope / total
}
