package deberta

import (
	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/weights"
)

// network builds one graph. States are [pairs × positions, width].
type network struct {
	config
	scope                 *mlmodel.Scope
	pairs, length, blocks int
	// mask is [pairs, positions]: true at a token, and false at padding.
	mask *graph.Node
	// keyRows and queryRows are [heads, blocks, positions + a block's, 1].
	// They pick the position embedding for each distance that a block of positions has to any position.
	keyRows, queryRows *graph.Node
	// adapter has the matrices of the adapter by name, or is nil.
	adapter map[string]*graph.Node
}

// newNetwork takes a batch's inputs: the lengths, and the two lists of rows.
func newNetwork(c config, scope *mlmodel.Scope, in []*graph.Node) *network {
	n := &network{config: c, scope: scope, pairs: in[0].Shape().Dim(0), keyRows: in[1], queryRows: in[2]}
	n.blocks = n.keyRows.Shape().Dim(1)
	n.length = n.keyRows.Shape().Dim(2) / (n.blocks + 1) * n.blocks
	n.mask = graph.LessThan(graph.Iota(in[0].Graph(), shapes.Make(dtypes.Int32, n.pairs, n.length), 1), in[0])
	return n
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
	pooled := n.dense(graph.ConvertDType(x, dtypes.Float32), pooler)
	return n.dense(activation.Apply(activation.FromName(n.PoolerActivation), pooled), classifier)
}

// layer returns every position's state. The last layer computes only the first position's, which is all that the classifier reads.
func (n *network) layer(x *graph.Node, index int) *graph.Node {
	prefix := layerPrefix(index)
	byHead := func(x *graph.Node, name string) *graph.Node { // [heads, pairs, positions, headWidth]
		projected := graph.ConvertDType(n.dense(x, prefix+name), n.weight(prefix+positionKeys).DType())
		return graph.TransposeAllAxes(graph.Reshape(projected, n.pairs, -1, n.Heads, n.headWidth()), 2, 0, 1, 3)
	}
	keys, values := byHead(x, key), byHead(x, value)
	if index == n.Layers-1 {
		x = graph.Reshape(graph.SliceAxis(graph.Reshape(x, n.pairs, n.length, n.Width), 1, graph.AxisElem(0)), n.pairs, n.Width)
	}
	queries := byHead(x, query)
	bias := graph.MulScalar(n.positionScores(queries, keys, prefix), n.attentionScale())
	// Heads stand where attention expects the batch.
	mixed := nn.FusedScaledDotProductAttention(queries, keys, values, compute.AttentionAxesLayoutBHSD, &nn.FusedSDPAConfig{
		Scale: n.attentionScale(), Bias: bias, Mask: graph.Reshape(n.mask, 1, n.pairs, 1, n.length),
	})
	mixed = graph.ConvertDType(graph.Reshape(graph.TransposeAllAxes(mixed, 1, 2, 0, 3), -1, n.Width), x.DType())
	x = n.norm(graph.Add(x, n.dense(mixed, prefix+attentionOut)), prefix+attentionNorm)
	inner := activation.Apply(activation.FromName(n.Activation), n.dense(x, prefix+expand))
	return n.norm(graph.Add(x, n.dense(inner, prefix+contract)), prefix+outputNorm)
}

// positionScores returns qᵢ·K(i−j) + kⱼ·Q(i−j) as [heads, pairs, i, j], where K and Q are the projected position embeddings.
func (n *network) positionScores(queries, keys *graph.Node, prefix string) *graph.Node {
	positionK, positionQ := n.weight(prefix+positionKeys), n.weight(prefix+positionQueries)
	if queries.Shape().Dim(2) == 1 {
		first := n.length/n.blocks - 1
		rows := graph.Squeeze(graph.Slice(n.keyRows, graph.AxisRange(), graph.AxisElem(0), graph.AxisRange(first, first+n.length)), 1)
		fromQuery := graph.Einsum("hbid,hjd->hbij", queries, graph.Gather(positionK, rows))
		wide := func(x *graph.Node) *graph.Node { return graph.ConvertDType(x, dtypes.Float32) } // For the sum.
		fromKeys := graph.ReduceSum(graph.Mul(wide(keys), graph.InsertAxes(wide(graph.Gather(positionQ, rows)), 1)), 3)
		return graph.Add(fromQuery, graph.InsertAxes(graph.ConvertDType(fromKeys, keys.DType()), 2))
	}
	fromQueries := n.byDistance(queries, graph.Gather(positionK, n.keyRows))
	fromKeys := n.byDistance(keys, graph.Gather(positionQ, n.queryRows))
	return graph.Add(fromQueries, graph.Transpose(fromKeys, 2, 3))
}

// byDistance returns xᵢ·embedding(j − i) as [heads, pairs, i, j]. Each row of it is a run of xᵢ's products with its block's table.
func (n *network) byDistance(x, tables *graph.Node) *graph.Node {
	length, block := n.length, n.length/n.blocks
	products := graph.Einsum("hpbid,hbjd->hbpij", graph.Reshape(x, n.Heads, n.pairs, n.blocks, block, n.headWidth()), tables)
	starts := make([]int32, n.Heads*n.pairs*length)
	for row := range starts {
		head, pair, i := row/(n.pairs*length), row/length%n.pairs, row%length
		productRow := ((head*n.blocks+i/block)*n.pairs+pair)*block + i%block
		starts[row] = int32(productRow*(length+block) + block - 1 - i%block)
	}
	index := graph.ConstTensor(x.Graph(), tensors.FromFlatDataAndDimensions(starts, len(starts), 1))
	runs := graph.GatherSlices(graph.Reshape(products, -1), []int{0}, index, []int{length}, true)
	return graph.Reshape(runs, n.Heads, n.pairs, length, length)
}

// convolve is the convolution over neighbouring tokens that DeBERTa-v2 adds to its first layer.
func (n *network) convolve(x *graph.Node) *graph.Node {
	x = graph.Mul(graph.Reshape(x, n.pairs, n.length, n.Width), graph.InsertAxes(graph.ConvertDType(n.mask, x.DType()), -1))
	reach := n.ConvKernel / 2
	padded := graph.Pad(x, graph.ScalarZero(x.Graph(), x.DType()), graph.PadAxis{}, graph.PadAxis{Start: reach, End: reach}, graph.PadAxis{})
	neighbours := make([]*graph.Node, n.ConvKernel)
	for i := range neighbours {
		neighbours[i] = graph.SliceAxis(padded, 1, graph.AxisRange(i, i+n.length))
	}
	windows := graph.Reshape(graph.Stack(neighbours, 3), n.pairs*n.length, -1)
	y := weights.Affine(windows, graph.Reshape(n.weight(convolution+".weight"), n.Width, -1), n.weight(convolution+".bias"))
	return activation.Apply(activation.FromName(n.ConvActivation), y)
}

func (n *network) dense(x *graph.Node, name string) *graph.Node {
	y := n.product(x, name)
	if down := n.adapter[name+".down"]; down != nil {
		down, up := graph.ConvertDType(down, x.DType()), graph.ConvertDType(n.adapter[name+".up"], x.DType())
		y = graph.Add(y, weights.Linear(weights.Linear(x, down), up))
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
