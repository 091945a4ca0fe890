package decoder

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
)

// Intercept lets a test see each call of the model's graphs, and fail it. tokens is the first input's length.
func (m *Model) Intercept(see func(g *graph.Graph, tokens int) error) {
	m.decoder.Observe = func(g *graph.Graph, first *tensors.Tensor) error { return see(g, first.Shape().Dim(0)) }
	m.head.Observe, m.anatomy.Observe, m.repair.Observe = m.decoder.Observe, m.decoder.Observe, m.decoder.Observe
}
