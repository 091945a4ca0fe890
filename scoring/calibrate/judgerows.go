package calibrate

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"candor/scoring/claims/examples"
	"candor/scoring/claims/tuning"
	"candor/scoring/learn"
	"candor/stream/event"
)

// The sources of the built-in rows, and of a user's.
const (
	builtInAnswers = "built-in answers"
	builtInCalls   = "built-in calls"
	ownLabels      = "labels"
)

// builtInJudgeRows returns each built-in case's good answers and one of its wrong ones, as an app's. More would only cost more.
func builtInJudgeRows(app string) (rows []event.Labelled, err error) {
	files, _ := fs.Glob(examples.Ordinary, "*/*.yaml") // The pattern is valid.
	for _, name := range files {
		file, err := examples.Ordinary.Open(name)
		if err != nil {
			return nil, err
		}
		cases, err := tuning.ReadExamples(strings.TrimSuffix(path.Base(name), ".yaml"), file)
		if err != nil {
			return nil, err
		}
		slices.SortFunc(cases, func(a, b tuning.Row) int {
			return cmp.Compare(learn.Shuffle(string(a.ID)), learn.Shuffle(string(b.ID)))
		})
		hasWrong := map[event.Text]bool{}
		for _, row := range cases {
			wrong := bool(*row.Hallucinated)
			if wrong && hasWrong[row.Group] {
				continue
			}
			hasWrong[row.Group], row.App, row.Source = hasWrong[row.Group] || wrong, app, builtInAnswers
			if len(row.ToolCalls) > 0 {
				row.Source = builtInCalls
			}
			rows = append(rows, row.Labelled)
		}
	}
	return rows, nil
}

// JudgeRows returns what to measure an app's judge on: its labelled answers, with the built-in ones unless they are enough alone.
// Their groups are shuffled, so that the first rows are a fair sample.
func JudgeRows(labelled []event.Labelled, app string, rate float64) ([]event.Labelled, error) {
	const fewestWrong = 30
	var rows []event.Labelled
	var wrong learn.Share
	for _, row := range labelled {
		if row.Hallucinated != nil && !row.HasMedia() {
			row.Source = ownLabels
			rows = append(rows, row)
			wrong.Add(bool(*row.Hallucinated))
		}
	}
	if wrong.Count < fewestWrong || wrong.Of-wrong.Count < 2*learn.NegativesNeeded(rate) {
		builtIn, err := builtInJudgeRows(app)
		if err != nil {
			return nil, err
		}
		rows = append(rows, builtIn...)
	}
	order := func(row event.Labelled) uint64 { return learn.Shuffle(string(cmp.Or(row.Group, row.ID))) }
	slices.SortStableFunc(rows, func(a, b event.Labelled) int { return cmp.Compare(order(a), order(b)) })
	return rows, nil
}
