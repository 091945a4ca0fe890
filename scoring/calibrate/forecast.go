package calibrate

import (
	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/profile"
)

// fitForecast fits the probe that foresees, from the prompt, whether the model's own answer will be wrong.
// A refit keeps a probe that is there, and fits only its calibration.
func (b Bench) fitForecast(p *profile.Profile, examples []example, options Options) {
	forecast := func(examples []example) (scored []scoredExample) {
		for _, e := range examples {
			scored = append(scored, scoredExample{e, p.Forecast.Logit(e.Observation)})
		}
		return scored
	}
	if p.Forecast != nil {
		calibrate(p, profile.PromptCalibration, nil, forecast(examples), forecast(examples), options)
		return
	}
	train, held := holdOut(examples, options)
	if err := enough(train, held, examples, options); err != nil {
		options.Report("left out calibration %s: %v", profile.PromptCalibration, err)
		return
	}
	observations, points := make([]*observe.Observation, len(train)), make([]learn.Point, len(train))
	for i, e := range train {
		observations[i], points[i] = e.Observation, learn.Point{Positive: e.Wrong, Group: e.Group}
	}
	probe, points := detect.FitPromptProbe(b.Model.Info(), observations, points)
	p.Forecast = &probe
	outOfFold := make([]scoredExample, len(train))
	for i, e := range train {
		outOfFold[i] = scoredExample{e, points[i].Score}
	}
	calibrate(p, profile.PromptCalibration, nil, outOfFold, forecast(held), options)
}
