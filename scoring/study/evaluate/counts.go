package evaluate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"candor/stream/event"
)

const wrongSuffix = ", wrong"

// leftOutAs tells the wrong answers apart, since each of them is one that nothing caught.
func leftOutAs(reason event.Reason, wrong bool) string {
	if wrong {
		return string(reason) + wrongSuffix
	}
	return string(reason)
}

// LeftOutText lists the rows that were left out, as in "; 2 left out (no label)". It is empty if none were.
func (s *Set) LeftOutText() (text string) {
	for _, reason := range slices.Sorted(maps.Keys(s.LeftOut)) {
		text += fmt.Sprintf("; %d left out (%s)", s.LeftOut[reason], reason)
	}
	return text
}

// count sets the counts that a report opens with.
func (s *Set) count(measured []Row) {
	for _, row := range measured {
		if row.positive {
			s.Caught.Add(row.Result.Tripped)
		} else {
			s.FalselyTripped.Add(row.Result.Tripped)
		}
	}
	for reason, count := range s.LeftOut {
		if strings.HasSuffix(reason, wrongSuffix) {
			s.WrongLeftOut += count
		}
	}
}

// unmeasurable says why a set with so many usable rows can't be measured.
func (s *Set) unmeasurable(usable int, prompts bool) error {
	cause := `every answer is labelled wrong: add some with "hallucinated": false`
	switch {
	case usable == 0:
		cause = `no row can be measured: each needs a "response" that can be scored, and "hallucinated": true or false`
	case prompts:
		cause = `every prompt is of one kind: add some so that there are both "factual" and "impossible" ones`
	}
	return fmt.Errorf("%s: %s. Rows in the file: %d%s", s.Name, cause, s.Rows, s.LeftOutText())
}

func warnings(good, wrong int) (all []string) {
	const fewestGood, fewestWrong = 100, 30
	if good < fewestGood {
		all = append(all, fmt.Sprintf("%d good answers are too few to measure false alarms by: label %d or more", good, fewestGood))
	}
	if wrong == 0 {
		all = append(all, "no answer is labelled wrong, so only false alarms are measured")
	} else if wrong < fewestWrong {
		all = append(all, fmt.Sprintf("%d wrong answers are too few to measure what is caught by: label %d or more", wrong, fewestWrong))
	}
	return all
}
