package device

import (
	"fmt"
	"strings"
	"sync"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"

	"candor/model/infer"
)

// OutOfMemory reports whether a call failed for want of GPU memory.
// It goes by the driver's and cuBLAS's names, because the backend doesn't export their errors.
func OutOfMemory(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "CUDA_ERROR_OUT_OF_MEMORY") ||
		strings.Contains(err.Error(), "CUBLAS_STATUS_ALLOC_FAILED"))
}

// diagnose adds infer.ErrDeviceLost to an error after which the GPU can't even take one number.
// Many of CUDA's faults last until the process ends, and cuBLAS reports them under names of its own.
func (d *Device) diagnose(err error) error {
	if err == nil || !d.GPU {
		return err
	}
	buffer, probeErr := d.Backend.BufferFromFlatData(0, []float32{0}, shapes.Make(dtypes.Float32, 1))
	if probeErr == nil {
		probeErr = buffer.Finalize()
	}
	if probeErr == nil || OutOfMemory(probeErr) {
		return err
	}
	return fmt.Errorf("%w: %w", infer.ErrDeviceLost, err)
}

const (
	// fewestTokens is the smallest budget.
	fewestTokens = 16
	// recoveryCalls is how many requests must succeed before the budgets are doubled again.
	recoveryCalls = 16
)

// pressure is how far the budgets are cut since the device ran out of memory.
type pressure struct {
	mu                  sync.Mutex
	halvings, successes int
}

func (p *pressure) level() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.halvings
}

// record takes the outcome of a request that began at a level.
func (p *pressure) record(level int, outOfMemory bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.successes++
	if outOfMemory {
		p.halvings, p.successes = max(p.halvings, level+1), 0
	} else if p.successes >= recoveryCalls {
		p.halvings, p.successes = max(p.halvings-1, 0), 0
	}
}

// ShortOfMemory reports whether the budgets are cut.
func (d *Device) ShortOfMemory() bool { return d.pressure.level() > 0 }

// Budget is a limit on the size of a step, which is cut while the device is short of memory.
func (d *Device) Budget(limit int) int { return max(limit>>d.pressure.level(), fewestTokens) }

// RetrySmaller repeats a request with halved budgets for as long as the device runs out of memory.
func (d *Device) RetrySmaller(request func() error) error {
	for {
		level := d.pressure.level()
		err := request()
		if OutOfMemory(err) && d.StepTokens>>level <= fewestTokens {
			return fmt.Errorf("the device has too little memory for even the smallest batch: %w", err)
		}
		d.pressure.record(level, OutOfMemory(err))
		if !OutOfMemory(err) {
			return err
		}
	}
}
