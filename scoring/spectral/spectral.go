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

// Spectrum is a normalised Laplacian with its eigenvalues.
type Spectrum struct {
	Degrees []float64
	// Eigenvalues are in ascending order.
	Eigenvalues []float64
	// reflected is I − 2L, without its zeros.
	reflected [][]entry
}

// New builds L = I − D^−½ A D^−½ for nodes with distortions delta, each of which lies on some edge:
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
	s.reflected = make([][]entry, n)
	entries := make([]entry, 0, 16*n)
	for a := range n {
		row, first := matrix[a*n:][:n], len(entries)
		for b, weight := range row {
			if weight != 0 {
				row[b] = -weight / math.Sqrt(s.Degrees[a]*s.Degrees[b])
				entries = append(entries, entry{b, -2 * row[b]})
			}
			if a == b {
				row[b], entries[len(entries)-1].value = row[b]+1, entries[len(entries)-1].value-1
			}
		}
		s.reflected[a] = entries[first:]
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(n, matrix), false) {
		return nil, errors.New("the Laplacian's eigendecomposition did not converge")
	}
	s.Eigenvalues = eigen.Values(nil)
	for i, value := range s.Eigenvalues {
		s.Eigenvalues[i] = max(value, 0)
	}
	return s, nil
}

// Contrast is c = D^−½ (δₓ − δ_Π(x)). It is not safe for concurrent use.
type Contrast struct {
	eigenvalues []float64
	moments     *moments // It is nil if c is zero.
	norm        float64  // ‖c‖²
}

// Contrast sets node x against its nearest admissible node. It is zero when x is that node.
func (s *Spectrum) Contrast(x, nearest int) Contrast {
	if x == nearest {
		return Contrast{eigenvalues: s.Eigenvalues}
	}
	c := make([]float64, len(s.Degrees))
	c[x], c[nearest] = 1/math.Sqrt(s.Degrees[x]), -1/math.Sqrt(s.Degrees[nearest])
	return Contrast{s.Eigenvalues, newMoments(s.reflected, c), 1/s.Degrees[x] + 1/s.Degrees[nearest]}
}

// Energy is the energy at one diffusion time.
type Energy struct{ Value, Lower, Upper, Slope float64 }

// At returns E(τ) = Σᵢ exp(−2τλᵢ) ⟨uᵢ, c⟩², its bounds exp(−2τλ_max) ‖c‖² and exp(−2τλ₂) ‖c‖², and dE/dτ (Eq. 21).
func (c Contrast) At(tau float64) Energy {
	if c.moments == nil {
		return Energy{}
	}
	e := Energy{Lower: math.Exp(-2*tau*c.largest()) * c.norm, Upper: math.Exp(-2*tau*c.eigenvalues[1]) * c.norm}
	value, slope := c.moments.diffuse(tau)
	e.Value, e.Slope = min(max(value, e.Lower), c.norm), min(slope, 0) // Rounding could take them past these.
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
