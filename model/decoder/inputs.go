package decoder

import (
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/weights"
)

// The CPU backend has other kernels for a few tokens or a lone query, which round differently. A replay is
// padded past them, so that its result does not depend on how it was cut into steps.
const (
	minStepTokens = 16
	queryBlock    = 4
)

// keyBlock rounds the keys up, so that a decode does not compile a new shape at every token.
const keyBlock = 16

func roundUp(count, block int) int { return (count + block - 1) / block * block }

// stepShape is the size of a step's inputs, with their padding.
type stepShape struct{ tokens, wanted, reported, rows, keys, queries, watched int }

func (m *Model) shapeOf(s *step) stepShape {
	z := stepShape{rows: m.layout.PadFinely(len(s.rows)), watched: 1}
	for _, r := range s.rows {
		z.tokens, z.wanted, z.keys = z.tokens+r.Len(), z.wanted+r.wanted().Len(), max(z.keys, m.paddedKeys(r.End))
		z.queries, z.watched = max(z.queries, r.Len()), max(z.watched, r.wanted().Len())
		z.reported += r.reported().Len()
	}
	switch {
	case m.layout.GPU && s.decodes:
		z.tokens, z.wanted, z.reported = z.rows, z.rows, z.rows
		z.queries, z.watched = 2, 2 // The backend gives a lone query to its slow kernel.
	case m.layout.GPU: // It has few shapes, so that each recurs.
		z.tokens, z.queries, z.watched = m.layout.Pad(max(z.tokens, m.layout.RowQueries)), m.layout.RowQueries, m.layout.RowQueries
		if z.wanted = z.tokens; z.reported <= z.rows {
			z.reported = z.rows
		} else {
			z.reported = m.layout.Pad(max(z.reported, z.tokens/4))
		}
	case !s.decodes:
		z.tokens, z.wanted, z.reported = max(z.tokens, minStepTokens), max(z.wanted, minStepTokens), max(z.reported, 1)
		z.queries, z.watched = roundUp(z.queries, queryBlock), roundUp(z.watched, queryBlock)
	}
	return z
}

func (m *Model) paddedKeys(keys int) int {
	if m.layout.GPU {
		return min(m.layout.PadFinely(roundUp(keys, m.layout.RowQueries)), m.info.MaxTokens)
	}
	return roundUp(keys, keyBlock)
}

// inputs lays a step out as the decoder wants it, all but the cache.
func (m *Model) inputs(rows []row, z stepShape) []*tensors.Tensor {
	c, half := m.config, m.config.HeadWidth/2
	cos, sin := make([]float32, z.tokens*half), make([]float32, z.tokens*half)
	keyIndex := make([]int32, z.rows*c.KVHeads*z.keys)
	wantedIndex, reportedIndex := make([]int32, 0, z.wanted), make([]int32, 0, z.reported)
	token := 0
	for i, r := range rows {
		for head := range c.KVHeads {
			index := weights.RowOf(keyIndex, i*c.KVHeads+head, z.keys)
			for key, slot := range r.slots[:r.End] {
				index[key] = slot*int32(c.KVHeads) + int32(head)
			}
		}
		copy(cos[token*half:], m.cos[r.Start*half:r.End*half])
		copy(sin[token*half:], m.sin[r.Start*half:r.End*half])
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			if r.reported().Contains(position) {
				reportedIndex = append(reportedIndex, int32(token))
			}
			if r.wanted().Contains(position) {
				wantedIndex = append(wantedIndex, int32(token))
			}
		}
	}
	in := make([]*tensors.Tensor, inCache)
	in[inEmbeddings] = m.embeddings(rows, z.tokens)
	in[inCos] = tensors.FromFlatDataAndDimensions(cos, z.tokens, half)
	in[inSin] = tensors.FromFlatDataAndDimensions(sin, z.tokens, half)
	in[inFirstSlot] = tensors.FromScalar(rows[0].slots[rows[0].Start])
	in[inKeyIndex] = tensors.FromFlatDataAndDimensions(keyIndex, z.rows, c.KVHeads, z.keys, 1)
	in[inWanted] = tensors.FromFlatDataAndDimensions(wantedIndex[:z.wanted], z.wanted, 1)
	in[inReported] = tensors.FromFlatDataAndDimensions(reportedIndex[:z.reported], z.reported, 1)

	places := make([]int32, z.tokens*c.Heads)
	in[inQueryIndex], in[inQueryPosition] = c.queries(rows, z.rows, z.queries, false, places)
	in[inQueryPlace] = tensors.FromFlatDataAndDimensions(places, z.tokens, c.Heads, 1)
	places = make([]int32, z.wanted*c.Heads)
	in[inWatchIndex], in[inWatchPosition] = c.queries(rows, z.rows, z.watched, true, places)
	in[inWatchPlace] = tensors.FromFlatDataAndDimensions(places, z.wanted, c.Heads, 1)
	in[inMeasureIndex] = c.measureIndex(rows, places, z.reported)
	in[inMarkIndex] = c.markIndex(rows, z)
	in[inShift] = c.shifts(rows, z.tokens)
	return in
}

// embeddings returns the tokens' vectors. A GPU is sent only their numbers, unless some vectors were given.
func (m *Model) embeddings(rows []row, tokens int) *tensors.Tensor {
	if m.layout.GPU && rows[0].given.Len() == 0 {
		numbers := make([]int32, 0, tokens)
		for _, r := range rows {
			numbers = append(numbers, r.Tokens[r.Start:r.End]...)
		}
		return tensors.FromFlatDataAndDimensions(numbers[:tokens], tokens, 1)
	}
	width, token := m.config.Width, 0
	vectors := make([]float32, tokens*width)
	for _, r := range rows {
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			if into := weights.RowOf(vectors, token, width); r.given.Contains(position) {
				copy(into, weights.RowOf(r.given.Vectors, position-r.given.Start, width))
			} else {
				m.inputEmbeddings.Row(int(r.Tokens[position]), into)
			}
		}
	}
	return tensors.FromFlatDataAndDimensions(vectors, tokens, width)
}

// queries lays the rows' tokens, or only the wanted ones, out for attention. It sets the place of each of those tokens' heads.
func (c Config) queries(rows []row, paddedRows, length int, onlyWanted bool, places []int32) (index, position *tensors.Tensor) {
	indices, positions := make([]int32, paddedRows*c.Heads*length), make([]int32, paddedRows*length)
	for i := range positions {
		positions[i] = -1
	}
	first := 0
	for i, r := range rows {
		part := r.Range
		if onlyWanted {
			part = r.wanted()
		}
		for query := range part.Len() {
			at := part.Start + query
			positions[i*length+query] = int32(at)
			for head := range c.Heads {
				place := (i*c.Heads+head)*length + query
				indices[place], places[head] = int32((first+at-r.Start)*c.Heads+head), int32(place)
			}
			places = places[c.Heads:]
		}
		first += r.Len()
	}
	return tensors.FromFlatDataAndDimensions(indices, paddedRows, c.Heads, length, 1),
		tensors.FromFlatDataAndDimensions(positions, paddedRows, length, 1)
}
