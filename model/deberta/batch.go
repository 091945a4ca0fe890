package deberta

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
)

// batch is some sequences, packed into rows of one length.
type batch struct {
	rows, length int
	// starts has where each sequence begins, counted through all the rows.
	starts, lengths []int
}

// paddedLength rounds up, so that few graphs are compiled. It adds up to an eighth on the CPU, and a half on a GPU.
func paddedLength(layout device.Layout, tokens int) int {
	step := 16 << max(bits.Len(uint(tokens-1))-8, 0)
	if layout.GPU {
		step = max(layout.Pad(tokens)/4, 32)
	}
	return (tokens + step - 1) / step * step
}

// pack finds the number of rows that costs least. More rows are shorter, which saves attention, but hold more padding.
func (c config) pack(layout device.Layout, lengths []int) batch {
	// In a row of this length, attention takes as long as the products with weights.
	evenLength := c.Width / 2
	cost := func(b batch) int { return b.rows * b.length * (b.length + evenLength) }
	best, shortest := c.packInto(1, layout, lengths), paddedLength(layout, slices.Max(lengths))
	for b := best; b.length > shortest && b.rows < len(lengths); {
		if b = c.packInto(layout.Pad(b.rows+1), layout, lengths); cost(b) < cost(best) {
			best = b
		}
	}
	return best
}

// packInto puts each sequence, the longest first, into the emptiest row. It leaves a gap that the convolution can't reach over.
func (c config) packInto(rows int, layout device.Layout, lengths []int) batch {
	order := make([]int, len(lengths))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lengths[b], lengths[a]) })
	b := batch{rows: rows, starts: make([]int, len(lengths)), lengths: lengths}
	filled, rowOf, gap := make([]int, rows), make([]int, len(lengths)), c.ConvKernel/2
	for _, i := range order {
		row := slices.Index(filled, slices.Min(filled))
		rowOf[i], b.starts[i] = row, filled[row]
		filled[row] += lengths[i] + gap
	}
	b.length = paddedLength(layout, slices.Max(filled)-gap)
	for i, row := range rowOf {
		b.starts[i] += row * b.length
	}
	return b
}

func (b batch) tokens() int { return b.rows * b.length }

// of returns one sequence's part of values that has width of them for each token.
func (b batch) of(sequence int, values []float32, width int) []float32 {
	return values[b.starts[sequence]*width:][:b.lengths[sequence]*width]
}

// members returns each token's sequence, or -1 for padding and for the first skip(sequence) tokens.
func (b batch) members(skip func(sequence int) int) []int32 {
	members := slices.Repeat([]int32{-1}, b.tokens())
	for sequence, start := range b.starts {
		for i := skip(sequence); i < b.lengths[sequence]; i++ {
			members[start+i] = int32(sequence)
		}
	}
	return members
}

// gridInputs is how many inputs describe a batch.
const gridInputs = 4

// inputs returns a batch as newGrid takes it. fill writes one sequence's states.
func (b batch) inputs(c config, fill func(sequence int, into []float32)) []*tensors.Tensor {
	states := tensors.FromShape(shapes.Make(dtypes.Float32, b.tokens(), c.Width))
	tensors.MustMutableFlatData(states, func(flat []float32) {
		for sequence := range b.starts {
			fill(sequence, b.of(sequence, flat, c.Width))
		}
	})
	return append(b.layoutInputs(c), states)
}

// tokenInputs is inputs for the lowest layer. A GPU is sent only the tokens' numbers.
func (p *Pretrained) tokenInputs(b batch, tokensOf func(sequence int) []int32) []*tensors.Tensor {
	if !p.options.Device.GPU {
		return b.inputs(p.config, func(sequence int, into []float32) { p.embed(tokensOf(sequence), into) })
	}
	numbers := make([]int32, b.tokens())
	for sequence, start := range b.starts {
		copy(numbers[start:], tokensOf(sequence))
	}
	return append(b.layoutInputs(p.config), tensors.FromFlatDataAndDimensions(numbers, len(numbers), 1))
}

func (b batch) layoutInputs(c config) []*tensors.Tensor {
	// All positions together have 2 × length distances to the others, and a stretch of them has fewer.
	stretches := min(1<<(b.length/96), 4)
	stretch := b.length / stretches
	rowsFor := func(direction int) *tensors.Tensor {
		byDistance := make([]int32, 2*b.length)
		for column := range byDistance {
			byDistance[column] = int32(c.positionRow(direction * (column - b.length + 1)))
		}
		rows := make([]int32, 0, c.Heads*stretches*(b.length+stretch))
		for head := range c.Heads {
			first := int32(head * 2 * c.span())
			for i := range stretches {
				for _, row := range byDistance[b.length-(i+1)*stretch:][:b.length+stretch] {
					rows = append(rows, first+row)
				}
			}
		}
		return tensors.FromFlatDataAndDimensions(rows, c.Heads, stretches, b.length+stretch, 1)
	}
	members := tensors.FromFlatDataAndDimensions(b.members(func(int) int { return 0 }), b.rows, b.length)
	return []*tensors.Tensor{members, rowsFor(-1), rowsFor(1)}
}

// paddedCount is how many sequences the inputs and outputs that have a row for each make room for.
func (b batch) paddedCount(layout device.Layout) int {
	const step = 8
	return layout.Pad((len(b.starts) + step - 1) / step * step)
}

// firsts returns where each sequence begins.
func (b batch) firsts(layout device.Layout) *tensors.Tensor {
	firsts := make([]int32, b.paddedCount(layout))
	for i, start := range b.starts {
		firsts[i] = int32(start)
	}
	return tensors.FromFlatDataAndDimensions(firsts, len(firsts), 1)
}

// cut divides items, in order, into runs whose sizes add up to at most the limit, and about evenly. A larger item stands alone.
func cut[T any](items []T, size func(T) int, limit int) (runs [][]T) {
	left := 0
	for _, item := range items {
		left += size(item)
	}
	for len(items) > 0 {
		even := left / max((left+limit-1)/limit, 1)
		count, taken := 1, size(items[0])
		for ; count < len(items) && taken < even && taken+size(items[count]) <= limit; count++ {
			taken += size(items[count])
		}
		runs, items, left = append(runs, items[:count]), items[count:], left-taken
	}
	return runs
}
