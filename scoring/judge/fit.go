package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"candor/scoring/profile"
	"candor/stream/event"
)

// FitFormat is the version of a Fit's file. A change to what a field means needs a new version and a migration.
const FitFormat = 1

// Fit is what was measured of one judge. It is saved as JSON, and holds no text.
type Fit struct {
	Format int    `json:"judge_format"`
	Model  string `json:"model"`
	// FittedOn counts the answers by source.
	FittedOn map[string]int `json:"fitted_on"`
	Weights  Weights        `json:"weights"`
	// Good has the risks that good answers had with the judge, by source. Each was left out of the weights that it got.
	Good map[string][]float64 `json:"good,omitempty"`
}

// Weights are what each verdict adds to the log odds that a claim is wrong.
type Weights struct {
	// Supported is also that of a claim that needs no evidence.
	Supported    float64 `json:"supported"`
	Contradicted float64 `json:"contradicted"`
	Unsupported  float64 `json:"unsupported"`
}

// Of returns a verdict's weight.
func (w Weights) Of(verdict event.Verdict) float64 {
	switch verdict {
	case event.Supported, event.NeedsNoEvidence:
		return w.Supported
	case event.Contradicted:
		return w.Contradicted
	case event.Unsupported:
		return w.Unsupported
	}
	return 0
}

// HasWeight is false of a judge that was no better than the checker.
func (f *Fit) HasWeight() bool { return f.Weights != Weights{} }

// Threshold returns the least that a judged answer's threshold may be, for the false alarms to stay within a rate.
func (f *Fit) Threshold(rate float64) (float64, error) {
	if !f.HasWeight() {
		return 0, nil
	}
	return (&profile.Calibration{Good: f.Good}).Threshold(rate)
}

// ReadFit reads a Fit, and checks that it was measured on a model.
func ReadFit(path, model string) (*Fit, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%s has not been measured, since %s does not exist: run candor calibrate --judge", model, path)
	} else if err != nil {
		return nil, err
	}
	var fit Fit
	err = json.Unmarshal(data, &fit)
	switch w := fit.Weights; {
	case fit.Format > FitFormat:
		return nil, fmt.Errorf("%s has format %d and this Candor reads format %d: upgrade Candor", path, fit.Format, FitFormat)
	case err != nil:
		return nil, fmt.Errorf("%s is damaged: %w", path, event.Explain(err))
	case fit.Format == 0:
		return nil, fmt.Errorf("%s is not a file that candor calibrate --judge wrote", path)
	case w.Supported > 0 || min(w.Contradicted, w.Unsupported) < 0:
		return nil, fmt.Errorf("%s is damaged: a weight has the wrong sign", path)
	case fit.Model != model:
		return nil, fmt.Errorf("%s was measured on %s, not on %s: run candor calibrate --judge, with a fit for each model",
			path, fit.Model, model)
	}
	return &fit, nil
}
