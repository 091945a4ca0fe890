package deberta

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/tensors"
	"golang.org/x/sync/errgroup"

	"candor/model/device"
	"candor/model/weights"
)

// lanes is how many batches run at once. On a CPU, two on half the cores each waste less than one on all.
const lanes = 2

// batch is some sequences, by index, that are padded to one length. Rows past its members are padding too.
type batch struct {
	members      []int
	rows, length int
}

// paddedLength rounds up, so that few graphs are compiled. It adds up to an eighth on the CPU, and a half on a GPU.
func paddedLength(layout device.Layout, tokens int) int {
	step := 16 << max(bits.Len(uint(tokens-1))-8, 0)
	if layout.GPU {
		step = max(layout.Pad(tokens)/4, 32)
	}
	return (tokens + step - 1) / step * step
}

// batchesOf groups sequences in the given order, the longest first, with as many rows as a power of two.
// The CPU takes only those of one padded length together. A GPU gains more from fewer calls than it loses to padding.
func batchesOf(layout device.Layout, order, lengths []int, fits func(rows, length int) bool) []batch {
	order = slices.Clone(order)
	padded := func(index int) int { return paddedLength(layout, lengths[index]) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(padded(b), padded(a)) })
	var batches []batch
	for len(order) > 0 {
		length, rows := padded(order[0]), 1
		doubles := func() bool {
			if layout.GPU {
				return rows < len(order) && 2*padded(order[rows]) >= length
			}
			return 2*rows <= len(order) && padded(order[2*rows-1]) == length
		}
		for doubles() && fits(2*rows, length) {
			rows *= 2
		}
		count := min(rows, len(order))
		batches, order = append(batches, batch{order[:count], rows, length}), order[count:]
	}
	return batches
}

// sequences are the inputs of a program.
type sequences struct {
	lengths []int
	// fill writes one sequence's states.
	fill func(index int, into []float32)
}

// states returns a batch's states as [rows × positions, width].
func (c config) states(s sequences, b batch) *tensors.Tensor {
	states := tensors.FromShape(shapes.Make(dtypes.Float32, b.rows*b.length, c.Width))
	tensors.MustMutableFlatData(states, func(flat []float32) {
		for row, member := range b.members {
			s.fill(member, weights.RowOf(flat, row, b.length*c.Width))
		}
	})
	return states
}

// batchInputs is how many inputs describe a batch.
const batchInputs = 3

// inputs returns a batch's lengths and position rows, as newNetwork takes them.
func (c config) inputs(s sequences, b batch) []*tensors.Tensor {
	lengths := slices.Repeat([]int32{1}, b.rows)
	for row, member := range b.members {
		lengths[row] = int32(s.lengths[member])
	}
	// All positions together have 2 × length distances to the others, and a block of them has fewer.
	blocks := min(1<<(b.length/96), 4)
	block := b.length / blocks
	rowsFor := func(direction int) *tensors.Tensor {
		byDistance := make([]int32, 2*b.length)
		for column := range byDistance {
			byDistance[column] = int32(c.positionRow(direction * (column - b.length + 1)))
		}
		rows := make([]int32, 0, c.Heads*blocks*(b.length+block))
		for head := range c.Heads {
			for i := range blocks {
				for _, row := range byDistance[b.length-(i+1)*block:][:b.length+block] {
					rows = append(rows, int32(head*2*c.span())+row)
				}
			}
		}
		return tensors.FromFlatDataAndDimensions(rows, c.Heads, blocks, b.length+block, 1)
	}
	return []*tensors.Tensor{tensors.FromFlatDataAndDimensions(lengths, b.rows, 1), rowsFor(-1), rowsFor(1)}
}

// fits reports whether a batch is within the device's budgets.
func (m *Model) fits(rows, length int) bool {
	dev := m.options.Device
	scoreBytes := rows * m.Heads * length * length * dev.AttentionType(m.options.Precision).Size()
	return rows*length <= 2*dev.Budget(dev.StepTokens) && scoreBytes <= device.MaxScoreBytes
}

// eachBatch batches all the sequences, and calls work on several batches at once. It starts again if the device runs out of memory.
func (m *Model) eachBatch(ctx context.Context, s sequences, work func(batch) error) error {
	dev := m.options.Device
	defer dev.Enter(ctx)()
	order := make([]int, len(s.lengths))
	for i := range order {
		order[i] = i
	}
	return dev.RetrySmaller(func() error {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(lanes)
		for _, b := range batchesOf(dev.Layout, order, s.lengths, m.fits) {
			group.Go(func() error {
				if err := dev.Yield(ctx); err != nil {
					return err
				}
				return work(b)
			})
		}
		return group.Wait()
	})
}
