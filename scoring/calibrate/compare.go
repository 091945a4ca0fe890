package calibrate

import (
	"fmt"
	"maps"
	"slices"

	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/profile"
)

// outcome is how many wrong and how many good answers tripped.
type outcome struct{ caught, falseAlarms learn.Share }

func (o *outcome) add(wrong, tripped bool) {
	if wrong {
		o.caught.Add(tripped)
	} else {
		o.falseAlarms.Add(tripped)
	}
}

// Most answers are good, so a share of them that trips costs more than the same share of wrong ones that is missed.
const falseAlarmCost = 2

func (o outcome) worth() float64 { return o.caught.Rate() - falseAlarmCost*o.falseAlarms.Rate() }

func (o outcome) String() string {
	inWords := func(s learn.Share, of string) string {
		low, high := s.Interval()
		return fmt.Sprintf("%d of %d %s (%.0f%%, likely %.0f%% to %.0f%%)", s.Count, s.Of, of, 100*s.Rate(), 100*low, 100*high)
	}
	if o.caught.Of == 0 {
		return "trips " + inWords(o.falseAlarms, "good answers")
	}
	return "catches " + inWords(o.caught, "wrong answers") + ", and trips " + inWords(o.falseAlarms, "good ones")
}

// comparison is the outcome on the same answers before and after a refit.
type comparison struct{ before, after outcome }

// add judges each example by the threshold that the other folds would have set.
func (c *comparison) add(calibration profile.Calibration, hint *detect.Hint, held []scoredExample, options Options) {
	const folds = 10
	options.Report = func(string, ...any) {}
	for fold := range uint64(folds) {
		inFold := func(e scoredExample) bool { return learn.Shuffle(e.Group)%folds == fold }
		setGood(&calibration, "", hint, slices.DeleteFunc(slices.Clone(held), inFold), options)
		shared, err := calibration.Threshold(options.FalseAlarmRate)
		if err != nil { // With so few, the whole fit takes the highest too.
			shared = slices.Max(append(slices.Concat(slices.Collect(maps.Values(calibration.Good))...), 0))
		}
		for _, e := range held {
			if !inFold(e) {
				continue
			}
			threshold, err := learn.Threshold(calibration.Apps[e.app], options.FalseAlarmRate)
			if err != nil {
				threshold = shared
			}
			c.before.add(e.Wrong, e.trippedBefore)
			c.after.add(e.Wrong, e.risk(&calibration, hint) > threshold)
		}
	}
}

// fault says how the refit is worse. It is empty if it isn't. A stricter rate than before is expected to catch less.
func (c comparison) fault(rate, rateBefore float64) string {
	lost := c.before.caught.Rate() - c.after.caught.Rate()
	if rate < rateBefore {
		lost = 0
	}
	saved := c.before.falseAlarms.Rate() - c.after.falseAlarms.Rate()
	leastCaught, _ := c.after.caught.Interval()
	leastFalseAlarms, _ := c.after.falseAlarms.Interval()
	measurable := c.after.caught.Of >= fewestPerClass
	switch {
	case saved < 0 && leastFalseAlarms > rate:
		return "trips more good answers than before, and more than the false-alarm rate allows"
	case lost > 0 && c.before.falseAlarms.Rate() <= rate:
		return "catches fewer wrong answers than before, when the false alarms were already within the rate"
	case measurable && leastCaught <= rate:
		return "may catch no more wrong answers than chance would"
	case measurable && lost > 0 && lost > falseAlarmCost*saved:
		return "gives up far more catches than it saves false alarms"
	}
	return ""
}
