package infer

import (
	"context"
	"errors"
)

// ErrLoading is returned, under WithoutWaiting, for a model that is still being downloaded or read.
var ErrLoading = errors.New("the model for this event is still loading")

// Off is the name that turns off a model which loads on first use. Asking for it then returns ErrOff.
const Off = "none"

// ErrOff is returned for a model that the operator has turned off.
var ErrOff = errors.New("a model that this event needs is turned off")

type noWaitKey struct{}

// WithoutWaiting marks the calls of a caller that has other work, and will come back for a model that is loading.
func WithoutWaiting(ctx context.Context) context.Context {
	return context.WithValue(ctx, noWaitKey{}, true)
}

// Waits is true unless WithoutWaiting has said otherwise.
func Waits(ctx context.Context) bool { return ctx.Value(noWaitKey{}) == nil }
