package device

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
)

// StepFunc is like GraphFunc. Its first outputs stay on the device, and the others are copied out as float32.
type StepFunc = func(scope *mlmodel.Scope, inputs []*graph.Node) (resident, fetched []*graph.Node)

// Step is a Program that serves traffic. Each copy to or from a GPU waits for the device, so there a step's inputs
// travel as one vector, and so do its fetched outputs.
type Step struct {
	*Program
	// resident has the number of resident outputs by the number of inputs, which is how a StepFunc tells its graphs apart.
	resident sync.Map

	mu       sync.Mutex
	byShapes map[string]*packing
	byLength map[int]*packing
}

// packing is the layout of those two vectors for one set of input shapes. No two have the same length, which is how a graph finds its own.
type packing struct {
	inputs  []shapes.Shape
	offsets []int
	length  int
	fetched atomic.Pointer[[]int]
}

// alignment lets the GPU's kernels read each input 16 bytes at a time.
const alignment = 64

// CompileStep is CompileForManyShapes for a StepFunc. Inputs are float32 or int32. A GPU compiles each shape apart, so pad them.
func (d *Device) CompileStep(store *mlmodel.Store, build StepFunc, dynamicAxes ...[]string) *Step {
	s := &Step{byShapes: map[string]*packing{}, byLength: map[int]*packing{}}
	plain := func(scope *mlmodel.Scope, in []*graph.Node) (resident, fetched []*graph.Node) {
		resident, fetched = build(scope, in)
		s.resident.Store(len(in), len(resident))
		for i, output := range fetched {
			fetched[i] = graph.ConvertDType(output, dtypes.Float32)
		}
		return resident, fetched
	}
	if !d.GPU {
		s.Program = d.CompileForManyShapes(store, func(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
			resident, fetched := plain(scope, in)
			return slices.Concat(resident, fetched)
		}, dynamicAxes...)
		return s
	}
	s.Program = d.CompileForManyShapes(store, func(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
		s.mu.Lock()
		p := s.byLength[in[0].Shape().Size()]
		s.mu.Unlock()
		resident, fetched := plain(scope, append(p.unpack(in[0]), in[1:]...))
		return append(resident, p.join(fetched)...)
	})
	return s
}

// Run is like Call. The caller frees the resident outputs.
func (s *Step) Run(inputs []*tensors.Tensor, kept ...any) (resident []*tensors.Tensor, fetched [][]float32, err error) {
	var p *packing
	count := len(inputs) + len(kept)
	if s.device.GPU {
		p = s.packingOf(inputs)
		inputs = []*tensors.Tensor{p.pack(inputs)}
	}
	outputs, err := s.Call(inputs, kept...)
	if err != nil {
		return nil, nil, err
	}
	staying, _ := s.resident.Load(count)
	resident = outputs[:staying.(int)]
	for _, output := range outputs[len(resident):] {
		values, err := s.device.Take(output)
		if err != nil {
			Free(outputs...)
			return nil, nil, err
		}
		if p != nil {
			return resident, p.split(values), nil
		}
		fetched = append(fetched, values)
	}
	return resident, fetched, nil
}

func (s *Step) packingOf(inputs []*tensors.Tensor) *packing {
	p := &packing{}
	for _, input := range inputs {
		p.inputs, p.offsets = append(p.inputs, input.Shape()), append(p.offsets, p.length)
		p.length += (input.Size() + alignment - 1) / alignment * alignment
	}
	key := fmt.Sprint(p.inputs)
	s.mu.Lock()
	defer s.mu.Unlock()
	if known := s.byShapes[key]; known != nil {
		return known
	}
	for s.byLength[p.length] != nil {
		p.length++
	}
	s.byShapes[key], s.byLength[p.length] = p, p
	return p
}

// pack copies the inputs' bytes into one vector, and frees them.
func (p *packing) pack(inputs []*tensors.Tensor) *tensors.Tensor {
	defer Free(inputs...)
	packed := tensors.FromShape(shapes.Make(dtypes.Int32, p.length))
	_ = packed.MutableBytes(func(into []byte) { // Tensors on the host can't fail.
		for i, input := range inputs {
			_ = input.ConstBytes(func(data []byte) { copy(into[p.offsets[i]*dtypes.Int32.Size():], data) })
		}
	})
	return packed
}

func (p *packing) unpack(packed *graph.Node) (inputs []*graph.Node) {
	for i, shape := range p.inputs {
		part := graph.Slice(packed, graph.AxisRange(p.offsets[i], p.offsets[i]+shape.Size()))
		inputs = append(inputs, graph.Reshape(graph.Bitcast(part, shape.DType), shape.Dimensions...))
	}
	return inputs
}

// join returns the outputs as one vector, unless there are none.
func (p *packing) join(outputs []*graph.Node) []*graph.Node {
	if len(outputs) == 0 {
		return nil
	}
	sizes := make([]int, len(outputs))
	for i, output := range outputs {
		outputs[i], sizes[i] = graph.Reshape(output, -1), output.Shape().Size()
	}
	p.fetched.Store(&sizes)
	return []*graph.Node{graph.Concatenate(outputs, 0)}
}

func (p *packing) split(joined []float32) (outputs [][]float32) {
	for _, size := range *p.fetched.Load() {
		outputs, joined = append(outputs, joined[:size:size]), joined[size:]
	}
	return outputs
}
