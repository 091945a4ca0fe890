package model

import (
	"slices"

	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/replay"
)

// The decoder's inputs. Tokens of several sequences are packed along one axis, so the matrix products see no
// padding. For attention alone they are laid out in rows, one for each sequence, whose keys are gathered from
// the cache in order. A token therefore meets the same arithmetic whatever shares its batch.
const (
	inEmbeddings = iota // [tokens, width]
	inCos               // [tokens, headWidth/2]
	inSin               // [tokens, headWidth/2]
	inFirstSlot         // Where the tokens' keys and values go in the cache.
	inQueryIndex        // [rows, queries, 1]: which token each query is.
	inKeyIndex          // [rows, keys, 1]: which cache slot each key is.
	inMask              // [rows, queries, keys]
	inTokenIndex        // [tokens, 2]: each token's row and query.
	inWatchMask         // [rows, queries, keys]: inMask, less the queries whose attention is not wanted.
	inMarks             // [rows, keys, kvHeads, headWidth], or [rows, keys, 1, 1] to watch nothing.
	inReadout           // [tokens, headWidth, AttentionMeasures]
	inCache             // Keys, then values, for each layer: [slots, kvHeads, headWidth].
)

func (c config) dynamicAxes() [][]string {
	axes := [][]string{
		inEmbeddings: {"tokens", ""},
		inCos:        {"tokens", ""},
		inSin:        {"tokens", ""},
		inFirstSlot:  {},
		inQueryIndex: {"rows", "queries", ""},
		inKeyIndex:   {"rows", "keys", ""},
		inMask:       {"rows", "queries", "keys"},
		inTokenIndex: {"tokens", ""},
		inWatchMask:  {"rows", "queries", "keys"},
		inMarks:      {"rows", "keys", "", ""},
		inReadout:    {"tokens", "", ""},
	}
	return append(axes, slices.Repeat([][]string{{"", "", ""}}, 2*c.Layers)...)
}

// decoder builds a Llama. Its outputs are the cache, the final state, the tapped states, and the attention of
// each watched layer as [tokens, heads, AttentionMeasures].
func (c config) decoder(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	x := in[inEmbeddings]
	g := x.Graph()
	tokens := graph.DimensionSpecFor(x, 0)
	weight := func(name string) *graph.Node { return scope.Store().GetVariable("/" + name).NodeValue(g) }
	norm := func(x *graph.Node, name string) *graph.Node {
		return nn.RMSNorm(x, weight(name), []int{1}, c.NormEpsilon, 0, dtypes.InvalidDType)
	}
	heads := func(x *graph.Node, count int) *graph.Node {
		return graph.DynamicReshape(x, tokens, graph.StaticDim(count), graph.StaticDim(c.HeadWidth))
	}
	rotate := func(x *graph.Node) *graph.Node { return nn.RoPE(x, in[inCos], in[inSin], nn.RoPEConfig{SeqAxis: 0}) }
	zero := graph.Const(g, int32(0))
	var cache, taps, attention []*graph.Node
	remember := func(x *graph.Node) *graph.Node {
		updated := graph.DynamicUpdateSlice(in[inCache+len(cache)], x, []*graph.Node{in[inFirstSlot], zero, zero})
		cache = append(cache, updated)
		return graph.Gather(updated, in[inKeyIndex])
	}
	attend := func(q, k, v, mask *graph.Node) *graph.Node {
		rows := nn.FusedScaledDotProductAttention(q, k, v, compute.AttentionAxesLayoutBSHD, &nn.FusedSDPAConfig{Mask: mask})
		return graph.Gather(rows, in[inTokenIndex])
	}
	watching := in[inMarks].Shape().Dim(-1) > 1

	for layer := range c.Layers {
		prefix := layerPrefix(layer)
		project := func(x *graph.Node, name string) *graph.Node { return linear(x, weight(prefix+name)) }
		if slices.Contains(c.tappedLayers(), layer) {
			taps = append(taps, x)
		}
		h := norm(x, prefix+"input_layernorm")
		q := graph.Gather(rotate(heads(project(h, "self_attn.q_proj"), c.Heads)), in[inQueryIndex])
		k := remember(rotate(heads(project(h, "self_attn.k_proj"), c.KVHeads)))
		v := remember(heads(project(h, "self_attn.v_proj"), c.KVHeads))
		mixed := graph.DynamicReshape(attend(q, k, v, in[inMask]), tokens, graph.StaticDim(c.Heads*c.HeadWidth))
		x = graph.Add(x, project(mixed, "self_attn.o_proj"))
		if watching && c.watchedLayers().Contains(layer) {
			// Attending to marks in place of values measures where heads look without forming the attention matrix.
			seen := attend(q, k, in[inMarks], in[inWatchMask])
			attention = append(attention, graph.Einsum("thm,tmf->thf", seen, in[inReadout]))
		}

		h = norm(x, prefix+"post_attention_layernorm")
		gate := activation.Apply(activation.TypeSwish, project(h, "mlp.gate_proj"))
		x = graph.Add(x, project(graph.Mul(gate, project(h, "mlp.up_proj")), "mlp.down_proj"))
	}
	return slices.Concat(cache, []*graph.Node{norm(x, "model.norm")}, taps, attention)
}

// The channels of a key's mark. The rest are a count sketch of the evidence's tokens.
const firstSketchChannel = replay.OnCopies

// sketch gives a token a channel and a sign, so that tokens which share a channel cancel on average.
func (c config) sketch(token int32) (channel int, sign float32) {
	hash := uint32(token) * 2654435761
	return firstSketchChannel + int(hash>>8)%(c.HeadWidth-firstSketchChannel), 1 - 2*float32(hash>>31)
}
