package decoder

import (
	"slices"

	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
)

// A mark is a vector that says what a key is. Its first channels are infer.OnEvidence and infer.OnResponse,
// and the rest are a count sketch of the evidence's tokens.
const firstSketchChannel = infer.OnCopies

// The marks. Those of the evidence follow, two for each channel of the sketch.
const (
	unmarked = iota
	responseMark
	firstEvidenceMark
)

// sketch gives a token a channel and a sign bit, so that tokens which share a channel cancel on average.
func (c Config) sketch(token int32) (channel, negative int) {
	hash := uint32(token) * 2654435761
	return int(hash>>8) % (c.HeadWidth - firstSketchChannel), int(hash >> 31)
}

// watches reports whether the row's attention is wanted.
func (r row) watches() bool { return r.Evidence.Len() > 0 && r.wanted().Len() > 0 }

// marks returns each key's mark, the table of marks, and for each wanted token the matrix that turns the marks
// a head saw into its measures.
func (c Config) marks(rows []row, keys, wanted int) (index, table, readout *tensors.Tensor) {
	const measures = infer.AttentionMeasures
	indices := make([]int32, len(rows)*keys)
	if !slices.ContainsFunc(rows, row.watches) {
		return tensors.FromFlatDataAndDimensions(indices, len(rows), keys, 1),
			tensors.FromScalarAndDimensions(float32(0), 1, 1, 1), tensors.FromScalarAndDimensions(float32(0), wanted, 1, 1)
	}
	var readouts []float32
	for i, r := range rows {
		for position, token := range r.Tokens[:r.End] {
			if r.Evidence.Contains(position) {
				channel, negative := c.sketch(token)
				indices[i*keys+position] = int32(firstEvidenceMark + 2*channel + negative)
			} else if position > r.From {
				indices[i*keys+position] = responseMark
			}
			if !r.wanted().Contains(position) {
				continue
			}
			matrix := make([]float32, c.HeadWidth*measures)
			matrix[infer.OnEvidence*measures+infer.OnEvidence], matrix[infer.OnResponse*measures+infer.OnResponse] = 1, 1
			if position+1 < len(r.Tokens) {
				channel, negative := c.sketch(r.Tokens[position+1])
				matrix[(firstSketchChannel+channel)*measures+infer.OnCopies] = float32(1 - 2*negative)
			}
			readouts = append(readouts, matrix...)
		}
	}
	return tensors.FromFlatDataAndDimensions(indices, len(rows), keys, 1), c.markTable(),
		tensors.FromFlatDataAndDimensions(readouts, wanted, c.HeadWidth, measures)
}

func (c Config) markTable() *tensors.Tensor {
	count := firstEvidenceMark + 2*(c.HeadWidth-firstSketchChannel)
	var table []float32
	for mark := range count {
		vector := make([]float32, c.HeadWidth)
		if evidence := mark - firstEvidenceMark; evidence >= 0 {
			vector[infer.OnEvidence], vector[firstSketchChannel+evidence/2] = 1, float32(1-2*(evidence%2))
		} else if mark != unmarked {
			vector[infer.OnResponse] = 1
		}
		table = append(table, slices.Repeat(vector, c.KVHeads)...)
	}
	return tensors.FromFlatDataAndDimensions(table, count, c.KVHeads, c.HeadWidth)
}
