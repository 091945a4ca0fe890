package decoder

import (
	"fmt"
	"slices"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
	"candor/model/infer"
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

// row is the positions of one sequence that a step reads.
type row struct {
	*cursor
	infer.Range
}

func (r row) all() infer.Range { return r.Range }

// wanted is the positions whose states the caller asked for.
func (r row) wanted() infer.Range {
	return infer.Range{Start: min(max(r.Start, r.From), r.End), End: r.End}
}

// step is one call of the decoder. Its rows' slots are consecutive.
type step struct {
	rows []row
	// exact asks for the padding that makes results independent of the batch.
	exact bool
}

// reading is the decoder's output at one wanted position.
type reading struct {
	cursor   *cursor
	position int
	final    []float32
	infer.Step
}

// run fills the step's slots, and returns the wanted positions in order.
func (l *lane) run(s *step) ([]reading, error) {
	c := l.config
	outputs, err := l.call(s)
	if err != nil {
		l.cache = nil // The call took the buffers.
		return nil, fmt.Errorf("decoder: %w", err)
	}
	l.cache.Buffers, outputs = outputs[:2*c.Layers], outputs[2*c.Layers:]
	flat := make([][]float32, len(outputs))
	for i, output := range outputs {
		flat[i] = device.Take[float32](output)
	}
	middle, final, taps, attention := flat[0], flat[1], flat[2:2+len(l.info.Layers)], flat[2+len(l.info.Layers):]

	var readings []reading
	token := 0
	for _, r := range s.rows {
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			l.cache.States[r.slots[position]] = weights.RowOf(middle, token, c.Width)
			if !r.wanted().Contains(position) {
				continue
			}
			wanted := len(readings)
			read := reading{cursor: r.cursor, position: position, final: weights.RowOf(final, wanted, c.Width)}
			for _, tap := range taps {
				read.States = append(read.States, weights.RowOf(tap, wanted, c.Width))
			}
			if r.watches() {
				for _, layer := range attention {
					read.Attention = append(read.Attention, weights.RowOf(layer, wanted, c.Heads*infer.AttentionMeasures)...)
				}
			}
			readings = append(readings, read)
		}
	}
	return readings, nil
}

func (l *lane) call(s *step) ([]*tensors.Tensor, error) {
	inputs := l.inputs(s)
	var args []any
	for _, buffer := range l.cache.Buffers {
		donated, err := graph.DonateTensorBuffer(buffer, l.device.Backend, 0)
		if err != nil {
			return nil, err
		}
		args = append(args, donated)
	}
	if slices.ContainsFunc(s.rows, row.repaired) {
		return l.callRepair(s, inputs, args)
	}
	return l.decoder.Call(inputs, args...)
}
