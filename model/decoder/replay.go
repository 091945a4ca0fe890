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
	record := func(r *reading, next distribution) {
		r.Next = next.Prediction
		traceOf[r.cursor].Steps[r.position-r.cursor.From] = r.Step
	}
	return traces, m.distribute(ctx, cursors, func(ctx context.Context, l *lane, share []*cursor) error {
		return l.read(ctx, share, record, func(s *cursor) (err error) {
			if s.Bandwidth > 0 && s.Evidence.Len() > 0 && s.From+1 < len(s.Tokens) {
				traceOf[s].Likeness, err = l.likeness(s)
			}
			return err
		})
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
