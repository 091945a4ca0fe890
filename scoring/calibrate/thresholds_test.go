package calibrate

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

// traffic has two apps. Good answers score around 0 in one and 2 in the other, and wrong ones 2 higher.
func traffic(n int, seed uint64) (all []scoredExample) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range n {
		e := example{Example: detect.Example{Wrong: i%5 == 0, Group: fmt.Sprint(i / 3)}, app: []string{"easy", "hard"}[i%2]}
		score := random.NormFloat64() + 2*float64(i%2)
		if e.source = e.app; e.Wrong {
			score += 2
		}
		all = append(all, scoredExample{e, score})
	}
	return all
}

func TestTheRateHoldsOnNewTrafficForEachSourceAndApp(t *testing.T) {
	for _, perApp := range []bool{false, true} {
		options := Options{FalseAlarmRate: 0.05, PerApp: perApp, Report: t.Logf}
		train, held := holdOut(traffic(20_000, 1), options)
		groups := map[string]bool{}
		for _, e := range train {
			groups[e.Group] = true
		}
		for _, e := range held {
			require.False(t, groups[e.Group])
		}
		p := &profile.Profile{Calibrations: map[string]*profile.Calibration{}}
		calibrate(p, string(event.StandIn), nil, train, held, options)
		_, thresholds, err := p.AtRate(options.FalseAlarmRate)
		require.NoError(t, err)

		const n = 50_000
		alarms := map[string]float64{}
		var points []learn.Point
		for _, e := range traffic(n, 2) {
			risk := learn.Sigmoid(p.Calibrations["stand_in"].Logit(e.score, 0))
			if points = append(points, learn.Point{Score: risk, Positive: e.Wrong}); !e.Wrong && risk > thresholds.For("stand_in", e.app) {
				alarms[e.app] += 1 / (n * 0.4)
			}
		}
		require.Less(t, learn.CalibrationError(points), 0.03)
		require.InDelta(t, 0.04, alarms["hard"], 0.012)
		require.Equal(t, perApp, alarms["easy"] > 0.025, "only its own threshold lets the easy app use its share")
	}
}
