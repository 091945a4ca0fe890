package decoder

import (
	"iter"
	"slices"

	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
	"candor/model/weights"
)

// inputs lays a step out as the decoder wants it, all but the cache.
func (m *Model) inputs(s *step) []*tensors.Tensor {
	c, half := m.config, m.config.HeadWidth/2
	tokens, wanted, keys := 0, 0, 0
	for _, r := range s.rows {
		tokens, wanted, keys = tokens+r.Len(), wanted+r.wanted().Len(), max(keys, roundUp(r.End, keyBlock))
	}
	wanted = max(wanted, 1)
	if s.exact {
		tokens = max(tokens, minStepTokens)
	}
	embeddings := make([]float32, tokens*c.Width)
	cos, sin := make([]float32, tokens*half), make([]float32, tokens*half)
	keyIndex, wantedIndex := make([]int32, len(s.rows)*keys), make([]int32, 0, wanted)
	token := 0
	for i, r := range s.rows {
		copy(weights.RowOf(keyIndex, i, keys), r.slots[:r.End])
		copy(cos[token*half:], m.cos[r.Start*half:r.End*half])
		copy(sin[token*half:], m.sin[r.Start*half:r.End*half])
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			if into := weights.RowOf(embeddings, token, c.Width); r.given.Contains(position) {
				copy(into, weights.RowOf(r.given.Vectors, position-r.given.Start, c.Width))
			} else {
				m.inputEmbeddings.Row(int(r.Tokens[position]), into)
			}
			if r.wanted().Contains(position) {
				wantedIndex = append(wantedIndex, int32(token))
			}
		}
	}
	in := make([]*tensors.Tensor, inCache)
	in[inEmbeddings] = tensors.FromFlatDataAndDimensions(embeddings, tokens, c.Width)
	in[inCos] = tensors.FromFlatDataAndDimensions(cos, tokens, half)
	in[inSin] = tensors.FromFlatDataAndDimensions(sin, tokens, half)
	in[inFirstSlot] = tensors.FromScalar(s.rows[0].slots[s.rows[0].Start])
	in[inKeyIndex] = tensors.FromFlatDataAndDimensions(keyIndex, len(s.rows), keys, 1)
	in[inWanted] = tensors.FromFlatDataAndDimensions(wantedIndex[:wanted], wanted, 1)
	in[inQueryIndex], in[inQueryPosition], in[inQueryPlace] = s.queries(tokens, row.all)
	in[inWatchIndex], in[inWatchPosition], in[inWatchPlace] = s.queries(wanted, row.wanted)
	in[inMarkIndex], in[inMarks], in[inReadout] = c.marks(s.rows, keys, wanted)
	in[inShift] = c.shifts(s.rows, tokens)
	return in
}

// queries lays a part of each row out for attention. Together the parts have at most count positions.
func (s *step) queries(count int, part func(row) infer.Range) (index, position, place *tensors.Tensor) {
	longest := 1
	for _, r := range s.rows {
		longest = max(longest, part(r).Len())
	}
	if s.exact {
		longest = roundUp(longest, queryBlock)
	}
	indices, positions := make([]int32, len(s.rows)*longest), slices.Repeat([]int32{-1}, len(s.rows)*longest)
	places := make([]int32, 0, 2*count)
	first := 0
	for i, r := range s.rows {
		for query := range part(r).Len() {
			at := part(r).Start + query
			indices[i*longest+query], positions[i*longest+query] = int32(first+at-r.Start), int32(at)
			places = append(places, int32(i), int32(query))
		}
		first += r.Len()
	}
	return tensors.FromFlatDataAndDimensions(indices, len(s.rows), longest, 1),
		tensors.FromFlatDataAndDimensions(positions, len(s.rows), longest, 1),
		tensors.FromFlatDataAndDimensions(places[:2*count], count, 2)
}

// shifts lays out the steering vectors of the rows' positions.
func (c Config) shifts(rows []row, tokens int) *tensors.Tensor {
	taps, width := len(c.tappedLayers()), 1
	if slices.ContainsFunc(rows, row.steered) {
		width = c.Width
	}
	shifts := make([]float32, tokens*taps*width)
	for token, steer := range steeredTokens(rows) {
		copy(weights.RowOf(shifts, token*taps+steer.Tap, width), steer.Shift)
	}
	return tensors.FromFlatDataAndDimensions(shifts, tokens, taps, width)
}

func (r row) steered() bool { return r.steers(r.End - 1) }

// steeredTokens yields each steered token's index in the step, with its steering.
func steeredTokens(rows []row) iter.Seq2[int, *infer.Steering] {
	return func(yield func(int, *infer.Steering) bool) {
		token := 0
		for _, r := range rows {
			for position := r.Start; position < r.End; position, token = position+1, token+1 {
				if r.steers(position) && !yield(token, r.steer) {
					return
				}
			}
		}
	}
}
