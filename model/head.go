package model

import (
	"fmt"
	"slices"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/replay"
)

// headRows is how many positions' logits exist at once.
const headRows = 128

// outputHead builds the logits of final states, with each row's log partition function and entropy.
func outputHead(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
	logits := linear(in[0], scope.Store().GetVariable("/head").NodeValue(in[0].Graph()))
	peak := graph.ReduceAndKeep(logits, graph.ReduceMax, 1)
	shifted := graph.Sub(logits, peak)
	odds := graph.Exp(shifted)
	total := graph.ReduceAndKeep(odds, graph.ReduceSum, 1)
	meanShifted := graph.Div(graph.ReduceAndKeep(graph.Mul(odds, shifted), graph.ReduceSum, 1), total)
	return []*graph.Node{logits, graph.Add(peak, graph.Log(total)), graph.Sub(graph.Log(total), meanShifted)}
}

// distribution is one position's next-token distribution. Its logits are valid only during a visit.
type distribution struct {
	logits                []float32
	logPartition, entropy float64
}

// predict visits each reading's distribution, in order.
func (m *Model) predict(readings []reading, exact bool, visit func(*reading, distribution)) error {
	for block := range slices.Chunk(readings, headRows) {
		rows := len(block)
		if exact {
			rows = max(rows, minStepTokens)
		}
		states := make([]float32, rows*m.config.Width)
		for i := range block {
			copy(states[i*m.config.Width:], block[i].final)
		}
		logits, partitions, entropies, err := m.head.Call3(tensors.FromFlatDataAndDimensions(states, rows, m.config.Width))
		if err != nil {
			return fmt.Errorf("output head: %w", err)
		}
		partition, entropy := take(partitions), take(entropies)
		tensors.MustConstFlatData(logits, func(flat []float32) {
			for i := range block {
				visit(&block[i], distribution{rowOf(flat, i, m.config.Vocabulary), float64(partition[i]), float64(entropy[i])})
			}
		})
		logits.MustFinalizeAll()
	}
	return nil
}

func (d distribution) candidate(token int32) replay.Candidate {
	return replay.Candidate{Token: token, LogProb: float64(d.logits[token]) - d.logPartition}
}

// top returns the likeliest tokens. The CPU backend's own top k sorts the whole vocabulary.
func (d distribution) top() []replay.Candidate {
	best := make([]int32, 0, replay.TopTokens+1)
	var floor float32
	for token, logit := range d.logits {
		if logit <= floor && token >= replay.TopTokens {
			continue
		}
		at := len(best)
		for at > 0 && d.logits[best[at-1]] < logit {
			at--
		}
		best = slices.Insert(best, at, int32(token))
		best = best[:min(len(best), replay.TopTokens)]
		floor = d.logits[best[len(best)-1]]
	}
	top := make([]replay.Candidate, len(best))
	for i, token := range best {
		top[i] = d.candidate(token)
	}
	return top
}
