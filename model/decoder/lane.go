package decoder

import (
	"context"
	"fmt"
	"sync"

	"candor/model/kvcache"
)

// lane runs one step at a time against a cache of its own, made on first use. Lanes share the weights.
type lane struct {
	*Model
	cache *kvcache.Cache
	// number tells it from the model's other lanes.
	number int

	// The pool's lock guards these. prompts are the long ones that it was last given, as many as its cache holds.
	busy, awaited bool
	prompts       [][]int32
}

// lanePool holds the lanes of one priority. Each priority has its own, so work that yields keeps its place.
type lanePool struct {
	lanes []*lane

	mu       sync.Mutex
	released chan struct{}
}

func (m *Model) makeLanes(counts laneCounts) {
	number := 0
	for priority, count := range counts {
		m.lanes[priority] = &lanePool{released: make(chan struct{})}
		for range count {
			m.lanes[priority].lanes = append(m.lanes[priority].lanes, &lane{Model: m, number: number})
			number++
		}
	}
}

// usable leaves out all lanes but one while the device is short of memory.
func (p *lanePool) usable() []*lane {
	if p.lanes[0].device.ShortOfMemory() {
		return p.lanes[:1]
	}
	return p.lanes
}

// acquire waits for the lane that has read a long prefix of the share, or else for any.
// Only one share waits for a given lane, so that a prefix which all traffic has reaches the other lanes too.
func (p *lanePool) acquire(ctx context.Context, share []*cursor) (*lane, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	candidates := p.usable()
	if best := bestLane(candidates, share); best != nil && !best.awaited {
		candidates, best.awaited = []*lane{best}, true
		defer func() { best.awaited = false }()
	}
	for ctx.Err() == nil {
		for _, l := range candidates {
			if !l.busy && (!l.awaited || len(candidates) == 1) {
				l.busy = true
				l.remember(share)
				return l, nil
			}
		}
		released := p.released
		p.mu.Unlock()
		select {
		case <-released:
		case <-ctx.Done():
		}
		p.mu.Lock()
	}
	p.wake() // The lane that this share awaited may be idle.
	return nil, ctx.Err()
}

func (p *lanePool) release(l *lane) {
	p.mu.Lock()
	defer p.mu.Unlock()
	l.busy = false
	p.wake()
}

func (p *lanePool) wake() {
	close(p.released)
	p.released = make(chan struct{})
}

// bestLane returns the lane that would read far less of the share than any other, or nil.
func bestLane(lanes []*lane, share []*cursor) (best *lane) {
	most, second := 0, 0
	for _, l := range lanes {
		known := 0
		for _, prompt := range l.prompts {
			for _, s := range share {
				known = max(known, commonPrefix(prompt, s.Tokens[:s.From]))
			}
		}
		if second = max(second, min(known, most)); known > most {
			best, most = l, known
		}
	}
	if most-second < longPrefix {
		return nil
	}
	return best
}

func (l *lane) remember(share []*cursor) {
	for _, s := range share {
		last := len(l.prompts) - 1
		if s.From >= longPrefix && !l.noPrefixCache && (last < 0 || commonPrefix(l.prompts[last], s.Tokens) <= s.From-longPrefix) {
			l.prompts = append(l.prompts, s.Tokens[:s.From])
		}
	}
	first, tokens := len(l.prompts), 0
	for first > 0 && tokens+len(l.prompts[first-1]) <= l.layout.CacheSlots {
		first, tokens = first-1, tokens+len(l.prompts[first-1])
	}
	l.prompts = l.prompts[first:]
}

func (m *Model) eachIdleLane(do func(*lane)) {
	for _, pool := range m.lanes {
		pool.mu.Lock()
		for _, l := range pool.lanes {
			if !l.busy {
				l.prompts = nil
				do(l)
			}
		}
		pool.mu.Unlock()
	}
}

func (l *lane) makeCache() (err error) {
	if l.cache != nil {
		return nil
	}
	c := l.config
	shape := kvcache.Shape{
		Layers: c.Layers, Heads: c.KVHeads, HeadWidth: c.HeadWidth, Type: l.cacheType(),
		StateWidth: c.Width, StateType: l.stateType(), Slots: l.layout.CacheSlots, Padding: minStepTokens,
	}
	if l.layout.GPU {
		// The backend keeps one recording of a graph for each shape, bound to one cache. So each lane's cache has its own shape.
		shape.Padding = l.layout.StepTokens/2 + l.number
	}
	if l.cache, err = kvcache.New(l.device, shape); err != nil {
		return fmt.Errorf("KV cache: %w", err)
	}
	return nil
}

func (l *lane) clearCache() {
	if l.cache != nil {
		l.cache.Clear()
	}
}

func (l *lane) dropCache() {
	if l.cache != nil {
		l.cache.Close()
		l.cache = nil
	}
}
