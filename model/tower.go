package model

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gomlx/compute"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// towerFiles is an open checkpoint of an image or speech model. Each has towers: transformers with layer norms and biases.
type towerFiles struct {
	*weights.Checkpoint
	device    *device.Device
	precision device.Precision
}

// openTowers reads the configuration first, so that another kind of model is refused before its weights are fetched.
func openTowers(ctx context.Context, options weights.Options, modelType string, config any) (towerFiles, error) {
	files := towerFiles{device: options.Device, precision: options.Device.Resolve(options.Precision)}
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

func (f towerFiles) identify(name string) (infer.Checkpoint, error) {
	hash, err := f.Hash()
	return infer.Checkpoint{Name: name, Weights: hash, Precision: string(f.precision)}, err
}

// flattened reads a tensor as a matrix with a row for each output. A convolution's kernel becomes a plain product's.
func (f towerFiles) flattened(name string, shape []int) (weights.Table, error) {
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

// compile returns the program of the tower whose weights' names start with prefix. It skips the names that hold any of unused.
func (f towerFiles) compile(t tower, prefix string, build func(tower, []*graph.Node) []*graph.Node, unused ...string) (*device.Program, error) {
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
		t.store, t.g = scope.Store(), in[0].Graph()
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
		parts[i] = weights.Table{Rows: len(part) / width, Width: width, Row: func(index int, into []float32) { copy(into, weights.RowOf(part, index, width)) }}
	}
	return parts
}

// tensor lowers the precision of the layers' products alone. The others are small, and meet the raw input.
func (f towerFiles) tensor(name string, t weights.Table) *tensors.Tensor {
	if t.Rows == 1 {
		return t.Vector()
	}
	if (strings.Contains(name, "layers.") || strings.Contains(name, "embed_tokens")) && t.Width%weights.Q8Block == 0 {
		return t.Matrix(f.precision)
	}
	return t.Matrix(device.F32)
}

// tower builds a graph from weights by name. States are [batch, positions, width].
type tower struct {
	heads      int
	epsilon    float64
	activation activation.Type
	store      *mlmodel.Store
	g          *graph.Graph
}

func (t tower) has(name string) bool { return t.store.GetVariable("/"+name) != nil }

func (t tower) weight(name string) *graph.Node {
	if !t.has(name) {
		panic(fmt.Errorf("the weights lack %s", name)) // GoMLX returns it from the call.
	}
	return t.store.GetVariable("/" + name).NodeValue(t.g)
}

// layers returns the prefix of each layer.
func (t tower) layers(prefix string) (all []string) {
	for t.has(fmt.Sprintf("%s%d.self_attn.q_proj.weight", prefix, len(all))) {
		all = append(all, fmt.Sprintf("%s%d.", prefix, len(all)))
	}
	return all
}

func (t tower) dense(x *graph.Node, name string) *graph.Node {
	shape := x.Shape().Dimensions
	y := weights.Linear(graph.Reshape(x, -1, shape[2]), t.weight(name+".weight"))
	if t.has(name + ".bias") {
		y = graph.Add(y, graph.InsertAxes(t.weight(name+".bias"), 0))
	}
	return graph.Reshape(y, shape[0], shape[1], -1)
}

func (t tower) norm(x *graph.Node, name string) *graph.Node {
	return nn.LayerNorm(x, []int{2}, t.epsilon, t.weight(name+".weight"), t.weight(name+".bias"), nil)
}

func (t tower) mlp(x *graph.Node, prefix string) *graph.Node {
	return t.dense(activation.Apply(t.activation, t.dense(x, prefix+"fc1")), prefix+"fc2")
}

// project returns [batch, heads, positions, headWidth].
func (t tower) project(x *graph.Node, name string) *graph.Node {
	return byHead(graph.Reshape(t.dense(x, name), x.Shape().Dim(0), x.Shape().Dim(1), t.heads, -1))
}

// attend lets x's positions read keys and values where mask, which may be nil, allows.
func (t tower) attend(x, keys, values, mask *graph.Node, prefix string) *graph.Node {
	mixed := nn.FusedScaledDotProductAttention(t.project(x, prefix+"q_proj"), keys, values, compute.AttentionAxesLayoutBHSD, &nn.FusedSDPAConfig{Mask: mask})
	return t.dense(graph.Reshape(byHead(mixed), x.Shape().Dimensions...), prefix+"out_proj")
}

// encode runs layers in which every position reads every other. The rest of the arguments name a layer's parts.
func (t tower) encode(x *graph.Node, layers, firstNorm, secondNorm, mlp string) *graph.Node {
	for _, layer := range t.layers(layers) {
		h, attention := t.norm(x, layer+firstNorm), layer+"self_attn."
		x = graph.Add(x, t.attend(h, t.project(h, attention+"k_proj"), t.project(h, attention+"v_proj"), nil, attention))
		x = graph.Add(x, t.mlp(t.norm(x, layer+secondNorm), layer+mlp))
	}
	return x
}

// placed adds the embedding of each position.
func (t tower) placed(x *graph.Node, name string) *graph.Node {
	return graph.Add(x, graph.InsertAxes(t.weight(name+".weight"), 0))
}
