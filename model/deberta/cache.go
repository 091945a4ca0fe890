package deberta

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/gomlx/gomlx/core/tensors"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"candor/model/device"
)

// cachedBlock is a block's keys and values in each layer, on the device.
type cachedBlock struct {
	key digest
	// tokens counts its padding too.
	tokens, bytes int
	// holders counts the calls that are using it, and keepers those of them that wait for an answer. The cache's lock guards both.
	holders, keepers int

	// encoding is held by the call that sets memory and states, so that others wait for its work and don't repeat it.
	encoding sync.Mutex
	encoded  atomic.Bool
	memory   []*tensors.Tensor
	// states are set by an encoder that stops below the last layer.
	states []byte
}

// blockCache has the blocks that are in use and, within a budget, those that last were. It holds their hashes, and none of their text.
type blockCache struct {
	mu   sync.Mutex
	all  map[digest]*cachedBlock
	idle *simplelru.LRU[digest, *cachedBlock]
	// bytes is the size of all blocks, and keptBytes that of those with a keeper.
	budget, bytes, keptBytes int
}

func newBlockCache(budget int) *blockCache {
	c := &blockCache{budget: budget, all: map[digest]*cachedBlock{}}
	c.idle, _ = simplelru.NewLRU[digest, *cachedBlock](math.MaxInt, nil) // It fails only for a size below 1.
	return c
}

// hold replaces each block by the cache's own, if it has one with that key. The caller releases them.
func (c *blockCache) hold(blocks []*cachedBlock) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(blocks)
}

func (c *blockCache) add(blocks []*cachedBlock) {
	for i, b := range blocks {
		if c.all[b.key] == nil {
			c.all[b.key], c.bytes = b, c.bytes+b.bytes
		}
		blocks[i] = c.all[b.key]
		blocks[i].holders++
		c.idle.Remove(b.key)
	}
	c.shrinkTo(c.budget)
}

// keep is hold for a long time. It does nothing, and returns false, if other kept blocks leave too little of the budget.
func (c *blockCache) keep(blocks []*cachedBlock) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	needed := 0
	for _, b := range blocks {
		if known := c.all[b.key]; known == nil || known.keepers == 0 {
			needed += b.bytes
		}
	}
	if needed > 0 && c.keptBytes > 0 && c.keptBytes+needed > c.budget {
		return false
	}
	c.add(blocks)
	for _, b := range blocks {
		if b.keepers++; b.keepers == 1 {
			c.keptBytes += b.bytes
		}
	}
	return true
}

// stopKeeping undoes keep.
func (c *blockCache) stopKeeping(blocks []*cachedBlock) {
	defer c.release(blocks)
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, b := range blocks {
		if b.keepers--; b.keepers == 0 {
			c.keptBytes -= b.bytes
		}
	}
}

func (c *blockCache) release(blocks []*cachedBlock) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, b := range blocks {
		switch b.holders--; {
		case b.holders > 0:
		case b.encoded.Load():
			c.idle.Add(b.key, b)
		default:
			c.drop(b)
		}
	}
	c.shrinkTo(c.budget)
}

// shrinkTo drops idle blocks, the oldest first.
func (c *blockCache) shrinkTo(bytes int) {
	for c.bytes > bytes && c.idle.Len() > 0 {
		_, oldest, _ := c.idle.RemoveOldest()
		c.drop(oldest)
	}
}

func (c *blockCache) drop(b *cachedBlock) {
	delete(c.all, b.key)
	c.bytes -= b.bytes
	device.Free(b.memory...)
}

// empty drops the blocks that are not in use.
func (c *blockCache) empty() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shrinkTo(0)
}
