package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"candor/alerts/study"
	"candor/scoring/learn"
	"candor/scoring/study/evaluate"
)

//go:embed page.html
var pageSource string

var page = template.Must(template.New("report").Funcs(template.FuncMap{
	"tables": tables, "summary": summary, "plots": plots, "pieces": pieces, "sections": sections, "chart": tradeOffChart,
	"surface": drawSurface, "headline": headline, "meaning": meaning, "evidence": evidenceOf, "terms": func() []term { return terms },
	"risk": func(row evaluate.Row) string { return figure(*row.Result.Risk) },
}).Parse(pageSource))

// Page is what an HTML report shows.
type Page struct {
	Model, Profile string
	Sets           []*evaluate.Set
	Redecoding     []*study.Set
}

// HTML writes the report.
func (p Page) HTML(out io.Writer) error { return page.Execute(out, p) }

// plot is a curve in the unit square, with a straight line from (0, Start) to (1, End) to compare it with.
type plot struct {
	Title, X, Y, Against string
	Start, End           float64
	Dots                 bool
	Curve                [][2]float64
}

// Line is the curve as SVG points, thinned to what a small plot can show.
func (p plot) Line() string {
	const mostPoints = 400
	var line strings.Builder
	for i, point := range p.Curve {
		if i%(len(p.Curve)/mostPoints+1) == 0 || i == len(p.Curve)-1 {
			fmt.Fprintf(&line, "%.4f,%.4f ", point[0], point[1])
		}
	}
	return line.String()
}

func plots(set *evaluate.Set) []plot {
	cuts := learn.Sweep(set.Points)
	all := cuts[len(cuts)-1]
	if all.TruePositives == 0 {
		return nil
	}
	total := all.TruePositives + all.FalsePositives
	base := all.TruePositives / total
	roc := plot{Title: "ROC", X: "false-alarm rate", Y: "share caught", Against: "chance", End: 1, Curve: [][2]float64{{0, 0}}}
	precision := plot{Title: "Precision and recall", X: "recall", Y: "precision", Against: "chance", Start: base, End: base}
	coverage := plot{Title: "Risk and coverage", X: "share of answers kept", Y: "wrong among those", Against: "chance", Start: base, End: base}
	reliability := plot{Title: "Reliability", X: "predicted", Y: "observed", Against: "perfect", End: 1, Dots: true}
	for _, cut := range slices.Insert(cuts, 0, learn.Cut{}) {
		flagged := cut.TruePositives + cut.FalsePositives
		if flagged > 0 {
			roc.Curve = append(roc.Curve, [2]float64{cut.FalsePositives / all.FalsePositives, cut.TruePositives / all.TruePositives})
			precision.Curve = append(precision.Curve, [2]float64{cut.TruePositives / all.TruePositives, cut.TruePositives / flagged})
		}
		if kept := total - flagged; kept > 0 {
			coverage.Curve = append(coverage.Curve, [2]float64{kept / total, (all.TruePositives - cut.TruePositives) / kept})
		}
	}
	for _, bin := range learn.Reliability(set.Points) {
		reliability.Curve = append(reliability.Curve, [2]float64{bin.MeanScore, bin.PositiveShare})
	}
	if set.Judge != nil {
		return []plot{judgePlot(set.Judge), roc, precision, reliability, coverage}
	}
	return []plot{roc, precision, reliability, coverage}
}

// piece is a stretch of a response that is wholly in or out of our spans, and of the labelled ones.
type piece struct {
	Text              string
	Flagged, Labelled bool
}

func pieces(row evaluate.Row) []piece {
	var all []piece
	for position, character := range []rune(*row.Response) {
		next := piece{Flagged: evaluate.Covers(row.Result.Spans, position), Labelled: evaluate.Covers(row.Spans, position)}
		if n := len(all); n == 0 || all[n-1].Flagged != next.Flagged || all[n-1].Labelled != next.Labelled {
			all = append(all, next)
		}
		all[len(all)-1].Text += string(character)
	}
	return all
}
