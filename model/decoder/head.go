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

// outputHead builds the logits of final states, with each row's log partition function and entropy.
// On a GPU it adds the logit of the token that follows and the likeliest tokens, so that the logits need not leave it.
func (m *Model) outputHead(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	states, following := in[0], in[1]
	logits := weights.Linear(states, scope.Store().GetVariable("/head").NodeValue(states.Graph()))
	peak := graph.ReduceAndKeep(logits, graph.ReduceMax, 1)
	shifted := graph.Sub(logits, peak)
	odds := graph.Exp(shifted)
	total := graph.ReduceAndKeep(odds, graph.ReduceSum, 1)
	meanShifted := graph.Div(graph.ReduceAndKeep(graph.Mul(odds, shifted), graph.ReduceSum, 1), total)
	outputs := []*graph.Node{logits, graph.Add(peak, graph.Log(total)), graph.Sub(graph.Log(total), meanShifted)}
	if !m.device.GPU {
		return outputs
	}
	topLogits, topTokens := graph.TopK(logits, infer.TopTokens, 1)
	return append(outputs, graph.Gather(logits, following), topLogits, graph.ConvertDType(topTokens, dtypes.Int32))
}

// distribution is one position's next-token distribution. Its logits are valid only during a visit.
type distribution struct {
	infer.Prediction
	logPartition float64
	logits       func() []float32
}

// predict visits each reading's distribution, in order.
func (m *Model) predict(readings []*reading, exact bool, visit func(*reading, distribution)) error {
	for block := range slices.Chunk(readings, m.budget(m.device.HeadRows)) {
		rows := len(block)
		if exact {
			rows = max(rows, minStepTokens)
		}
		states, following := make([]float32, rows*m.config.Width), make([]int32, rows*2)
		for i, r := range block {
			copy(states[i*m.config.Width:], r.final)
			following[2*i] = int32(i)
			following[2*i+1], _ = r.following()
		}
		outputs, err := m.head.Call([]*tensors.Tensor{
			tensors.FromFlatDataAndDimensions(states, rows, m.config.Width), tensors.FromFlatDataAndDimensions(following, rows, 2),
		})
		if err != nil {
			return fmt.Errorf("output head: %w", err)
		}
		if m.device.GPU {
			m.visitReduced(block, outputs, visit)
		} else {
			m.visitLogits(block, outputs, visit)
		}
		outputs[0].MustFinalizeAll()
	}
	return nil
}

func (r *reading) following() (token int32, known bool) {
	if r.position+1 < len(r.cursor.Tokens) {
		return r.cursor.Tokens[r.position+1], true
	}
	return 0, false
}

// visitLogits reduces on the host, because the CPU backend's own top k sorts the whole vocabulary.
func (m *Model) visitLogits(block []*reading, outputs []*tensors.Tensor, visit func(*reading, distribution)) {
	partition, entropy := device.Take[float32](outputs[1]), device.Take[float32](outputs[2])
	tensors.MustConstFlatData(outputs[0], func(flat []float32) {
		for i, r := range block {
			logits := weights.RowOf(flat, i, m.config.Vocabulary)
			d := distribution{logPartition: float64(partition[i]), logits: func() []float32 { return logits }}
			d.Top, d.Entropy = d.top(logits), float64(entropy[i])
			if token, known := r.following(); known {
				d.Actual = d.candidate(token, logits[token])
			}
			visit(r, d)
		}
	})
}

// visitReduced copies the logits out only if a visit asks for them.
func (m *Model) visitReduced(block []*reading, outputs []*tensors.Tensor, visit func(*reading, distribution)) {
	flat := sync.OnceValue(func() []float32 { return tensors.MustCopyFlatData[float32](outputs[0]) })
	partition, entropy, actual := device.Take[float32](outputs[1]), device.Take[float32](outputs[2]), device.Take[float32](outputs[3])
	topLogits, topTokens := device.Take[float32](outputs[4]), device.Take[int32](outputs[5])
	for i, r := range block {
		d := distribution{logPartition: float64(partition[i]), logits: func() []float32 { return weights.RowOf(flat(), i, m.config.Vocabulary) }}
		d.Entropy = float64(entropy[i])
		for rank, token := range weights.RowOf(topTokens, i, infer.TopTokens) {
			d.Top = append(d.Top, d.candidate(token, topLogits[i*infer.TopTokens+rank]))
		}
		if token, known := r.following(); known {
			d.Actual = d.candidate(token, actual[i])
		}
		visit(r, d)
	}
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
