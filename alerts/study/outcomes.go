package study

import (
	"context"
	"slices"
	"time"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/scoring/calibrate"
	"candor/scoring/learn"
	"candor/scoring/text"
	"candor/stream/event"
)

// Abstentions checks the form of what is shown in place of tripped answers.
type Abstentions struct {
	// Malformed are those that are not one sentence which declines and asserts nothing, by the rules that find refusals in traffic.
	Malformed learn.Share
}

// Revisions is how revising did on the model's own tripped answers, by one method.
type Revisions struct {
	Method event.Method
	// WereRight and Revised are out of the tripped answers. Right is out of the revised ones.
	WereRight, Revised, Right learn.Share
	// Repaired are the wrong answers that were revised to right ones.
	Repaired learn.Share
	Faults   map[event.Fault]int
}

// redecode runs the policy on the first tripped answers, with revision turned on and no deadline.
func (s Study) redecode(ctx context.Context, answers []answer) (abstentions Abstentions, revisions []Revisions, err error) {
	const batch, noDeadline = 48, 24 * time.Hour
	rules := s.Redecoder.Policies.Default
	rules.Action, rules.Deadline = policy.Revise, noDeadline
	s.Redecoder.Policies = policy.Policies{Default: rules}

	answers = slices.DeleteFunc(slices.Clone(answers), func(a answer) bool { return !a.Result.TextTripped() })
	answers = answers[:min(len(answers), s.Redecodes)]
	revisions = []Revisions{{Method: event.Steering, Faults: map[event.Fault]int{}}, {Method: event.Grounding, Faults: map[event.Fault]int{}}}
	progress := s.Stage("re-decoding", len(answers))
	for chunk := range slices.Chunk(answers, batch) {
		tripped := make([]redecode.Tripped, len(chunk))
		for i, a := range chunk {
			if tripped[i], err = redecode.NewTripped(s.Scorer.Observer, a.Scored); err != nil {
				return abstentions, nil, err
			}
			tripped[i].Own = tripped[i].Own && len(a.Answers) > 0 // No other revision could be graded.
		}
		redecodes, err := s.Redecoder.Redecode(ctx, tripped)
		if err != nil {
			return abstentions, nil, err
		}
		for i, redecode := range redecodes {
			if redecode.Outcome == event.Abstained {
				abstentions.Malformed.Add(len(text.Sentences(redecode.Text)) != 1 || !text.IsRefusal(redecode.Text))
			}
			if tripped[i].Own {
				revisions[min(tripped[i].EvidenceBytes, 1)].add(chunk[i], redecode)
			}
		}
		progress(len(chunk))
	}
	return abstentions, slices.DeleteFunc(revisions, func(r Revisions) bool { return r.Revised.Of == 0 }), nil
}

func (r *Revisions) add(a answer, redecode event.Redecode) {
	revised := redecode.Outcome == event.Revised
	wrong, _ := calibrate.Grade(a.Exchange.Question, redecode.Text, a.Answers)
	r.WereRight.Add(!a.wrong())
	r.Revised.Add(revised)
	if revised {
		r.Right.Add(!wrong)
	}
	if a.wrong() {
		r.Repaired.Add(revised && !wrong)
	}
	for _, rejected := range redecode.Rejected {
		r.Faults[rejected.Fault]++
	}
}
