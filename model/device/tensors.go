package device

import (
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
)

// Place moves a tensor to the device, so that calls may use it at once. GoMLX would move it on first use, and a second call can fail then.
func (d *Device) Place(tensor *tensors.Tensor) (*tensors.Tensor, error) {
	return tensor, d.diagnose(tensor.ToDevice(d.Backend, 0))
}

// Donate gives a placed tensor up to the call that is passed the result, which may then update it in place.
func (d *Device) Donate(tensor *tensors.Tensor) (any, error) {
	return graph.DonateTensorBuffer(tensor, d.Backend, 0)
}

// Take copies a float32 tensor out and frees it.
func (d *Device) Take(tensor *tensors.Tensor) ([]float32, error) {
	defer Free(tensor)
	values := make([]float32, tensor.Size())
	buffer, err := tensor.Buffer(d.Backend, 0) // The tensor's own method would copy twice.
	if err == nil {
		err = buffer.ToFlatData(values)
	}
	return values, d.diagnose(err)
}

// Free frees tensors now, as device memory is too scarce to wait for the garbage collector.
func Free(all ...*tensors.Tensor) {
	for _, tensor := range all {
		_ = tensor.FinalizeAll() // It fails only on a lost device, which the calls report.
	}
}

// Evaluate compiles a graph, runs it once and returns its float32 result. It frees the inputs.
func (d *Device) Evaluate(build func(in []*graph.Node) *graph.Node, inputs ...*tensors.Tensor) ([]float32, error) {
	defer Free(inputs...)
	exec := graph.MustNewExec(d.Backend, build)
	defer exec.Finalize()
	args := make([]any, len(inputs))
	for i, input := range inputs {
		args[i] = input
	}
	result, err := exec.Call1(args...)
	if err != nil {
		return nil, d.diagnose(err)
	}
	return d.Take(result)
}
