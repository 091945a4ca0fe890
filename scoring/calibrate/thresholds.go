package calibrate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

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
	if o.Base.Detectors[c] == nil && c != event.WithContext {
		return errors.New("the profile has no detector to recalibrate: fit a new one without --refit")
	}
	return enoughFor(o.priors[string(c)], examples, examples, examples, o)
}

// enoughFor is enough, unless there is a prior calibration to give the probabilities: then only the threshold needs rows.
func enoughFor[E labelled](prior *profile.Calibration, train, held, all []E, options Options) error {
	if prior == nil {
		return enough(train, held, all, options)
	}
	needed := learn.NegativesNeeded(options.FalseAlarmRate)
	if good, _ := count(held); good < needed {
		return fmt.Errorf("too few rows: a threshold for a false-alarm rate of %v takes %d good answers, and there are %d",
			options.FalseAlarmRate, needed, good)
	}
	return nil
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
		return fmt.Errorf("too few rows, %d good and %d wrong: a fit takes %d of each, and a false-alarm rate of %v takes %d more good ones "+
			"for its threshold, on other questions or contexts than the rest", good, wrong, fewestPerClass, options.FalseAlarmRate, needed)
	}
	return nil
}

// holdOut sets whole groups aside for the threshold. Its guarantee rests on nothing having been fitted to them.
func holdOut[E labelled](examples []E, options Options) (train, held []E) {
	// goodIn counts each group's good answers by source, and the others each source's.
	goodIn, goodOf, heldOf := map[string]map[string]int{}, map[string]int{}, map[string]int{}
	for _, e := range examples {
		labels := e.labels()
		if goodIn[labels.Group] == nil {
			goodIn[labels.Group] = map[string]int{}
		}
		if !labels.Wrong {
			goodIn[labels.Group][labels.source]++
			goodOf[labels.source]++
		}
	}
	// A source that can spare them holds out enough to keep the rate by itself.
	plenty := 2 * learn.NegativesNeeded(options.FalseAlarmRate)
	isShort := func(source string) bool {
		return len(goodOf) > 1 && goodOf[source] >= 2*plenty && heldOf[source] < plenty
	}
	good, _ := count(examples)
	wanted := max(int(heldOutShare*float64(good)), learn.NegativesNeeded(options.FalseAlarmRate))
	if strict := learn.NegativesNeeded(strictRate); 3*strict <= good {
		wanted = max(wanted, strict)
	}
	aside := map[string]bool{}
	shuffled := func(a, b string) int { return cmp.Compare(learn.Shuffle(a), learn.Shuffle(b)) }
	for _, group := range slices.SortedFunc(maps.Keys(goodIn), shuffled) {
		if aside[group] = wanted > 0 || slices.ContainsFunc(slices.Collect(maps.Keys(goodIn[group])), isShort); aside[group] {
			for source, good := range goodIn[group] {
				wanted, heldOf[source] = wanted-good, heldOf[source]+good
			}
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

func (e scoredExample) hint(hint *detect.Hint) (value float64) {
	if hint != nil {
		value, _ = hint.Read(e.Exchange)
	}
	return value
}

func (e scoredExample) risk(calibration *profile.Calibration, hint *detect.Hint) float64 {
	return learn.Sigmoid(calibration.Logit(e.score, e.hint(hint)))
}

// calibrate fits the probabilities on train, or keeps the prior ones if it has too few rows, and sets the threshold on held.
func calibrate(p *profile.Profile, name string, hint *detect.Hint, train, held []scoredExample, options Options) {
	var calibration profile.Calibration
	good, wrong := count(train)
	if prior := options.priors[name]; prior != nil && min(good, wrong) < fewestPerClass {
		calibration = profile.Calibration{Slope: prior.Slope, HintSlope: prior.HintSlope, Bias: prior.Bias, BestF1: prior.BestF1}
		options.Report("calibration %s: %d wrong answers are too few to fit probabilities on, so only the threshold is new", name, wrong)
	} else {
		var auroc float64
		calibration, auroc = fitProbabilities(hint, train, options)
		options.Report("calibration %s: %d good and %d wrong answers, AUROC %.3f out of sample", name, good, wrong, auroc)
	}
	if c, _, _ := strings.Cut(name, "+"); slices.Contains(event.Cases, event.Case(c)) {
		calibration.Covers = coveredApps(held)
	}
	setGood(&calibration, name, hint, held, options)
	p.Calibrations[name] = &calibration
	threshold, _ := calibration.Threshold(options.FalseAlarmRate) // The caller has counted the good answers.
	heldGood, _ := count(held)
	options.Report("calibration %s: threshold %.3f, from %d good answers", name, threshold, heldGood)
	if len(calibration.Covers) > 0 && !slices.Contains(calibration.Covers, profile.EveryApp) {
		options.Report("calibration %s: it applies to the apps %q", name, calibration.Covers)
	}
}

func fitProbabilities(hint *detect.Hint, train []scoredExample, options Options) (calibration profile.Calibration, auroc float64) {
	rows, labels := make([][]float32, len(train)), make([]bool, len(train))
	for i, e := range train {
		rows[i], labels[i] = []float32{float32(e.score), float32(e.hint(hint))}, e.Wrong
	}
	const penalty, leastSlope = 1, 0.01 // Even a useless detector must keep its order, or no threshold would exist.
	fit := learn.FitMonotone(rows, labels, penalty)
	calibration = profile.Calibration{Slope: max(float64(fit.Weights[0]), leastSlope), HintSlope: float64(fit.Weights[1]), Bias: fit.Bias}
	if good, wrong := count(train); options.Prevalence > 0 {
		calibration.Bias += math.Log(options.Prevalence/(1-options.Prevalence)) - math.Log(float64(wrong)/float64(good))
	}
	points := make([]learn.Point, len(train))
	for i, e := range train {
		points[i] = learn.Point{Score: e.risk(&calibration, hint), Positive: e.Wrong}
	}
	_, calibration.BestF1 = learn.BestF1(points)
	return calibration, learn.AUROC(points)
}

// setGood stores the risks of the good answers, from which the thresholds come.
func setGood(calibration *profile.Calibration, name string, hint *detect.Hint, held []scoredExample, options Options) {
	bySource, byApp := map[string][]float64{}, map[string][]float64{}
	for _, e := range held {
		if risk := e.risk(calibration, hint); !e.Wrong {
			bySource[e.source], byApp[e.app] = append(bySource[e.source], risk), append(byApp[e.app], risk)
		}
	}
	if calibration.Good = bySource; options.NoLabels && !slices.ContainsFunc(held, isUsersOwn) {
		calibration.Good = withHardestApart(bySource, 2*learn.NegativesNeeded(options.FalseAlarmRate))
	}
	if !options.PerApp {
		return
	}
	calibration.Apps = map[string][]float64{}
	for _, app := range slices.Sorted(maps.Keys(byApp)) {
		if _, err := learn.Threshold(byApp[app], options.FalseAlarmRate); err != nil {
			options.Report("app %q shares the threshold of %s: %v", app, name, err)
		} else {
			calibration.Apps[app] = byApp[app]
		}
	}
}

func isUsersOwn(e scoredExample) bool { return !strings.HasPrefix(e.source, BuiltInSource) }

// withHardestApart makes the riskiest good answers a source of their own, which must keep the rate by itself.
// The built-in questions are easier than those that people ask, and the more so the stronger the model.
func withHardestApart(bySource map[string][]float64, count int) map[string][]float64 {
	all := slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(bySource))...)))
	if len(all) <= count {
		return bySource
	}
	return map[string][]float64{BuiltInSource: all[:len(all)-count], BuiltInSource + ", hardest": all[len(all)-count:]}
}

// coveredApps names the apps that have enough rows. Questions with accepted answers are no app's traffic, unless they name one.
func coveredApps(examples []scoredExample) []string {
	const enoughRows = 10
	rows, most := map[string]int{}, 0
	for _, e := range examples {
		if e.row.App != "" || len(e.row.Answers) == 0 || e.Exchange.Case == event.WithContext {
			app := cmp.Or(e.row.App, profile.EveryApp)
			rows[app]++
			most = max(most, rows[app])
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(rows)), func(app string) bool { return rows[app] < min(enoughRows, most) })
}
