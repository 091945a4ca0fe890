package calibrate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/profile"
	"candor/stream/event"
)

// fitModality fits the calibration for images or for recordings. So little is fitted that no rows are held out:
// the threshold rests on out-of-fold scores, or on scores that nothing was fitted to.
func (b Bench) fitModality(ctx context.Context, p *profile.Profile, modality event.Modality, examples []example, options Options) error {
	perceiver := b.Scorer.Perceiver
	progress := b.Stage("reading "+string(modality), len(examples))
	var scored []scoredExample
	var percepts []*media.Percept
	for _, e := range examples {
		percept, err := perceiver.Read(ctx, e.Exchange)
		if err == nil {
			err = perceiver.Perceive(ctx, e.Exchange, percept)
		}
		if _, unchecked := errors.AsType[media.UncheckedError](err); unchecked {
			options.Report("left out %q: %v", e.row.ID, err)
		} else if err != nil {
			return err
		} else if score, ok := unfitted(percept, modality, e); ok {
			scored, percepts = append(scored, scoredExample{e, score}), append(percepts, percept)
			p.FittedOn[fmt.Sprintf("%s/%s", modality, e.source)]++
		}
		progress(1)
	}
	if unused := len(examples) - len(scored); unused > 0 {
		options.Report("left out %d rows that the %s calibration does not apply to", unused, modality)
	}
	if err := enough(scored, scored, scored, options); err != nil {
		return err
	}
	if modality == event.AudioModality {
		p.Audio = &media.AudioDetector{Model: percepts[0].SpeechModel}
	} else if err := scoreImages(ctx, perceiver, p, percepts, scored, options); err != nil {
		return err
	}
	p.Languages = withLanguages(p.Languages, examples)
	calibrate(p, string(modality), nil, scored, scored, options)
	return nil
}

// unfitted reports whether a modality's own calibration applies to an example. A recording's score needs no fit, and comes too.
func unfitted(p *media.Percept, modality event.Modality, e example) (score float64, ok bool) {
	if len(p.Parts) == 0 {
		return 0, false
	}
	if modality == event.ImageModality {
		return 0, p.Depictable(p.Parts[0])
	}
	doubts, _ := p.Speech.Doubts(e.Exchange.Question, p.Answer, p.Parts[0])
	return media.Worst(doubts), len(doubts) > 0
}

// scoreImages fits a detector, unless this is a refit and there is one for these models.
func scoreImages(
	ctx context.Context, perceiver media.Perceiver, p *profile.Profile, percepts []*media.Percept, scored []scoredExample, options Options,
) error {
	whole, err := p.WithBuiltInMedia()
	if err != nil {
		return err
	}
	if options.Base != nil && whole.Image.Model.Weights == percepts[0].ImageModel.Weights &&
		whole.Image.VisionModel.Weights == percepts[0].VisionModel.Weights {
		p.Image = whole.Image
		for i, percept := range percepts {
			scored[i].score = media.Pooled(p.Image.Doubts(percept, percept.Parts[0]))
		}
		return nil
	}
	points := make([]learn.Point, len(scored))
	for i, e := range scored {
		points[i] = learn.Point{Positive: e.Wrong, Group: e.Group}
	}
	if p.Image, points, err = perceiver.FitImages(ctx, percepts, points); err != nil {
		return err
	}
	bySource := map[string][]learn.Point{}
	for i, point := range points {
		scored[i].score, bySource[scored[i].source] = point.Score, append(bySource[scored[i].source], point)
	}
	options.Report("detector image: weights %.2f on %v", p.Image.Score.Weights, media.ImageFeatures)
	for _, source := range slices.Sorted(maps.Keys(bySource)) {
		options.Report("detector image: cross-validated AUROC %.3f on %s", learn.AUROC(bySource[source]), source)
	}
	return nil
}
