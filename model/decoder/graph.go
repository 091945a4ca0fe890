package decoder

import (
	"slices"

	"candor/model/weights"

	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"
)

// The decoder's inputs. Tokens of several sequences are packed along one axis, so the matrix products see no
// padding. For attention alone they are laid out in rows, one for each sequence, whose keys are gathered from
// the cache in order. A token's results therefore do not depend on the rest of its batch.
const (
	inEmbeddings = iota // [tokens, width]
	inCos               // [tokens, headWidth/2]
	inSin               // [tokens, headWidth/2]
	inFirstSlot         // Where the tokens' keys and values go in the cache.
	inKeyIndex          // [rows, keys, 1]: which cache slot each key is.
	inWanted            // [wanted, 1]: the tokens whose states are copied out.

	// These three lay all the tokens out in rows.
	inQueryIndex    // [rows, queries, 1]: which token each query is.
	inQueryPosition // [rows, queries, 1]: its position, or −1 for padding.
	inQueryPlace    // [tokens, 2]: each token's row and query.
	// These three do the same for the wanted tokens.
	inWatchIndex
	inWatchPosition
	inWatchPlace

	inMarkIndex // [rows, keys, 1]: which of inMarks each key has.
	inMarks     // [marks, kvHeads, headWidth], or [1, 1, 1] to watch nothing.
	inReadout   // [wanted, headWidth, AttentionMeasures]
	inShift     // [tokens, taps, width], or [tokens, taps, 1] to steer nothing.
	inCache     // Keys, then values, for each layer: [slots, kvHeads, headWidth].
)

func (c Config) dynamicAxes() [][]string {
	axes := [][]string{
		inEmbeddings:    {"tokens", ""},
		inCos:           {"tokens", ""},
		inSin:           {"tokens", ""},
		inFirstSlot:     {},
		inKeyIndex:      {"rows", "keys", ""},
		inWanted:        {"wanted", ""},
		inQueryIndex:    {"rows", "queries", ""},
		inQueryPosition: {"rows", "queries", ""},
		inQueryPlace:    {"tokens", ""},
		inWatchIndex:    {"rows", "watched", ""},
		inWatchPosition: {"rows", "watched", ""},
		inWatchPlace:    {"wanted", ""},
		inMarkIndex:     {"rows", "keys", ""},
		inMarks:         {"", "", ""},
		inReadout:       {"wanted", "", ""},
		inShift:         {"tokens", "", ""},
	}
	return append(axes, slices.Repeat([][]string{{"", "", ""}}, 2*c.Layers)...)
}

// servingGraph is the decoder with no edit of the residual stream but a shift.
func (c Config) servingGraph(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	return c.forward(scope, in, func(x *graph.Node, tap int) *graph.Node {
		if in[inShift].Shape().Dim(-1) == 1 {
			return x
		}
		return graph.Add(x, atTap(in[inShift], tap))
	})
}

// atTap selects one tap of an input that is [tokens, taps, width].
func atTap(byTap *graph.Node, tap int) *graph.Node {
	return graph.Squeeze(graph.Slice(byTap, graph.AxisRange(), graph.AxisElem(tap)), 1)
}

// forward builds every supported architecture. Its outputs are the cache, all the tokens' states at half depth, and for the
// wanted ones the final state, the tapped states, and the attention of each watched layer as [wanted, heads, AttentionMeasures].
// edit may change the residual stream at each tapped layer.
func (c Config) forward(scope *mlmodel.Scope, in []*graph.Node, edit func(x *graph.Node, tap int) *graph.Node) []*graph.Node {
	x := in[inEmbeddings]
	g := x.Graph()
	tokens := graph.DimensionSpecFor(x, 0)
	norm := func(x *graph.Node, name string) *graph.Node {
		return nn.RMSNorm(x, weights.Variable(scope, g, name+".weight"), []int{x.Rank() - 1}, c.NormEpsilon, 0, dtypes.InvalidDType)
	}
	heads := func(x *graph.Node, count int) *graph.Node {
		return graph.DynamicReshape(x, tokens, graph.StaticDim(count), graph.StaticDim(c.HeadWidth))
	}
	rotate := func(x *graph.Node, normName string) *graph.Node {
		if c.normsHeads() {
			x = norm(x, normName)
		}
		return nn.RoPE(x, in[inCos], in[inSin], nn.RoPEConfig{SeqAxis: 0})
	}
	zero := graph.Const(g, int32(0))
	var cache, taps, attention []*graph.Node
	throughCache := func(x *graph.Node) *graph.Node {
		updated := graph.DynamicUpdateSlice(in[inCache+len(cache)], x, []*graph.Node{in[inFirstSlot], zero, zero})
		cache = append(cache, updated)
		return byHead(graph.Gather(updated, in[inKeyIndex]))
	}
	attend, watch := c.attention(in[inKeyIndex], in[inQueryIndex:]), c.attention(in[inKeyIndex], in[inWatchIndex:])
	var marks *graph.Node
	if in[inMarks].Shape().Dim(-1) > 1 {
		marks = byHead(graph.Gather(in[inMarks], in[inMarkIndex]))
	}

	for layer := range c.Layers {
		prefix := layerPrefix(layer)
		project := func(x *graph.Node, name string) *graph.Node {
			y := weights.Linear(x, weights.Variable(scope, g, prefix+name+".weight"))
			if bias := weights.Variable(scope, g, prefix+name+".bias"); bias != nil {
				y = graph.Add(y, graph.InsertAxes(bias, 0))
			}
			return y
		}
		for tap, tapped := range c.tappedLayers() {
			if tapped == layer {
				x = edit(x, tap)
				taps = append(taps, x)
			}
		}
		h := norm(x, prefix+"input_layernorm")
		q := rotate(heads(project(h, "self_attn.q_proj"), c.Heads), prefix+"self_attn.q_norm")
		k := throughCache(rotate(heads(project(h, "self_attn.k_proj"), c.KVHeads), prefix+"self_attn.k_norm"))
		v := throughCache(heads(project(h, "self_attn.v_proj"), c.KVHeads))
		mixed := graph.DynamicReshape(attend(layer, q, k, v), tokens, graph.StaticDim(c.Heads*c.HeadWidth))
		x = graph.Add(x, project(mixed, "self_attn.o_proj"))
		if marks != nil && c.watchedLayers().Contains(layer) {
			// Attending to marks in place of values measures where heads look without forming the attention matrix.
			attention = append(attention, graph.Einsum("thm,tmf->thf", watch(layer, q, k, marks), in[inReadout]))
		}

		h = norm(x, prefix+"post_attention_layernorm")
		gate := activation.Apply(activation.TypeSwish, project(h, "mlp.gate_proj"))
		x = graph.Add(x, project(graph.Mul(gate, project(h, "mlp.up_proj")), "mlp.down_proj"))
	}
	outputs := []*graph.Node{taps[middleTap], norm(graph.Gather(x, in[inWanted]), "model.norm")}
	for _, tap := range taps {
		outputs = append(outputs, graph.Gather(tap, in[inWanted]))
	}
	return slices.Concat(cache, outputs, attention)
}

// attention returns causal attention for the queries that three inputs lay out: their index, position and place.
func (c Config) attention(keyIndex *graph.Node, queries []*graph.Node) func(layer int, q, k, v *graph.Node) *graph.Node {
	index, position, place := queries[0], queries[1], queries[2]
	one := graph.StaticDim(1)
	keyPosition := graph.DynamicIota(index.Graph(), dtypes.Int32, 2, one, one, graph.DimensionSpecFor(keyIndex, 1))
	masks := map[bool]*graph.Node{}
	return func(layer int, q, k, v *graph.Node) *graph.Node {
		slides := c.slides(layer)
		if masks[slides] == nil {
			masks[slides] = graph.LessOrEqual(keyPosition, position)
			if slides {
				masks[slides] = graph.LogicalAnd(masks[slides], graph.GreaterThan(keyPosition, graph.SubScalar(position, c.Window)))
			}
		}
		config := &nn.FusedSDPAConfig{Mask: masks[slides]}
		rows := nn.FusedScaledDotProductAttention(byHead(graph.Gather(q, index)), k, v, compute.AttentionAxesLayoutBHSD, config)
		return graph.Gather(byHead(rows), place)
	}
}

// byHead swaps positions and heads. With one head's keys side by side, they stay in the processor's cache.
func byHead(x *graph.Node) *graph.Node { return graph.Transpose(x, 1, 2) }
