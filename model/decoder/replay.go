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
	stepTokens := l.device.Budget(l.layout.StepTokens)
	pending, budget, keys := step{}, stepTokens, 0
	flush := func() error {
		if len(pending.rows) == 0 {
			return nil
		}
		full := pending
		pending.rows, budget, keys = nil, stepTokens, 0
		return l.advance(ctx, &full, visit)
	}
	for i, s := range cursors {
		if !l.noPrefixCache {
			s.slots = l.cache.Prefix(s.Tokens[:s.From])
		}
		if l.room(s, cursors[i+1:]) > l.cache.Free() {
			if err := flush(); err != nil {
				return err
			}
			l.cache.Clear()
			s.slots = nil
		}
		for s.unread() > 0 {
			count := min(l.layout.RowQueries, s.unread())
			if budget == 0 || !l.fits(len(pending.rows)+1, max(keys, len(s.slots)+count)) {
				if err := flush(); err != nil {
					return err
				}
			}
			claimed := s.claim(l.cache, min(budget, count))
			pending.rows = append(pending.rows, row{s, claimed})
			budget, keys = budget-claimed.Len(), max(keys, claimed.End)
		}
	}
	return flush()
}

// room is how many slots a cursor needs, together with the next ones that will share a long part of what it reads.
// Clearing the cache between them would have that part read twice.
func (l *lane) room(s *cursor, next []*cursor) int {
	slots := s.unread()
	for _, other := range next {
		shared := commonPrefix(s.Tokens, other.Tokens[:other.From])
		if shared < len(s.slots)+longPrefix || len(s.slots)+slots+len(other.Tokens)-shared > l.layout.CacheSlots {
			break
		}
		slots += len(other.Tokens) - shared
	}
	return slots
}

// fits reports whether one step may have so many rows and keys.
func (m *Model) fits(rows, keys int) bool {
	return m.layout.Pad(rows)*m.paddedKeys(keys) <= m.device.Budget(m.layout.StepKeys)
}
