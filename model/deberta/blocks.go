package deberta

import (
	"context"
	"sync"

	"candor/model/infer"
)

// entriesFor returns an entry of the cache for each block, with nothing encoded.
func (e *encoder) entriesFor(blocks []block) []*cachedBlock {
	entries := make([]*cachedBlock, len(blocks))
	for i, b := range blocks {
		tokens := paddedLength(e.options.Device.Layout, len(b.tokens))
		entries[i] = &cachedBlock{key: digestOf(b.tokens), tokens: tokens, bytes: 2 * e.depth * tokens * e.Width * e.memoryType().Size()}
	}
	return entries
}

// encodeAll fills the entries that are still empty. A call waits for its turn before it takes an entry's lock,
// so that urgent work never waits for work that has paused for it.
func (r request) encodeAll(ctx context.Context, blocks []block, entries []*cachedBlock) error {
	return inLanes(ctx, len(blocks), func(ctx context.Context, i int) error {
		if entries[i].encoded.Load() {
			return nil
		}
		return r.inTurn(ctx, func() error { return r.encode(blocks[i], entries[i]) })
	})
}

func (r request) encode(b block, entry *cachedBlock) error {
	entry.encoding.Lock()
	defer entry.encoding.Unlock()
	if entry.encoded.Load() {
		return nil
	}
	alone := r.pack(r.options.Device.Layout, []int{len(b.tokens)})
	memory, fetched, err := r.program.Run(r.tokenInputs(alone, func(int) []int32 { return b.tokens }))
	if err != nil {
		return err
	}
	if entry.memory = memory; len(fetched) > 0 {
		entry.states = toHalves(alone.of(0, fetched[0], r.Width))
	}
	entry.encoded.Store(true)
	return nil
}

// Keep implements infer.Classifier.
func (e *encoder) Keep(ctx context.Context, evidence []infer.Unit) (release func(), err error) {
	blocks := e.blocksOf(evidence)
	entries := e.entriesFor(blocks)
	if !e.blocks.keep(entries) {
		return nil, infer.ErrNoRoom
	}
	release = sync.OnceFunc(func() { e.blocks.stopKeeping(entries) })
	defer e.options.Device.Enter(ctx)()
	if err := (request{encoder: e, running: make(chan struct{}, lanes)}).encodeAll(ctx, blocks, entries); err != nil {
		release()
		return nil, err
	}
	return release, nil
}
