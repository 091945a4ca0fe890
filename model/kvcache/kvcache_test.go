package kvcache_test

import (
	"testing"

	"github.com/gomlx/compute/dtypes"
	"github.com/stretchr/testify/require"

	"candor/model/device"
	"candor/model/kvcache"
)

func TestOnlySharedSlotsAreFoundAsAPrefix(t *testing.T) {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	cache, err := kvcache.New(dev, kvcache.Shape{
		Layers: 1, Heads: 1, HeadWidth: 2, Type: dtypes.Float32, StateWidth: 2, StateType: dtypes.Float32, Slots: 8,
	})
	require.NoError(t, err)
	defer cache.Close()
	cache.Extend(cache.Extend(nil, 7), 8)
	cache.Extend(cache.Prefix([]int32{7}), 9)
	cache.Extend(cache.ExtendPrivate(cache.Prefix([]int32{7, 8})), 5)
	require.Equal(t, []int32{0, 1}, cache.Prefix([]int32{7, 8, 5}))
	require.Equal(t, []int32{0, 2}, cache.Prefix([]int32{7, 9}))
	require.Empty(t, cache.Prefix([]int32{8}))
	require.Equal(t, 3, cache.Free())

	cache.Clear()
	require.Empty(t, cache.Prefix([]int32{7}))
	require.Equal(t, 8, cache.Free())
}
