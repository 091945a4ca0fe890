// Package atlas shows a geometry report: its answer for a terminal, and all of it as one self-contained HTML page.
package atlas

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"

	"candor/scoring/study/geometry"
)

// MostStudies is how many a page sets side by side.
const MostStudies = 12

//go:embed page.html
var pageSource string

var page = template.Must(template.New("atlas").Funcs(template.FuncMap{
	"questions": questions, "bars": bars, "sections": sections, "mixesFormats": mixesFormats,
	"summary": summary, "wording": wording, "byKind": byKind, "units": units,
}).Parse(pageSource))

// HTML writes the page.
func HTML(out io.Writer, r geometry.Report) error { return page.Execute(out, r) }

// Text writes each study's answer.
func Text(out io.Writer, r geometry.Report) {
	for _, s := range r.Studies {
		fmt.Fprintln(out, s.Name)
		for _, q := range questions(s) {
			fmt.Fprintf(out, "  %s %s.\n    %s\n", q.Asked, q.Conclusion, q.Because)
		}
	}
}

type question struct {
	Asked string
	geometry.Finding
}

func questions(s *geometry.Study) []question {
	return []question{
		{"Does it know when to abstain?", s.Answer.Knows},
		{"At which layer?", s.Answer.Where},
		{"Does that reach its output?", s.Answer.Reaches},
	}
}

// Tone is the verdict's colour.
func (q question) Tone() string {
	return map[string]string{
		geometry.Yes: "good", geometry.Partly: "fair", geometry.Unclear: "fair", geometry.MostlyNot: "bad", geometry.No: "bad",
	}[q.Conclusion]
}

func mixesFormats(r geometry.Report) bool {
	uses := func(format string) bool {
		return slices.ContainsFunc(r.Studies, func(s *geometry.Study) bool { return s.Format == format })
	}
	return uses(geometry.Chat) && uses(geometry.Plain)
}

// method is a way to detect, and whether it reads the states, the output or neither.
type method struct {
	id           geometry.Method
	Label, Reads string
}

var methods = []method{
	{geometry.Probe, "Probe on the states", "states"},
	{geometry.Entropy, "Next token’s entropy", "output"},
	{geometry.MaxProbability, "1 − highest probability", "output"},
	{geometry.Refusal, "The reply declines", "output"},
	{geometry.BagOfWords, "Bag of words", "control"},
	{geometry.Readability, "Length and readability", "control"},
	{geometry.ShuffledLabels, "Shuffled labels", "control"},
}

// bar is an AUROC, with its ends as percentages of the way from 0 to 1.
type bar struct {
	method
	Area, From, Length, Low, Interval float64
}

func bars(s *geometry.Study) (all []bar) {
	for _, m := range methods {
		if a, measured := s.Detection[geometry.All][m.id]; measured {
			area := float64(a.Area)
			all = append(all, bar{m, area, 100 * min(area, 0.5), 100 * max(area-0.5, 0.5-area), 100 * float64(a.Low), 100 * float64(a.High-a.Low)})
		}
	}
	return all
}
