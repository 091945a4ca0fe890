package decoder

import (
	"slices"

	"candor/model/infer"
	"candor/model/kvcache"
)

// cursor is a sequence with its progress through the model.
type cursor struct {
	infer.Sequence
	// slots has the cache slot of each token read so far.
	slots []int32
	// known is how many of its first tokens need no reading. If lender is set, that cursor will have their slots.
	known  int
	lender *cursor
	steer  *infer.Steering
	given  Embeddings
	// generates is true of a prompt to continue, and final is set to the last final state of one that keepsFinal.
	generates, keepsFinal bool
	final                 []float32
}

// findPrefix looks for the longest beginning that the cache has, or that one of some earlier cursors is about to read.
func (s *cursor) findPrefix(cache *kvcache.Cache, earlier []*cursor) {
	s.slots = cache.Prefix(s.Tokens[:s.From])
	s.known = len(s.slots)
	for _, other := range earlier {
		shared := commonPrefix(s.Tokens[:s.From], other.Tokens)
		if other.steer != nil {
			shared = min(shared, other.From)
		}
		if shared > s.known {
			s.known, s.lender = shared, other
		}
	}
}

func (s *cursor) steers(position int) bool { return s.steer != nil && position >= s.From }

func (s *cursor) unread() int { return len(s.Tokens) - len(s.slots) }

// claim gives the next count tokens their slots, which the coming step must fill. Steered positions are not shared.
func (s *cursor) claim(cache *kvcache.Cache, count int) infer.Range {
	if s.lender != nil {
		s.slots, s.lender = slices.Clone(s.lender.slots[:s.known]), nil
	}
	claimed := infer.Range{Start: len(s.slots), End: len(s.slots) + count}
	for _, token := range s.Tokens[claimed.Start:claimed.End] {
		if s.steers(len(s.slots)) {
			s.slots = cache.ExtendPrivate(s.slots)
		} else {
			s.slots = cache.Extend(s.slots, token)
		}
	}
	return claimed
}

// claimPrivate claims one slot that no other sequence will find, because decoding rounds differently from a replay.
func (s *cursor) claimPrivate(cache *kvcache.Cache) infer.Range {
	s.slots = cache.ExtendPrivate(s.slots)
	return infer.Range{Start: len(s.slots) - 1, End: len(s.slots)}
}
