package app_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/guard"
	"candor/stream/event"
)

// holding scores a response that starts with "hold" only once it is released, and reports when its caller is given up.
type holding struct {
	standIn
	// pause is how long any other batch takes.
	pause                  time.Duration
	held, release, givenUp chan struct{}
}

func newHolding(pause time.Duration) holding {
	return holding{pause: pause, held: make(chan struct{}, 300), release: make(chan struct{}), givenUp: make(chan struct{}, 300)}
}

func (g holding) Score(ctx context.Context, events []event.Event) ([]guard.Scored, error) {
	if !strings.HasPrefix(*events[0].Response, "hold") {
		time.Sleep(g.pause)
		return g.standIn.Score(ctx, events)
	}
	g.held <- struct{}{}
	select {
	case <-g.release:
		return g.standIn.Score(ctx, events)
	case <-ctx.Done():
		g.givenUp <- struct{}{}
		return nil, ctx.Err()
	}
}

func TestLongChecksLeaveAWayForShortOnesAndWhatCannotFinishIsRefused(t *testing.T) {
	t.Parallel()
	model := newHolding(50 * time.Millisecond)
	d := start(t, configure(t), model)
	d.check(answer("shop", "right"), patience) // From this, the next ones are estimated at 3 seconds or more.
	long := answer("shop", "hold"+strings.Repeat(" on", 3600))
	var callers sync.WaitGroup
	for range 2 {
		callers.Go(func() { require.Equal(t, event.Scored, d.check(long, event.MaxDeadline).Status) })
	}
	<-model.held
	require.Equal(t, event.Overloaded, d.check(long, 5*time.Second).Reason)
	require.Equal(t, event.Scored, d.check(answer("shop", "right"), patience).Status)
	require.Empty(t, model.held)
	close(model.release)
	callers.Wait()
}

func TestWorkThatNobodyAwaitsIsStopped(t *testing.T) {
	t.Parallel()
	model := newHolding(0)
	d := start(t, configure(t), model)
	require.Equal(t, event.DeadlineMissed, d.check(answer("shop", "hold"), time.Second).Reason)
	<-model.givenUp
}

func TestChecksPastTheLimitAreRefusedAtOnce(t *testing.T) {
	t.Parallel()
	const running, waiting = 2, 256
	model := newHolding(0)
	d := start(t, configure(t), model)
	reasons := make(chan event.Reason, running+waiting+1)
	for range cap(reasons) {
		go func() { reasons <- d.check(answer("shop", "hold"), patience).Reason }()
	}
	require.Equal(t, event.Overloaded, <-reasons)
	close(model.release)
	for range running + waiting {
		require.Empty(t, <-reasons)
	}
}
