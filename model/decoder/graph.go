package decoder

import (
	"slices"

	"github.com/gomlx/compute"
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/ml/layers/activation"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"github.com/gomlx/gomlx/ml/nn"

	"candor/model/weights"
)

// The decoder's inputs. Tokens of several sequences are packed along one axis, so the matrix products see no
// padding. For attention alone they are laid out in rows, each of one sequence, whose keys are gathered from
// the cache in order. A token's results therefore do not depend on the rest of its batch.
// Each index picks one head's vector, so that a head's keys lie side by side and stay in the processor's cache.
const (
	inEmbeddings = iota // [tokens, width], or on a GPU the tokens' numbers as [tokens, 1]
	inCos               // [tokens, headWidth/2]
	inSin               // [tokens, headWidth/2]
	inFirstSlot         // Where the tokens' keys and values go in the cache.
	inKeyIndex          // [rows, kvHeads, keys, 1]: where in the cache each key is.
	inWanted            // [wanted, 1]: the tokens whose final states are computed.
	inReported          // [reported, 1]: those of them whose tapped states are copied out.

	// These three lay all the tokens out in rows.
	inQueryIndex    // [rows, heads, queries, 1]: which token each query is.
	inQueryPosition // [rows, queries, 1]: its position, or −1 for padding.
	inQueryPlace    // [tokens, heads, 1]: which query each token is.
	// These three do the same for the wanted tokens.
	inWatchIndex
	inWatchPosition
	inWatchPlace

	inMeasureIndex // [reported, heads, AttentionMeasures, 1]: which number of attention's result each measure is.
	inMarkIndex    // [rows, kvHeads, keys, 1]: which mark each key has. Its last axis is 2 to watch nothing.
	inShift        // [tokens, taps, width], or [tokens, taps, 1] to steer nothing.
	inCache        // Keys, then values, for each layer: [1, slots, kvHeads, headWidth]. Then the states at half depth.
)

func (c Config) dynamicAxes() [][]string {
	axes := [][]string{
		inEmbeddings:    {"tokens", ""},
		inCos:           {"tokens", ""},
		inSin:           {"tokens", ""},
		inFirstSlot:     {},
		inKeyIndex:      {"rows", "", "keys", ""},
		inWanted:        {"wanted", ""},
		inReported:      {"reported", ""},
		inQueryIndex:    {"rows", "", "queries", ""},
		inQueryPosition: {"rows", "queries", ""},
		inQueryPlace:    {"tokens", "", ""},
		inWatchIndex:    {"rows", "", "watched", ""},
		inWatchPosition: {"rows", "watched", ""},
		inWatchPlace:    {"wanted", "", ""},
		inMeasureIndex:  {"reported", "", "", ""},
		inMarkIndex:     {"rows", "", "keys", ""},
		inShift:         {"tokens", "", ""},
	}
	return slices.Concat(axes, slices.Repeat([][]string{{"", "", "", ""}}, 2*c.Layers), [][]string{{"", ""}})
}

// variant selects one of the decoder's graphs.
type variant struct {
	// decodes adds the output head, so that a generated token takes one call.
	decodes bool
	// repairs adds manifold repair. Only the studies ask for it, so serving never builds it.
	repairs bool
}

// network builds one graph, for every supported architecture.
type network struct {
	Config
	variant
	stateType, attentionType dtypes.DType

	scope *mlmodel.Scope
	in    []*graph.Node
}

func (n network) weight(name string) *graph.Node {
	return weights.Variable(n.scope, n.in[0].Graph(), name)
}

// forward returns the cache, and what is copied out. That is the logits of a decoding step, with their log partition function.
// Any other step leaves the wanted tokens' final states on the device, after the cache. It copies out the reported ones' tapped states,
// and their attention in each watched layer as [reported, heads, AttentionMeasures].
func (n network) forward() (cache, fetched []*graph.Node) {
	in := n.in
	x := graph.ConvertDType(weights.Embed(in[inEmbeddings], n.weight(embeddingsName)), n.stateType)
	tokens, one, zero := graph.DimensionSpecFor(x, 0), graph.StaticDim(1), graph.Const(x.Graph(), int32(0))
	heads := func(x *graph.Node) *graph.Node {
		return graph.DynamicReshape(x, one, tokens, graph.StaticDim(x.Shape().Dim(1)/n.HeadWidth), graph.StaticDim(n.HeadWidth))
	}
	rotate := func(x *graph.Node, normName string) *graph.Node {
		if n.normsHeads() {
			x = n.norm(x, normName)
		}
		return graph.ConvertDType(nn.RoPE(x, in[inCos], in[inSin], nn.RoPEConfig{SeqAxis: 1}), n.attentionType)
	}
	store := func(x *graph.Node) *graph.Node {
		cache = append(cache, graph.DynamicUpdateSlice(in[inCache+len(cache)], x, []*graph.Node{zero, in[inFirstSlot], zero, zero}))
		return cache[len(cache)-1]
	}
	attend, watch := n.attention(in[inQueryIndex], in[inQueryPosition]), n.attention(in[inWatchIndex], in[inWatchPosition])
	place := in[inQueryPlace]
	var marks *graph.Node
	if in[inMarkIndex].Shape().Dim(-1) == 1 {
		marks = graph.Gather(graph.ConvertDType(graph.Const(x.Graph(), n.markTable()), n.attentionType), in[inMarkIndex])
	}

	var taps, attention []*graph.Node
	for layer := range n.Layers {
		prefix := layerPrefix(layer)
		for tap, tapped := range n.tappedLayers() {
			if tapped == layer {
				x = n.steer(x, tap)
				taps = append(taps, x)
			}
		}
		qkv := n.project(n.norm(x, prefix+"input_layernorm"), prefix, attentionInputs)
		q := rotate(heads(qkv[0]), prefix+"self_attn.q_norm")
		k := store(rotate(heads(qkv[1]), prefix+"self_attn.k_norm"))
		v := store(graph.ConvertDType(heads(qkv[2]), n.attentionType))
		k, v = pickHeads(k, in[inKeyIndex]), pickHeads(v, in[inKeyIndex])
		if layer == n.Layers-1 { // Of the other tokens, later ones need only the keys and values.
			x, attend, place = graph.Gather(x, in[inWanted]), watch, in[inWatchPlace]
		}
		mixed := pickHeads(attend(layer, q, k, v), place)
		mixed = graph.DynamicReshape(mixed, graph.DimensionSpecFor(x, 0), graph.StaticDim(n.Heads*n.HeadWidth))
		x = graph.Add(x, n.linear(graph.ConvertDType(mixed, n.stateType), prefix+"self_attn.o_proj"))
		if marks != nil && n.watchedLayers().Contains(layer) {
			// Attending to marks in place of values measures where heads look without forming the attention matrix.
			attention = append(attention, graph.Gather(flatten(watch(layer, q, k, marks)), in[inMeasureIndex]))
		}
		x = graph.Add(x, n.linear(n.neurons(n.norm(x, prefix+"post_attention_layernorm"), prefix), prefix+"mlp.down_proj"))
	}
	cache = append(cache, graph.DynamicUpdateSlice(in[inCache+len(cache)], taps[middleTap], []*graph.Node{in[inFirstSlot], zero}))
	final := n.norm(x, "model.norm")
	head := n.weight(headName) // Every graph names it, because the first frees the weights that it leaves out.
	if n.decodes {
		logits := graph.ConvertDType(weights.Linear(final, head), dtypes.Float32)
		partition, _ := summarise(logits)
		return cache, []*graph.Node{logits, partition}
	}
	for _, tap := range taps {
		fetched = append(fetched, graph.Gather(tap, in[inReported]))
	}
	return append(cache, graph.ConvertDType(final, dtypes.Float32)), append(fetched, attention...)
}

func (n network) norm(x *graph.Node, name string) *graph.Node {
	scale := graph.ConvertDType(n.weight(name+".weight"), x.DType())
	return nn.RMSNorm(x, scale, []int{x.Rank() - 1}, n.NormEpsilon, 0, dtypes.InvalidDType)
}

func (n network) linear(x *graph.Node, name string) *graph.Node {
	return weights.Affine(x, n.weight(name+".weight"), n.weight(name+".bias"))
}

// project applies each matrix of a group to x.
func (n network) project(x *graph.Node, prefix string, g group) (outputs []*graph.Node) {
	var joined *graph.Node
	if n.weight(prefix+g.name+".weight") != nil {
		joined = n.linear(x, prefix+g.name)
	}
	start := 0
	for _, p := range n.projections()[g.Start:g.End] {
		if joined == nil {
			outputs = append(outputs, n.linear(x, prefix+p.name))
		} else {
			outputs, start = append(outputs, graph.SliceAxis(joined, 1, graph.AxisRange(start, start+p.rows))), start+p.rows
		}
	}
	return outputs
}

func (n network) neurons(x *graph.Node, prefix string) *graph.Node {
	if n.weight(prefix+mlpInputs.name+".weight") != nil {
		return activation.SwiGLU(n.linear(x, prefix+mlpInputs.name))
	}
	gateAndUp := n.project(x, prefix, mlpInputs)
	return graph.Mul(activation.Apply(activation.TypeSwish, gateAndUp[0]), gateAndUp[1])
}

// attention returns causal attention for the queries that an index and their positions lay out.
func (n network) attention(index, position *graph.Node) func(layer int, q, k, v *graph.Node) *graph.Node {
	one := graph.StaticDim(1)
	keyPosition := graph.DynamicIota(index.Graph(), dtypes.Int32, 2, one, one, graph.DimensionSpecFor(n.in[inKeyIndex], 2))
	masks := map[bool]*graph.Node{}
	return func(layer int, q, k, v *graph.Node) *graph.Node {
		slides := n.slides(layer)
		if masks[slides] == nil {
			masks[slides] = graph.LessOrEqual(keyPosition, position)
			if slides {
				masks[slides] = graph.LogicalAnd(masks[slides], graph.GreaterThan(keyPosition, graph.SubScalar(position, n.Window)))
			}
		}
		config := &nn.FusedSDPAConfig{Mask: masks[slides]}
		return nn.FusedScaledDotProductAttention(pickHeads(q, index), k, v, compute.AttentionAxesLayoutBHSD, config)
	}
}

// pickHeads gathers vectors of x's last axis, by their place among all of them.
func pickHeads(x, index *graph.Node) *graph.Node {
	return graph.Gather(flatten(x, graph.StaticDim(x.Shape().Dim(-1))), index)
}

// flatten joins all axes but those given.
func flatten(x *graph.Node, last ...graph.DimensionSpec) *graph.Node {
	joined := graph.NamedInferredDim(x.Graph().UniqueName("flat"))
	return graph.DynamicReshape(x, append([]graph.DimensionSpec{joined}, last...)...)
}
