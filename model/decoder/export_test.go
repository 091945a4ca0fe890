package decoder

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
)

// Intercept lets a test see each call of the model's graphs.
func (m *Model) Intercept(see func(g *graph.Graph) error) {
	m.anatomy.Observe = func(g *graph.Graph, _ *tensors.Tensor) error { return see(g) }
	m.head.Observe, m.headWithLogits.Observe, m.comparer.Observe = m.anatomy.Observe, m.anatomy.Observe, m.anatomy.Observe
	for _, decoder := range m.decoders {
		decoder.Observe = m.anatomy.Observe
	}
}

// Device is what the model runs on.
func (m *Model) Device() *device.Device { return m.device }
