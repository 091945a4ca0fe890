package decoder

import (
	"context"
	"fmt"
	"slices"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// row is the positions of one sequence that a step reads.
type row struct {
	*cursor
	infer.Range
}

// wanted is the positions whose states the caller asked for.
func (r row) wanted() infer.Range {
	return infer.Range{Start: min(max(r.Start, r.From), r.End), End: r.End}
}

// step is one call of the decoder. Its rows' slots are consecutive.
type step struct {
	rows []row
	// decodes is true if each row is one generated token.
	decodes bool
}

// reading is the decoder's output at one wanted position.
type reading struct {
	cursor   *cursor
	position int
	final    []float32
	infer.Step
}

// advance runs one step and visits what it predicts.
func (l *lane) advance(ctx context.Context, s *step, visit func(*reading, distribution)) error {
	if err := l.device.Yield(ctx); err != nil {
		l.cache.Clear() // The step's slots were claimed and will not be filled.
		return err
	}
	outputs, err := l.run(s)
	if err != nil {
		l.dropCache() // The call took the buffers.
		return fmt.Errorf("decoder: %w", err)
	}
	if s.decodes {
		l.count(s, len(s.rows))
		for i, r := range s.rows {
			visit(&reading{cursor: r.cursor, position: r.Start}, distributionOf(weights.RowOf(outputs[0], i, l.config.Vocabulary), outputs[1][i]))
		}
		return nil
	}
	var predicted []*reading
	for _, r := range l.readings(s, outputs) {
		if r.position < len(r.cursor.Tokens)-r.cursor.Unpredicted {
			predicted = append(predicted, r)
		} else {
			visit(r, distribution{})
		}
	}
	l.count(s, len(predicted))
	return l.predict(predicted, visit)
}

func (m *Model) count(s *step, predicted int) {
	c, tokens, wanted := m.config, 0, 0
	for _, r := range s.rows {
		tokens, wanted = tokens+r.Len(), wanted+r.wanted().Len()
	}
	skipped := (tokens - wanted) * c.Width * (c.Heads*c.HeadWidth + 3*c.Inner) // The last layer, past attention's inputs.
	m.operations.Add(int64(2 * (tokens*c.layerWeights() - skipped + predicted*c.Vocabulary*c.Width)))
}

// run fills the step's slots, and returns what network.forward copies out.
func (l *lane) run(s *step) (outputs [][]float32, err error) {
	var kept []any
	for _, buffer := range l.cache.Buffers {
		donated, err := l.device.Donate(buffer)
		if err != nil {
			return nil, err
		}
		kept = append(kept, donated)
	}
	shape, v := l.shapeOf(s), variant{decodes: s.decodes, repairs: slices.ContainsFunc(s.rows, row.repaired)}
	if v.repairs {
		blends, basis := l.config.repairInputs(s.rows, shape.tokens)
		defer device.Free(blends, basis)
		kept = append(kept, blends, basis)
	}
	l.cache.Buffers, outputs, err = l.decoders[v].Run(l.inputs(s.rows, shape), kept...)
	return outputs, err
}

// readings returns the wanted positions in order, and gives the cache each token's state.
func (l *lane) readings(s *step, outputs [][]float32) (readings []*reading) {
	c := l.config
	middle, final, taps, attention := outputs[0], outputs[1], outputs[2:2+len(l.info.Layers)], outputs[2+len(l.info.Layers):]
	if l.layout.GPU {
		middle = slices.Clone(middle) // The cache would hold on to all the outputs, which came as one vector.
	}
	token := 0
	for _, r := range s.rows {
		for position := r.Start; position < r.End; position, token = position+1, token+1 {
			l.cache.States[r.slots[position]] = weights.RowOf(middle, token, c.Width)
			if !r.wanted().Contains(position) {
				continue
			}
			wanted := len(readings)
			read := &reading{cursor: r.cursor, position: position, final: weights.RowOf(final, wanted, c.Width)}
			for _, tap := range taps {
				read.States = append(read.States, weights.RowOf(tap, wanted, c.Width))
			}
			if r.watches() {
				read.Attention = c.measures(attention, wanted, r.cursor, position)
			}
			readings = append(readings, read)
		}
	}
	return readings
}
