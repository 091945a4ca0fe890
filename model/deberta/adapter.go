package deberta

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/gomlx/compute/dtypes/float16"
	"github.com/gomlx/gomlx/core/graph"

	"candor/model/infer"
)

// An adapter adds up·down·x to each product of the top layers and of the classifier (LoRA, Hu et al. 2021).
// GoMLX's own peft package takes no quantized weights.
const (
	adaptedLayers = 5
	rank          = 16
)

// adapterMatrices lists an adapter's matrices in the order that it stores them, each as [outputs, inputs].
func (c config) adapterMatrices() []projection {
	var all []projection
	add := func(name string, outputs, inputs int) {
		all = append(all, projection{name + ".down", rank, inputs}, projection{name + ".up", outputs, rank})
	}
	for layer := c.frozenLayers(); layer < c.Layers; layer++ {
		for _, p := range c.projections() {
			add(layerPrefix(layer)+p.name, p.outputs, p.inputs)
		}
	}
	add(pooler, c.Width, c.Width)
	add(classifier, infer.Classes, c.Width)
	return all
}

// newAdapter returns the weights of an adapter that changes nothing yet.
func (c config) newAdapter() []float32 {
	random := rand.New(rand.NewPCG(1, 1))
	var all []float32
	for _, m := range c.adapterMatrices() {
		values := make([]float32, m.inputs*m.outputs)
		if strings.HasSuffix(m.name, ".down") {
			for i := range values {
				values[i] = float32(random.NormFloat64() / math.Sqrt(float64(m.inputs)))
			}
		}
		all = append(all, values...)
	}
	return all
}

// adapt cuts an adapter's weights into its matrices for the network to use, and returns them in order.
func (n *network) adapt(flat *graph.Node) []*graph.Node {
	var matrices []*graph.Node
	n.adapter = map[string]*graph.Node{}
	start := 0
	for _, m := range n.adapterMatrices() {
		end := start + m.inputs*m.outputs
		n.adapter[m.name] = graph.Reshape(graph.Slice(flat, graph.AxisRange(start, end)), m.outputs, m.inputs)
		matrices, start = append(matrices, n.adapter[m.name]), end
	}
	return matrices
}

func toHalves(values []float32) []byte {
	halves := make([]byte, 2*len(values))
	for i, v := range values {
		binary.LittleEndian.PutUint16(halves[2*i:], uint16(float16.FromFloat32(v)))
	}
	return halves
}

func fromHalves(into []float32, halves []byte) {
	for i := range len(halves) / 2 {
		into[i] = float16.Float16(binary.LittleEndian.Uint16(halves[2*i:])).Float32()
	}
}
