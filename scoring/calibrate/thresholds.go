package calibrate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

const (
	// fewestPerClass is how many good and how many wrong answers a fit takes, beside those held out.
	fewestPerClass = 20
	heldOutShare   = 0.2
	// Where good answers are plentiful, enough are held out for an operator to choose strictRate later.
	strictRate = 0.01
)

type scoredExample struct {
	example
	score float64
}

func score(detector *detect.Detector, examples []example) []scoredExample {
	scored := make([]scoredExample, len(examples))
	for i, e := range examples {
		scored[i] = scoredExample{e, e.scoreBy(detector)}
	}
	return scored
}

type labelled interface{ labels() *example }

func (e example) labels() *example { return &e }

func count[E labelled](examples []E) (good, wrong int) {
	for _, e := range examples {
		if e.labels().Wrong {
			wrong++
		}
	}
	return len(examples) - wrong, wrong
}

// check returns an error unless a case's examples suffice.
func (o Options) check(c event.Case, examples []example) error {
	if o.Base == nil {
		train, held := holdOut(examples, o)
		return enough(train, held, examples, o)
	}
	if o.Base.Detectors[c] == nil {
		return errors.New("the profile has no detector to recalibrate: fit a new one without --refit")
	}
	return enough(examples, examples, examples, o)
}

func enough[E labelled](train, held, all []E, options Options) error {
	needed := learn.NegativesNeeded(options.FalseAlarmRate)
	good, wrong := count(all)
	trainGood, trainWrong := count(train)
	heldGood, _ := count(held)
	switch {
	case good == 0 || wrong == 0:
		return fmt.Errorf("all %d rows have the same label: both good and wrong answers are needed", len(all))
	case min(trainGood, trainWrong) < fewestPerClass || heldGood < needed:
		return fmt.Errorf("too few rows, %d good and %d wrong: a fit takes %d of each, and a false-alarm rate of %v takes %d good ones "+
			"for its threshold, which a new detector may not share a group with", good, wrong, fewestPerClass, options.FalseAlarmRate, needed)
	}
	return nil
}

// holdOut sets whole groups aside for the threshold. Its guarantee rests on nothing having been fitted to them.
func holdOut[E labelled](examples []E, options Options) (train, held []E) {
	goodIn := map[string]int{}
	for _, e := range examples {
		good, _ := count([]E{e})
		goodIn[e.labels().Group] += good
	}
	good, _ := count(examples)
	wanted := max(int(heldOutShare*float64(good)), learn.NegativesNeeded(options.FalseAlarmRate))
	if strict := learn.NegativesNeeded(strictRate); 3*strict <= good {
		wanted = max(wanted, strict)
	}
	aside := map[string]bool{}
	shuffled := func(a, b string) int { return cmp.Compare(learn.Shuffle(a), learn.Shuffle(b)) }
	for _, group := range slices.SortedFunc(maps.Keys(goodIn), shuffled) {
		if wanted > 0 {
			aside[group], wanted = true, wanted-goodIn[group]
		}
	}
	for _, e := range examples {
		if aside[e.labels().Group] {
			held = append(held, e)
		} else {
			train = append(train, e)
		}
	}
	return train, held
}

// calibrateAll fits a new detector's calibration for each hint that enough rows bring, and its plain one.
func calibrateAll(p *profile.Profile, c event.Case, train, held []scoredExample, options Options) {
	for _, hint := range append(hintsFor(c), nil) {
		hinted, hintedHeld := bringing(hint, train), bringing(hint, held)
		if err := enough(hinted, hintedHeld, slices.Concat(hinted, hintedHeld), options); err != nil {
			if len(hinted) > 0 {
				options.Report("left out calibration %s: %v", profile.Name(c, hint), err)
			}
			continue
		}
		calibrate(p, profile.Name(c, hint), hint, hinted, hintedHeld, options)
		// Any answer might have come without samples or logprobs, but a brief one never meets the plain calibration.
		if long, longHeld := lacking(hint, train), lacking(hint, held); hint == detect.BriefHint && enough(long, longHeld, long, options) == nil {
			train, held = long, longHeld
		}
	}
}

// recalibrate fits each calibration on the rows that would be scored with it.
func recalibrate(p *profile.Profile, c event.Case, rest []scoredExample, options Options) error {
	var shortfalls []error
	var tooFew []string
	fitted := false
	for _, hint := range append(hintsFor(c), nil) {
		rows := bringing(hint, rest)
		// With no hint to weigh, the fit keeps the scores' order, so the same rows can set the threshold.
		train, held := rows, rows
		if hint != nil && hint != detect.BriefHint {
			train, held = holdOut(rows, options)
		}
		if err := enough(train, held, rows, options); err == nil {
			calibrate(p, profile.Name(c, hint), hint, train, held, options)
			fitted, rest = true, lacking(hint, rest)
			if hint == nil { // These rows set the plain threshold, so their like must meet it.
				maps.DeleteFunc(p.Calibrations, func(name string, _ *profile.Calibration) bool { return slices.Contains(tooFew, name) })
			}
		} else if len(rows) > 0 {
			tooFew = append(tooFew, profile.Name(c, hint))
			shortfalls = append(shortfalls, fmt.Errorf("calibration %s: %w", profile.Name(c, hint), err))
		}
	}
	if !fitted {
		return errors.Join(shortfalls...)
	}
	for _, err := range shortfalls {
		options.Report("left out %v", err)
	}
	return nil
}

// hintsFor leaves out logprobs for the model's own answers: the replay has recomputed them.
func hintsFor(c event.Case) []*detect.Hint {
	return slices.DeleteFunc(slices.Clone(detect.Hints), func(h *detect.Hint) bool { return c == event.Own && h == detect.LogProbsHint })
}

func brings(hint *detect.Hint, e scoredExample) bool {
	if hint == nil {
		return true
	}
	_, ok := hint.Read(e.Exchange)
	return ok
}

func bringing(hint *detect.Hint, examples []scoredExample) []scoredExample {
	return slices.DeleteFunc(slices.Clone(examples), func(e scoredExample) bool { return !brings(hint, e) })
}

func lacking(hint *detect.Hint, examples []scoredExample) []scoredExample {
	return slices.DeleteFunc(slices.Clone(examples), func(e scoredExample) bool { return brings(hint, e) })
}

func calibrate(p *profile.Profile, name string, hint *detect.Hint, train, held []scoredExample, options Options) {
	hintOf := func(e scoredExample) (value float64) {
		if hint != nil {
			value, _ = hint.Read(e.Exchange)
		}
		return value
	}
	rows, labels := make([][]float32, len(train)), make([]bool, len(train))
	for i, e := range train {
		rows[i], labels[i] = []float32{float32(e.score), float32(hintOf(e))}, e.Wrong
	}
	const penalty, leastSlope = 1, 0.01 // Even a useless detector must keep its order, or no threshold would exist.
	fit := learn.FitMonotone(rows, labels, penalty)
	calibration := &profile.Calibration{Slope: max(float64(fit.Weights[0]), leastSlope), HintSlope: float64(fit.Weights[1]), Bias: fit.Bias}
	good, wrong := count(train)
	if options.Prevalence > 0 {
		calibration.Bias += math.Log(options.Prevalence/(1-options.Prevalence)) - math.Log(float64(wrong)/float64(good))
	}
	point := func(e scoredExample) learn.Point {
		return learn.Point{Score: learn.Sigmoid(calibration.Logit(e.score, hintOf(e))), Positive: e.Wrong}
	}
	var points []learn.Point
	for _, e := range train {
		points = append(points, point(e))
	}
	_, calibration.BestF1 = learn.BestF1(points)
	bySource, byApp := map[string][]float64{}, map[string][]float64{}
	for _, e := range held {
		if !e.Wrong {
			bySource[e.source], byApp[e.app] = append(bySource[e.source], point(e).Score), append(byApp[e.app], point(e).Score)
		}
	}
	calibration.Good = bySource
	if options.PerApp {
		calibration.Apps = map[string][]float64{}
		for _, app := range slices.Sorted(maps.Keys(byApp)) {
			if _, err := learn.Threshold(byApp[app], options.FalseAlarmRate); err != nil {
				options.Report("app %q shares the threshold of %s: %v", app, name, err)
			} else {
				calibration.Apps[app] = byApp[app]
			}
		}
	}
	p.Calibrations[name] = calibration
	threshold, _ := calibration.Threshold(options.FalseAlarmRate) // The caller has counted the good answers.
	heldGood, _ := count(held)
	options.Report("calibration %s: %d good and %d wrong answers, AUROC %.3f out of sample; threshold %.3f from %d good ones",
		name, good, wrong, learn.AUROC(points), threshold, heldGood)
}
