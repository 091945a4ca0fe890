package profile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/stream/event"
)

// EveryApp is among the apps that a Calibration covers if its rows named none.
const EveryApp = "*"

// Calibration turns a detector's score into a probability: risk = σ(Slope·score + HintSlope·hint + Bias).
type Calibration struct {
	Slope     float64 `json:"slope"`
	HintSlope float64 `json:"hint_slope,omitempty"`
	Bias      float64 `json:"bias"`
	// BestF1 is the threshold that gave the highest F1 on the rows fitted.
	BestF1 float64 `json:"best_f1"`
	// Good has the risks of held-out good answers, by source. Any false-alarm rate gets its threshold from them.
	Good map[string][]float64 `json:"good"`
	// Apps has the same by app, for each app with a threshold of its own.
	Apps map[string][]float64 `json:"apps,omitempty"`
	// Covers names the apps whose own traffic it was fitted on, and to which alone it applies. If it names none, it was fitted on
	// public questions, and applies to any app's answers of that kind.
	Covers []string `json:"covers,omitempty"`
}

// Threshold keeps rate on all the good answers together, and on each source that has plenty of them.
// Otherwise a hard source could exceed the rate, offset by an easy one.
func (c *Calibration) Threshold(rate float64) (float64, error) {
	threshold, err := learn.Threshold(slices.Concat(slices.Collect(maps.Values(c.Good))...), rate)
	if err != nil {
		return 0, err
	}
	for _, good := range c.Good {
		if own, err := learn.Threshold(good, rate); err == nil && len(good) >= 2*learn.NegativesNeeded(rate) {
			threshold = max(threshold, own)
		}
	}
	return threshold, nil
}

// Logit returns the log odds that an answer is wrong.
func (c *Calibration) Logit(score, hint float64) float64 {
	return c.Slope*score + c.HintSlope*hint + c.Bias
}

// Name names the calibration for a case and a hint, which may be nil.
func Name(c event.Case, hint *detect.Hint) string {
	if hint == nil {
		return string(c)
	}
	return fmt.Sprintf("%s+%s", c, hint.Name)
}

// JudgedFromMemory reports whether an answer with no evidence is of a kind on which a fit on public questions keeps its rate.
func JudgedFromMemory(x *exchange.Exchange) bool {
	return x.AnswersTrivia() && (x.Case == event.Own || x.Case == event.StandIn && len(x.Samples) > 0)
}

func (c *Calibration) appliesTo(x *exchange.Exchange, hint *detect.Hint) bool {
	switch {
	case c == nil:
		return false
	case len(c.Covers) > 0:
		return slices.Contains(c.Covers, x.App) || slices.Contains(c.Covers, EveryApp)
	}
	return JudgedFromMemory(x) && (x.Case == event.Own || hint == detect.SamplesHint)
}

// Choose returns the name of the calibration that applies to x and uses the best of what it brings, and the hint's value.
// The name is empty if there is none.
func (p *Profile) Choose(x *exchange.Exchange) (name string, hint float64) {
	for _, h := range detect.Hints {
		if value, ok := h.Read(x); ok && p.Calibrations[Name(x.Case, h)].appliesTo(x, h) {
			return Name(x.Case, h), value
		}
	}
	if !p.Calibrations[Name(x.Case, nil)].appliesTo(x, nil) {
		return "", 0
	}
	return Name(x.Case, nil), 0
}

// Thresholds holds each calibration's threshold by app. The empty app stands for all others.
type Thresholds map[string]map[string]float64

// AtRate returns the thresholds for a false-alarm rate, and the profile without those calibrations
// for hints that have too few good answers to guarantee it. Their events get the plain calibration.
// Those for media, and those that were fitted on public questions, go likewise, so that they can't stop a daemon
// which sees no such events. Their events are unchecked.
func (p *Profile) AtRate(rate float64) (*Profile, Thresholds, error) {
	usable, thresholds := *p, Thresholds{}
	usable.Calibrations = map[string]*Calibration{}
	for _, name := range slices.Sorted(maps.Keys(p.Calibrations)) {
		calibration := p.Calibrations[name]
		if calibration == nil {
			continue
		}
		threshold, err := calibration.Threshold(rate)
		plain, _, hinted := strings.Cut(name, "+")
		forMedia := slices.Contains(event.Modalities, event.Modality(name))
		fromMemory := plain == string(event.Own) || plain == string(event.StandIn) || plain == PromptCalibration
		if err != nil && (hinted && p.Calibrations[plain] != nil || forMedia || fromMemory && len(calibration.Covers) == 0) {
			continue
		} else if err != nil {
			return nil, nil, fmt.Errorf("calibration %s: %w", name, err)
		}
		usable.Calibrations[name], thresholds[name] = calibration, map[string]float64{"": threshold}
		for app, good := range calibration.Apps {
			if thresholds[name][app], err = learn.Threshold(good, rate); err != nil {
				return nil, nil, fmt.Errorf("calibration %s of app %q: %w", name, app, err)
			}
		}
	}
	return &usable, thresholds, nil
}

// forApps returns the profile without what applies only to other apps than those that serves accepts.
func (p *Profile) forApps(serves func(app string) bool) *Profile {
	own := *p
	own.Calibrations = map[string]*Calibration{}
	applies := func(app string) bool { return app == EveryApp || serves(app) }
	for name, c := range p.Calibrations {
		forAll := name == PromptCalibration || slices.Contains(event.Modalities, event.Modality(name))
		if c != nil && (forAll || len(c.Covers) == 0 || slices.ContainsFunc(c.Covers, applies)) {
			kept := *c
			kept.Apps = maps.Clone(c.Apps)
			maps.DeleteFunc(kept.Apps, func(app string, _ []float64) bool { return !serves(app) })
			own.Calibrations[name] = &kept
		}
	}
	return &own
}

// AtRateOf is AtRate for one of the apps that have a rate, where 0 is the profile's. The empty app stands for all that have none.
func (p *Profile) AtRateOf(app string, rates map[string]float64) (*Profile, Thresholds, error) {
	return p.forApps(func(other string) bool {
		_, listed := rates[other]
		return other == app || app == "" && !listed
	}).AtRate(cmp.Or(rates[app], p.FalseAlarmRate))
}

// For returns a calibration's threshold for an app.
func (t Thresholds) For(calibration, app string) float64 {
	if threshold, own := t[calibration][app]; own {
		return threshold
	}
	return t[calibration][""]
}
