package model

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gomlx/compute"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/sense"
)

// towerFiles is an open checkpoint of an image or speech model. Each has towers: transformers with layer norms and biases.
type towerFiles struct {
	*checkpoint
	device    *Device
	precision Precision
}

// openTowers reads the configuration first, so that another kind of model is refused before its weights are fetched.
func openTowers(ctx context.Context, options Options, modelType string, config any) (towerFiles, error) {
	files := towerFiles{device: options.Device, precision: options.Precision}
	if files.precision == Fastest {
		files.precision = map[bool]Precision{false: Q8, true: BF16}[options.Device.gpu]
	}
	var kind struct {
		Type string `json:"model_type"`
	}
	err := fetchJSON(ctx, options, configFile, &kind, config)
	if err == nil && kind.Type != modelType {
		err = fmt.Errorf("its model_type is %q, not %q", kind.Type, modelType)
	}
	if err == nil {
		files.checkpoint, err = openCheckpoint(ctx, options.Hub, options.Name)
	}
	return files, err
}

func fetchJSON(ctx context.Context, options Options, file string, into ...any) error {
	dir, err := options.Hub.Resolve(ctx, options.Name, file)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		return err
	}
	for _, value := range into {
		if err := json.Unmarshal(data, value); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

func (f towerFiles) identify(name string) (sense.Info, error) {
	weights, err := f.hash()
	return sense.Info{Name: name, Weights: weights, Precision: string(f.precision)}, err
}

// flattened reads a tensor as a matrix with a row for each output. A convolution's kernel becomes a plain product's.
func (f towerFiles) flattened(name string, shape []int) (table, error) {
	t, err := f.read(name, shape...)
	if err != nil || len(shape) < 3 {
		return t, err
	}
	parts := t.rows / shape[0]
	return table{rows: shape[0], width: parts * t.width, row: func(index int, into []float32) {
		for part := range parts {
			t.row(index*parts+part, rowOf(into, part, t.width))
		}
	}}, nil
}

// compile returns the program of the tower whose weights' names start with prefix. It skips the names that hold any of unused.
func (f towerFiles) compile(t tower, prefix string, build func(tower, []*graph.Node) []*graph.Node, unused ...string) (*program, error) {
	t.store = mlmodel.NewStore()
	for _, reader := range f.readers {
		for name, header := range reader.Header.Tensors {
			short, ours := strings.CutPrefix(name, prefix)
			if !ours || slices.ContainsFunc(unused, func(part string) bool { return strings.Contains(short, part) }) {
				continue
			}
			matrix, err := f.flattened(name, header.Shape)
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
	}
	return newProgram(false, func() *mlmodel.Exec {
		return mlmodel.MustNewExec(f.device.backend, t.store, func(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
			t := t // Graphs of several shapes may be built at once.
			t.store, t.g = scope.Store(), in[0].Graph()
			return build(t, in)
		}).DonateStore()
	}), nil
}

func thirds(t table) (parts [3]table) {
	whole := make([]float32, t.rows*t.width)
	for i := range t.rows {
		t.row(i, rowOf(whole, i, t.width))
	}
	width := min(t.width, len(whole)/3)
	for i := range parts {
		part := rowOf(whole, i, len(whole)/3)
		parts[i] = table{rows: len(part) / width, width: width, row: func(index int, into []float32) { copy(into, rowOf(part, index, width)) }}
	}
	return parts
}

// tensor lowers the precision of the layers' products alone. The others are small, and meet the raw input.
func (f towerFiles) tensor(name string, t table) *tensors.Tensor {
	if t.rows == 1 {
		vector := make([]float32, t.width)
		t.row(0, vector)
		return tensors.FromValue(vector)
	}
	if (strings.Contains(name, "layers.") || strings.Contains(name, "embed_tokens")) && t.width%q8Block == 0 {
		return f.precision.matrix(t)
	}
	return F32.matrix(t)
}

// runTower calls a tower's program once no more urgent work is waiting. Like program.call, it frees inputs but not kept.
func (d *Device) runTower(ctx context.Context, p *program, inputs []*tensors.Tensor, kept ...any) ([]*tensors.Tensor, error) {
	if err := d.yield(ctx); err != nil {
		return nil, err
	}
	return p.call(inputs, kept...)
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
	y := linear(graph.Reshape(x, -1, shape[2]), t.weight(name+".weight"))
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
