package device_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/stretchr/testify/require"

	"candor/model/device"
)

func residentBytes(t *testing.T) int {
	statm, err := os.ReadFile("/proc/self/statm")
	require.NoError(t, err)
	var size, resident int
	_, err = fmt.Sscan(string(statm), &size, &resident)
	require.NoError(t, err)
	return resident * os.Getpagesize()
}

func TestMemoryStaysLevelWhenLargeAndSmallGraphsTakeTurns(t *testing.T) {
	const side, rounds = 6500, 6 // Two products of that side take more than one chunk of the arena.
	for name, open := range map[string]func(string) (*device.Device, error){"serving": device.Open, "tuning": device.OpenForTuning} {
		d, err := open(device.CPU)
		require.NoError(t, err)
		var first int
		for round := range rounds {
			for _, size := range []int{side, 8, 8} {
				_, err := d.Evaluate(func(in []*graph.Node) *graph.Node {
					outer := graph.Einsum("ik,jk->ij", in[0], in[0])
					return graph.ReduceAllSum(graph.Mul(outer, graph.Transpose(outer, 0, 1)))
				}, tensors.FromScalarAndDimensions(float32(1), size, 2))
				require.NoError(t, err)
			}
			if round == 1 {
				first = residentBytes(t)
			}
		}
		require.Less(t, residentBytes(t)-first, 4*side*side, name)
	}
}
