package decoder

import (
	"context"
	"fmt"
	"slices"

	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// row is the positions of one sequence that a step reads.
type row struct {
	*cursor
	infer.Range
}

// wanted is the positions that the caller asked for.
func (r row) wanted() infer.Range {
	return infer.Range{Start: min(max(r.Start, r.From), r.End), End: r.End}
}

// reported is those of them whose states it asked for too.
func (r row) reported() infer.Range {
	wanted := r.wanted()
	if r.Brief {
		wanted.End = max(min(wanted.End, r.From+1), wanted.Start)
	}
	return wanted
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
	// index counts among its step's wanted positions.
	index int
	infer.Step
}

// advance runs one step and visits what it predicts.
func (l *lane) advance(ctx context.Context, s *step, visit func(*reading, distribution)) error {
	if err := l.device.Yield(ctx); err != nil {
		l.cache.Clear() // The step's slots were claimed and will not be filled.
		return err
	}
	finals, outputs, err := l.run(s)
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
	defer device.Free(finals)
	var predicted []*reading
	readings := l.readings(s, outputs)
	for _, r := range readings {
		if r.position < len(r.cursor.Tokens)-r.cursor.Unpredicted {
			predicted = append(predicted, r)
		} else {
			visit(r, distribution{})
		}
	}
	l.count(s, len(predicted))
	if err := l.predict(predicted, finals, visit); err != nil || len(readings) == 0 || !readings[0].cursor.keepsFinal {
		return err
	}
	states, err := l.device.Take(finals)
	for _, r := range readings {
		r.cursor.final = weights.RowOf(states, r.index, l.config.Width)
	}
	return err
}

func (m *Model) count(s *step, predicted int) {
	c, tokens, wanted := m.config, 0, 0
	for _, r := range s.rows {
		tokens, wanted = tokens+r.Len(), wanted+r.wanted().Len()
	}
	skipped := (tokens - wanted) * c.Width * (c.Heads*c.HeadWidth + 3*c.Inner) // The last layer, past attention's inputs.
	m.operations.Add(int64(2 * (tokens*c.layerWeights() - skipped + predicted*c.Vocabulary*c.Width)))
}

// run fills the step's slots, and returns what network.forward leaves beside the cache, and what it copies out.
func (l *lane) run(s *step) (finals *tensors.Tensor, outputs [][]float32, err error) {
	var kept []any
	for _, buffer := range l.cache.Buffers {
		donated, err := l.device.Donate(buffer)
		if err != nil {
			return nil, nil, err
		}
		kept = append(kept, donated)
	}
	shape, v := l.shapeOf(s), variant{decodes: s.decodes, repairs: slices.ContainsFunc(s.rows, row.repaired)}
	if v.repairs {
		blends, basis := l.config.repairInputs(s.rows, shape.tokens)
		defer device.Free(blends, basis)
		kept = append(kept, blends, basis)
	}
	count := len(l.cache.Buffers)
	if l.cache.Buffers, outputs, err = l.decoders[v].Run(l.inputs(s.rows, shape), kept...); len(l.cache.Buffers) > count {
		l.cache.Buffers, finals = l.cache.Buffers[:count], l.cache.Buffers[count]
	}
	return finals, outputs, err
}

// readings returns the wanted positions in order.
func (l *lane) readings(s *step, outputs [][]float32) (readings []*reading) {
	taps, attention, reported := outputs[:len(l.info.Layers)], outputs[len(l.info.Layers):], 0
	for _, r := range s.rows {
		for position := r.wanted().Start; position < r.End; position++ {
			read := &reading{cursor: r.cursor, position: position, index: len(readings)}
			if readings = append(readings, read); !r.reported().Contains(position) {
				continue
			}
			for _, tap := range taps {
				read.States = append(read.States, weights.RowOf(tap, reported, l.config.Width))
			}
			if r.watches() {
				read.Attention = l.config.measures(attention, reported, r.cursor, position)
			}
			reported++
		}
	}
	return readings
}
