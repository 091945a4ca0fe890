package decoder

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// outputHead builds the logits of final states, which stay on the device. It copies out each row's log partition function
// and entropy, the logit of the token that follows, and the likeliest tokens' logits and numbers.
func outputHead(scope *mlmodel.Scope, in []*graph.Node) (resident, fetched []*graph.Node) {
	states, following := in[0], in[1]
	logits := weights.Linear(states, weights.Variable(scope, states.Graph(), headName))
	partition, entropy := summarise(logits)
	topLogits, topTokens := graph.TopK(logits, infer.TopTokens, 1)
	return []*graph.Node{logits}, []*graph.Node{partition, entropy, graph.Gather(logits, following), topLogits, topTokens}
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

// predict visits each reading's distribution, in order.
func (m *Model) predict(readings []*reading, visit func(*reading, distribution)) error {
	for block := range slices.Chunk(readings, m.device.Budget(m.layout.HeadRows)) {
		if err := m.predictBlock(block, visit); err != nil {
			return fmt.Errorf("output head: %w", err)
		}
	}
	return nil
}

// predictBlock copies the logits out only if a visit asks for them.
func (m *Model) predictBlock(block []*reading, visit func(*reading, distribution)) error {
	c, rows := m.config, m.layout.Pad(max(len(block), minStepTokens))
	states, following := make([]float32, rows*c.Width), make([]int32, rows*2)
	for i, r := range block {
		copy(states[i*c.Width:], r.final)
		following[2*i] = int32(i)
		following[2*i+1], _ = r.following()
	}
	resident, outputs, err := m.head.Run([]*tensors.Tensor{
		tensors.FromFlatDataAndDimensions(states, rows, c.Width), tensors.FromFlatDataAndDimensions(following, rows, 2),
	})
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
