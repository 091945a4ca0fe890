// Package kvcache holds a decoder's keys and values, and finds the prefixes that sequences share.
package kvcache

import (
	"slices"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/compute/shapes"
	"github.com/gomlx/gomlx/core/tensors"

	"candor/model/device"
)

// Shape is the size of a cache.
type Shape struct {
	Layers, Heads, HeadWidth int
	Type                     dtypes.DType
	// StateWidth and StateType are those of the one hidden state that is kept of each token.
	StateWidth int
	StateType  dtypes.DType
	// Slots is how many tokens it holds. Padding is how many more a step may write past the last of them.
	Slots, Padding int
}

const noSlot = -1

type branch struct{ parent, token int32 }

// Cache has one slot for each token. The slots form a tree, so sequences with a common prefix share its slots.
// They are claimed in order and all freed together. A Cache is not safe for concurrent use.
type Cache struct {
	// Buffers are the keys, then the values, of each layer: [1, slots, heads, headWidth]. The last is the States.
	Buffers []*tensors.Tensor

	slots, claimed int
	children       map[branch]int32
}

// New returns an empty cache on a device.
func New(dev *device.Device, s Shape) (*Cache, error) {
	c := &Cache{slots: s.Slots, children: map[branch]int32{}}
	all := slices.Repeat([]shapes.Shape{shapes.Make(s.Type, 1, s.Slots+s.Padding, s.Heads, s.HeadWidth)}, 2*s.Layers)
	for _, shape := range append(all, shapes.Make(s.StateType, s.Slots+s.Padding, s.StateWidth)) {
		buffer, err := dev.Place(tensors.FromShape(shape))
		if err != nil {
			c.Close()
			return nil, err
		}
		c.Buffers = append(c.Buffers, buffer)
	}
	return c, nil
}

// States is [slots, width].
func (c *Cache) States() *tensors.Tensor { return c.Buffers[len(c.Buffers)-1] }

// Free is the number of unclaimed slots.
func (c *Cache) Free() int { return c.slots - c.claimed }

// Clear frees every slot.
func (c *Cache) Clear() {
	clear(c.children)
	c.claimed = 0
}

// Close frees the buffers.
func (c *Cache) Close() { device.Free(c.Buffers...) }

// Prefix returns the slots of the longest prefix of tokens that is cached.
func (c *Cache) Prefix(tokens []int32) []int32 {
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

// Extend claims a free slot for the token that follows a sequence's slots, and appends it to them.
// Prefix finds the slot at once, so the caller must fill it or call Clear.
func (c *Cache) Extend(slots []int32, token int32) []int32 {
	key := branch{noSlot, token}
	if len(slots) > 0 {
		key.parent = slots[len(slots)-1]
	}
	slots = c.ExtendPrivate(slots)
	if _, known := c.children[key]; !known {
		c.children[key] = slots[len(slots)-1]
	}
	return slots
}

// ExtendPrivate is like Extend, but Prefix never finds the slot.
func (c *Cache) ExtendPrivate(slots []int32) []int32 {
	c.claimed++
	return append(slots, int32(c.claimed-1))
}
