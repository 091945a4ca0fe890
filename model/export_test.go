package model

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
)

// AsGPU makes a CPU device build the graphs and batches that a GPU would.
func (d *Device) AsGPU() *Device {
	d.layout = gpuLayout
	return d
}

// Intercept lets a test see each call of the model's graphs, and fail it. tokens is the first input's length.
func (m *Model) Intercept(see func(g *graph.Graph, tokens int) error) {
	m.decoder.observe = func(g *graph.Graph, first *tensors.Tensor) error { return see(g, first.Shape().Dim(0)) }
	m.head.observe, m.anatomy.observe = m.decoder.observe, m.decoder.observe
}
