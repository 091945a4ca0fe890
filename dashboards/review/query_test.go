package review

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAQueryIsRefusedOrWithinItsLimits(f *testing.F) {
	for _, seed := range []string{"app=a&status=tripped&risk=0.5&since=1h&limit=3", "risk=NaN", "limit=0", "until=1767225600000",
		"since=2026-01-01T00:00:00Z&before=-1", "sequences=3,1,2", "sequences=0,"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		if q, err := parseQuery(written, listParameters); err == nil {
			require.True(t, q.Limit >= 1 && q.Limit <= maxRows && q.MinRisk >= 0 && q.MinRisk <= 1, q)
			require.LessOrEqual(t, len(q.Sequences), maxRows)
			require.NotContains(t, q.Sequences, uint64(0))
		}
	})
}
