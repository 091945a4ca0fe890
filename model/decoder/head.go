package decoder

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// The output head's inputs are, for each row: which of the final states it is, and its own number with that of the token that follows.
var headAxes = [][]string{{"rows", ""}, {"rows", ""}, {"wanted", ""}}

// outputHead copies out each row's log partition function and entropy, the logit of the token that follows,
// and the likeliest tokens' logits and numbers. The logits themselves stay on the device, if they are kept at all.
func outputHead(keepsLogits bool) device.StepFunc {
	return func(scope *mlmodel.Scope, in []*graph.Node) (resident, fetched []*graph.Node) {
		states, following := graph.Gather(in[2], in[0]), in[1]
		logits := weights.Linear(states, weights.Variable(scope, states.Graph(), headName))
		if keepsLogits {
			resident = []*graph.Node{logits}
		}
		partition, entropy := summarise(logits)
		topLogits, topTokens := likeliest(logits)
		return resident, []*graph.Node{partition, entropy, graph.Gather(logits, following), topLogits, topTokens}
	}
}

// likeliest returns the infer.TopTokens greatest logits of each row, and their tokens. TopK is slow on a whole vocabulary, so it
// searches only the blocks with the greatest maxima, which must hold them all.
func likeliest(logits *graph.Node) (values, tokens *graph.Node) {
	const k, block = infer.TopTokens, 64
	vocabulary := logits.Shape().Dim(1)
	if vocabulary%block != 0 || vocabulary < 4*k*block {
		return graph.TopK(logits, k, 1)
	}
	rows := graph.DimensionSpecFor(logits, 0)
	// pick takes from each row of x the parts that the same row of an index names. A GPU is quickest with one index on one axis.
	pick := func(x, index *graph.Node, parts int, part ...graph.DimensionSpec) *graph.Node {
		firsts := graph.MulScalar(graph.DynamicIota(x.Graph(), dtypes.Int32, 0, rows, graph.StaticDim(k)), parts)
		return graph.Gather(flatten(x, part...), graph.InsertAxes(graph.Add(firsts, index), -1))
	}
	blocks := graph.DynamicReshape(logits, rows, graph.StaticDim(vocabulary/block), graph.StaticDim(block))
	_, best := graph.TopK(graph.ReduceMax(blocks, 2), k, 1)
	candidates := pick(blocks, best, vocabulary/block, graph.StaticDim(block))
	values, places := graph.TopK(graph.DynamicReshape(candidates, rows, graph.StaticDim(k*block)), k, 1)
	ranks := graph.DivScalar(places, block)
	return values, graph.Add(places, graph.MulScalar(graph.Sub(pick(best, ranks, k), ranks), block))
}

// summarise returns each row's log partition function and entropy.
func summarise(logits *graph.Node) (partition, entropy *graph.Node) {
	peak := graph.ReduceAndKeep(logits, graph.ReduceMax, 1)
	shifted := graph.Sub(logits, peak)
	odds := graph.Exp(shifted)
	total := graph.ReduceAndKeep(odds, graph.ReduceSum, 1)
	meanShifted := graph.Div(graph.ReduceAndKeep(graph.Mul(odds, shifted), graph.ReduceSum, 1), total)
	return graph.Add(peak, graph.Log(total)), graph.Sub(graph.Log(total), meanShifted)
}

// distribution is one position's next-token distribution. Its logits are valid only during a visit.
type distribution struct {
	infer.Prediction
	logPartition float64
	logits       func() []float32
}

// distributionOf leaves out the entropy, which decoding does not read.
func distributionOf(logits []float32, logPartition float32) distribution {
	d := distribution{logPartition: float64(logPartition), logits: func() []float32 { return logits }}
	d.Top = d.top(logits)
	return d
}

// predict visits each reading's distribution, in order. finals are the step's.
func (m *Model) predict(readings []*reading, finals *tensors.Tensor, visit func(*reading, distribution)) error {
	for block := range slices.Chunk(readings, m.device.Budget(m.layout.HeadRows)) {
		if err := m.predictBlock(block, finals, visit); err != nil {
			return fmt.Errorf("output head: %w", err)
		}
	}
	return nil
}

// predictBlock copies the logits out only if a visit asks for them, which only that of a generator may.
func (m *Model) predictBlock(block []*reading, finals *tensors.Tensor, visit func(*reading, distribution)) error {
	c, rows, head := m.config, m.layout.Pad(max(len(block), minStepTokens)), m.head
	picked, following := make([]int32, rows), make([]int32, rows*2)
	for i, r := range block {
		picked[i], following[2*i] = int32(r.index), int32(i)
		following[2*i+1], _ = r.following()
	}
	if block[0].cursor.generates {
		head = m.headWithLogits
	}
	resident, outputs, err := head.Run([]*tensors.Tensor{
		tensors.FromFlatDataAndDimensions(picked, rows, 1), tensors.FromFlatDataAndDimensions(following, rows, 2),
	}, finals)
	if err != nil {
		return err
	}
	defer device.Free(resident...)
	allLogits := sync.OnceValue(func() (logits []float32) {
		if logits, err = m.device.Take(resident[0]); err != nil {
			return make([]float32, rows*c.Vocabulary)
		}
		return logits
	})
	partition, entropy, actual, topLogits, topTokens := outputs[0], outputs[1], outputs[2], outputs[3], outputs[4]
	for i, r := range block {
		d := distribution{logPartition: float64(partition[i]), logits: func() []float32 { return weights.RowOf(allLogits(), i, c.Vocabulary) }}
		d.Entropy, d.Top = float64(entropy[i]), make([]infer.Candidate, infer.TopTokens)
		for rank, token := range weights.RowOf(topTokens, i, infer.TopTokens) {
			d.Top[rank] = d.candidate(int32(token), topLogits[i*infer.TopTokens+rank])
		}
		if token, known := r.following(); known {
			d.Actual = d.candidate(token, actual[i])
		}
		visit(r, d)
	}
	return err
}

func (r *reading) following() (token int32, known bool) {
	if r.position+1 < len(r.cursor.Tokens) {
		return r.cursor.Tokens[r.position+1], true
	}
	return 0, false
}

func (d distribution) candidate(token int32, logit float32) infer.Candidate {
	return infer.Candidate{Token: token, LogProb: float64(logit) - d.logPartition}
}

// top returns the likeliest tokens by logits.
func (d distribution) top(logits []float32) []infer.Candidate {
	best := make([]int32, 0, infer.TopTokens+1)
	var floor float32
	for token, logit := range logits {
		if logit <= floor && token >= infer.TopTokens {
			continue
		}
		at := len(best)
		for at > 0 && logits[best[at-1]] < logit {
			at--
		}
		best = slices.Insert(best, at, int32(token))
		best = best[:min(len(best), infer.TopTokens)]
		floor = logits[best[len(best)-1]]
	}
	top := make([]infer.Candidate, len(best))
	for i, token := range best {
		top[i] = d.candidate(token, logits[token])
	}
	return top
}
