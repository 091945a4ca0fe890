package model

import (
	"context"
	"fmt"
	"sync"
	"time"

	"candor/model/infer"
	"candor/model/weights"
)

// failureStands is how long a failed load is the answer. It is long enough for all who were told to come back to hear of it.
const failureStands = time.Minute

type lazy[T any] struct {
	options weights.Options
	load    func(context.Context, weights.Options) (*T, error)

	mu     sync.Mutex
	latest *loading[T]
}

// loading is one try. Its other fields may be read once done is closed.
type loading[T any] struct {
	done  chan struct{}
	model *T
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

// get returns infer.ErrLoading to a caller that doesn't wait.
func (l *lazy[T]) get(ctx context.Context) (*T, error) {
	if l.options.Name == infer.Off {
		return nil, infer.ErrOff
	}
	try := l.begin(ctx)
	if !try.isDone() && !infer.Waits(ctx) {
		return nil, fmt.Errorf("%s: %w", l.options.Name, infer.ErrLoading)
	}
	select {
	case <-try.done:
		return try.model, try.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// begin starts a load if one is due. It outlives the caller's ctx, or callers with short deadlines would never finish one.
func (l *lazy[T]) begin(ctx context.Context) *loading[T] {
	l.mu.Lock()
	defer l.mu.Unlock()
	if try := l.latest; try != nil && (!try.isDone() || try.err == nil || time.Since(try.ended) < failureStands) {
		return try
	}
	try := &loading[T]{done: make(chan struct{})}
	go func() {
		defer close(try.done)
		if try.model, try.err = l.load(infer.WithPriority(context.WithoutCancel(ctx), infer.Normal), l.options); try.err != nil {
			try.err, try.ended = fmt.Errorf("load %s: %w", l.options.Name, try.err), time.Now()
		}
	}()
	l.latest = try
	return try
}
