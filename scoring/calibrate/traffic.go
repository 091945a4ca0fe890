package calibrate

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

// assumedPrevalence is the mean risk of unlabelled traffic, unless the operator states one.
const assumedPrevalence = 0.2

// reserveTraffic sets aside some of the unlabelled answers that aren't the model's own from memory, for anchor.
func (b Bench) reserveTraffic(rows []event.Labelled, options Options) (rest []event.Labelled, traffic []example) {
	byCase := map[event.Case][]example{}
	for _, row := range rows {
		row.Hallucinated, row.Spans = nil, nil
		if e := b.example(row); e.Exchange.Reason == "" && e.Exchange.Case != event.Own && !row.HasMedia() {
			byCase[e.Exchange.Case] = append(byCase[e.Exchange.Case], e)
		} else {
			rest = append(rest, row)
		}
	}
	for _, c := range event.Cases {
		train, held := holdOut(byCase[c], options)
		for _, e := range train {
			rest = append(rest, e.row)
		}
		traffic = append(traffic, held...)
	}
	return rest, traffic
}

// anchor resets the calibrations that made-up labels get badly wrong. Real answers by other models, and long ones, score
// far higher than the made-up good ones. So the threshold treats all the reserved traffic as good, which can only err towards
// fewer alarms, and a calibration with no such traffic is removed.
func (b Bench) anchor(ctx context.Context, p *profile.Profile, traffic []example, options Options) error {
	if err := b.observeAll(ctx, traffic); err != nil {
		return err
	}
	logits := map[string][]float64{}
	for _, e := range traffic {
		if name, hint := p.Choose(e.Exchange); name != "" {
			score := e.scoreBy(p.Detectors[e.Exchange.Case])
			logits[name] = append(logits[name], p.Calibrations[name].Logit(score, hint))
		}
	}
	needed := learn.NegativesNeeded(options.FalseAlarmRate)
	for _, name := range slices.Sorted(maps.Keys(p.Calibrations)) {
		calibration := *p.Calibrations[name]
		inherited := options.Base != nil && options.Base.Calibrations[name] == p.Calibrations[name]
		switch {
		case len(logits[name]) >= needed:
			shift, risks := shiftToMean(logits[name], cmp.Or(options.Prevalence, assumedPrevalence))
			calibration.Bias += shift
			calibration.Good, calibration.Apps = map[string][]float64{"unlabelled traffic": risks}, nil
			p.Calibrations[name] = &calibration
			options.Report("calibration %s: threshold and bias reset on %d of your events", name, len(risks))
		case inherited || name == string(event.Own) || name == profile.PromptCalibration ||
			name == profile.Name(event.WithContext, detect.BriefHint):
		case options.Base != nil && options.Base.Calibrations[name] != nil:
			p.Calibrations[name] = options.Base.Calibrations[name]
			options.Report("calibration %s is left as it was: a new threshold takes %d of your events of its kind", name, needed)
		default:
			delete(p.Calibrations, name)
			options.Report("removed calibration %s: its threshold takes %d of your events of its kind, which are otherwise unchecked", name, needed)
		}
	}
	return nil
}

// shiftToMean finds, by bisection, what to add to the logits for their probabilities to have the given mean.
func shiftToMean(logits []float64, mean float64) (shift float64, risks []float64) {
	risks = make([]float64, len(logits))
	for step := 32.0; step > 1e-6; step /= 2 {
		excess := 0.0
		for _, logit := range logits {
			excess += learn.Sigmoid(logit+shift) - mean
		}
		if excess > 0 {
			shift -= step
		} else {
			shift += step
		}
	}
	for i, logit := range logits {
		risks[i] = learn.Sigmoid(logit + shift)
	}
	return shift, risks
}
