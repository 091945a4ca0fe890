package report

import (
	"fmt"
	"slices"

	"candor/scoring/study/evaluate"
)

// judgeTable has a row for some shares of the answers, and for all that have an uncertain claim.
func judgeTable(points []evaluate.JudgePoint) table {
	t := table{{"answers sent to the judge", "good answers sent", "claims sent", "caught", "false alarms", "tokens an answer"}}
	var counts []int
	for _, percentage := range []int{0, 5, 10, 20, 30, 40, 50, 75, 100} {
		counts = append(counts, min(percentage*points[0].Answers.Of/100, len(points)-1))
	}
	for _, count := range slices.Compact(counts) {
		p := points[count]
		t = append(t, []string{
			counted(p.Answers), percent(p.Good.Rate()), percent(p.Claims.Rate()), counted(p.Caught), counted(p.FalselyTripped),
			fmt.Sprint(p.Tokens / p.Answers.Of),
		})
	}
	return t
}

func judgePlot(points []evaluate.JudgePoint) plot {
	alone := points[0].Caught.Rate()
	drawn := plot{Title: "The judge", X: "share of answers sent", Y: "share caught", Against: "the checker alone", Start: alone, End: alone}
	for _, p := range points {
		drawn.Curve = append(drawn.Curve, [2]float64{p.Answers.Rate(), p.Caught.Rate()})
	}
	return drawn
}
