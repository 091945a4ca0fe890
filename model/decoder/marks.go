package decoder

import (
	"slices"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
	"candor/model/weights"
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
func (r row) watches() bool { return !r.Brief && r.Evidence.Len() > 0 && r.wanted().Len() > 0 }

// markIndex returns each key's mark.
func (c Config) markIndex(rows []row, z stepShape) *tensors.Tensor {
	if !slices.ContainsFunc(rows, row.watches) {
		return tensors.FromShape(shapes.Make(dtypes.Int32, z.rows, 1, z.keys, 2))
	}
	indices := make([]int32, z.rows*c.KVHeads*z.keys)
	for i, r := range rows {
		marks := weights.RowOf(indices, i*c.KVHeads, z.keys)
		for position, token := range r.Tokens[:r.End] {
			if r.Evidence.Contains(position) {
				channel, negative := c.sketch(token)
				marks[position] = int32(firstEvidenceMark + 2*channel + negative)
			} else if position > r.From {
				marks[position] = responseMark
			}
		}
		for head := 1; head < c.KVHeads; head++ {
			copy(weights.RowOf(indices, i*c.KVHeads+head, z.keys), marks)
		}
	}
	return tensors.FromFlatDataAndDimensions(indices, z.rows, c.KVHeads, z.keys, 1)
}

// copies returns the channel that counts copies of the token after a position, and the sign to read it with.
func (c Config) copies(s *cursor, position int) (channel int, sign float32) {
	if position+1 == len(s.Tokens) {
		return firstSketchChannel, 0
	}
	channel, negative := c.sketch(s.Tokens[position+1])
	return firstSketchChannel + channel, float32(1 - 2*negative)
}

// measureIndex takes the place of each wanted token's heads, and picks the reported ones' measures from the marks that they saw.
func (c Config) measureIndex(rows []row, places []int32, reported int) *tensors.Tensor {
	indices := make([]int32, 0, reported*c.Heads*infer.AttentionMeasures)
	for _, r := range rows {
		for position := r.wanted().Start; position < r.End; position, places = position+1, places[c.Heads:] {
			if !r.reported().Contains(position) {
				continue
			}
			channel, _ := c.copies(r.cursor, position)
			for _, place := range places[:c.Heads] {
				start := place * int32(c.HeadWidth)
				indices = append(indices, start+infer.OnEvidence, start+infer.OnResponse, start+int32(channel))
			}
		}
	}
	return tensors.FromFlatDataAndDimensions(indices[:cap(indices)], reported, c.Heads, infer.AttentionMeasures, 1)
}

// measures joins the watched layers' measures at the reported token of an index, which lies at a position of s.
func (c Config) measures(layers [][]float32, index int, s *cursor, position int) []float32 {
	width := c.Heads * infer.AttentionMeasures
	all := make([]float32, 0, len(layers)*width)
	for _, layer := range layers {
		all = append(all, weights.RowOf(layer, index, width)...)
	}
	_, sign := c.copies(s, position)
	for i := infer.OnCopies; i < len(all); i += infer.AttentionMeasures {
		all[i] *= sign
	}
	return all
}

func (c Config) markTable() [][]float32 {
	table := make([][]float32, firstEvidenceMark+2*(c.HeadWidth-firstSketchChannel))
	for mark := range table {
		table[mark] = make([]float32, c.HeadWidth)
		if evidence := mark - firstEvidenceMark; evidence >= 0 {
			table[mark][infer.OnEvidence], table[mark][firstSketchChannel+evidence/2] = 1, float32(1-2*(evidence%2))
		} else if mark != unmarked {
			table[mark][infer.OnResponse] = 1
		}
	}
	return table
}
