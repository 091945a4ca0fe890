package model

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gomlx/compute"
	_ "github.com/gomlx/compute-cuda"      // The backend "cuda".
	_ "github.com/gomlx/compute/gobackend" // The backend "go", on the CPU.

	"candor/model/replay"
)

// The backends. GoMLX's options may follow a colon.
const (
	// Auto is the GPU where a driver and a device are present, and otherwise the CPU.
	Auto = "auto"
	CPU  = "go"
	GPU  = "cuda"
)

// layout is how work is cut up for a kind of processor.
type layout struct {
	gpu bool
	// stepTokens is the token budget of one call of the decoder.
	stepTokens int
	// stepKeys bounds rows × keys, and so the memory and time that gathering them takes.
	stepKeys int
	// headRows is how many positions' logits exist at once.
	headRows int
	// cacheSlots is how many tokens' keys and values a lane keeps.
	cacheSlots int
}

var (
	// The CPU's kernels take 96 rows at a time.
	cpuLayout = layout{stepTokens: 288, stepKeys: 4096, headRows: 96, cacheSlots: 4096}
	gpuLayout = layout{gpu: true, stepTokens: 2048, stepKeys: 16384, headRows: 1024, cacheSlots: 8192}
)

// Device is the processor that models share. It runs their work in order of replay.Priority.
type Device struct {
	backend compute.Backend
	layout

	mu       sync.Mutex
	active   [replay.Priorities]int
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
	device := &Device{backend: opened, layout: cpuLayout, finished: make(chan struct{})}
	if name == GPU {
		device.layout = gpuLayout
	}
	return device, nil
}

// Name is CPU or GPU.
func (d *Device) Name() string {
	if d.gpu {
		return GPU
	}
	return CPU
}

// enter counts a call as active until the returned function is called.
func (d *Device) enter(priority replay.Priority) (leave func()) {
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

// yield waits, between two steps, until no call of a higher priority is active.
func (d *Device) yield(ctx context.Context) error {
	for ctx.Err() == nil {
		d.mu.Lock()
		outranked, finished := slices.Max(append([]int{0}, d.active[replay.PriorityOf(ctx)+1:]...)) > 0, d.finished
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
