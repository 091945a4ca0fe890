package calibrate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/claims/tuning"
	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

// refitCase keeps a case's detector. It tunes the claim check, fits the calibrations anew, and compares the outcome with what was.
func (b Bench) refitCase(ctx context.Context, p *profile.Profile, c event.Case, examples []example, options Options) error {
	asBefore := examples
	var err error
	if c == event.WithContext && b.Scorer.HasOwnChecker() {
		if asBefore, err = b.checkClaims(ctx, examples, true); err != nil {
			return err
		}
	}
	if before := options.Base.Detectors[c]; before != nil && before.Probe != nil && examples[0].Observation == nil {
		if err := b.observeAll(ctx, asBefore); err != nil {
			return err
		}
	}
	for i, e := range asBefore {
		examples[i].trippedBefore = e.Exchange.Reason == "" && e.Exchange.Case == c && b.Scorer.Passes(e.item, e.scoreBy)
	}
	if c == event.WithContext {
		if err := b.tuneChecker(ctx, p, examples, options); err != nil {
			return err
		}
		p.DropContextCalibrations() // Any that are not fitted anew would be left with another adapter than their own.
	}
	compared, err := recalibrate(p, c, score(p.Detectors[c], examples), options)
	if err != nil {
		return err
	}
	options.Report("case %s, with each answer left out of the fit that judged it:\n  before: %s\n  after:  %s",
		c, compared.before, compared.after)
	if fault := compared.fault(options.FalseAlarmRate, options.Base.FalseAlarmRate); fault != "" && !options.Force {
		return fmt.Errorf("the refit %s, so nothing was written. Label more answers, or give --force", fault)
	}
	return nil
}

// tuneChecker gives the profile an adapter, and the examples their scores by it, if it ranks unseen answers better than none.
func (b Bench) tuneChecker(ctx context.Context, p *profile.Profile, examples []example, options Options) error {
	const (
		leastGain    = 0.005
		fewestGroups = 10
	)
	p.CheckerAdapter = nil
	answers, points, groups := make([]tuning.Checked, len(examples)), make([]learn.Point, len(examples)), map[string]bool{}
	for i, e := range examples {
		answer := &claims.Answer{Exchange: e.Exchange, Claims: e.item.Claims, DocumentsOnly: e.item.DocumentsOnly}
		answers[i] = tuning.Checked{Answer: answer, Wrong: e.Wrong, Spans: e.Spans, Group: e.Group}
		points[i], groups[e.Group] = learn.Point{Score: e.Claims, Positive: e.Wrong}, true
	}
	untuned := learn.AUROC(points)
	switch good, wrong := count(examples); {
	case min(good, wrong) < fewestPerClass || len(groups) < fewestGroups:
		options.Report("the claim check is not tuned: that takes %d good and %d wrong answers, on %d different contexts",
			fewestPerClass, fewestPerClass, fewestGroups)
		return nil
	case untuned > 1-leastGain:
		options.Report("the claim check is not tuned: it already has an AUROC of %.3f", untuned)
		return nil
	}
	adapter, scores, err := tuning.Adapt(ctx, b.Scorer.Checkers.English, answers, b.Stage)
	if err != nil {
		return err
	}
	for i := range points {
		points[i].Score = scores[i]
	}
	tuned := learn.AUROC(points)
	if tuned < untuned+leastGain {
		options.Report("the claim check is left as it is: on answers left out, it has an AUROC of %.3f, and %.3f when tuned", untuned, tuned)
		return nil
	}
	options.Report("the claim check is tuned: on answers left out, its AUROC rises from %.3f to %.3f", untuned, tuned)
	p.CheckerAdapter = adapter
	for i := range examples {
		examples[i].Claims = scores[i]
	}
	return nil
}

// recalibrate fits each calibration on the rows that would be scored with it.
func recalibrate(p *profile.Profile, c event.Case, rest []scoredExample, options Options) (compared comparison, err error) {
	var shortfalls []error
	var tooFew []string
	fitted := false
	for _, hint := range append(hintsFor(c), nil) {
		rows, name := bringing(hint, rest), profile.Name(c, hint)
		if hint == detect.BriefHint && !options.plenty(rows, lacking(hint, rest)) {
			continue
		}
		// With no hint to weigh, the fit keeps the scores' order, so the same rows can set the threshold.
		train, held := rows, rows
		if _, wrong := count(rows); hint != nil && hint != detect.BriefHint && wrong >= fewestPerClass {
			train, held = holdOut(rows, options)
		}
		if err := enoughFor(options.priors[name], train, held, rows, options); err == nil {
			calibrate(p, name, hint, train, held, options)
			compared.add(*p.Calibrations[name], hint, held, options)
			fitted, rest = true, lacking(hint, rest)
			if hint == nil { // These rows set the plain threshold, so their like must meet it.
				maps.DeleteFunc(p.Calibrations, func(name string, _ *profile.Calibration) bool { return slices.Contains(tooFew, name) })
			}
		} else if len(rows) > 0 {
			tooFew = append(tooFew, name)
			shortfalls = append(shortfalls, fmt.Errorf("calibration %s: %w", name, err))
		}
	}
	if !fitted {
		return compared, errors.Join(shortfalls...)
	}
	for _, err := range shortfalls {
		options.Report("left out %v", err)
	}
	return compared, nil
}

// plenty reports whether each part could have a calibration of its own, and lose little by it.
func (o Options) plenty(parts ...[]scoredExample) bool {
	return !slices.ContainsFunc(parts, func(part []scoredExample) bool {
		good, _ := count(part)
		return good < 2*learn.NegativesNeeded(o.FalseAlarmRate)
	})
}

// priorsOf returns the calibrations whose probabilities a refit keeps where too few answers are wrong.
func (b Bench) priorsOf(p *profile.Profile) map[string]*profile.Calibration {
	p = b.withEnglishChecker(p)
	priors := p.Calibrations
	// Such a refit drops any adapter, and the checker's own calibration is the one that suits it then.
	if detector := p.Detectors[event.WithContext]; detector == nil || detector.Probe == nil {
		for _, hint := range []*detect.Hint{nil, detect.BriefHint} {
			priors[profile.Name(event.WithContext, hint)] = b.Scorer.Checkers.English.Fit.Calibration
		}
	}
	return priors
}
