// Package spectral computes hallucination energy on a hypergraph (Grounding the Ungrounded, Eqs. 12 to 21).
package spectral

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
)

// minWeight keeps degrees positive where a low temperature would make every weight of a node underflow.
const minWeight = 1e-30

// Block is a family of hyperedges.
type Block struct {
	Coefficient float64 `json:"coefficient"`
	Eta         float64 `json:"eta"`
	Edges       [][]int `json:"edges"`
}

// Spectrum is the eigendecomposition of a normalised Laplacian.
type Spectrum struct {
	Degrees []float64
	// Eigenvalues are in ascending order.
	Eigenvalues  []float64
	eigenvectors mat.Dense
}

// New decomposes L = I − D^−½ A D^−½ for nodes with distortions delta, each of which lies on some edge:
//
//	w(e) = coefficient · exp(−η Σ_{a,b∈e} |Δₐ − Δ_b| / (|e| T))
//	A(a, b) = Σ_{e∋a,b} w(e)/|e|,  D(a) = Σ_{e∋a} w(e)
//
// The blocks are summed before they are normalised, or they would share no null vector.
func New(delta []float64, blocks []Block, temperature float64) (*Spectrum, error) {
	n := len(delta)
	s := &Spectrum{Degrees: make([]float64, n)}
	matrix := make([]float64, n*n)
	for _, block := range blocks {
		for _, edge := range block.Edges {
			size, spread := float64(len(edge)), 0.0
			for _, a := range edge {
				for _, b := range edge {
					spread += math.Abs(delta[a] - delta[b])
				}
			}
			weight := max(block.Coefficient*math.Exp(-block.Eta*spread/(size*temperature)), minWeight)
			for _, a := range edge {
				s.Degrees[a] += weight
				for _, b := range edge {
					matrix[a*n+b] += weight / size
				}
			}
		}
	}
	for a := range n {
		for b := range n {
			matrix[a*n+b] /= -math.Sqrt(s.Degrees[a] * s.Degrees[b])
		}
		matrix[a*n+a]++
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(n, matrix), true) {
		return nil, errors.New("the Laplacian's eigendecomposition did not converge")
	}
	s.Eigenvalues = eigen.Values(nil)
	for i, value := range s.Eigenvalues {
		s.Eigenvalues[i] = max(value, 0)
	}
	eigen.VectorsTo(&s.eigenvectors)
	return s, nil
}

// Contrast is c = D^−½ (δₓ − δ_Π(x)) in the eigenbasis.
type Contrast struct {
	eigenvalues []float64
	power       []float64 // ⟨uᵢ, c⟩²
	norm        float64   // ‖c‖²
}

// Contrast sets node x against its nearest admissible node. It is zero when x is that node.
func (s *Spectrum) Contrast(x, nearest int) Contrast {
	c := Contrast{eigenvalues: s.Eigenvalues, power: make([]float64, len(s.Eigenvalues))}
	for i := range c.power {
		projection := s.eigenvectors.At(x, i)/math.Sqrt(s.Degrees[x]) - s.eigenvectors.At(nearest, i)/math.Sqrt(s.Degrees[nearest])
		c.power[i] = projection * projection
		c.norm += c.power[i]
	}
	return c
}

// Energy is the energy at one diffusion time.
type Energy struct{ Value, Lower, Upper, Slope float64 }

// At returns E(τ) = Σᵢ exp(−2τλᵢ) ⟨uᵢ, c⟩², its bounds exp(−2τλ_max) ‖c‖² and exp(−2τλ₂) ‖c‖², and dE/dτ (Eq. 21).
func (c Contrast) At(tau float64) Energy {
	e := Energy{
		Lower: math.Exp(-2*tau*c.largest()) * c.norm,
		Upper: math.Exp(-2*tau*c.eigenvalues[1]) * c.norm,
	}
	for i, eigenvalue := range c.eigenvalues {
		term := math.Exp(-2*tau*eigenvalue) * c.power[i]
		e.Value += term
		e.Slope -= 2 * eigenvalue * term
	}
	return e
}

// LimitTau lowers tau, as far as 0, until the lower bound is at least floor (Eq. 20). An admissible node is exempt.
func (c Contrast) LimitTau(tau, floor float64) float64 {
	if c.norm == 0 || floor == 0 {
		return tau
	}
	return max(0, min(tau, math.Log(c.norm/floor)/(2*c.largest())))
}

func (c Contrast) largest() float64 { return c.eigenvalues[len(c.eigenvalues)-1] }
