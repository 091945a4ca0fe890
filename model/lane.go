package model

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
)

// laneCount is how many steps run at once. The CPU backend splits one matrix product by rows, so that every
// core streams all the weights for a few rows. Two steps side by side, on half the cores each, waste less.
const laneCount = 2

// lane runs one step at a time against a cache of its own. Lanes share the weights.
type lane struct {
	*Model
	cache *cache
}

// spread divides the cursors between the lanes, about evenly by the tokens to read, and runs work on each share.
// A share is in lexical order, so sequences that begin alike are neighbours.
func (m *Model) spread(ctx context.Context, cursors []*cursor, work func(context.Context, *lane, []*cursor) error) error {
	cursors = slices.SortedStableFunc(slices.Values(cursors), func(a, b *cursor) int { return slices.Compare(a.Tokens, b.Tokens) })
	costs, total := make([]int, len(cursors)), 0
	for i, s := range cursors {
		shared := 0
		for i > 0 && shared < min(s.From, len(cursors[i-1].Tokens)) && s.Tokens[shared] == cursors[i-1].Tokens[shared] {
			shared++
		}
		costs[i] = len(s.Tokens) - shared
		total += costs[i]
	}
	shares := make([][]*cursor, laneCount)
	before := 0
	for i, s := range cursors {
		share := (before + costs[i]/2) * laneCount / total
		shares[share], before = append(shares[share], s), before+costs[i]
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, share := range shares {
		if len(share) == 0 {
			continue
		}
		group.Go(func() error {
			select {
			case l := <-m.idle:
				defer func() { m.idle <- l }()
				return work(ctx, l, share)
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}
	return group.Wait()
}
