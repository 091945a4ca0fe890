package decoder

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"candor/model/infer"
)

// longPrefix is the length from which a shared prefix stays in one lane: reading it twice costs more than uneven shares.
const longPrefix = 128

// distribute divides the cursors between the lanes, about evenly by the tokens to read, and runs work on each share.
func (m *Model) distribute(ctx context.Context, cursors []*cursor, work func(context.Context, *lane, []*cursor) error) error {
	pool := m.lanes[infer.PriorityOf(ctx)]
	defer m.device.Enter(ctx)()
	group, ctx := errgroup.WithContext(ctx)
	for _, share := range m.divide(cursors, len(pool.usable())) {
		if len(share) == 0 {
			continue
		}
		group.Go(func() error {
			l, err := pool.acquire(ctx, share)
			if err != nil {
				return err
			}
			defer pool.release(l)
			if err := l.makeCache(); err != nil {
				return err
			}
			return work(ctx, l, share)
		})
	}
	return group.Wait()
}

// divide keeps sequences with a common prefix adjacent. It puts the long ones last, so that a step seldom pads short rows to them.
func (m *Model) divide(cursors []*cursor, count int) [][]*cursor {
	long := func(s *cursor) int { return min(len(s.Tokens)/(2*longPrefix), 1) }
	cursors = slices.SortedStableFunc(slices.Values(cursors), func(a, b *cursor) int { return slices.Compare(a.Tokens, b.Tokens) })
	costs, total := make([]int, len(cursors)), 0
	for i, s := range cursors {
		costs[i] = len(s.Tokens)
		if i > 0 && !m.noPrefixCache {
			costs[i] -= commonPrefix(s.Tokens[:s.From], cursors[i-1].Tokens)
		}
		total += costs[i]
	}
	shares := make([][]*cursor, count)
	before, share := 0, 0
	for i, s := range cursors {
		if shared := len(s.Tokens) - costs[i]; shared < longPrefix {
			share = (before + costs[i]/2) * count / total
		}
		shares[share], before = append(shares[share], s), before+costs[i]
	}
	for _, share := range shares {
		slices.SortStableFunc(share, func(a, b *cursor) int { return cmp.Compare(long(a), long(b)) })
	}
	return shares
}

func commonPrefix(a, b []int32) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
