package device

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/gomlx/compute"
	_ "github.com/gomlx/compute-cuda"      // The backend "cuda".
	_ "github.com/gomlx/compute/gobackend" // The backend "go", on the CPU.
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
)

// The backends. GoMLX's options may follow a colon.
const (
	// Auto is the GPU where one works, and otherwise the CPU.
	Auto = "auto"
	CPU  = "go"
	GPU  = "cuda"
)

// gpuNeeds follows each failure to open a GPU.
const gpuNeeds = "a GPU needs NVIDIA's driver 550 or later, and cuBLAS"

// Open returns the device of a backend. Asking for a GPU that doesn't work is an error.
//
// The CPU works in pools of buffers, and not in its arena. That drops its spare memory whenever no graph is running,
// but compute v0.1.47 fails to unmap it, so the process would grow without end.
func Open(backend string) (*Device, error) { return open(backend, "activation_arena=false,") }

// OpenForTuning is Open for work whose buffers would fill those pools with tens of gigabytes. It uses the arena,
// and counts one graph as always running so that nothing is dropped. That makes small graphs a tenth slower.
func OpenForTuning(backend string) (*Device, error) {
	d, err := open(backend, "")
	if err == nil && !d.GPU {
		d.tunes = true
		reflect.ValueOf(d.Backend).Elem().FieldByName("NumLiveExecutions").Addr().Interface().(*atomic.Int32).Add(1)
	}
	return d, err
}

func open(backend, cpuOptions string) (*Device, error) {
	switch name, options, _ := strings.Cut(backend, ":"); {
	case backend == Auto:
		device, err := openGPU("")
		if err == nil {
			return device, nil
		}
		if !strings.Contains(err.Error(), missingDriver) {
			slog.Warn("the GPU can't be used, so the models run on the CPU", "cause", err.Error())
		}
		return openCPU(cpuOptions)
	case name == CPU:
		return openCPU(cpuOptions + options)
	case name == GPU:
		return openGPU(options)
	default:
		return nil, fmt.Errorf("there is no backend %q: choose %s, %s (the CPU) or %s", name, Auto, CPU, GPU)
	}
}

// missingDriver is in the backend's error on a machine with no NVIDIA driver. It doesn't export that error.
const missingDriver = "could not find CUDA driver library"

func openCPU(options string) (*Device, error) {
	// The backend would pin its workers to the machine's first cores, where those of every other Candor process are too.
	const pinning = "GOMLX_GO_PIN_WORKERS"
	if err := os.Setenv(pinning, cmp.Or(os.Getenv(pinning), "false")); err != nil {
		return nil, err
	}
	// By default the attention measures run last, and every layer's gathered keys are held until then.
	backend, err := compute.NewWithConfig(CPU + ":creation_order," + options)
	if err != nil {
		return nil, fmt.Errorf("backend %s: %w", CPU, err)
	}
	return &Device{Backend: backend, Layout: CPULayout, changed: make(chan struct{})}, nil
}

var deviceOption = regexp.MustCompile(`(?i)\bdevice\s*=\s*(\d+)`)

const visibleVariable = "CUDA_VISIBLE_DEVICES"

// visibleAtStart is what the operator set, before chooseGPU narrows it.
var visibleAtStart, limitedAtStart = os.LookupEnv(visibleVariable)

// chooseGPU hides all GPUs from the driver but the one that the options name, because GoMLX runs models on the first alone.
func chooseGPU(options string) (rest string, err error) {
	match := deviceOption.FindStringSubmatch(options)
	if match == nil {
		return options, nil
	}
	chosen := match[1]
	if limitedAtStart {
		visible := strings.Split(visibleAtStart, ",")
		number, err := strconv.Atoi(chosen)
		if err != nil || number >= len(visible) {
			return "", fmt.Errorf("there is no device %s among %s=%s", chosen, visibleVariable, visibleAtStart)
		}
		chosen = visible[number]
	}
	return deviceOption.ReplaceAllString(options, ""), os.Setenv(visibleVariable, chosen)
}

func openGPU(options string) (*Device, error) {
	options, err := chooseGPU(options)
	if err != nil {
		return nil, fmt.Errorf("backend %s: %w", GPU, err)
	}
	// Without notf32, products in float32 would keep only 10 bits.
	backend, err := compute.NewWithConfig(GPU + ":notf32," + options)
	if err != nil {
		return nil, fmt.Errorf("backend %s: %w (%s)", GPU, err, gpuNeeds)
	}
	d := &Device{Backend: backend, Layout: GPULayout, changed: make(chan struct{})}
	slog.Info("preparing the GPU: the first start on a host compiles its kernels, which can take a minute")
	if err := d.tryKernels(); err != nil {
		backend.Finalize()
		return nil, fmt.Errorf("backend %s: %w (%s)", GPU, err, gpuNeeds)
	}
	return d, nil
}

// tryKernels runs a matrix product and a kernel, because the backend loads cuBLAS and its own code only on first use.
func (d *Device) tryKernels() error {
	const size = 64
	ones := tensors.FromScalarAndDimensions(float32(1), size, size)
	_, err := d.Evaluate(func(in []*graph.Node) *graph.Node { return graph.Tanh(graph.MatMul(in[0], in[0])) }, ones)
	return err
}
