package guard

import (
	"context"
	"errors"
	"sync"

	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

// readAhead is a session's hold on its encoded evidence.
type readAhead struct {
	// stop ends the reading in the background, and attempted is closed once that has ended. Both are nil if it never began.
	stop      context.CancelFunc
	attempted chan struct{}

	mu sync.Mutex
	// release is set while the evidence is kept, and err says why it last could not be.
	release func()
	err     error
	ended   bool
}

func (r *readAhead) isRead() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.release != nil
}

// ReadAhead encodes the evidence in the background, so that only the claims are left when the answer comes.
// read returns the request as an event. If that fails, Close reports it.
func (s *Session) ReadAhead(ctx context.Context, read func() (event.Event, error)) {
	ctx, s.ahead.stop = context.WithCancel(ctx)
	s.ahead.attempted = make(chan struct{})
	go func() {
		defer close(s.ahead.attempted)
		if request, err := read(); err == nil {
			s.keepEvidence(ctx, request)
		}
	}()
}

// keepEvidence reports whether the evidence is kept. After a try that found no room, it tries again.
func (s *Session) keepEvidence(ctx context.Context, request event.Event) bool {
	r, scorer := &s.ahead, s.guard.scorer()
	r.mu.Lock()
	kept, worthTrying := r.release != nil, r.err == nil || errors.Is(r.err, infer.ErrNoRoom)
	r.mu.Unlock()
	if kept || !worthTrying || scorer == nil {
		return kept
	}
	var release func()
	err := s.guard.run(ctx, 0, func() (err error) {
		release, err = scorer.ReadAhead(infer.WithPriority(ctx, infer.Urgent), scoring.Request{Event: request, Memo: &s.memo})
		return err
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.release, r.err = release, err; r.ended && release != nil {
		release()
	}
	return err == nil
}

// awaitEvidence is keepEvidence that returns by ctx's deadline.
func (s *Session) awaitEvidence(ctx context.Context, request event.Event) bool {
	kept, _ := within(ctx, func() (bool, error) {
		if s.ahead.attempted != nil {
			<-s.ahead.attempted
		}
		return s.keepEvidence(ctx, request), nil
	})
	return kept
}

// End frees what the session keeps. It may be called more than once.
func (s *Session) End() {
	r := &s.ahead
	if r.stop != nil {
		r.stop()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.release != nil && !r.ended {
		r.release()
	}
	r.ended = true
}
