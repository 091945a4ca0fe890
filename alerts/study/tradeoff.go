package study

import (
	"slices"

	"candor/scoring/learn"
	"candor/stream/event"
)

// TradeOff is what abstaining removes and loses.
type TradeOff struct {
	// Removed and Lost are the wrong and the right answers that trip.
	Removed, Lost learn.Share
	// Curves move the threshold on each thing that could drive an abstention. The first is the risk.
	Curves []Curve
}

// Curve is the share of wrong answers removed (y) against that of right ones lost (x).
type Curve struct {
	Driver string
	Points [][2]float64
}

// Removed is the most that is removed for no more than a share lost.
func (c Curve) Removed(lost float64) (removed float64) {
	for _, point := range c.Points {
		if point[0] <= lost {
			removed = point[1]
		}
	}
	return removed
}

// tradeOff is nil unless there are both right and wrong answers.
func (s Study) tradeOff(answers []answer) *TradeOff {
	t := &TradeOff{}
	for _, a := range answers {
		if a.wrong() {
			t.Removed.Add(a.Result.Tripped)
		} else {
			t.Lost.Add(a.Result.Tripped)
		}
	}
	if t.Removed.Of == 0 || t.Lost.Of == 0 {
		return nil
	}
	trace := func(driver string, score func(answer) float64) {
		points := make([]learn.Point, len(answers))
		for i, a := range answers {
			points[i] = learn.Point{Score: score(a), Positive: a.wrong()}
		}
		curve := Curve{driver, [][2]float64{{0, 0}}}
		for _, cut := range learn.Sweep(points) {
			curve.Points = append(curve.Points, [2]float64{cut.FalsePositives / float64(t.Lost.Of), cut.TruePositives / float64(t.Removed.Of)})
		}
		t.Curves = append(t.Curves, curve)
	}
	trace("risk", func(a answer) float64 { return *a.Result.Risk })
	_, fitted := s.Scorer.Forecast(answers[0].Observation)
	if fitted && !slices.ContainsFunc(answers, func(a answer) bool { return a.Result.Case != event.Own }) {
		trace("forecast", func(a answer) float64 { risk, _ := s.Scorer.Forecast(a.Observation); return risk })
	}
	trace("probe", func(a answer) float64 { return a.Result.Signals.Probe })
	trace("entropy", func(a answer) float64 { return a.Result.Signals.Entropy })
	return t
}
