package calibrate

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/judge"
	"candor/scoring/learn"
	"candor/stream/event"
)

// simulate returns answers of one claim, whose checker is calibrated, and whose judge doubts the given shares of wrong and good ones.
func simulate(random *rand.Rand, count int, ofWrong, ofGood float64) (all []judge.Example) {
	for i := range count {
		logit := 2*random.NormFloat64() - 1
		e := judge.Example{
			Wrong: random.Float64() < learn.Sigmoid(logit), Group: fmt.Sprint(i), Logits: []float64{logit}, Slope: 1, Threshold: 0.75,
		}
		if judge.IsUncertain(learn.Sigmoid(logit)) {
			e.Verdicts = []event.Verdict{event.Supported}
			if draw := random.Float64(); e.Wrong && draw < ofWrong || !e.Wrong && draw < ofGood {
				e.Verdicts[0] = event.Contradicted
			}
		}
		all = append(all, e)
	}
	return all
}

func TestOnlyAJudgeThatAddsSomethingGetsAWeightAndTheRateHolds(t *testing.T) {
	const rate = 0.05
	random := rand.New(rand.NewPCG(5, 6))
	for _, c := range []struct {
		ofWrong, ofGood float64
		hasWeight       bool
	}{{0.97, 0.02, true}, {0.95, 0.15, true}, {0.5, 0.5, false}, {0, 0, false}, {1, 1, false}, {0.05, 0.95, false}} {
		for range 3 {
			var fit judge.Fit
			options := Options{FalseAlarmRate: rate, Report: func(string, ...any) {}}
			require.NoError(t, weighJudge(&fit, simulate(random, 600, c.ofWrong, c.ofGood), true, options))
			require.Equal(t, c.hasWeight, fit.HasWeight(), c)
			least, err := fit.Threshold(rate)
			require.NoError(t, err)
			var alone, judged outcome
			var points []learn.Point
			for _, e := range simulate(random, 5000, c.ofWrong, c.ofGood) {
				alone.add(e.Wrong, e.Risk(judge.Weights{}) > e.Threshold)
				judged.add(e.Wrong, e.Risk(fit.Weights) > max(e.Threshold, least))
				points = append(points, learn.Point{Score: e.Risk(fit.Weights), Positive: e.Wrong})
			}
			require.Less(t, judged.falseAlarms.Rate(), rate*1.2, c)
			require.GreaterOrEqual(t, judged.caught.Rate(), alone.caught.Rate(), c)
			require.Less(t, learn.CalibrationError(points), 0.03, c)
		}
	}
}

func TestTheBuiltInRowsJoinLabelsThatAreTooFew(t *testing.T) {
	for labels, wantBuiltIn := range map[int]bool{0: true, 100: true, 200: false} {
		var labelled []event.Labelled
		for i := range labels {
			labelled = append(labelled, event.Labelled{Labels: event.Labels{Hallucinated: new(event.Flag(i%4 == 0))}})
		}
		rows, err := JudgeRows(append(labelled, event.Labelled{}), "app", 0.05)
		require.NoError(t, err)
		bySource := map[event.Text]int{}
		for _, row := range rows {
			bySource[row.Source]++
		}
		require.Equal(t, labels, bySource[ownLabels])
		require.Equal(t, wantBuiltIn, bySource[builtInAnswers] > 200 && bySource[builtInCalls] > 100)
	}
}
