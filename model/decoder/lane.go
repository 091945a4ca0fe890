package decoder

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/kvcache"
)

// laneCounts is how many steps of each priority run at once. The CPU backend splits one matrix product by rows, so that
// every core streams all the weights for a few rows. Two steps side by side, on half the cores each, waste less.
var laneCounts = [infer.Priorities]int{infer.Background: 1, infer.Normal: 2, infer.Urgent: 2}

// lane runs one step at a time against a cache of its own, made on first use. Lanes share the weights.
// Each priority has its own, so work that yields keeps its place.
type lane struct {
	*Model
	cache *kvcache.Cache
}

// longPrefix is the length from which a shared prefix stays in one lane: reading it twice costs more than uneven shares.
const longPrefix = 128

// distribute divides the cursors between the lanes, about evenly by the tokens to read, and runs work on each share.
// A share is in lexical order, so sequences with a common prefix are adjacent.
func (m *Model) distribute(ctx context.Context, cursors []*cursor, work func(context.Context, *lane, []*cursor) error) error {
	priority := infer.PriorityOf(ctx)
	defer m.device.Enter(ctx)()
	cursors = slices.SortedStableFunc(slices.Values(cursors), func(a, b *cursor) int { return slices.Compare(a.Tokens, b.Tokens) })
	costs, total := make([]int, len(cursors)), 0
	for i, s := range cursors {
		shared := 0
		for i > 0 && !m.noPrefixCache && shared < min(s.From, len(cursors[i-1].Tokens)) && s.Tokens[shared] == cursors[i-1].Tokens[shared] {
			shared++
		}
		costs[i] = len(s.Tokens) - shared
		total += costs[i]
	}
	shares := make([][]*cursor, laneCounts[priority])
	before, share := 0, 0
	for i, s := range cursors {
		if shared := len(s.Tokens) - costs[i]; shared < longPrefix {
			share = (before + costs[i]/2) * len(shares) / total
		}
		shares[share], before = append(shares[share], s), before+costs[i]
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, share := range shares {
		if len(share) == 0 {
			continue
		}
		group.Go(func() error {
			select {
			case l := <-m.idle[priority]:
				defer func() { m.idle[priority] <- l }()
				if l.cache == nil {
					l.cache = m.newCache()
				}
				return work(ctx, l, share)
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}
	return group.Wait()
}

func (m *Model) newCache() *kvcache.Cache {
	c := m.config
	return kvcache.New(kvcache.Shape{Layers: c.Layers, Heads: c.KVHeads, HeadWidth: c.HeadWidth, Slots: m.cacheSlots, Padding: minStepTokens})
}

// budget is a layout's limit, halved for each time that the device has run out of memory.
func (m *Model) budget(limit int) int { return max(limit>>m.halvings.Load(), minStepTokens) }

// retrySmaller repeats call with smaller steps for as long as the device runs out of memory.
func retrySmaller[T any](m *Model, call func() (T, error)) (T, error) {
	for {
		halvings, smallest := m.halvings.Load(), m.budget(m.device.StepTokens) == minStepTokens
		result, err := call()
		if !device.OutOfMemory(err) {
			return result, err
		}
		if smallest {
			return result, fmt.Errorf("the device has too little memory for even the smallest batch: %w", err)
		}
		m.halvings.CompareAndSwap(halvings, halvings+1)
	}
}
