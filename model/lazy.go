package model

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"candor/model/weights"
)

type lazy[T any] struct {
	options weights.Options
	load    func(context.Context, weights.Options) (*T, error)
	loading singleflight.Group
	loaded  atomic.Pointer[T]
}

// get tries again after a failure. A load outlives the caller's ctx, or callers with short deadlines would never finish one.
func (l *lazy[T]) get(ctx context.Context) (*T, error) {
	done := l.loading.DoChan("", func() (any, error) {
		if l.loaded.Load() != nil {
			return nil, nil
		}
		loaded, err := l.load(context.WithoutCancel(ctx), l.options)
		if err != nil {
			return nil, fmt.Errorf("load %s: %w", l.options.Name, err)
		}
		l.loaded.Store(loaded)
		return nil, nil
	})
	select {
	case result := <-done:
		return l.loaded.Load(), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
