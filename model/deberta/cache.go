package deberta

import (
	"math"
	"sync"

	"github.com/gomlx/gomlx/core/tensors"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"candor/model/device"
)

// encodedBlock is a block's keys and values in each layer, on the device.
type encodedBlock struct {
	memory []*tensors.Tensor
	// tokens counts its padding too.
	tokens, bytes int
	// states are set by an encoder that stops below the last layer.
	states []byte
	// holders counts the cache, and the calls that are using it.
	holders int
}

// blockCache keeps the blocks that were last used, within a budget. It holds their hashes, and none of their text.
type blockCache struct {
	mu            sync.Mutex
	latest        *simplelru.LRU[digest, *encodedBlock]
	budget, bytes int
}

func newBlockCache(budget int) *blockCache {
	c := &blockCache{budget: budget}
	c.latest, _ = simplelru.NewLRU(math.MaxInt, func(_ digest, b *encodedBlock) { // It fails only for a size below 1.
		c.bytes -= b.bytes
		b.drop()
	})
	return c
}

func (b *encodedBlock) drop() {
	if b.holders--; b.holders == 0 {
		device.Free(b.memory...)
	}
}

// hold returns a block, which it encodes unless it has it. The caller releases it.
func (c *blockCache) hold(key digest, encode func() (*encodedBlock, error)) (*encodedBlock, error) {
	c.mu.Lock()
	if b, known := c.latest.Get(key); known {
		defer c.mu.Unlock()
		b.holders++
		return b, nil
	}
	c.mu.Unlock()
	b, err := encode()
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest.Remove(key) // Another call may have encoded it meanwhile.
	c.latest.Add(key, b)
	b.holders = 2
	for c.bytes += b.bytes; c.bytes > c.budget; {
		c.latest.RemoveOldest()
	}
	return b, nil
}

// release passes over nil.
func (c *blockCache) release(blocks []*encodedBlock) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, b := range blocks {
		if b != nil {
			b.drop()
		}
	}
}

func (c *blockCache) empty() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest.Purge()
}
