package judging

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheShareIsNeverPassedAndGoesToTheRiskiest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for name, riskOf := range map[string]func(i int) float64{
		"random": func(int) float64 { return 1 - random.Float64() }, "rising": func(i int) float64 { return float64(i+1) / 5001 },
		"all alike": func(int) float64 { return 0.5 },
	} {
		for _, share := range []float64{0.05, 0.2, 0.5, 1} {
			gate, sent, sum := shareGate{share: share}, 0.0, 0.0
			for i := range 5000 {
				risk := riskOf(i)
				would := gate.wouldAdmit(risk)
				if require.Equal(t, would, gate.admit(risk)); would {
					sent, sum = sent+1, sum+risk
				}
				require.LessOrEqual(t, sent, share*float64(i+1)+1, name)
			}
			require.Greater(t, sent, 0.9*share*5000, name)
			if name == "random" { // The mean of the top share of a uniform variable.
				require.InDelta(t, 1-share/2, sum/sent, 0.02)
			}
			require.False(t, gate.admit(0))
		}
	}
}

func TestCallsAtOnceCannotPassTheCeiling(t *testing.T) {
	ledger := LocalLedger()
	var granted atomic.Int32
	var calls sync.WaitGroup
	var last atomic.Pointer[reservation]
	for range 50 {
		calls.Go(func() {
			r, err := ledger.reserve(t.Context(), "app", 100, 1050)
			if assert.NoError(t, err) && r != nil {
				granted.Add(1)
				last.Store(r)
			}
		})
	}
	calls.Wait()
	require.EqualValues(t, 10, granted.Load())
	reserves := func(policy string, tokens int) bool {
		r, err := ledger.reserve(t.Context(), policy, tokens, 1050)
		return err == nil && r != nil
	}
	require.True(t, reserves("another app", 1000))
	require.NoError(t, last.Load().settle(t.Context(), 30))
	require.False(t, reserves("app", 121))
	require.True(t, reserves("app", 120))
	require.NoError(t, ledger(t.Context(), "app", func(s *Spending) bool { s.Hour = s.Hour.Add(-time.Hour); return true }))
	require.True(t, reserves("app", 1050), "a new hour has begun")
}
