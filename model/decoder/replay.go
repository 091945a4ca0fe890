package decoder

import (
	"context"
	"fmt"
	"slices"

	"candor/model/infer"
)

// Replay reads sequences and reports the model's states and predictions along each.
// A trace is the same whatever else is in the batch or the cache.
func (m *Model) Replay(ctx context.Context, sequences []infer.Sequence) ([]infer.Trace, error) {
	return retrySmaller(m, func() ([]infer.Trace, error) { return m.replay(ctx, sequences) })
}

func (m *Model) replay(ctx context.Context, sequences []infer.Sequence) ([]infer.Trace, error) {
	traces := make([]infer.Trace, len(sequences))
	cursors := make([]*cursor, len(sequences))
	traceOf := map[*cursor]*infer.Trace{}
	for i, sequence := range sequences {
		if err := m.check(sequence, 0); err != nil {
			return nil, err
		}
		cursors[i] = &cursor{Sequence: sequence}
		traceOf[cursors[i]], traces[i].Steps = &traces[i], make([]infer.Step, len(sequence.Tokens)-sequence.From)
	}
	record := func(l *lane, r *reading, next distribution) {
		trace, sequence := traceOf[r.cursor], r.cursor
		r.Next = next.Prediction
		if r.position == sequence.From {
			for _, slot := range sequence.slots[sequence.Evidence.Start:sequence.Evidence.End] {
				trace.Evidence = append(trace.Evidence, l.cache.States[slot])
			}
		}
		trace.Steps[r.position-sequence.From] = r.Step
	}
	return traces, m.distribute(ctx, cursors, func(ctx context.Context, l *lane, share []*cursor) error {
		return l.read(ctx, share, func(r *reading, next distribution) { record(l, r, next) })
	})
}

func (m *Model) check(s infer.Sequence, toGenerate int) error {
	switch {
	case len(s.Tokens)+toGenerate > m.info.MaxTokens:
		return fmt.Errorf("a sequence of %d tokens is past the limit of %d", len(s.Tokens)+toGenerate, m.info.MaxTokens)
	case s.From < 0 || s.From >= len(s.Tokens) || s.Evidence.Start < 0 || s.Evidence.Len() < 0 || s.Evidence.End > s.From+1:
		return fmt.Errorf("position %d or evidence %v lies outside a sequence of %d tokens", s.From, s.Evidence, len(s.Tokens))
	case slices.Min(s.Tokens) < 0 || int(slices.Max(s.Tokens)) >= m.config.Vocabulary:
		return fmt.Errorf("a token lies outside the model's vocabulary of %d", m.config.Vocabulary)
	}
	return nil
}

// read packs the cursors' tokens into steps and runs them. It clears the cache only if they don't fit.
func (l *lane) read(ctx context.Context, cursors []*cursor, visit func(*reading, distribution)) error {
	stepTokens, stepKeys := l.budget(l.device.StepTokens), l.budget(l.device.StepKeys)
	pending, budget, keys := step{exact: true}, stepTokens, 0
	flush := func() error {
		if len(pending.rows) == 0 {
			return nil
		}
		full := pending
		pending.rows, budget, keys = nil, stepTokens, 0
		return l.advance(ctx, &full, visit)
	}
	for _, s := range cursors {
		if !l.noPrefixCache {
			s.slots = l.cache.Prefix(s.Tokens[:s.From])
		}
		if s.unread() > l.cache.Free() {
			if err := flush(); err != nil {
				return err
			}
			l.cache.Clear()
			s.slots = nil
		}
		for s.unread() > 0 {
			if budget == 0 || (len(pending.rows)+1)*max(keys, len(s.Tokens)) > stepKeys {
				if err := flush(); err != nil {
					return err
				}
			}
			claimed := s.claim(l.cache, min(budget, s.unread()))
			pending.rows = append(pending.rows, row{s, claimed})
			budget, keys = budget-claimed.Len(), max(keys, claimed.End)
		}
	}
	return flush()
}

// advance runs one step and visits what it predicts.
func (l *lane) advance(ctx context.Context, s *step, visit func(*reading, distribution)) error {
	if err := l.device.Yield(ctx); err != nil {
		l.cache.Clear() // The step's slots were claimed and will not be filled.
		return err
	}
	readings, err := l.run(s)
	if err != nil {
		return err
	}
	var predicted []*reading
	for i := range readings {
		if r := &readings[i]; r.position < len(r.cursor.Tokens)-r.cursor.Unpredicted {
			predicted = append(predicted, r)
		} else {
			visit(r, distribution{})
		}
	}
	tokens := 0
	for _, r := range s.rows {
		tokens += r.Len()
	}
	l.operations.Add(int64(2 * (tokens*l.config.layerWeights() + len(predicted)*l.config.Vocabulary*l.config.Width)))
	return l.predict(predicted, s.exact, visit)
}
