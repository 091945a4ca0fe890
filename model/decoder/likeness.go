package decoder

import (
	"fmt"
	"math"
	"slices"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/infer"
	"candor/model/weights"
)

// likenessGraph compares a response's states with its evidence's, where they lie in the cache. It copies out an infer.Likeness.
func likenessGraph(_ *mlmodel.Scope, in []*graph.Node) (_, fetched []*graph.Node) {
	// present is 1 for each token of the evidence, and 0 for padding. sharpness is 1/h².
	evidenceSlots, present, responseSlots, sharpness, states := in[0], in[1], in[2], in[3], in[4]
	statesAt := func(slots *graph.Node) *graph.Node {
		return graph.ConvertDType(graph.Gather(states, slots), dtypes.Float32)
	}
	evidence := statesAt(evidenceSlots)
	centre := graph.Div(graph.MatMul(present, evidence), graph.ReduceAllSum(present))
	directions := func(x *graph.Node) *graph.Node {
		x = graph.Sub(x, centre)
		return graph.Mul(x, graph.Rsqrt(graph.MaxScalar(graph.ReduceAndKeep(graph.Square(x), graph.ReduceSum, 1), 1e-30)))
	}
	evidence, response := directions(evidence), directions(statesAt(responseSlots))
	const farOff = 1e4
	cosines := func(x *graph.Node) *graph.Node {
		return graph.Add(graph.Einsum("tw,ew->te", x, evidence), graph.MulScalar(graph.AddScalar(present, -1), farOff))
	}
	density := func(cosines *graph.Node) *graph.Node {
		return graph.ReduceSum(graph.Exp(graph.Mul(graph.AddScalar(cosines, -1), sharpness)), 1)
	}
	toEvidence := cosines(response)
	nearest := graph.ArgMax(toEvidence, 1, dtypes.Int32)
	anchors := graph.Gather(evidence, graph.InsertAxes(nearest, -1))
	byWindow := func(x *graph.Node) *graph.Node { return graph.Reshape(x, -1, infer.WindowTokens, x.Shape().Dim(1)) }
	nodes := graph.Concatenate([]*graph.Node{byWindow(response), byWindow(anchors)}, 1)
	return nil, []*graph.Node{
		nearest, graph.ReduceMax(toEvidence, 1), density(toEvidence), density(cosines(anchors)), graph.Einsum("niw,njw->nij", nodes, nodes),
	}
}

// likeness is for a sequence that has been read, and is still in the cache.
func (l *lane) likeness(s *cursor) (*infer.Likeness, error) {
	const evidenceBlock = 128
	evidence, response := s.slots[s.Evidence.Start:s.Evidence.End], s.slots[s.From+1:]
	windows := (len(response) + infer.WindowTokens - 1) / infer.WindowTokens
	evidenceRows, responseRows := l.layout.Pad(roundUp(len(evidence), evidenceBlock)), l.layout.Pad(windows)*infer.WindowTokens
	// Padding repeats a slot that is in use, since any other might hold a number that is not finite.
	padded := func(slots []int32, rows int) *tensors.Tensor {
		return tensors.FromFlatDataAndDimensions(slices.Concat(slots, slices.Repeat(slots[:1], rows-len(slots))), rows, 1)
	}
	present := append(slices.Repeat([]float32{1}, len(evidence)), make([]float32, evidenceRows-len(evidence))...)
	_, out, err := l.comparer.Run([]*tensors.Tensor{
		padded(evidence, evidenceRows), tensors.FromFlatDataAndDimensions(present, 1, evidenceRows),
		padded(response, responseRows), tensors.FromScalar(float32(math.Pow(s.Bandwidth, -2))),
	}, l.cache.States())
	if err != nil {
		return nil, fmt.Errorf("compare states: %w", err)
	}
	likeness := &infer.Likeness{Tokens: make([]infer.TokenLikeness, len(response))}
	for i := range likeness.Tokens {
		likeness.Tokens[i] = infer.TokenLikeness{Nearest: int(out[0][i]), Cosine: out[1][i], Density: out[2][i], NearestDensity: out[3][i]}
	}
	for window := range windows {
		likeness.Windows = append(likeness.Windows, weights.RowOf(out[4], window, 4*infer.WindowTokens*infer.WindowTokens))
	}
	return likeness, nil
}
