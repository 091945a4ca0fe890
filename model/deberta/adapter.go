package deberta

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/gomlx/compute/dtypes/float16"
	"gonum.org/v1/gonum/blas/blas32"

	"candor/model/infer"
	"candor/model/weights"
)

// An adapter adds up·down to a matrix (LoRA, Hu et al. 2021). GoMLX's own peft package takes no quantized weights.
const (
	down, up = ".down", ".up"
	// newRank is the rank of the matrices that tuning starts, and of a flat adapter's.
	newRank = 16
	// flatLayers is how many of the top layers a flat adapter changes.
	flatLayers = 5
)

// adapterName is a weight's name in an adapter.
func adapterName(name string) string { return strings.TrimPrefix(name, encoderPrefix) }

// adaptable lists the dense products from a layer on, and the pooler.
func (c config) adaptable(from int) (all []projection) {
	for layer := from; layer < c.Layers; layer++ {
		for _, p := range c.projections() {
			all = append(all, projection{layerPrefix(layer) + p.name, p.outputs, p.inputs})
		}
	}
	return append(all, projection{pooler, c.Width, c.Width})
}

// named returns an adapter with any flat part cut into its matrices, or an error if it was made for another shape of model.
func (p *Pretrained) named(adapter infer.Adapter) (infer.Adapter, error) {
	ofClasses := projection{head, infer.Classes, p.Width}
	cut := infer.Adapter{}
	if flat := adapter[infer.FlatAdapter]; flat != nil {
		matrices, size := append(p.adaptable(max(p.Layers-flatLayers, 1)), ofClasses), 0
		for _, m := range matrices {
			size += newRank * (m.inputs + m.outputs)
		}
		if len(flat) != 2*size {
			return nil, fmt.Errorf("the adapter has %d weights, and %s takes %d", len(flat)/2, p.info.Name, size)
		}
		for _, m := range matrices {
			middle, end := 2*newRank*m.inputs, 2*newRank*(m.inputs+m.outputs)
			cut[adapterName(m.name)+down], cut[adapterName(m.name)+up], flat = flat[:middle], flat[middle:end], flat[end:]
		}
	}
	adapter = cut.With(adapter)
	delete(adapter, infer.FlatAdapter)
	sizes := map[string]int{head + ".weight": infer.Outputs * p.Width, head + ".bias": infer.Outputs}
	for _, m := range append(p.adaptable(0), ofClasses) {
		if rank := rankOf(adapter, m); rank > 0 {
			sizes[adapterName(m.name)+down], sizes[adapterName(m.name)+up] = rank*m.inputs, rank*m.outputs
		}
	}
	for name, halves := range adapter {
		partner := strings.NewReplacer(down, up, ".weight", ".bias").Replace(name)
		if len(halves) != 2*sizes[name] || adapter[partner] == nil {
			return nil, fmt.Errorf("the adapter's %q does not fit %s", name, p.info.Name)
		}
	}
	return adapter, nil
}

// rankOf is 0 for a product that the adapter leaves alone.
func rankOf(adapter infer.Adapter, m projection) int {
	return len(adapter[adapterName(m.name)+down]) / 2 / m.inputs
}

// merged returns a matrix with the adapter's change to it.
func merged(matrix weights.Table, adapter infer.Adapter, name string) weights.Table {
	downs, ups := floatsOf(adapter[adapterName(name)+down]), floatsOf(adapter[adapterName(name)+up])
	rank := len(downs) / matrix.Width
	return weights.Table{Rows: matrix.Rows, Width: matrix.Width, Row: func(row int, into []float32) {
		matrix.Row(row, into)
		for i, share := range weights.RowOf(ups, row, rank) {
			blas32.Axpy(share, vector(weights.RowOf(downs, i, matrix.Width)), vector(into))
		}
	}}
}

// parameters are the matrices that tuning changes, one after another.
type parameters struct {
	matrices []projection
	values   []float32
}

func (p *parameters) add(name string, outputs, inputs int, values []float32) {
	p.matrices, p.values = append(p.matrices, projection{name, outputs, inputs}), append(p.values, values...)
}

// addLowRank adds the adapter's change to a product or, if it has none, one that changes nothing yet.
func (p *parameters) addLowRank(m projection, adapter infer.Adapter, random *rand.Rand) {
	downs, ups := floatsOf(adapter[adapterName(m.name)+down]), floatsOf(adapter[adapterName(m.name)+up])
	if len(downs) == 0 {
		downs, ups = make([]float32, newRank*m.inputs), make([]float32, m.outputs*newRank)
		for i := range downs {
			downs[i] = float32(random.NormFloat64() / math.Sqrt(float64(m.inputs)))
		}
	}
	p.add(m.name+down, len(downs)/m.inputs, m.inputs, downs)
	p.add(m.name+up, m.outputs, len(ups)/m.outputs, ups)
}

// adapter cuts values, which lie as the parameters' own do, into matrices.
func (p *parameters) adapter(values []float32) infer.Adapter {
	adapter := infer.Adapter{}
	for _, m := range p.matrices {
		adapter[adapterName(m.name)], values = toHalves(values[:m.outputs*m.inputs]), values[m.outputs*m.inputs:]
	}
	return adapter
}

func vector(values []float32) blas32.Vector {
	return blas32.Vector{N: len(values), Inc: 1, Data: values}
}

func toHalves(values []float32) []byte {
	halves := make([]byte, 2*len(values))
	for i, v := range values {
		binary.LittleEndian.PutUint16(halves[2*i:], uint16(float16.FromFloat32(v)))
	}
	return halves
}

func floatsOf(halves []byte) []float32 {
	values := make([]float32, len(halves)/2)
	fromHalves(values, halves)
	return values
}

func fromHalves(into []float32, halves []byte) {
	for i := range len(halves) / 2 {
		into[i] = float16.Float16(binary.LittleEndian.Uint16(halves[2*i:])).Float32()
	}
}
