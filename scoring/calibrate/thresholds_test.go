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

func TestARefitIsWorseUnlessItsLossesBuyFewerFalseAlarms(t *testing.T) {
	for _, test := range []struct {
		wrong, good int
		// Each has the wrong answers caught, and the good ones tripped.
		before, after [2]int
		fault         string
	}{
		{42, 62, [2]int{16, 15}, [2]int{2, 1}, "no more wrong answers than chance"},
		{42, 62, [2]int{30, 2}, [2]int{25, 1}, "already within the rate"},
		{42, 62, [2]int{40, 6}, [2]int{15, 1}, "gives up far more"},
		{42, 62, [2]int{20, 2}, [2]int{40, 12}, "trips more good answers"},
		{42, 62, [2]int{36, 25}, [2]int{24, 1}, ""},
		{42, 62, [2]int{10, 0}, [2]int{30, 1}, ""},
		{3, 61, [2]int{3, 12}, [2]int{1, 1}, ""},
		{0, 61, [2]int{0, 0}, [2]int{0, 1}, ""},
	} {
		outcomeOf := func(counts [2]int) outcome {
			return outcome{learn.Share{Count: counts[0], Of: test.wrong}, learn.Share{Count: counts[1], Of: test.good}}
		}
		fault := comparison{outcomeOf(test.before), outcomeOf(test.after)}.fault(0.05, 0.05)
		require.Contains(t, fault, test.fault, test)
		require.Equal(t, test.fault == "", fault == "", test)
	}
}

func TestTheBuiltInQuestionsCanBeGraded(t *testing.T) {
	rows, asked := builtInQuestions(), map[string]bool{}
	require.Greater(t, len(rows), 2000)
	for _, row := range rows {
		require.False(t, asked[row.Prompt], row.Prompt)
		asked[row.Prompt] = true
		wrong, graded := Grade(row.Prompt, row.Answers[0], row.Answers)
		require.True(t, graded && !wrong, row.Prompt)
	}
}

func TestASmallHardSourceHoldsOutEnoughToKeepTheRateByItself(t *testing.T) {
	var all []scoredExample
	for i, e := range traffic(2400, 3) {
		if e.source == "easy" || i < 500 {
			all = append(all, e)
		}
	}
	_, held := holdOut(all, Options{FalseAlarmRate: 0.05})
	good := map[string]int{}
	for _, e := range held {
		if !e.Wrong {
			good[e.source]++
		}
	}
	require.InDelta(t, 91, good["hard"], 1) // Twice the 45 that a rate of 0.05 takes, in whole groups.
	require.Less(t, good["easy"], 300)
}

func TestOnTheBuiltInQuestionsTheHardestGoodAnswersSetTheThreshold(t *testing.T) {
	var held []scoredExample
	for i := range 400 {
		held = append(held, scoredExample{example{source: BuiltInSource + ", familiar"}, float64(i) / 100})
	}
	calibration := profile.Calibration{Slope: 1}
	setGood(&calibration, "own", nil, held, Options{FalseAlarmRate: 0.05, NoLabels: true})
	threshold, err := calibration.Threshold(0.05)
	require.NoError(t, err)
	require.InDelta(t, learn.Sigmoid(3.98), threshold, 1e-9) // Of 90, one may trip: P(at most 1) is 0.057 at a rate of 0.05.
}
