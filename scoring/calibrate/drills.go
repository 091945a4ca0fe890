package calibrate

import (
	"context"
	"slices"

	"candor/scoring/detect"
	"candor/stream/event"
)

const (
	// corruptedPerSource bounds the extra replay that drills cost.
	corruptedPerSource = 200
	// passageRepeats lets the few built-in paraphrases and contradictions hold their own among thousands of rows.
	passageRepeats = 4
)

// drills are made-up examples of the blatant errors that labelled traffic seldom holds, and that a detector fitted on it
// alone would pass: a well-known fact got wrong, a context contradicted, one number or name changed.
func (b Bench) drills(ctx context.Context, c event.Case, train, held []example) ([]detect.Example, error) {
	rows := builtInFacts()
	if c == event.WithContext {
		rows = builtInPassages()
		rows = append(rows, corrupted(b.Scorer.Reader, rows)...)
		var good []event.Labelled
		taken := map[string]int{BuiltInSource: corruptedPerSource}
		for _, e := range train {
			if !e.Wrong && taken[e.source] < corruptedPerSource {
				taken[e.source]++
				good = append(good, e.row)
			}
		}
		rows = append(rows, corrupted(b.Scorer.Reader, good)...)
	}
	heldGroups := map[string]bool{}
	for _, e := range held {
		heldGroups[e.Group] = true
	}
	examples := make([]example, len(rows))
	for i, row := range rows {
		if examples[i] = b.example(row); examples[i].Exchange.Reason == "" {
			examples[i].Exchange.Settle(c == event.WithContext)
		}
	}
	examples = slices.DeleteFunc(examples, func(e example) bool {
		return heldGroups[e.Group] || e.Exchange.Reason != ""
	})
	err := b.observeAll(ctx, examples)
	var drills []detect.Example
	for _, e := range examples {
		drills = append(drills, e.Example)
		if c == event.WithContext && e.source == BuiltInSource {
			drills = append(drills, slices.Repeat([]detect.Example{e.Example}, passageRepeats-1)...)
		}
	}
	return drills, err
}
