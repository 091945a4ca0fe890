package study

import (
	"slices"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/scoring/learn"
	"candor/stream/event"
)

// Trimming is what the action trim does to the claims of answers with context. A claim is wrong if a label's span touches it.
type Trimming struct {
	WrongGone, SoundKept learn.Share
	// Trimmed and Abstained are out of the answers that trip.
	Trimmed, Abstained learn.Share
}

// trimming leaves out the wrong answers that have no spans. It returns nil if no wrong claim is known.
func (s Study) trimming(answers []answer) (*Trimming, error) {
	var t Trimming
	rules := s.Redecoder.Policies.Default
	rules.Action = policy.Trim
	for _, a := range answers {
		if len(a.Result.Claims) == 0 || a.wrong() && len(a.Spans) == 0 {
			continue
		}
		outcome := event.Kept
		var tripped redecode.Tripped
		if a.Result.TextTripped() {
			var err error
			if tripped, err = redecode.NewTripped(s.Scorer.Observer, a.Scored); err != nil {
				return nil, err
			}
			outcome = redecode.Shed(rules, tripped).Outcome
			t.Trimmed.Add(outcome == event.Trimmed)
			t.Abstained.Add(outcome == event.Abstained)
		}
		removed, _ := tripped.Doubted()
		for i, claim := range a.Result.Claims {
			if !claim.Verdict.Checked() {
				continue
			}
			doubted := slices.ContainsFunc(removed, func(c edit.Statement) bool { return c.Start == a.Claims[i].Start })
			gone := outcome == event.Abstained || outcome == event.Trimmed && doubted
			if slices.ContainsFunc(a.Spans, func(s event.Span) bool { return s.Start < claim.End && claim.Start < s.End }) {
				t.WrongGone.Add(gone)
			} else {
				t.SoundKept.Add(!gone)
			}
		}
	}
	if t.WrongGone.Of == 0 {
		return nil, nil
	}
	return &t, nil
}
