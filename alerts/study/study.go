// Package study measures re-decoding against gold answers: what it removes and loses, and how each method responds to its gain.
package study

import (
	"context"
	"fmt"
	"slices"

	"candor/alerts/redecode"
	"candor/scoring"
	"candor/scoring/calibrate"
	"candor/stream/event"
)

// Study measures one model under its default policy.
type Study struct {
	calibrate.Bench
	Redecoder redecode.Redecoder
	// Fit holds factual prompts for manifold repair's subspace. Without any, those of the set itself are used.
	Fit []event.Labelled
	// Redecodes is the most tripped answers that are re-decoded, and Prompts the most of each kind that are swept.
	Redecodes, Prompts int
}

// Set is the measurement of one file. Labelled answers give the first four parts, and prompts with a kind the sweep.
type Set struct {
	Name        string
	TradeOff    *TradeOff
	Abstentions Abstentions
	Revisions   []Revisions
	Trimming    *Trimming
	Sweep       *Sweep
}

// answer is a response with all that the scorer makes of it.
type answer struct {
	event.Labelled
	scoring.Scored
}

func (a answer) wrong() bool { return bool(*a.Hallucinated) }

// Measure studies a file's rows.
func (s Study) Measure(ctx context.Context, name string, rows []event.Labelled) (*Set, error) {
	set := &Set{Name: name}
	var prompts, questions []event.Labelled
	for _, row := range rows {
		if row.Kind != "" && row.Unanswered() {
			prompts = append(prompts, row)
		} else {
			questions = append(questions, row)
		}
	}
	questions, err := s.AnswerAndGrade(ctx, questions)
	if err != nil {
		return nil, err
	}
	questions = slices.DeleteFunc(questions, func(row event.Labelled) bool { return row.Hallucinated == nil || row.Unanswered() })
	answers, err := s.score(ctx, questions)
	if err != nil {
		return nil, err
	}
	answers = slices.DeleteFunc(answers, func(a answer) bool { return a.Result.Status != event.Scored })
	if set.TradeOff = s.tradeOff(answers); set.TradeOff != nil {
		if set.Abstentions, set.Revisions, err = s.redecode(ctx, answers); err != nil {
			return nil, err
		}
		if set.Trimming, err = s.trimming(answers); err != nil {
			return nil, err
		}
	} else if len(prompts) == 0 {
		return nil, fmt.Errorf(`%s has neither prompts with a "kind", nor both right and wrong answers that can be scored`, name)
	}
	if len(prompts) > 0 {
		set.Sweep, err = s.sweep(ctx, prompts)
	}
	return set, err
}

func (s Study) score(ctx context.Context, rows []event.Labelled) ([]answer, error) {
	events := make([]event.Event, len(rows))
	for i, row := range rows {
		events[i] = row.Event
	}
	scored, err := s.Score(ctx, events)
	answers := make([]answer, len(scored))
	for i := range scored {
		answers[i] = answer{rows[i], scored[i]}
	}
	return answers, err
}
