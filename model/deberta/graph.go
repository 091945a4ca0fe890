package deberta

import (
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/weights"
)

// network builds one graph, over the layers from first up to end. States are [rows × positions, width].
type network struct {
	config
	scope      *mlmodel.Scope
	graph      *graph.Graph
	first, end int
	// embedded is true if the states that it is given are token embeddings.
	embedded bool
	// tuned has the matrices that are being tuned, by name.
	tuned map[string]*graph.Node
}

func (n *network) weight(name string) *graph.Node {
	if tuned := n.tuned[name]; tuned != nil {
		return tuned
	}
	return weights.Variable(n.scope, n.graph, name)
}

// encode runs blocks of evidence. It returns each layer's keys and then its values, as [heads, rows × positions, headWidth],
// and the states, unless the layers end with the last: no claim reads what that one gives.
func (n *network) encode(g *grid, memoryType dtypes.DType) (memory []*graph.Node, states *graph.Node) {
	states = n.layers(g, func(x *graph.Node, index int) *graph.Node {
		keys, values := n.byHead(x, g, index, key), n.byHead(x, g, index, value)
		memory = append(memory, n.flatten(graph.ConvertDType(keys, memoryType)), n.flatten(graph.ConvertDType(values, memoryType)))
		if index == n.Layers-1 {
			return nil
		}
		return n.finishLayer(x, n.attend(g, index, n.byHead(x, g, index, query), keys, values), index)
	})
	return memory, states
}

// read runs claims, which attend to the evidence too unless that is nil. If the layers end with the last,
// it returns the state of each claim's first token alone.
func (n *network) read(g *grid, firsts *graph.Node, evidence *visibleEvidence) *graph.Node {
	return n.layers(g, func(x *graph.Node, index int) *graph.Node {
		queries, keys, values := n.byHead(x, g, index, query), n.byHead(x, g, index, key), n.byHead(x, g, index, value)
		var mixed *graph.Node
		if evidence == nil {
			mixed = n.attend(g, index, queries, keys, values)
		} else {
			mixed = n.attendAcross(g, index, queries, keys, values, evidence)
		}
		if index == n.Layers-1 {
			x, mixed = graph.Gather(x, firsts), graph.Gather(mixed, firsts)
		}
		return n.finishLayer(x, mixed, index)
	})
}

func (n *network) layers(g *grid, layer func(x *graph.Node, index int) *graph.Node) *graph.Node {
	x := g.states
	if n.embedded {
		x = n.norm(x, embeddingNorm)
	}
	for index := n.first; index < n.end; index++ {
		below := x
		if x = layer(x, index); index == 0 && n.ConvKernel > 0 {
			x = n.norm(graph.Add(x, n.convolve(g, below)), convNorm)
		}
	}
	return x
}

// finishLayer adds what attention mixed, and then the feed-forward network.
func (n *network) finishLayer(x, mixed *graph.Node, index int) *graph.Node {
	prefix := layerPrefix(index)
	x = n.norm(graph.Add(x, n.dense(graph.ConvertDType(mixed, x.DType()), prefix+attentionOut)), prefix+attentionNorm)
	inner := activation.Apply(activation.FromName(n.Activation), n.dense(x, prefix+expand))
	return n.norm(graph.Add(x, n.dense(inner, prefix+contract)), prefix+outputNorm)
}

// logits returns [claims, outputs] from the states of the claims' first tokens.
func (n *network) logits(x *graph.Node) *graph.Node {
	pooled := n.dense(graph.ConvertDType(x, dtypes.Float32), pooler)
	pooled = activation.Apply(activation.FromName(n.PoolerActivation), pooled)
	return weights.Affine(pooled, n.weight(head+".weight"), graph.Reshape(n.weight(head+".bias"), -1))
}

// convolve is the convolution over neighbouring tokens that DeBERTa-v2 adds to its first layer.
func (n *network) convolve(g *grid, x *graph.Node) *graph.Node {
	present := graph.ConvertDType(graph.GreaterOrEqual(g.members, graph.ZerosLike(g.members)), x.DType())
	x = graph.Mul(graph.Reshape(x, g.rows, g.length, n.Width), graph.InsertAxes(present, -1))
	reach := n.ConvKernel / 2
	padded := graph.Pad(x, graph.ScalarZero(x.Graph(), x.DType()), graph.PadAxis{}, graph.PadAxis{Start: reach, End: reach}, graph.PadAxis{})
	neighbours := make([]*graph.Node, n.ConvKernel)
	for i := range neighbours {
		neighbours[i] = graph.SliceAxis(padded, 1, graph.AxisRange(i, i+g.length))
	}
	windows := graph.Reshape(graph.Stack(neighbours, 3), g.rows*g.length, -1)
	y := weights.Affine(windows, graph.Reshape(n.weight(convolution+".weight"), n.Width, -1), n.weight(convolution+".bias"))
	return activation.Apply(activation.FromName(n.ConvActivation), y)
}

func (n *network) dense(x *graph.Node, name string) *graph.Node {
	y := n.product(x, name)
	if n.tuned[name+down] != nil {
		y = graph.Add(y, weights.Linear(weights.Linear(x, n.tuned[name+down]), n.tuned[name+up]))
	}
	return y
}

// product multiplies x by a frozen matrix and adds its bias. Where the matrix's transpose is loaded too, the gradient is a second quantized
// product with that, which is several times faster than GoMLX's own in float32.
func (n *network) product(x *graph.Node, name string) *graph.Node {
	matrix, bias, transposed := n.weight(name+".weight"), n.weight(name+".bias"), n.weight(name+".transposed")
	if transposed == nil {
		return weights.Affine(x, matrix, bias)
	}
	var outputGradient *graph.Node // Gradients are built from the output back, so it is set before it is read.
	x = graph.IdentityWithCustomGradient(x, func(_, _ *graph.Node) *graph.Node { return weights.Linear(outputGradient, transposed) })
	return graph.IdentityWithCustomGradient(weights.Affine(x, matrix, bias), func(_, gradient *graph.Node) *graph.Node {
		outputGradient = gradient
		return gradient
	})
}

func (n *network) norm(x *graph.Node, name string) *graph.Node {
	scale, bias := graph.ConvertDType(n.weight(name+".weight"), x.DType()), graph.ConvertDType(n.weight(name+".bias"), x.DType())
	return nn.LayerNorm(x, []int{1}, n.Epsilon, scale, bias, nil)
}
