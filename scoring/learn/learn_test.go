package learn_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/learn"
)

func TestAUROCIsTheShareOfPairsInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		points := []learn.Point{{Positive: true}, {}}
		for range random.IntN(40) {
			points = append(points, learn.Point{Score: float64(random.IntN(6)), Positive: random.IntN(2) == 0})
		}
		var won, pairs float64
		for _, a := range points {
			for _, b := range points {
				if a.Positive && !b.Positive {
					pairs++
					won += max(-1, min(1, a.Score-b.Score))/2 + 0.5
				}
			}
		}
		require.InDelta(t, won/pairs, learn.AUROC(points), 1e-12)
	}
}

func TestMeasuresOfAWorkedExample(t *testing.T) {
	points := []learn.Point{{Score: 0.95, Positive: true}, {Score: 0.95}, {Score: 0.55, Positive: true}, {Score: 0.15}}
	f1, threshold := learn.BestF1(points)
	require.InDelta(t, 0.8, f1, 1e-12)
	require.Equal(t, 0.55, threshold)
	require.InDelta(t, (2*0.45+0.45+0.15)/4, learn.CalibrationError(points), 1e-12)
}

func TestRepeatingAGroupDoesNotNarrowTheInterval(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var points []learn.Point
	for i := range 200 {
		points = append(points, learn.Point{Score: random.NormFloat64() + float64(i%2), Positive: i%2 == 1, Group: fmt.Sprint(i)})
	}
	low, high := learn.Interval(points)
	require.InDelta(t, 2*1.96*0.034, high-low, 0.03, "Hanley and McNeil's standard error for 100 + 100 points at 0.76")
	repeatedLow, repeatedHigh := learn.Interval(slices.Repeat(points, 5))
	require.InDelta(t, high-low, repeatedHigh-repeatedLow, 1e-9)
}

func TestAThresholdKeepsItsRateWithTheStatedConfidence(t *testing.T) {
	const trials, rate = 3000, 0.05
	random := rand.New(rand.NewPCG(5, 5))
	for _, n := range []int{45, 200, 600} {
		kept := 0
		for range trials {
			negatives := make([]float64, n)
			for i := range negatives {
				negatives[i] = random.Float64()
			}
			threshold, err := learn.Threshold(negatives, rate)
			require.NoError(t, err)
			if 1-threshold <= rate {
				kept++
			}
		}
		require.InDelta(t, 0.92, float64(kept)/trials, 0.035, "n = %d: no less than the confidence, and not far above", n)
	}
	_, err := learn.Threshold(make([]float64, 44), rate)
	require.ErrorContains(t, err, "takes 45")
	_, err = learn.Threshold(make([]float64, 100), 5)
	require.ErrorContains(t, err, "between 0 and 1")
}

// logistic draws rows of scaled and shifted features, with labels from a known model.
func logistic(n int, weights []float64, bias float64) (rows [][]float32, labels []bool) {
	random := rand.New(rand.NewPCG(6, 6))
	for range n {
		row, logit := make([]float32, len(weights)), bias
		for j, weight := range weights {
			row[j] = float32(float64(j+1) * (random.NormFloat64() + 0.5))
			logit += weight * float64(row[j])
		}
		rows, labels = append(rows, row), append(labels, random.Float64() < 1/(1+math.Exp(-logit)))
	}
	return rows, labels
}

func TestLogisticFitsRecoverTheModel(t *testing.T) {
	rows, labels := logistic(20_000, []float64{1.5, -0.5, 0}, -1)
	model := learn.FitLogistic(rows, labels, 1)
	require.InDeltaSlice(t, []float32{1.5, -0.5, 0}, []float32(model.Weights), 0.05)
	require.InDelta(t, -1, model.Bias, 0.08)

	monotone := learn.FitMonotone(rows, labels, 1)
	require.Greater(t, monotone.Weights[0], float32(1))
	require.Zero(t, monotone.Weights[1])

	var loaded learn.Linear
	saved, err := json.Marshal(model)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(saved, &loaded))
	require.Equal(t, model, loaded)
}

func TestOutOfFoldScoresCannotLearnAGroupByHeart(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	var rows [][]float32
	var points []learn.Point
	for group := range 200 {
		row, positive := make([]float32, 200), random.IntN(2) == 0
		row[group] = 1
		rows = append(rows, row, row, row)
		points = append(points, slices.Repeat([]learn.Point{{Positive: positive, Group: fmt.Sprint(group)}}, 3)...)
	}
	require.InDelta(t, 0.5, learn.AUROC(learn.OutOfFold(rows, points, 1)), 0.15)
}

func TestANetworkFindsThePositiveRowsFromTheirBagsAlone(t *testing.T) {
	rows, _ := logistic(6000, []float64{0, 0}, 0)
	// No line separates these.
	inCorner := func(row []float32) bool { return (row[0]-0.5)*(row[1]-1) > 2 }
	var bags []learn.Bag
	for bag := range slices.Chunk(rows[:5000], 5) {
		row := func(i int, into []float32) []float32 { return append(into, bag[i]...) }
		bags = append(bags, learn.Bag{Size: len(bag), Positive: slices.ContainsFunc(bag, inCorner), Row: row})
	}
	network := learn.FitNetwork(bags, learn.Training{Units: 16, Steps: 6000})
	var points []learn.Point
	for _, row := range rows[5000:] {
		points = append(points, learn.Point{Score: network.Logit(row), Positive: inCorner(row)})
	}
	require.Greater(t, learn.AUROC(points), 0.98)
}

// The expected values are from the tables of Clopper and Pearson's interval.
func TestTheIntervalOfAShare(t *testing.T) {
	for share, want := range map[learn.Share][]float64{
		{Count: 0, Of: 10}: {0, 0.3085}, {Count: 5, Of: 20}: {0.0866, 0.4910}, {Count: 10, Of: 10}: {0.6915, 1},
	} {
		low, high := share.Interval()
		require.InDeltaSlice(t, want, []float64{low, high}, 1e-4)
	}
}
