package soak

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheAuditSeesEachWayToLoseOrDoubleAResult(t *testing.T) {
	for o, want := range map[outcomes][2]int{
		{scored: 1}: {0, 0}, {shed: 1}: {0, 0}, {scored: 1, tripped: 1, redecoded: 1}: {0, 0},
		{}: {1, 0}, {dead: 1}: {1, 0}, {scored: 1, tripped: 1}: {1, 0},
		{scored: 2}: {0, 1}, {scored: 1, shed: 1}: {0, 1}, {scored: 1, dead: 1}: {0, 1}, {scored: 1, tripped: 1, redecoded: 2}: {0, 1},
	} {
		tally := traffic{count: 1}.tally([]outcomes{o})
		require.Equal(t, want, [2]int{tally.Lost, tally.Doubled}, o)
	}
}
