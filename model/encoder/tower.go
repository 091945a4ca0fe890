// Package encoder is the transformer that the image and speech models share, with layer norms and biases.
package encoder

import (
	"fmt"

	"github.com/gomlx/compute"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/weights"
)

// Tower builds a graph from weights by name. States are [batch, positions, width].
type Tower struct {
	Heads      int
	Epsilon    float64
	Activation activation.Type
	// Graph is the graph being built. Checkpoint.Compile sets it.
	Graph *graph.Graph

	store *mlmodel.Store
}

func (t Tower) has(name string) bool { return t.store.GetVariable("/"+name) != nil }

// Weight returns a tensor by name. If there is none, the program's call fails.
func (t Tower) Weight(name string) *graph.Node {
	if !t.has(name) {
		panic(fmt.Errorf("the weights lack %s", name)) // GoMLX returns it from the call.
	}
	return t.store.GetVariable("/" + name).NodeValue(t.Graph)
}

// Layers returns the prefix of each layer.
func (t Tower) Layers(prefix string) (all []string) {
	for t.has(fmt.Sprintf("%s%d.self_attn.q_proj.weight", prefix, len(all))) {
		all = append(all, fmt.Sprintf("%s%d.", prefix, len(all)))
	}
	return all
}

// Dense applies a linear layer, with its bias if it has one.
func (t Tower) Dense(x *graph.Node, name string) *graph.Node {
	shape := x.Shape().Dimensions
	y := weights.Linear(graph.Reshape(x, -1, shape[2]), t.Weight(name+".weight"))
	if t.has(name + ".bias") {
		y = graph.Add(y, graph.InsertAxes(t.Weight(name+".bias"), 0))
	}
	return graph.Reshape(y, shape[0], shape[1], -1)
}

// Norm applies a layer norm.
func (t Tower) Norm(x *graph.Node, name string) *graph.Node {
	return nn.LayerNorm(x, []int{2}, t.Epsilon, t.Weight(name+".weight"), t.Weight(name+".bias"), nil)
}

// MLP applies the layers fc1 and fc2, with the activation between them.
func (t Tower) MLP(x *graph.Node, prefix string) *graph.Node {
	return t.Dense(activation.Apply(t.Activation, t.Dense(x, prefix+"fc1")), prefix+"fc2")
}

// Project returns [batch, heads, positions, headWidth].
func (t Tower) Project(x *graph.Node, name string) *graph.Node {
	return byHead(graph.Reshape(t.Dense(x, name), x.Shape().Dim(0), x.Shape().Dim(1), t.Heads, -1))
}

// Attend lets x's positions read keys and values where mask, which may be nil, allows.
func (t Tower) Attend(x, keys, values, mask *graph.Node, prefix string) *graph.Node {
	queries := t.Project(x, prefix+"q_proj")
	mixed := nn.FusedScaledDotProductAttention(queries, keys, values, compute.AttentionAxesLayoutBHSD, &nn.FusedSDPAConfig{Mask: mask})
	return t.Dense(graph.Reshape(byHead(mixed), x.Shape().Dimensions...), prefix+"out_proj")
}

// Encode runs layers in which every position reads every other. The rest of the arguments name a layer's parts.
func (t Tower) Encode(x *graph.Node, layers, firstNorm, secondNorm, mlp string) *graph.Node {
	for _, layer := range t.Layers(layers) {
		h, attention := t.Norm(x, layer+firstNorm), layer+"self_attn."
		x = graph.Add(x, t.Attend(h, t.Project(h, attention+"k_proj"), t.Project(h, attention+"v_proj"), nil, attention))
		x = graph.Add(x, t.MLP(t.Norm(x, layer+secondNorm), layer+mlp))
	}
	return x
}

// AddPositions adds the embedding of each position.
func (t Tower) AddPositions(x *graph.Node, name string) *graph.Node {
	return graph.Add(x, graph.InsertAxes(t.Weight(name+".weight"), 0))
}

// byHead swaps the axes of positions and heads.
func byHead(x *graph.Node) *graph.Node { return graph.Transpose(x, 1, 2) }
