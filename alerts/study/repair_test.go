package study

import (
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"
)

func TestRepairPullsAStateOntoTheFactualLine(t *testing.T) {
	// The states lie on the line through (0, 2, 5) along (1, 1, 0). Its nearest point to (4, 0, 1) is (1, 3, 5).
	m, err := fitManifold(0, mat.NewDense(3, 3, []float64{0, 2, 5, 1, 3, 5, 5, 7, 5}))
	require.NoError(t, err)
	steer, state := m.repair(0.25), []float32{4, 0, 1}
	require.Len(t, steer.Basis, 3)
	along := steer.Basis[0]*state[0] + steer.Basis[1]*state[1] + steer.Basis[2]*state[2]
	for i, want := range []float64{3.25, 0.75, 2} {
		require.InDelta(t, want, (1-steer.Blend)*state[i]+steer.Blend*along*steer.Basis[i]+steer.Shift[i], 1e-5)
	}
}
