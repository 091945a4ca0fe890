// Package device opens the processor that models share, and runs their compiled graphs on it in order of priority.
package device

import (
	"context"
	"slices"
	"sync"

	"github.com/gomlx/compute"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
)

// Device is the processor that models share. It runs their work in order of infer.Priority.
//
// A model calls Enter once for each request, and Run or Yield for each step of it.
type Device struct {
	Backend compute.Backend
	Layout

	pressure pressure

	mu       sync.Mutex
	active   [infer.Priorities]int
	finished chan struct{}
}

// Name is CPU or GPU.
func (d *Device) Name() string {
	if d.GPU {
		return GPU
	}
	return CPU
}

// Enter counts a request as active at its context's priority until the returned function is called.
func (d *Device) Enter(ctx context.Context) (leave func()) {
	priority := infer.PriorityOf(ctx)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.active[priority]++
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.active[priority]--
		close(d.finished)
		d.finished = make(chan struct{})
	}
}

// Yield waits, between two steps, until no request of a higher priority is active.
func (d *Device) Yield(ctx context.Context) error {
	for ctx.Err() == nil {
		d.mu.Lock()
		outranked, finished := slices.Max(append([]int{0}, d.active[infer.PriorityOf(ctx)+1:]...)) > 0, d.finished
		d.mu.Unlock()
		if !outranked {
			return nil
		}
		select {
		case <-finished:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// Run yields to more urgent work, and then calls the program. It frees inputs but not kept.
func (d *Device) Run(ctx context.Context, p *Program, inputs []*tensors.Tensor, kept ...any) ([]*tensors.Tensor, error) {
	if err := d.Yield(ctx); err != nil {
		return nil, err
	}
	return p.Call(inputs, kept...)
}
