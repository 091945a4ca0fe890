package model

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
)

// AsGPU makes a CPU device build the graphs and batches that a GPU would.
func (d *Device) AsGPU() *Device {
	d.layout = gpuLayout
	return d
}

// Intercept lets a test see each call of the model's graphs, and fail it. tokens is the first input's length.
func (m *Model) Intercept(see func(g *graph.Graph, tokens int) error) {
	m.decoder, m.head = intercepted{m.decoder.(*mlmodel.Exec), see}, intercepted{m.head.(*mlmodel.Exec), see}
}

type intercepted struct {
	*mlmodel.Exec
	see func(*graph.Graph, int) error
}

func (i intercepted) Call(args ...any) ([]*tensors.Tensor, error) {
	outputs, g, err := i.CallWithGraph(args...)
	if err != nil {
		return nil, err
	}
	return outputs, i.see(g, args[0].(*tensors.Tensor).Shape().Dim(0))
}
