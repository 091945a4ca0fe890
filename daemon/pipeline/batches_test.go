package pipeline_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/daemon/guard"
	"candor/daemon/pipeline"
)

func TestBatchesKeepTheirOrderAndStopAtAnError(t *testing.T) {
	const count = 500
	broken := errors.New("broken")
	for _, failing := range []int{-1, 200} {
		inputs := make(chan int, count)
		for i := range count {
			inputs <- i
		}
		close(inputs)
		emitted := 0
		err := pipeline.InBatches(t.Context(), inputs, guard.BatchEvents, func(_ context.Context, batch []int) ([]int, error) {
			time.Sleep(time.Duration(rand.New(rand.NewPCG(uint64(batch[0]), 0)).IntN(3)) * time.Millisecond)
			if slices.Contains(batch, failing) {
				return nil, broken
			}
			return batch, nil
		}, func(output int) error {
			require.Equal(t, emitted, output)
			emitted++
			return nil
		})
		if failing < 0 {
			require.NoError(t, err)
			require.Equal(t, count, emitted)
		} else {
			require.ErrorIs(t, err, broken)
			require.LessOrEqual(t, emitted, failing)
		}
	}
}
