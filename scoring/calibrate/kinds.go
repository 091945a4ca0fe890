package calibrate

import (
	"strings"

	"candor/stream/event"
)

// BuiltInKinds returns the built-in prompts of three kinds: factual, impossible, and "hallucination", which are
// answerable but obscure. Each of the last two has factual prompts in the same words, in its group.
func BuiltInKinds() []event.Labelled {
	const fromEachEnd = 3
	rows := builtInPremises()
	for _, cells := range table(questionsFile) {
		for i := range fromEachEnd {
			known := builtInRow(strings.Replace(cells[0], "_", cells[1+i], 1), cells[0])
			obscure := builtInRow(strings.Replace(cells[0], "_", cells[len(cells)-1-i], 1), cells[0])
			known.Kind, obscure.Kind = event.Factual, "hallucination"
			rows = append(rows, known, obscure)
		}
	}
	return rows
}
