package deberta

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/gomlx/gomlx/core/tensors"
	"golang.org/x/sync/errgroup"

	"candor/model/weights"
)

const (
	// lanes is how many batches run at once. On a CPU, two on half the cores each waste less than one on all.
	lanes = 2
	// masked is added to the attention scores of padding.
	masked = -1e9
)

// batch is some sequences, by index, that are padded to one length.
type batch struct {
	members []int
	length  int
}

// paddedLength rounds up, so that few graphs are compiled.
func paddedLength(tokens int) int {
	step := 16 << max(bits.Len(uint(tokens-1))-8, 0)
	return (tokens + step - 1) / step * step
}

// batchesOf groups sequences of one padded length, in the given order and in powers of two, within a budget of tokens.
func batchesOf(order []int, lengths []int, budget int) []batch {
	order = slices.Clone(order)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(paddedLength(lengths[b]), paddedLength(lengths[a])) })
	var batches []batch
	for len(order) > 0 {
		length, count := paddedLength(lengths[order[0]]), 1
		for 2*count <= len(order) && 2*count*length <= budget && paddedLength(lengths[order[2*count-1]]) == length {
			count *= 2
		}
		batches, order = append(batches, batch{order[:count], length}), order[count:]
	}
	return batches
}

// sequences are the inputs of a program.
type sequences struct {
	lengths []int
	// fill writes one sequence's states.
	fill func(index int, into []float32)
}

// inputs returns a batch's states, mask and position rows, as newNetwork takes them.
func (c config) inputs(s sequences, b batch) []*tensors.Tensor {
	states, mask := make([]float32, len(b.members)*b.length*c.Width), make([]float32, len(b.members)*b.length)
	for row, member := range b.members {
		s.fill(member, weights.RowOf(states, row, b.length*c.Width))
		for position := s.lengths[member]; position < b.length; position++ {
			mask[row*b.length+position] = masked
		}
	}
	rowsFor := func(direction int) *tensors.Tensor {
		rows := make([]int32, 0, c.Heads*2*b.length)
		for head := range c.Heads {
			for column := range 2 * b.length {
				rows = append(rows, int32(head*2*c.span()+c.positionRow(direction*(column-b.length+1))))
			}
		}
		return tensors.FromFlatDataAndDimensions(rows, c.Heads, 2*b.length, 1)
	}
	return []*tensors.Tensor{
		tensors.FromFlatDataAndDimensions(states, len(mask), c.Width),
		tensors.FromFlatDataAndDimensions(mask, len(b.members), b.length), rowsFor(-1), rowsFor(1),
	}
}

// stepTokens is the token budget of a batch.
func (m *Model) stepTokens() int { return 2 * m.options.Device.StepTokens }

// eachBatch batches all the sequences, and calls work on several batches at once.
func (m *Model) eachBatch(ctx context.Context, s sequences, work func(batch) error) error {
	defer m.options.Device.Enter(ctx)()
	order := make([]int, len(s.lengths))
	for i := range order {
		order[i] = i
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(lanes)
	for _, b := range batchesOf(order, s.lengths, m.stepTokens()) {
		group.Go(func() error {
			if err := m.options.Device.Yield(ctx); err != nil {
				return err
			}
			return work(b)
		})
	}
	return group.Wait()
}
