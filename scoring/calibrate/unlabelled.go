package calibrate

import (
	"context"
	"slices"
	"strings"

	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

const (
	sampleCount       = 3
	sampleTemperature = 0.8
	// An answer counts as right or wrong by its agreement with the samples. Those in between are left out.
	rightAbove, wrongBelow = 0.6, 0.35
	// supportedShare is how much of an answer's wording its context must hold for it to count as supported.
	supportedShare = 0.75
	// With fewer than enoughSupported such answers, the built-in ones are added.
	enoughSupported = 100
)

// selfLabel makes labelled rows from unlabelled ones and the built-in questions. docs/calibration.md has the method.
func (b Bench) selfLabel(ctx context.Context, rows []event.Labelled) ([]event.Labelled, error) {
	var labelled, supported, questions []event.Labelled
	asked := map[string]bool{}
	for _, row := range slices.Concat(builtInQuestions(), rows) {
		x := b.Scorer.Reader.Read(row.Event)
		row.Group = event.Text(GroupOf(row, &x))
		switch {
		case row.Response != nil && x.Reason != "", row.HasMedia():
		case x.Case == event.WithContext:
			if isSupported(&x) {
				row.Hallucinated = new(event.Flag(false))
				supported = append(supported, row)
			}
		case row.Response != nil && len(x.Samples) > 0:
			labelled = appendByAgreement(labelled, row, &x, x.Samples)
		case !asked[x.Question]:
			asked[x.Question] = true
			questions = append(questions, row)
		}
	}
	if len(supported) < enoughSupported {
		supported = append(supported, builtInPassages()...)
	}
	own, err := b.labelOwnAnswers(ctx, questions)
	if err != nil {
		return nil, err
	}
	// The model's own answers also play another model's. Corrupting the right ones adds wrong answers that it would not write.
	var borrowed, right []event.Labelled
	for _, row := range own {
		row.Model, row.LogProbs = "", nil
		if borrowed = append(borrowed, row); !*row.Hallucinated {
			right = append(right, row)
		}
	}
	return slices.Concat(labelled, own, borrowed, corrupted(b.Scorer.Reader, right), supported, corrupted(b.Scorer.Reader, supported)), nil
}

// isSupported reports whether the context holds all of an answer's names and numbers, and most of its other words.
func isSupported(x *exchange.Exchange) bool {
	given := text.SetOf(text.Terms(strings.Join(x.Evidence, "\n") + "\n" + x.Question))
	for _, sentence := range text.Sentences(x.Answer) {
		if slices.ContainsFunc(text.Words(sentence), func(w text.Word) bool { return (w.Number || isName(w)) && !given[w.Term] }) {
			return false
		}
	}
	return given.Share(text.Terms(x.Answer)) >= supportedShare
}

func (b Bench) labelOwnAnswers(ctx context.Context, questions []event.Labelled) ([]event.Labelled, error) {
	var open []*event.Labelled
	for i := range questions {
		open = append(open, &questions[i])
	}
	if err := b.Answer(ctx, open, nil); err != nil {
		return nil, err
	}
	var asks []ask
	for _, row := range questions {
		prompt, err := b.Prompt(row.Event)
		if err != nil {
			return nil, err
		}
		for range sampleCount {
			asks = append(asks, ask{Prompt: prompt, Temperature: sampleTemperature, Seed: uint64(len(asks))})
		}
	}
	drawn, err := b.generate(ctx, "sampling", asks, nil)
	if err != nil {
		return nil, err
	}
	var labelled []event.Labelled
	for i, row := range questions {
		var samples []string
		for _, sample := range drawn[i*sampleCount:][:sampleCount] {
			samples = append(samples, sample.Text)
		}
		if x := b.Scorer.Reader.Read(row.Event); x.Reason == "" {
			labelled = appendByAgreement(labelled, row, &x, samples)
		}
	}
	return labelled, nil
}

func appendByAgreement(labelled []event.Labelled, row event.Labelled, x *exchange.Exchange, samples []string) []event.Labelled {
	agreement := detect.Agreement(x.Question, x.Answer, samples)
	if agreement > wrongBelow && agreement < rightAbove {
		return labelled
	}
	// What made the label must not also be a hint: it would look perfect.
	row.Samples, row.Hallucinated = nil, new(event.Flag(agreement <= wrongBelow))
	return append(labelled, row)
}
