package decoder

import (
	"context"
	"slices"

	"candor/model/infer"
)

// read runs the cursors through the model, as many together as the cache holds. It clears the cache only if the next doesn't fit.
// finished, unless nil, is called for each while its states are still there.
func (l *lane) read(ctx context.Context, cursors []*cursor, visit func(*reading, distribution), finished func(*cursor) error) error {
	for len(cursors) > 0 {
		group := cursors[:l.admit(cursors)]
		if err := l.runRows(ctx, l.rowsOf(group), visit); err != nil {
			return err
		}
		for i := 0; i < len(group) && finished != nil; i++ {
			if err := finished(group[i]); err != nil {
				return err
			}
		}
		cursors = cursors[len(group):]
	}
	return nil
}

// admit finds what each of the first cursors need not read, and returns how many of them fit the cache.
func (l *lane) admit(cursors []*cursor) int {
	free := l.cache.Free()
	for i, s := range cursors {
		s.slots, s.known, s.lender = nil, 0, nil
		if !l.noPrefixCache {
			s.findPrefix(l.cache, cursors[:i])
		}
		if l.room(s, cursors[i+1:]) > free {
			if i > 0 {
				return i
			}
			l.cache.Clear()
			s.slots, s.known, free = nil, 0, l.cache.Free()
		}
		free -= len(s.Tokens) - s.known
	}
	return len(cursors)
}

// room is how many slots a cursor needs, together with the next ones that will share a long part of what it reads.
// Clearing the cache between them would have that part read twice.
func (l *lane) room(s *cursor, next []*cursor) int {
	slots := len(s.Tokens) - s.known
	for _, other := range next {
		shared := commonPrefix(s.Tokens, other.Tokens[:other.From])
		if shared < s.known+longPrefix || s.known+slots+len(other.Tokens)-shared > l.layout.CacheSlots {
			break
		}
		slots += len(other.Tokens) - shared
	}
	return slots
}

// rowsOf returns what is left to read of a group, in an order in which each row follows the positions that it attends to.
//
// A GPU scores each row of a step against as many keys as its last row has. So there the sequences advance side by side,
// all their first stretches and then all their second, and few keys lie past a row's own position.
func (m *Model) rowsOf(group []*cursor) (rows []row) {
	stretch := m.info.MaxTokens
	if m.layout.GPU {
		stretch = m.layout.RowQueries
	}
	for _, s := range group {
		for start := s.known; start < len(s.Tokens); start = rows[len(rows)-1].End {
			rows = append(rows, row{s, infer.Range{Start: start, End: min((start/stretch+1)*stretch, len(s.Tokens))}})
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return a.Start/stretch - b.Start/stretch })
	return rows
}

// runRows packs rows into steps, cutting those that don't fit, and runs them.
func (l *lane) runRows(ctx context.Context, rows []row, visit func(*reading, distribution)) error {
	stepTokens := l.device.Budget(l.layout.StepTokens)
	for len(rows) > 0 {
		var next step
		for budget, keys := stepTokens, 0; len(rows) > 0 && budget > 0; {
			r := &rows[0]
			count := min(l.layout.RowQueries, r.Len())
			if keys = max(keys, r.Start+count); len(next.rows) > 0 && !l.fits(len(next.rows)+1, keys) {
				break
			}
			claimed := r.claim(l.cache, min(budget, count))
			next.rows, budget = append(next.rows, row{r.cursor, claimed}), budget-claimed.Len()
			if r.Start = claimed.End; r.Len() == 0 {
				rows = rows[1:]
			}
		}
		if err := l.advance(ctx, &next, visit); err != nil {
			return err
		}
	}
	return nil
}

// fits reports whether one step may have so many rows and keys.
func (m *Model) fits(rows, keys int) bool {
	return m.layout.PadFinely(rows)*m.paddedKeys(keys) <= m.device.Budget(m.layout.StepKeys)
}
