package device_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"candor/model/device"
	"candor/model/infer"
)

func TestUrgentWorkLeavesQueuedWorkAShareAndBackgroundWorkNone(t *testing.T) {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		urgent := infer.WithPriority(ctx, infer.Urgent)
		dev.Enter(urgent)() // The device's channel is then one that the test can wait on.
		defer dev.Enter(urgent)()
		var steps [infer.Priorities]atomic.Int32
		for _, priority := range []infer.Priority{infer.Background, infer.Normal, infer.Normal} {
			go func() {
				ctx := infer.WithPriority(ctx, priority)
				defer dev.Enter(ctx)()
				for dev.Yield(ctx) == nil {
					steps[priority].Add(1)
				}
			}()
		}
		for range 200 {
			synctest.Wait()
			require.NoError(t, dev.Yield(urgent))
		}
		synctest.Wait()
		require.Equal(t, [2]int32{0, 20}, [2]int32{steps[infer.Background].Load(), steps[infer.Normal].Load()})
		stop()
		synctest.Wait()
	})
}
