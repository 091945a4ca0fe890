package deberta

import (
	"math"

	"github.com/gomlx/compute"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/weights"
)

// network builds one graph. States are [pairs × positions, width].
type network struct {
	config
	scope         *mlmodel.Scope
	pairs, length int
	// mask is [pairs, positions]: zero at a token, and very negative at padding.
	mask *graph.Node
	// keyRows and queryRows are [heads, 2 × positions, 1]. They pick the position embedding for each distance.
	keyRows, queryRows *graph.Node
	// adapter has the matrices of the adapter by name, or is nil.
	adapter map[string]*graph.Node
}

// newNetwork takes a batch's inputs: the states, the mask, and the two lists of rows.
func newNetwork(c config, scope *mlmodel.Scope, in []*graph.Node) *network {
	shape := in[1].Shape().Dimensions
	return &network{config: c, scope: scope, pairs: shape[0], length: shape[1], mask: in[1], keyRows: in[2], queryRows: in[3]}
}

func (n *network) weight(name string) *graph.Node {
	return weights.Variable(n.scope, n.mask.Graph(), name)
}

// lower runs the frozen layers on token embeddings.
func (n *network) lower(embeddings *graph.Node) *graph.Node {
	embeddings = n.norm(embeddings, embeddingNorm)
	x := n.layer(embeddings, 0)
	if n.ConvKernel > 0 {
		x = n.norm(graph.Add(x, n.convolve(embeddings)), convNorm)
	}
	for layer := 1; layer < n.frozenLayers(); layer++ {
		x = n.layer(x, layer)
	}
	return x
}

// upper runs the remaining layers, and returns [pairs, classes].
func (n *network) upper(x *graph.Node) *graph.Node {
	for layer := n.frozenLayers(); layer < n.Layers; layer++ {
		x = n.layer(x, layer)
	}
	return n.dense(activation.Apply(activation.FromName(n.PoolerActivation), n.dense(x, pooler)), classifier)
}

// layer returns every position's state. The last layer computes only the first position's, which is all that the classifier reads.
func (n *network) layer(x *graph.Node, index int) *graph.Node {
	prefix := layerPrefix(index)
	keys, values := n.byHead(n.dense(x, prefix+key)), n.byHead(n.dense(x, prefix+value))
	if index == n.Layers-1 {
		x = graph.Reshape(graph.SliceAxis(graph.Reshape(x, n.pairs, n.length, n.Width), 1, graph.AxisElem(0)), n.pairs, n.Width)
	}
	queries := n.byHead(n.dense(x, prefix+query))
	// Scores are the sum of three terms, which the scale allows for. Heads stand where attention expects the batch.
	scale := 1 / math.Sqrt(float64(3*n.headWidth()))
	bias := graph.Add(graph.MulScalar(n.positionScores(queries, keys, prefix), scale), graph.Reshape(n.mask, 1, n.pairs, 1, n.length))
	mixed := nn.FusedScaledDotProductAttention(queries, keys, values, compute.AttentionAxesLayoutBHSD,
		&nn.FusedSDPAConfig{Scale: scale, Bias: bias})
	mixed = graph.Reshape(graph.TransposeAllAxes(mixed, 1, 2, 0, 3), -1, n.Width)
	x = n.norm(graph.Add(x, n.dense(mixed, prefix+attentionOut)), prefix+attentionNorm)
	inner := activation.Apply(activation.FromName(n.Activation), n.dense(x, prefix+expand))
	return n.norm(graph.Add(x, n.dense(inner, prefix+contract)), prefix+outputNorm)
}

// byHead returns [heads, pairs, positions, headWidth].
func (n *network) byHead(x *graph.Node) *graph.Node {
	return graph.TransposeAllAxes(graph.Reshape(x, n.pairs, -1, n.Heads, n.headWidth()), 2, 0, 1, 3)
}

// positionScores returns qᵢ·K(i−j) + kⱼ·Q(i−j) as [heads, pairs, i, j], where K and Q are the projected position embeddings.
func (n *network) positionScores(queries, keys *graph.Node, prefix string) *graph.Node {
	positionK, positionQ := n.weight(prefix+positionKeys), n.weight(prefix+positionQueries)
	if queries.Shape().Dim(2) == 1 {
		rows := graph.SliceAxis(n.keyRows, 1, graph.AxisRange(n.length-1, 2*n.length-1))
		fromQuery := graph.Einsum("hbid,hjd->hbij", queries, graph.Gather(positionK, rows))
		fromKeys := graph.ReduceSum(graph.Mul(keys, graph.InsertAxes(graph.Gather(positionQ, rows), 1)), 3)
		return graph.Add(fromQuery, graph.InsertAxes(fromKeys, 2))
	}
	fromQueries := n.byDistance(queries, graph.Gather(positionK, n.keyRows))
	fromKeys := n.byDistance(keys, graph.Gather(positionQ, n.queryRows))
	return graph.Add(fromQueries, graph.Transpose(fromKeys, 2, 3))
}

// byDistance returns xᵢ·table[j − i + length − 1] as [heads, pairs, i, j]. Reading the products with a row length
// that is one shorter shifts each row by one place, which is much faster than a gather.
func (n *network) byDistance(x, table *graph.Node) *graph.Node {
	length := n.length
	products := graph.Reshape(graph.Einsum("hid,hjd->hij", graph.Reshape(x, n.Heads, -1, n.headWidth()), table), n.Heads, n.pairs, -1)
	shifted := graph.SliceAxis(products, 2, graph.AxisRange(length-1, length-1+length*(2*length-1)))
	return graph.SliceAxis(graph.Reshape(shifted, n.Heads, n.pairs, length, 2*length-1), 3, graph.AxisRange(0, length))
}

// convolve is the convolution over neighbouring tokens that DeBERTa-v2 adds to its first layer.
func (n *network) convolve(x *graph.Node) *graph.Node {
	x = graph.Mul(graph.Reshape(x, n.pairs, n.length, n.Width), graph.InsertAxes(graph.Exp(n.mask), -1))
	reach := n.ConvKernel / 2
	padded := graph.Pad(x, graph.ScalarZero(x.Graph(), x.DType()), graph.PadAxis{}, graph.PadAxis{Start: reach, End: reach}, graph.PadAxis{})
	neighbours := make([]*graph.Node, n.ConvKernel)
	for i := range neighbours {
		neighbours[i] = graph.SliceAxis(padded, 1, graph.AxisRange(i, i+n.length))
	}
	windows := graph.Reshape(graph.Stack(neighbours, 3), n.pairs*n.length, -1)
	y := nn.Dense(windows, graph.Reshape(n.weight(convolution+".weight"), n.Width, -1), n.weight(convolution+".bias"),
		compute.DenseLayoutOutputsInput)
	return activation.Apply(activation.FromName(n.ConvActivation), y)
}

func (n *network) dense(x *graph.Node, name string) *graph.Node {
	y := graph.Add(n.product(x, name), graph.InsertAxes(n.weight(name+".bias"), 0))
	if down := n.adapter[name+".down"]; down != nil {
		y = graph.Add(y, weights.Linear(weights.Linear(x, down), n.adapter[name+".up"]))
	}
	return y
}

// product multiplies x by a frozen matrix. Where the matrix's transpose is loaded too, the gradient is a second quantized
// product with that, which is several times faster than GoMLX's own in float32.
func (n *network) product(x *graph.Node, name string) *graph.Node {
	matrix, transposed := n.weight(name+".weight"), n.weight(name+".transposed")
	if transposed == nil {
		return weights.Linear(x, matrix)
	}
	var outputGradient *graph.Node // Gradients are built from the output back, so it is set before it is read.
	x = graph.IdentityWithCustomGradient(x, func(_, _ *graph.Node) *graph.Node { return weights.Linear(outputGradient, transposed) })
	return graph.IdentityWithCustomGradient(weights.Linear(x, matrix), func(_, gradient *graph.Node) *graph.Node {
		outputGradient = gradient
		return gradient
	})
}

func (n *network) norm(x *graph.Node, name string) *graph.Node {
	return nn.LayerNorm(x, []int{1}, n.Epsilon, n.weight(name+".weight"), n.weight(name+".bias"), nil)
}
