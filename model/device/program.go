package device

import (
	"fmt"
	"sync"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
)

// How many input shapes a program runs before it is recompiled. A GPU's shapes are padded, so it seldom gets there.
const cpuShapes, gpuShapes = 64, 1024

// Program is a graph with its weights. It is safe for concurrent use.
type Program struct {
	// Observe, if set, sees each call's graph and first input, and may fail the call. Set it before any call.
	Observe func(*graph.Graph, *tensors.Tensor) error

	device  *Device
	compile func() *mlmodel.Exec
	// maxShapes is zero if the program is never recompiled.
	maxShapes int
	// first ran the warm-up. It is kept, because the packed weights are freed with the last graph that uses them.
	first *mlmodel.Exec

	running sync.RWMutex
	exec    *mlmodel.Exec
	mu      sync.Mutex
	shapes  map[string]*graph.Graph
}

// GraphFunc builds a graph's outputs from its inputs and the weights in the scope's store.
// It may be called for several input shapes at once.
type GraphFunc = func(scope *mlmodel.Scope, inputs []*graph.Node) []*graph.Node

// Compile returns a program for inputs of few distinct shapes: it keeps what it compiles for each.
// The program owns the store. dynamicAxes, if given, names each input's axes, with "" for a static one.
func (d *Device) Compile(store *mlmodel.Store, build GraphFunc, dynamicAxes ...[]string) *Program {
	compile := func() *mlmodel.Exec {
		exec := mlmodel.MustNewExec(d.Backend, store, build).DonateStore()
		exec.SetMaxCache(-1) // Its default refuses a 33rd shape.
		if len(dynamicAxes) > 0 {
			return exec.WithDynamicAxes(dynamicAxes...)
		}
		return exec
	}
	first := compile()
	return &Program{device: d, compile: compile, first: first, exec: first, shapes: map[string]*graph.Graph{}}
}

// CompileForManyShapes is Compile for inputs whose shapes follow the traffic. A backend keeps about a megabyte
// for every shape that it has seen, and only recompiling frees that.
func (d *Device) CompileForManyShapes(store *mlmodel.Store, build GraphFunc, dynamicAxes ...[]string) *Program {
	p := d.Compile(store, build, dynamicAxes...)
	p.maxShapes = cpuShapes
	if d.GPU {
		p.maxShapes = gpuShapes
	}
	return p
}

// Call runs the graph on inputs followed by kept. It frees inputs but not kept. The caller frees the outputs.
func (p *Program) Call(inputs []*tensors.Tensor, kept ...any) ([]*tensors.Tensor, error) {
	var args []any
	var shape []byte
	defer Free(inputs...)
	for _, input := range inputs {
		args, shape = append(args, input), fmt.Append(shape, input.Shape().Dimensions)
	}
	if p.maxShapes > 0 && p.needsRecompile() {
		p.recompile()
	}
	p.running.RLock()
	defer p.running.RUnlock()
	outputs, g, err := p.exec.CallWithGraph(append(args, kept...)...)
	if err == nil && p.Observe != nil {
		err = p.Observe(g, inputs[0])
	}
	if g != nil && p.maxShapes > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.shapes[fmt.Sprint(string(shape), g.GraphId())] = g
	}
	return outputs, p.device.diagnose(err)
}

func (p *Program) needsRecompile() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.shapes) >= p.maxShapes || len(p.shapes) > 0 && p.exec == p.first
}

func (p *Program) recompile() {
	p.running.Lock()
	defer p.running.Unlock()
	if !p.needsRecompile() { // Another call got here first.
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.dropGraphs()
	p.exec, p.shapes = p.compile(), map[string]*graph.Graph{}
}

// dropGraphs leaves the weights alone, which finalizing their Exec would not.
func (p *Program) dropGraphs() {
	for _, g := range p.shapes {
		if p.exec != p.first {
			g.Finalize()
		}
	}
}

// Close frees the graphs and the weights. No call may be under way or follow.
func (p *Program) Close() {
	p.dropGraphs()
	p.first.Finalize()
}
