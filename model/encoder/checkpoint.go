package encoder

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// Checkpoint is an open checkpoint of an image or speech model. It holds the weights of one or more towers.
type Checkpoint struct {
	*weights.Checkpoint
	name      string
	device    *device.Device
	precision device.Precision
}

// Open reads config.json into config, and opens the weights.
// A model of another type is refused before its weights are fetched.
func Open(ctx context.Context, options weights.Options, modelType string, config any) (Checkpoint, error) {
	files := Checkpoint{name: options.Name, device: options.Device, precision: options.Device.Resolve(options.Precision)}
	var kind struct {
		Type string `json:"model_type"`
	}
	err := weights.ReadJSON(ctx, options, weights.ConfigFile, &kind, config)
	if err == nil && kind.Type != modelType {
		err = fmt.Errorf("its model_type is %q, not %q", kind.Type, modelType)
	}
	if err == nil {
		files.Checkpoint, err = weights.Open(ctx, options.Hub, options.Name)
	}
	return files, err
}

// Identify hashes the weights.
func (f Checkpoint) Identify() (infer.Checkpoint, error) {
	hash, err := f.Hash()
	return infer.Checkpoint{Name: f.name, Weights: hash, Precision: string(f.precision)}, err
}

// flattened reads a tensor as a matrix with a row for each output. A convolution's kernel becomes a plain product's.
func (f Checkpoint) flattened(name string, shape []int) (weights.Table, error) {
	t, err := f.Read(name, shape...)
	if err != nil || len(shape) < 3 {
		return t, err
	}
	parts := t.Rows / shape[0]
	return weights.Table{Rows: shape[0], Width: parts * t.Width, Row: func(index int, into []float32) {
		for part := range parts {
			t.Row(index*parts+part, weights.RowOf(into, part, t.Width))
		}
	}}, nil
}

// GraphFunc builds a tower's outputs from its inputs.
type GraphFunc func(t Tower, inputs []*graph.Node) []*graph.Node

// Compile returns the program of the tower whose weights' names start with prefix. It skips the names that hold any of unused.
func (f Checkpoint) Compile(t Tower, prefix string, build GraphFunc, unused ...string) (*device.Program, error) {
	t.store = mlmodel.NewStore()
	for name, shape := range f.Shapes() {
		short, ours := strings.CutPrefix(name, prefix)
		if !ours || slices.ContainsFunc(unused, func(part string) bool { return strings.Contains(short, part) }) {
			continue
		}
		matrix, err := f.flattened(name, shape)
		if err != nil {
			return nil, err
		}
		// Attention pooling saves its three projections as one.
		if before, after, fused := strings.Cut(short, "in_proj_"); fused {
			for i, third := range thirds(matrix) {
				t.store.VariableWithValue(fmt.Sprintf("/%s%c_proj.%s", before, "qkv"[i], after), f.tensor(short, third))
			}
		} else {
			t.store.VariableWithValue("/"+short, f.tensor(short, matrix))
		}
	}
	return f.device.Compile(t.store, func(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
		t := t // Graphs of several shapes may be built at once.
		t.store, t.Graph = scope.Store(), in[0].Graph()
		return build(t, in)
	}), nil
}

func thirds(t weights.Table) (parts [3]weights.Table) {
	whole := make([]float32, t.Rows*t.Width)
	for i := range t.Rows {
		t.Row(i, weights.RowOf(whole, i, t.Width))
	}
	width := min(t.Width, len(whole)/3)
	for i := range parts {
		part := weights.RowOf(whole, i, len(whole)/3)
		row := func(index int, into []float32) { copy(into, weights.RowOf(part, index, width)) }
		parts[i] = weights.Table{Rows: len(part) / width, Width: width, Row: row}
	}
	return parts
}

// tensor lowers the precision of the layers' matrices only. The others are small, and are applied to the raw input.
func (f Checkpoint) tensor(name string, t weights.Table) *tensors.Tensor {
	if t.Rows == 1 {
		return weights.Vector(t)
	}
	if (strings.Contains(name, "layers.") || strings.Contains(name, "embed_tokens")) && t.Width%weights.QuantBlock == 0 {
		return t.Matrix(f.precision)
	}
	return t.Matrix(device.F32)
}
