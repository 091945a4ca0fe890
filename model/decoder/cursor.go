package decoder

import (
	"candor/model/infer"
	"candor/model/kvcache"
)

// cursor is a sequence with its progress through the model.
type cursor struct {
	infer.Sequence
	// slots has the cache slot of each token read so far.
	slots []int32
	steer *infer.Steering
	given Embeddings
}

func (s *cursor) steers(position int) bool { return s.steer != nil && position >= s.From }

func (s *cursor) unread() int { return len(s.Tokens) - len(s.slots) }

// claim gives the next count tokens their slots, which the coming step must fill. Steered positions are not shared.
func (s *cursor) claim(cache *kvcache.Cache, count int) infer.Range {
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
