package model

import (
	"fmt"
	"sync"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
)

// mostShapes is how many shapes of input a program runs before it is compiled afresh.
const mostShapes = 64

// program is a graph with its weights. For every shape of input that it has seen, the CPU backend keeps about a megabyte,
// and real traffic has shapes without end. Only a new compilation gives that back.
type program struct {
	compile func() *mlmodel.Exec
	renews  bool
	// first ran the warm-up. It is kept, because the packed weights go with the last graph that uses them.
	first *mlmodel.Exec
	// observe, if set, sees each call's graph and first input, and may fail the call.
	observe func(*graph.Graph, *tensors.Tensor) error

	running sync.RWMutex
	exec    *mlmodel.Exec
	mu      sync.Mutex
	shapes  map[string]*graph.Graph
}

func newProgram(renews bool, compile func() *mlmodel.Exec) *program {
	first := compile()
	return &program{compile: compile, renews: renews, first: first, exec: first, shapes: map[string]*graph.Graph{}}
}

// call frees inputs, and passes donated on after them.
func (p *program) call(inputs []*tensors.Tensor, donated ...any) ([]*tensors.Tensor, error) {
	var args []any
	var shape []byte
	for _, input := range inputs {
		defer input.MustFinalizeAll() // A device's memory can't wait for the collector.
		args, shape = append(args, input), fmt.Append(shape, input.Shape().Dimensions)
	}
	if p.renews && p.worn() {
		p.renew()
	}
	p.running.RLock()
	defer p.running.RUnlock()
	outputs, g, err := p.exec.CallWithGraph(append(args, donated...)...)
	if err == nil && p.observe != nil {
		err = p.observe(g, inputs[0])
	}
	if g != nil && p.renews {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.shapes[string(shape)] = g
	}
	return outputs, err
}

func (p *program) worn() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.shapes) >= mostShapes || len(p.shapes) > 0 && p.exec == p.first
}

func (p *program) renew() {
	p.running.Lock()
	defer p.running.Unlock()
	if !p.worn() { // Another call got here first.
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.dropGraphs()
	p.exec, p.shapes = p.compile(), map[string]*graph.Graph{}
}

// dropGraphs leaves the weights alone, which finalizing their Exec would not.
func (p *program) dropGraphs() {
	for _, g := range p.shapes {
		if p.exec != p.first {
			g.Finalize()
		}
	}
}

func (p *program) close() {
	p.dropGraphs()
	p.first.Finalize()
}
