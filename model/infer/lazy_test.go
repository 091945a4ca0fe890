package infer

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestACallerThatDoesNotWaitHearsOfALoadAndThenOfItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const loadTime = time.Hour
		outcomes := []error{errors.New("the hub is down"), nil}
		l := Lazy[*int]{Load: func(context.Context) (*int, error) {
			time.Sleep(loadTime)
			err := outcomes[0]
			outcomes = outcomes[1:]
			return new(7), err
		}}
		hurried := WithoutWaiting(t.Context())
		_, err := l.Get(hurried)
		require.ErrorIs(t, err, ErrLoading)
		time.Sleep(loadTime + time.Second)
		_, err = l.Get(hurried)
		require.ErrorContains(t, err, "the hub is down")
		time.Sleep(failureStands)
		_, err = l.Get(hurried)
		require.ErrorIs(t, err, ErrLoading)
		loaded, err := l.Get(t.Context())
		require.NoError(t, err)
		require.Equal(t, 7, *loaded)
	})
}
