package model

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/model/weights"
)

func TestACallerThatDoesNotWaitHearsOfALoadAndThenOfItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const loadTime = time.Hour
		outcomes := []error{errors.New("the hub is down"), nil}
		l := lazy[int]{load: func(context.Context, weights.Options) (*int, error) {
			time.Sleep(loadTime)
			err := outcomes[0]
			outcomes = outcomes[1:]
			return new(7), err
		}}
		hurried := infer.WithoutWaiting(t.Context())
		_, err := l.get(hurried)
		require.ErrorIs(t, err, infer.ErrLoading)
		time.Sleep(loadTime + time.Second)
		_, err = l.get(hurried)
		require.ErrorContains(t, err, "the hub is down")
		time.Sleep(failureStands)
		_, err = l.get(hurried)
		require.ErrorIs(t, err, infer.ErrLoading)
		loaded, err := l.get(t.Context())
		require.NoError(t, err)
		require.Equal(t, 7, *loaded)
	})
}
