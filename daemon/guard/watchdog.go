package guard

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"candor/model/infer"
)

const (
	// longestStep is how long work may go on once it has been told to stop. A model looks for that after each step.
	longestStep = 2 * time.Minute
	// slowShare divides the time after which work is hung, to give that after which it is slow.
	slowShare = 4
)

// watchdog times the work that is under way.
type watchdog struct {
	stallAfter time.Duration
	fault      func(error)
	slow       atomic.Int32
}

// watch times some work until done is called. Work that nobody waits for any more has less time, so a hang shows soon after a deadline.
func (w *watchdog) watch(ctx context.Context, extra time.Duration) (done func()) {
	if w.stallAfter == 0 {
		return func() {}
	}
	working, finish := context.WithCancel(context.WithoutCancel(ctx))
	w.limit(working, extra, w.stallAfter, "--stall-after")
	unhook := context.AfterFunc(ctx, func() { w.limit(working, 0, min(w.stallAfter, longestStep), "a step can take") })
	return func() {
		unhook()
		finish()
	}
}

func (w *watchdog) limit(working context.Context, extra, allowed time.Duration, name string) {
	alarm := time.AfterFunc(extra+allowed, func() {
		w.fault(fmt.Errorf("the model has hung: its work took longer than %s, %s", name, allowed))
	})
	slow := time.AfterFunc(extra+allowed/slowShare, func() { w.slow.Add(1) })
	context.AfterFunc(working, func() {
		if alarm.Stop(); !slow.Stop() {
			w.slow.Add(-1)
		}
	})
}

func (w *watchdog) stalled() error {
	if w.slow.Load() > 0 {
		return errors.New("nothing is moving: a model is taking far too long, and may have hung")
	}
	return nil
}

// run does some work of a model under the watchdog, which allows it extra time. A panic in it is an error.
func (g *Guard) run(ctx context.Context, extra time.Duration, work func() error) error {
	defer g.watchdog.watch(ctx, extra)()
	err := infer.Recovered(work)
	if panicked, ok := errors.AsType[infer.PanicError](err); ok {
		g.warn("a check panicked: please report this", "error", err, "stack", string(panicked.Stack))
	} else if errors.Is(err, infer.ErrDeviceLost) {
		g.config.Fault(err)
	}
	return err
}

// within stops waiting for work when ctx ends. The work itself stops at the model's next step.
func within[T any](ctx context.Context, work func() (T, error)) (none T, err error) {
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
