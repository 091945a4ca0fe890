package decoder

import (
	"iter"
	"slices"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
	"candor/model/weights"
)

// Steering adds a shift to the residual stream. Manifold repair is steering with a basis: h ← h + blend·(Proj(h) − h) + shift.
// Its graphs take two more inputs after the cache: the blends, [tokens, taps, 1], and the basis, [components, width].
var repairAxes = [][]string{{"tokens", "", ""}, {"", ""}}

// steer edits the residual stream at a tapped layer.
func (n network) steer(x *graph.Node, tap int) *graph.Node {
	atTap := func(byTap *graph.Node) *graph.Node {
		return graph.ConvertDType(graph.Squeeze(graph.Slice(byTap, graph.AxisRange(), graph.AxisElem(tap)), 1), x.DType())
	}
	if n.repairs {
		blends, basis := n.in[len(n.in)-2], graph.ConvertDType(n.in[len(n.in)-1], x.DType())
		projected := graph.Einsum("tc,cw->tw", graph.Einsum("tw,cw->tc", x, basis), basis)
		x = graph.Add(x, graph.Mul(atTap(blends), graph.Sub(projected, x)))
	}
	if n.in[inShift].Shape().Dim(-1) > 1 {
		x = graph.Add(x, atTap(n.in[inShift]))
	}
	return x
}

func (r row) steered() bool  { return r.steers(r.End - 1) }
func (r row) repaired() bool { return r.steered() && r.steer.Basis != nil }

// shifts lays out the steering vectors of the rows' positions.
func (c Config) shifts(rows []row, tokens int) *tensors.Tensor {
	taps, width := len(c.tappedLayers()), 1
	if slices.ContainsFunc(rows, row.steered) {
		width = c.Width
	}
	shifts := make([]float32, tokens*taps*width)
	for token, steer := range steeredTokens(rows) {
		copy(weights.RowOf(shifts, token*taps+steer.Tap, width), steer.Shift)
	}
	return tensors.FromFlatDataAndDimensions(shifts, tokens, taps, width)
}

// repairInputs lays out the blends and the basis of a step in which at least one row is repaired.
func (c Config) repairInputs(rows []row, tokens int) (blends, basis *tensors.Tensor) {
	taps := len(c.tappedLayers())
	flatBlends := make([]float32, tokens*taps)
	var flatBasis []float32
	for token, steer := range steeredTokens(rows) {
		flatBlends[token*taps+steer.Tap] = steer.Blend
		if steer.Basis != nil {
			flatBasis = steer.Basis
		}
	}
	return tensors.FromFlatDataAndDimensions(flatBlends, tokens, taps, 1),
		tensors.FromFlatDataAndDimensions(flatBasis, len(flatBasis)/c.Width, c.Width)
}

// steeredTokens yields each steered token's index in the step, with its steering.
func steeredTokens(rows []row) iter.Seq2[int, *infer.Steering] {
	return func(yield func(int, *infer.Steering) bool) {
		token := 0
		for _, r := range rows {
			for position := r.Start; position < r.End; position, token = position+1, token+1 {
				if r.steers(position) && !yield(token, r.steer) {
					return
				}
			}
		}
	}
}
