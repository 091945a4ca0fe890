package decoder

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
)

// Manifold repair is steering with a basis: h ← h + blend·(Proj(h) − h) + shift. Only the studies ask for it, so it
// has a graph of its own. That graph takes two more inputs after the cache: the blends, [tokens, taps, 1], and the
// basis, [components, width].

func (c Config) repairAxes() [][]string {
	return append(c.dynamicAxes(), []string{"tokens", "", ""}, []string{"", ""})
}

func (c Config) repairGraph(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	blends, basis := in[len(in)-2], in[len(in)-1]
	return c.forward(scope, in, func(x *graph.Node, tap int) *graph.Node {
		projected := graph.Einsum("tc,cw->tw", graph.Einsum("tw,cw->tc", x, basis), basis)
		return graph.Add(graph.Add(x, graph.Mul(atTap(blends, tap), graph.Sub(projected, x))), atTap(in[inShift], tap))
	})
}

func (r row) repaired() bool { return r.steered() && r.steer.Basis != nil }

// callRepair runs a step of which at least one row is repaired.
func (m *Model) callRepair(s *step, inputs []*tensors.Tensor, cache []any) ([]*tensors.Tensor, error) {
	tokens, taps, width := inputs[inEmbeddings].Shape().Dim(0), len(m.info.Layers), m.config.Width
	flatBlends := make([]float32, tokens*taps)
	var flatBasis []float32
	for token, steer := range steeredTokens(s.rows) {
		flatBlends[token*taps+steer.Tap] = steer.Blend
		if steer.Basis != nil {
			flatBasis = steer.Basis
		}
	}
	blends := tensors.FromFlatDataAndDimensions(flatBlends, tokens, taps, 1)
	defer blends.MustFinalizeAll()
	basis := tensors.FromFlatDataAndDimensions(flatBasis, len(flatBasis)/width, width)
	defer basis.MustFinalizeAll()
	return m.repair.Call(inputs, append(cache, blends, basis)...)
}
