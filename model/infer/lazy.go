package infer

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// failureStands is how long a failed load is the answer. It is long enough for all who were told to come back to hear of it.
const failureStands = time.Minute

// Lazy loads a model when it is first asked for. It is safe for concurrent use.
type Lazy[T any] struct {
	Name string
	Load func(context.Context) (T, error)

	mu     sync.Mutex
	latest *loading[T]
}

// loading is one try. Its other fields may be read once done is closed.
type loading[T any] struct {
	done  chan struct{}
	model T
	err   error
	ended time.Time
}

func (l *loading[T]) isDone() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

// Get returns ErrLoading to a caller that doesn't wait.
func (l *Lazy[T]) Get(ctx context.Context) (none T, err error) {
	if l.Name == Off {
		return none, ErrOff
	}
	try := l.begin(ctx)
	if !try.isDone() && !Waits(ctx) {
		return none, fmt.Errorf("%s: %w", l.Name, ErrLoading)
	}
	select {
	case <-try.done:
		return try.model, try.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// begin starts a load if one is due. It outlives the caller's ctx, or callers with short deadlines would never finish one.
func (l *Lazy[T]) begin(ctx context.Context) *loading[T] {
	l.mu.Lock()
	defer l.mu.Unlock()
	if try := l.latest; try != nil && (!try.isDone() || try.err == nil || time.Since(try.ended) < failureStands) {
		return try
	}
	try := &loading[T]{done: make(chan struct{})}
	go func() {
		defer close(try.done)
		if try.model, try.err = l.Load(WithPriority(context.WithoutCancel(ctx), Normal)); try.err != nil {
			try.err, try.ended = fmt.Errorf("load %s: %w", l.Name, try.err), time.Now()
		}
	}()
	l.latest = try
	return try
}
