package deberta

import (
	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/gomlx/gomlx/ml/nn"
)

const (
	// evidenceDistance is how far before each token of a claim every token of the evidence seems to lie.
	evidenceDistance = 200
	// unseen is added to the score of a key that a query may not see.
	unseen = -1e4
)

// grid is a batch in a graph.
type grid struct {
	rows, length, stretches int
	// members is [rows, positions]: the sequence that each token belongs to, or -1 for padding.
	members *graph.Node
	// together is [1, rows, positions, positions]: true where two tokens belong to one sequence.
	together *graph.Node
	// keyRows and queryRows are [heads, stretches, positions + a stretch's, 1].
	// They pick the position embedding for each distance that a stretch of positions has to any position.
	keyRows, queryRows *graph.Node
	// starts says where each position's run of products begins, for byDistance.
	starts *graph.Node
	states *graph.Node
}

// newGrid takes what batch.inputs returns.
func (c config) newGrid(in []*graph.Node, stateType dtypes.DType) *grid {
	g := &grid{members: in[0], keyRows: in[1], queryRows: in[2], states: graph.ConvertDType(in[3], stateType)}
	g.rows, g.length, g.stretches = in[0].Shape().Dim(0), in[0].Shape().Dim(1), in[1].Shape().Dim(1)
	g.together = graph.Equal(graph.Reshape(g.members, 1, g.rows, g.length, 1), graph.Reshape(g.members, 1, g.rows, 1, g.length))
	starts, stretch := make([]int32, c.Heads*g.rows*g.length), g.length/g.stretches
	for at := range starts {
		head, row, i := at/(g.rows*g.length), at/g.length%g.rows, at%g.length
		productRow := ((head*g.stretches+i/stretch)*g.rows+row)*stretch + i%stretch
		starts[at] = int32(productRow*(g.length+stretch) + stretch - 1 - i%stretch)
	}
	g.starts = graph.ConstTensor(in[0].Graph(), tensors.FromFlatDataAndDimensions(starts, len(starts), 1))
	return g
}

// visibleEvidence is the evidence as a grid of claims sees it.
type visibleEvidence struct {
	// memory is what encode returned.
	memory []*graph.Node
	// closed is [1, rows × positions, evidence tokens], and is added to the scores.
	closed *graph.Node
	// attention is [rows × positions, evidence tokens], summed over the heads of the layers that point at evidence.
	attention *graph.Node
}

// seenBy takes what is closed to each claim, as [claims, evidence tokens].
func (n *network) seenBy(g *grid, closed *graph.Node, memory []*graph.Node) *visibleEvidence {
	claimOf := graph.Reshape(graph.Max(g.members, graph.ZerosLike(g.members)), 1, -1, 1)
	return &visibleEvidence{memory: memory, closed: graph.Gather(graph.ConvertDType(closed, n.attentionType(n.first)), claimOf)}
}

// pointsAtEvidence picks the layers whose attention falls most often on the unit that decides a claim.
func (c config) pointsAtEvidence(layer int) bool {
	return 12*layer >= 7*c.Layers && 12*layer < 11*c.Layers
}

func (n *network) attentionType(layer int) dtypes.DType {
	return n.weight(layerPrefix(layer) + positionKeys).DType()
}

// byHead projects states to [heads, rows, positions, headWidth].
func (n *network) byHead(x *graph.Node, g *grid, layer int, name string) *graph.Node {
	projected := graph.ConvertDType(n.dense(x, layerPrefix(layer)+name), n.attentionType(layer))
	return graph.TransposeAllAxes(graph.Reshape(projected, g.rows, g.length, n.Heads, n.headWidth()), 2, 0, 1, 3)
}

// flatten joins the rows of what byHead returns.
func (n *network) flatten(x *graph.Node) *graph.Node {
	return graph.Reshape(x, n.Heads, -1, n.headWidth())
}

func (n *network) byToken(x *graph.Node) *graph.Node {
	return graph.Reshape(graph.Transpose(n.flatten(x), 0, 1), -1, n.Width)
}

// attend has each sequence attend to itself.
func (n *network) attend(g *grid, layer int, queries, keys, values *graph.Node) *graph.Node {
	if n.tuned != nil {
		return n.byToken(graph.Einsum("hrij,hrjd->hrid", softmax(n.ownScores(g, layer, queries, keys)), values))
	}
	// Heads stand where attention expects the batch.
	return n.byToken(nn.FusedScaledDotProductAttention(queries, keys, values, compute.AttentionAxesLayoutBHSD, &nn.FusedSDPAConfig{
		Scale: n.attentionScale(), Bias: n.positionScores(g, layer, queries, keys), Mask: g.together,
	}))
}

func (n *network) ownScores(g *grid, layer int, queries, keys *graph.Node) *graph.Node {
	apart := graph.MulScalar(graph.ConvertDType(graph.LogicalNot(g.together), queries.DType()), unseen)
	scores := graph.Einsum("hrid,hrjd->hrij", graph.MulScalar(queries, n.attentionScale()), keys)
	return graph.Add(graph.Add(scores, n.positionScores(g, layer, queries, keys)), apart)
}

// softmax is over the last axis. Its gradient needs only its result, where GoMLX's own would compute and keep every step again.
func softmax(x *graph.Node) *graph.Node {
	var y, outputGradient *graph.Node // Gradients are built from the output back, so it is set before it is read.
	x = graph.IdentityWithCustomGradient(x, func(_, _ *graph.Node) *graph.Node {
		weighted := graph.Mul(outputGradient, y)
		return graph.Sub(weighted, graph.Mul(y, graph.InsertAxes(graph.ReduceSum(weighted, -1), -1)))
	})
	y = graph.Softmax(x, -1)
	return graph.IdentityWithCustomGradient(y, func(_, gradient *graph.Node) *graph.Node {
		outputGradient = gradient
		return gradient
	})
}

// attendAcross has each claim attend to itself and to the evidence. With K and Q the position embeddings at evidenceDistance,
// a score across is (q + Q)·k + q·K. The last term is the same for every k, so it is taken off the claim's own scores instead.
func (n *network) attendAcross(g *grid, layer int, queries, keys, values *graph.Node, evidence *visibleEvidence) *graph.Node {
	atDistance := func(name string) *graph.Node { // [heads, 1, headWidth]
		rows := make([][][]int32, n.Heads)
		for head := range rows {
			rows[head] = [][]int32{{int32(head*2*n.span() + n.positionRow(evidenceDistance))}}
		}
		return graph.Gather(n.weight(layerPrefix(layer)+name), graph.Const(n.graph, rows))
	}
	remembered := func(i int) *graph.Node {
		kept := evidence.memory[2*(layer-n.first)+i]
		if kept.DType() == queries.DType() {
			return kept
		}
		return graph.ConvertDType(after(queries, kept), queries.DType())
	}
	scaled, tokens := graph.MulScalar(queries, n.attentionScale()), evidence.closed.Shape().Dim(2)

	own := graph.Reshape(n.ownScores(g, layer, queries, keys), n.Heads, -1, g.length)
	own = graph.Sub(own, graph.Einsum("hid,hjd->hij", n.flatten(queries), atDistance(positionKeys)))
	across := graph.Einsum("hid,hjd->hij", graph.Add(n.flatten(scaled), atDistance(positionQueries)), remembered(0))
	shares := softmax(graph.Concatenate([]*graph.Node{graph.Add(across, evidence.closed), own}, 2))
	across, own = graph.SliceAxis(shares, 2, graph.AxisRange(0, tokens)), graph.SliceAxis(shares, 2, graph.AxisRange(tokens))

	if n.pointsAtEvidence(layer) && n.tuned == nil {
		sum := graph.ReduceSum(graph.ConvertDType(across, dtypes.Float32), 0)
		if evidence.attention != nil {
			sum = graph.Add(sum, evidence.attention)
		}
		evidence.attention = sum
	}
	fromOwn := graph.Einsum("hrij,hrjd->hrid", graph.Reshape(own, n.Heads, g.rows, g.length, g.length), values)
	return n.byToken(graph.Add(n.flatten(fromOwn), graph.Einsum("hij,hjd->hid", across, remembered(1))))
}

// positionScores returns qᵢ·K(i−j) + kⱼ·Q(i−j) as [heads, rows, i, j], where K and Q are the projected position embeddings.
func (n *network) positionScores(g *grid, layer int, queries, keys *graph.Node) *graph.Node {
	fromQueries := n.byDistance(g, queries, graph.Gather(n.weight(layerPrefix(layer)+positionKeys), after(queries, g.keyRows)))
	fromKeys := n.byDistance(g, keys, graph.Gather(n.weight(layerPrefix(layer)+positionQueries), after(keys, g.queryRows)))
	return graph.Add(fromQueries, graph.Transpose(fromKeys, 2, 3))
}

// byDistance returns xᵢ·embedding(j − i) as [heads, rows, i, j]. Each row of it is a run of xᵢ's products with its stretch's table.
func (n *network) byDistance(g *grid, x, tables *graph.Node) *graph.Node {
	products := graph.Einsum("hrsid,hsjd->hsrij", graph.Reshape(x, n.Heads, g.rows, g.stretches, -1, n.headWidth()), tables)
	runs := graph.GatherSlices(graph.Reshape(products, -1), []int{0}, g.starts, []int{g.length}, true)
	return graph.Reshape(runs, n.Heads, g.rows, g.length, g.length)
}

// after holds an input back until a layer has begun. The CPU would otherwise prepare what every layer needs first, in gigabytes.
func after(first, input *graph.Node) *graph.Node {
	return graph.SchedulingBarrier(input, graph.StopGradient(first))
}
