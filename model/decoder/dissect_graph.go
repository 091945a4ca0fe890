package decoder

import (
	"math"

	"candor/model/jet"
	"candor/model/weights"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/graph"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"
)

// The inputs of the anatomy graph.
const (
	ofEmbedding  = iota // [1, width]
	ofCos               // [1, headWidth/2]
	ofSin               // [1, headWidth/2]
	ofPosition          // The token's position.
	ofKeyIndex          // [keys, 1]: the cache slots of the positions before it, and padding.
	ofDirections        // [layers, directions, width], or [1, 1, 1] for none.
	ofCache             // As inCache.
)

// Its outputs. All but the last have a row for each layer.
const (
	outState = iota
	outAttention
	outMLP
	outNeurons
	outHeadEntropy
	outSinkMass
	outAmplification // Of the previous layer's directions.
	outFinal         // The rows of the normalised final state's jet.
)

// anatomyGraph is the decoder for one token whose earlier ones are cached. It trades the decoder's fused kernels and
// batches for the parts of each layer, and for derivatives.
func (c Config) anatomyGraph(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	x, directions := jet.Jet{in[ofEmbedding]}, in[ofDirections]
	g, count := x[0].Graph(), directions.Shape().Dim(1)
	norm := func(x jet.Jet, name string) jet.Jet {
		return x.RMSNorm(weights.Variable(scope, g, name+".weight"), c.NormEpsilon)
	}
	heads := func(x jet.Jet) jet.Jet {
		return x.Each(func(term *graph.Node) *graph.Node {
			return graph.Reshape(term, term.Shape().Dim(0), c.KVHeads, -1, c.HeadWidth)
		})
	}
	rotate := func(x jet.Jet, normName string) jet.Jet {
		if c.normsHeads() {
			x = norm(x, normName)
		}
		return x.Each(func(term *graph.Node) *graph.Node {
			rotated := nn.RoPE(graph.Reshape(term, 1, -1, c.HeadWidth), in[ofCos], in[ofSin], nn.RoPEConfig{SeqAxis: 0})
			return graph.ReshapeWithShape(rotated, term.Shape())
		})
	}

	byLayer := make([][]*graph.Node, outFinal)
	for layer := range c.Layers {
		prefix := layerPrefix(layer)
		project := func(x jet.Jet, name string) jet.Jet {
			stored, part := c.locate(scope, prefix, name)
			y := x.Rows(func(rows *graph.Node) *graph.Node {
				return graph.SliceAxis(weights.Linear(rows, weights.Variable(scope, g, stored+".weight")), 1, part)
			})
			if bias := weights.Variable(scope, g, stored+".bias"); bias != nil {
				y = y.Plus(graph.InsertAxes(graph.Slice(bias, part), 0))
			}
			return y
		}
		h := norm(x, prefix+"input_layernorm")
		q := rotate(heads(project(h, "self_attn.q_proj")), prefix+"self_attn.q_norm")
		k := rotate(heads(project(h, "self_attn.k_proj")), prefix+"self_attn.k_norm")
		mixed, shares := c.attendOnce(layer, in, q, k, heads(project(h, "self_attn.v_proj")))
		attention := project(mixed, "self_attn.o_proj")
		x = x.With(attention, graph.Add)

		h = norm(x, prefix+"post_attention_layernorm")
		neurons := project(h, "mlp.gate_proj").Swish().Times(project(h, "mlp.up_proj"))
		mlp := project(neurons, "mlp.down_proj")
		x = x.With(mlp, graph.Add)

		amplification := graph.Zeros(g, shapes.Make(dtypes.Float32, count))
		if len(x) > 1 {
			amplification = graph.L2Norm(graph.Slice(x[1], graph.AxisRangeToEnd((layer-1)*count)), -1)
		}
		for output, part := range []*graph.Node{
			outState: x[0], outAttention: attention[0], outMLP: mlp[0], outNeurons: neurons[0], outAmplification: amplification,
			outHeadEntropy: graph.Neg(graph.ReduceSum(graph.Mul(shares, graph.Log(graph.MaxScalar(shares, 1e-30))), -1)),
			outSinkMass:    graph.SliceAxis(shares, -1, graph.AxisElem(0)),
		} {
			byLayer[output] = append(byLayer[output], graph.Reshape(part, 1, -1))
		}
		if directions.Shape().Dim(-1) > 1 {
			x = x.Along(graph.Reshape(graph.Slice(directions, graph.AxisElem(layer)), count, c.Width))
		}
	}
	var outputs []*graph.Node
	for _, parts := range byLayer {
		outputs = append(outputs, graph.Concatenate(parts, 0))
	}
	return append(outputs, graph.Concatenate(norm(x, "model.norm"), 0))
}

// locate returns the name under which a projection is stored, and which of that matrix's outputs are its own.
func (c Config) locate(scope *mlmodel.Scope, prefix, name string) (stored string, part graph.SliceAxisSpec) {
	for _, g := range []group{attentionInputs, mlpInputs} {
		start := 0
		for _, p := range c.projections()[g.Start:g.End] {
			if p.name == name && scope.Store().GetVariable("/"+prefix+g.name+".weight") != nil {
				return prefix + g.name, graph.AxisRange(start, start+p.rows)
			}
			start += p.rows
		}
	}
	return prefix + name, graph.AxisRange()
}

// attendOnce takes heads as [rows, kvHeads, heads of each, headWidth]. The shares are over the cached keys, then the token's own.
func (c Config) attendOnce(layer int, in []*graph.Node, q, k, v jet.Jet) (mixed jet.Jet, shares *graph.Node) {
	g, keys := q[0].Graph(), in[ofKeyIndex].Shape().Dim(0)
	cached := func(buffer *graph.Node) *graph.Node {
		return graph.ConvertDType(graph.Gather(graph.Squeeze(buffer, 0), in[ofKeyIndex]), dtypes.Float32)
	}
	cachedKeys, cachedValues := cached(in[ofCache+2*layer]), cached(in[ofCache+2*layer+1])
	position := graph.Iota(g, shapes.Make(dtypes.Int32, 1, 1, 1, keys), -1)
	seen := graph.LessThan(position, in[ofPosition])
	if c.slides(layer) {
		seen = graph.LogicalAnd(seen, graph.GreaterThan(position, graph.SubScalar(in[ofPosition], c.Window)))
	}
	unseen := graph.MulScalar(graph.ConvertDType(graph.LogicalNot(seen), dtypes.Float32), -1e30)

	earlier := q.Each(func(q *graph.Node) *graph.Node { return graph.Einsum("rghw,kgw->rghk", q, cachedKeys) }).Plus(unseen)
	attention := earlier.With(q.Times(k).Sum(), func(earlier, own *graph.Node) *graph.Node {
		return graph.DivScalar(graph.Concatenate([]*graph.Node{earlier, own}, -1), math.Sqrt(float64(c.HeadWidth)))
	}).Softmax()
	own := attention.Each(func(w *graph.Node) *graph.Node { return graph.SliceAxis(w, -1, graph.AxisElem(keys)) }).Times(v)
	return attention.With(own, func(w, own *graph.Node) *graph.Node {
		recalled := graph.Einsum("rghk,kgw->rghw", graph.SliceAxis(w, -1, graph.AxisRange(0, keys)), cachedValues)
		return graph.Reshape(graph.Add(recalled, own), -1, c.Heads*c.HeadWidth)
	}), attention[0]
}
