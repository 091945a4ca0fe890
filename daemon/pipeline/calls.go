package pipeline

import (
	"context"
	"sync"
)

// calls counts the checks and the gateway's calls that are in progress, and the storing of their results, so that a stop can wait for them.
type calls struct {
	mu       sync.Mutex
	active   int
	draining bool
	// drained is made by drain, and closed when the last has ended.
	drained chan struct{}
}

// enter counts a new call until leave is called. It refuses one once the drain has begun.
func (c *calls) enter() (leave func(), ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.draining {
		return nil, false
	}
	c.active++
	return c.leave, true
}

// follow runs, in the background, what is left to do for a call that has entered.
func (c *calls) follow(work func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.active++
	go func() {
		defer c.leave()
		work()
	}()
}

func (c *calls) leave() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.active--; c.active == 0 && c.drained != nil {
		close(c.drained)
		c.drained = nil
	}
}

// drain refuses new calls, and waits for the others until ctx ends. It reports whether all have ended.
func (c *calls) drain(ctx context.Context) bool {
	c.mu.Lock()
	drained, active := make(chan struct{}), c.active
	c.draining, c.drained = true, drained
	c.mu.Unlock()
	if active == 0 {
		return true
	}
	select {
	case <-drained:
		return true
	case <-ctx.Done():
		return false
	}
}

// Enter counts a check or a call through the gateway as in progress, until leave is called. It refuses one while the daemon stops.
func (p *Pipeline) Enter() (leave func(), ok bool) { return p.calls.enter() }
