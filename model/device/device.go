// Package device opens the processor that models share, and runs their compiled graphs on it in order of priority.
package device

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gomlx/compute"
	_ "github.com/gomlx/compute-cuda"      // The backend "cuda".
	_ "github.com/gomlx/compute/gobackend" // The backend "go", on the CPU.
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
)

// The backends. GoMLX's options may follow a colon.
const (
	// Auto is the GPU where a driver and a device are present, and otherwise the CPU.
	Auto = "auto"
	CPU  = "go"
	GPU  = "cuda"
)

// Layout holds the batch sizes that suit a kind of processor.
type Layout struct {
	// GPU selects the graphs and the default precision that suit a GPU.
	GPU bool
	// BatchEvents is how many events, scored together, fill the steps.
	BatchEvents int
	// StepTokens is the token budget of one call of a model.
	StepTokens int
	// StepKeys bounds rows × keys, and so the memory and time that gathering the keys takes.
	StepKeys int
	// HeadRows is how many positions' logits exist at once.
	HeadRows int
	// CacheSlots is how many tokens one KV cache holds.
	CacheSlots int
}

// The layouts. The CPU's kernels take 96 rows at a time.
var (
	CPULayout = Layout{BatchEvents: 16, StepTokens: 288, StepKeys: 4096, HeadRows: 96, CacheSlots: 4096}
	GPULayout = Layout{GPU: true, BatchEvents: 128, StepTokens: 2048, StepKeys: 16384, HeadRows: 1024, CacheSlots: 8192}
)

// Device is the processor that models share. It runs their work in order of infer.Priority.
//
// A model calls Enter once for each request, and Run or Yield for each step of it.
type Device struct {
	Backend compute.Backend
	Layout

	mu       sync.Mutex
	active   [infer.Priorities]int
	finished chan struct{}
}

// Open returns the device of a backend. Asking for a GPU that isn't there is an error.
func Open(backend string) (*Device, error) {
	if backend == Auto {
		device, err := Open(GPU)
		if err != nil && strings.Contains(err.Error(), "CUDA driver unavailable") { // The backend doesn't export that error.
			return Open(CPU)
		}
		return device, err
	}
	name, options, _ := strings.Cut(backend, ":")
	if name != CPU && name != GPU {
		return nil, fmt.Errorf("there is no backend %q: choose %s, %s (the CPU) or %s", name, Auto, CPU, GPU)
	}
	if name == CPU {
		// By default the attention measures run last, and every layer's gathered keys are held until then.
		options = "creation_order," + options
	}
	opened, err := compute.NewWithConfig(name + ":" + options)
	if err != nil {
		return nil, fmt.Errorf("backend %s: %w", name, err)
	}
	device := &Device{Backend: opened, Layout: CPULayout, finished: make(chan struct{})}
	if name == GPU {
		device.Layout = GPULayout
	}
	return device, nil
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

// Shared returns a vector that calls may use at once. GoMLX moves a tensor to the device on its first use, and a second call can fail then.
func (d *Device) Shared(values []float32) (*tensors.Tensor, error) {
	tensor := tensors.FromFlatDataAndDimensions(values, len(values))
	return tensor, tensor.MaterializeOnDevice(d.Backend, true, 0)
}
