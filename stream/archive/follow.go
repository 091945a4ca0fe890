package archive

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"

	"candor/stream"
	"candor/stream/store"
)

const (
	// recent is how many results are indexed before the first answer. The older ones follow in the background.
	recent = 2000
	// MaxIndexed is how many of the newest results can be listed.
	MaxIndexed = 2_000_000
)

// start builds the index, and keeps it current from then on.
func (a *Archive) start(ctx context.Context) error {
	a.starting.Lock()
	defer a.starting.Unlock()
	if a.started {
		return nil
	}
	scores, err := a.store.State(ctx, stream.Scores)
	if err != nil {
		return err
	}
	redecodes, err := a.store.State(ctx, stream.Redecodes)
	if err != nil {
		return err
	}
	last := func(state store.State, count uint64) uint64 { return max(state.LastSeq, count) - count + 1 }
	feeds := []feed{
		{stream.Scores, last(scores, recent), a.index.addResult},
		{stream.Redecodes, last(redecodes, recent), a.index.addRedecode},
		{stream.Labels, 1, a.index.addLabel},
	}
	older := []feed{
		{stream.Redecodes, last(redecodes, MaxIndexed), a.index.addRedecode}, {stream.Scores, last(scores, MaxIndexed), a.index.addOlder},
	}
	ends := []uint64{feeds[1].next, feeds[0].next}
	for i := range feeds {
		if err := feeds[i].read(ctx, a.store, false, 0); err != nil {
			return err
		}
	}
	for _, f := range feeds {
		a.following.Go(func() { a.readWithRetries(f, true, 0) })
	}
	a.following.Go(func() {
		for i, f := range older {
			a.readWithRetries(f, false, ends[i])
		}
		a.index.joinOlder()
		close(a.indexed)
	})
	a.started = true
	return nil
}

// feed passes a stream's messages to the index.
type feed struct {
	topic stream.Topic
	next  uint64
	add   func(store.Message)
}

// read goes on to the end of the stream, or beyond it with follow, but stops short of the sequence end unless that is 0.
func (f *feed) read(ctx context.Context, streams *store.Store, follow bool, end uint64) error {
	selected := store.Range{From: f.next, Before: end, Follow: follow, HeadersOnly: f.topic != stream.Scores}
	for stored, err := range streams.Scan(ctx, f.topic, selected) {
		if err != nil {
			return err
		}
		f.add(stored)
		f.next = stored.Sequence + 1
	}
	return nil
}

func (a *Archive) readWithRetries(f feed, follow bool, end uint64) {
	// The only error is that the archive's context has ended.
	_ = retry.Constant(a.life, 2*time.Second, func(ctx context.Context) error {
		err := f.read(ctx, a.store, follow, end)
		if err != nil && ctx.Err() == nil {
			a.log.Warn("the review index will catch up later", "stream", f.topic, "error", err)
		}
		return retry.RetryableError(err)
	})
}

// Wait returns once the index has stopped following the streams, which it does when the archive's context ends.
func (a *Archive) Wait() { a.following.Wait() }
