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
	tunes    bool

	mu     sync.Mutex
	active [infer.Priorities]int
	// urgentSteps have begun since normal work last had a turn among them.
	urgentSteps int
	// changed is closed when waiting work may be able to go on.
	changed chan struct{}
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
		d.wake()
	}
}

func (d *Device) wake() {
	close(d.changed)
	d.changed = make(chan struct{})
}

// urgentStepsPerTurn leaves the queue a share of the device, however many inline checks come.
const urgentStepsPerTurn = 10

// mayStep reports whether work of a priority takes a step now. If not, it is to ask again once the channel is closed.
func (d *Device) mayStep(priority infer.Priority) (bool, <-chan struct{}) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case priority == infer.Urgent:
		if d.urgentSteps++; d.urgentSteps == urgentStepsPerTurn {
			d.wake()
		}
	case slices.Max(d.active[priority+1:]) == 0:
	case priority == infer.Normal && d.urgentSteps >= urgentStepsPerTurn:
		d.urgentSteps = 0
	default:
		return false, d.changed
	}
	return true, nil
}

// Yield waits, between two steps, until no request of a higher priority is active, or this one is due its share.
func (d *Device) Yield(ctx context.Context) error {
	for ctx.Err() == nil {
		may, changed := d.mayStep(infer.PriorityOf(ctx))
		if may {
			return nil
		}
		select {
		case <-changed:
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
