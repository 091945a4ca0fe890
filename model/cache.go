package model

import (
	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/infer"
)

const noSlot = -1

type branch struct{ parent, token int32 }

// cache is the KV cache. Its slots form a tree, so sequences that begin alike share their beginning.
// They are filled in order and all freed together.
type cache struct {
	slots    int
	buffers  []*tensors.Tensor
	children map[branch]int32
	// middle is each filled slot's state at half depth, which a later sequence may want as evidence.
	middle [][]float32
}

func newCache(c config, slots int) *cache {
	// The slack takes a step's padding.
	shape := shapes.Make(dtypes.Float32, slots+minStepTokens, c.KVHeads, c.HeadWidth)
	buffers := make([]*tensors.Tensor, 2*c.Layers)
	for i := range buffers {
		buffers[i] = tensors.FromShape(shape)
	}
	return &cache{slots: slots, buffers: buffers, children: map[branch]int32{}}
}

func (c *cache) used() int { return len(c.middle) }
func (c *cache) free() int { return c.slots - c.used() }

func (c *cache) clear() {
	clear(c.children)
	c.middle = nil
}

func (c *cache) release() {
	for _, buffer := range c.buffers {
		buffer.MustFinalizeAll()
	}
}

// prefix returns the slots of the longest beginning of tokens that is cached.
func (c *cache) prefix(tokens []int32) []int32 {
	var slots []int32
	parent := int32(noSlot)
	for _, token := range tokens {
		slot, ok := c.children[branch{parent, token}]
		if !ok {
			break
		}
		slots, parent = append(slots, slot), slot
	}
	return slots
}

// cursor is a sequence on its way through the model.
type cursor struct {
	infer.Sequence
	// slots has the cache slot of each token read so far.
	slots []int32
	steer *infer.Steering
	inset inset
}

// inset is positions whose embeddings are given, not looked up.
type inset struct {
	infer.Range
	embeddings []float32
}

func (s *cursor) steers(position int) bool { return s.steer != nil && position >= s.From }

func (s *cursor) unread() int { return len(s.Tokens) - len(s.slots) }

// claim gives the next count tokens of s their slots, which the coming step must fill.
func (c *cache) claim(s *cursor, count int) infer.Range {
	claimed := infer.Range{Start: len(s.slots), End: len(s.slots) + count}
	for _, token := range s.Tokens[claimed.Start:claimed.End] {
		key := branch{noSlot, token}
		if len(s.slots) > 0 {
			key.parent = s.slots[len(s.slots)-1]
		}
		slot := int32(c.used())
		if _, known := c.children[key]; !known && !s.steers(len(s.slots)) {
			c.children[key] = slot
		}
		c.middle = append(c.middle, nil)
		s.slots = append(s.slots, slot)
	}
	return claimed
}

// claimUnshared claims one slot that no other sequence will find: decoding rounds differently from a replay.
func (c *cache) claimUnshared(s *cursor) infer.Range {
	s.slots = append(s.slots, int32(c.used()))
	c.middle = append(c.middle, nil)
	return infer.Range{Start: len(s.slots) - 1, End: len(s.slots)}
}
