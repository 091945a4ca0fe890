package learn

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Point is a score, where higher means riskier, with the truth.
type Point struct {
	Score    float64
	Positive bool
	// Group names the points that aren't independent of each other.
	Group string
}

// Cut counts the points whose score is at least Threshold.
type Cut struct {
	Threshold                     float64
	TruePositives, FalsePositives float64
}

// Sweep returns a Cut at each distinct score, from the highest down. The last one counts every point.
func Sweep(points []Point) []Cut {
	sorted := slices.SortedFunc(slices.Values(points), func(a, b Point) int { return cmp.Compare(b.Score, a.Score) })
	var cuts []Cut
	var cut Cut
	for i, point := range sorted {
		if cut.Threshold = point.Score; point.Positive {
			cut.TruePositives++
		} else {
			cut.FalsePositives++
		}
		if i+1 == len(sorted) || sorted[i+1].Score != point.Score {
			cuts = append(cuts, cut)
		}
	}
	return cuts
}

// AUROC is the chance that a positive outscores a negative, with ties counting half. It is NaN with one class.
func AUROC(points []Point) float64 {
	var area float64
	var last Cut
	for _, cut := range Sweep(points) {
		area += (cut.FalsePositives - last.FalsePositives) * (cut.TruePositives + last.TruePositives) / 2
		last = cut
	}
	return area / (last.TruePositives * last.FalsePositives)
}

// Interval is the 95% interval of the AUROC, from resampling whole groups.
func Interval(points []Point) (low, high float64) {
	const resamples = 400
	var groups [][]Point
	index := map[string]int{}
	for _, point := range points {
		if _, known := index[point.Group]; !known {
			index[point.Group], groups = len(groups), append(groups, nil)
		}
		groups[index[point.Group]] = append(groups[index[point.Group]], point)
	}
	random := rand.New(rand.NewPCG(1, 1))
	var areas []float64
	for range resamples {
		var sample []Point
		for range groups {
			sample = append(sample, groups[random.IntN(len(groups))]...)
		}
		if area := AUROC(sample); !math.IsNaN(area) {
			areas = append(areas, area)
		}
	}
	if len(areas) == 0 {
		return math.NaN(), math.NaN()
	}
	slices.Sort(areas)
	return stat.Quantile(0.025, stat.Empirical, areas, nil), stat.Quantile(0.975, stat.Empirical, areas, nil)
}

// BestF1 returns the highest F1 that any threshold gives, and that threshold.
func BestF1(points []Point) (f1, threshold float64) {
	cuts := Sweep(points)
	for _, cut := range cuts {
		if score := 2 * cut.TruePositives / (cut.TruePositives + cut.FalsePositives + cuts[len(cuts)-1].TruePositives); score > f1 {
			f1, threshold = score, cut.Threshold
		}
	}
	return f1, threshold
}

// Bin is the points whose score lies in one tenth of the range from 0 to 1.
type Bin struct{ Count, MeanScore, PositiveShare float64 }

// Reliability returns the bins that aren't empty.
func Reliability(points []Point) []Bin {
	bins := make([]Bin, 10)
	for _, point := range points {
		bin := &bins[min(int(point.Score*10), 9)]
		truth := 0.0
		if point.Positive {
			truth = 1
		}
		bin.Count++
		bin.MeanScore += (point.Score - bin.MeanScore) / bin.Count
		bin.PositiveShare += (truth - bin.PositiveShare) / bin.Count
	}
	return slices.DeleteFunc(bins, func(bin Bin) bool { return bin.Count == 0 })
}

// CalibrationError is the expected calibration error: the mean gap between a bin's score and its share of positives.
func CalibrationError(points []Point) float64 {
	gap := 0.0
	for _, bin := range Reliability(points) {
		gap += bin.Count * math.Abs(bin.MeanScore-bin.PositiveShare)
	}
	return gap / float64(len(points))
}

// Confidence is the chance, over the draw of the negatives, that a Threshold keeps its rate.
const Confidence = 0.9

// Threshold returns the lowest of the negatives' scores that, with Confidence, no more than rate of like negatives exceed.
// If k of n exceed it, that is the largest k with P(Binomial(n, rate) ≤ k) ≤ 1 − Confidence.
func Threshold(negatives []float64, rate float64) (float64, error) {
	if err := CheckRate(rate); err != nil {
		return 0, err
	}
	n := len(negatives)
	if need := NegativesNeeded(rate); n < need {
		return 0, fmt.Errorf("a false-alarm rate of %v takes %d held-out good answers to guarantee, and there are %d", rate, need, n)
	}
	exceedances := distuv.Binomial{N: float64(n), P: rate}
	k := 0
	for k+1 < n && exceedances.CDF(float64(k+1)) <= 1-Confidence {
		k++
	}
	return slices.Sorted(slices.Values(negatives))[n-1-k], nil
}

// CheckRate refuses a false-alarm rate that is no probability.
func CheckRate(rate float64) error {
	if rate > 0 && rate < 1 {
		return nil
	}
	return fmt.Errorf("the false-alarm rate is %v: it must lie between 0 and 1, such as 0.05", rate)
}

// NegativesNeeded is the fewest negatives that give a Threshold for rate.
func NegativesNeeded(rate float64) int {
	return int(math.Ceil(math.Log(1-Confidence) / math.Log1p(-rate)))
}
