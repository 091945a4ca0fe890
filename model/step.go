package model

import (
	"fmt"
	"math"
	"slices"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/replay"
)

const (
	// stepTokens is the token budget of one call of the decoder.
	stepTokens = 256
	// stepKeys bounds rows × keys, and so the memory and time that gathering them takes.
	stepKeys = 4096
	// The backend has other kernels for a few tokens or a lone query, which round differently. A replay is
	// padded past them, so that its result does not depend on how it was cut into steps.
	minStepTokens = 16
	queryBlock    = 4
)

// row is the positions of one sequence that a step reads.
type row struct {
	*cursor
	replay.Range
}

// step is one call of the decoder. Its rows' slots are consecutive.
type step struct {
	rows []row
	// exact asks for the padding that makes results independent of the batch.
	exact bool
}

func (s *step) size() (tokens, queries, keys int) {
	for _, r := range s.rows {
		tokens, queries, keys = tokens+r.Len(), max(queries, r.Len()), max(keys, r.End)
	}
	if s.exact {
		tokens, queries = max(tokens, minStepTokens), (queries+queryBlock-1)/queryBlock*queryBlock
	}
	return tokens, queries, keys
}

// watches reports whether the attention at position is wanted.
func (r row) watches(position int) bool { return r.Evidence.Len() > 0 && position >= r.From }

// reading is the decoder's output at one wanted position.
type reading struct {
	cursor   *cursor
	position int
	final    []float32
	replay.Step
}

// run fills the step's slots, and returns the positions from each sequence's From on, in order.
func (l *lane) run(s *step) ([]reading, error) {
	c := l.config
	args := l.inputs(s)
	for _, buffer := range l.cache.buffers {
		donated, err := graph.DonateTensorBuffer(buffer, l.backend, 0)
		if err != nil {
			l.cache = newCache(c)
			return nil, fmt.Errorf("decoder: %w", err)
		}
		args = append(args, donated)
	}
	outputs, err := l.decoder.Call(args...)
	if err != nil {
		l.cache = newCache(c) // The call took the buffers.
		return nil, fmt.Errorf("decoder: %w", err)
	}
	l.cache.buffers, outputs = outputs[:2*c.Layers], outputs[2*c.Layers:]
	flat := make([][]float32, len(outputs))
	for i, output := range outputs {
		flat[i] = take(output)
	}
	final, taps, attention := flat[0], flat[1:1+len(l.info.Layers)], flat[1+len(l.info.Layers):]

	var readings []reading
	token := 0
	for _, r := range s.rows {
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			l.cache.middle[r.slots[position]] = rowOf(taps[middleTap], token, c.Width)
			if position < r.From {
				continue
			}
			read := reading{cursor: r.cursor, position: position, final: rowOf(final, token, c.Width)}
			for _, tap := range taps {
				read.States = append(read.States, rowOf(tap, token, c.Width))
			}
			if r.watches(position) {
				for _, layer := range attention {
					read.Attention = append(read.Attention, rowOf(layer, token, c.Heads*replay.AttentionMeasures)...)
				}
			}
			readings = append(readings, read)
		}
	}
	return readings, nil
}

// inputs lays the step out as the decoder wants it, all but the cache.
func (m *Model) inputs(s *step) []any {
	c := m.config
	tokens, queries, keys := s.size()
	rows, half := len(s.rows), c.HeadWidth/2
	embeddings := make([]float32, tokens*c.Width)
	cos, sin := make([]float32, tokens*half), make([]float32, tokens*half)
	queryIndex, keyIndex, tokenIndex := make([]int32, rows*queries), make([]int32, rows*keys), make([]int32, tokens*2)
	mask, watchMask := make([]bool, rows*queries*keys), make([]bool, rows*queries*keys)
	readout := make([]float32, tokens*c.HeadWidth*replay.AttentionMeasures)

	token := 0
	for i, r := range s.rows {
		copy(rowOf(keyIndex, i, keys), r.slots[:r.End])
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			query := i*queries + position - r.Start
			queryIndex[query] = int32(token)
			tokenIndex[2*token], tokenIndex[2*token+1] = int32(i), int32(position-r.Start)
			copy(rowOf(embeddings, token, c.Width), rowOf(m.inputEmbeddings, int(r.Tokens[position]), c.Width))
			for j, frequency := range m.frequencies {
				sine, cosine := math.Sincos(float64(position) * frequency)
				cos[token*half+j], sin[token*half+j] = float32(cosine), float32(sine)
			}
			visible := rowOf(mask, query, keys)[:position+1]
			for j := range visible {
				visible[j] = true
			}
			if r.watches(position) {
				copy(rowOf(watchMask, query, keys), visible)
				c.fillReadout(rowOf(readout, token, c.HeadWidth*replay.AttentionMeasures), r.Tokens[position+1:])
			}
		}
	}
	return []any{
		inEmbeddings: tensors.FromFlatDataAndDimensions(embeddings, tokens, c.Width),
		inCos:        tensors.FromFlatDataAndDimensions(cos, tokens, half),
		inSin:        tensors.FromFlatDataAndDimensions(sin, tokens, half),
		inFirstSlot:  s.rows[0].slots[s.rows[0].Start],
		inQueryIndex: tensors.FromFlatDataAndDimensions(queryIndex, rows, queries, 1),
		inKeyIndex:   tensors.FromFlatDataAndDimensions(keyIndex, rows, keys, 1),
		inMask:       tensors.FromFlatDataAndDimensions(mask, rows, queries, keys),
		inTokenIndex: tensors.FromFlatDataAndDimensions(tokenIndex, tokens, 2),
		inWatchMask:  tensors.FromFlatDataAndDimensions(watchMask, rows, queries, keys),
		inMarks:      c.marks(s.rows, keys),
		inReadout:    tensors.FromFlatDataAndDimensions(readout, tokens, c.HeadWidth, replay.AttentionMeasures),
	}
}

// marks labels each key with what it is: evidence, and which token, or response.
func (c config) marks(rows []row, keys int) *tensors.Tensor {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.watches(r.End - 1) }) {
		return tensors.FromFlatDataAndDimensions(make([]float32, len(rows)*keys), len(rows), keys, 1, 1)
	}
	marks := make([]float32, len(rows)*keys*c.KVHeads*c.HeadWidth)
	for i, r := range rows {
		for position, token := range r.Tokens[:r.End] {
			for mark := range slices.Chunk(rowOf(marks, i*keys+position, c.KVHeads*c.HeadWidth), c.HeadWidth) {
				if r.Evidence.Contains(position) {
					channel, sign := c.sketch(token)
					mark[replay.OnEvidence], mark[channel] = 1, sign
				} else if position > r.From {
					mark[replay.OnResponse] = 1
				}
			}
		}
	}
	return tensors.FromFlatDataAndDimensions(marks, len(rows), keys, c.KVHeads, c.HeadWidth)
}

// fillReadout sets the matrix that turns the marks a head saw into its measures.
func (c config) fillReadout(readout []float32, following []int32) {
	const measures = replay.AttentionMeasures
	readout[replay.OnEvidence*measures+replay.OnEvidence] = 1
	readout[replay.OnResponse*measures+replay.OnResponse] = 1
	if len(following) > 0 {
		channel, sign := c.sketch(following[0])
		readout[channel*measures+replay.OnCopies] = sign
	}
}

func rowOf[T any](flat []T, index, width int) []T {
	return flat[index*width : (index+1)*width : (index+1)*width]
}

// take copies a tensor out and frees it.
func take(tensor *tensors.Tensor) []float32 {
	defer tensor.MustFinalizeAll()
	return tensors.MustCopyFlatData[float32](tensor)
}
