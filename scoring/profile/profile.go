// Package profile defines what a calibration produces: all that was fitted for one checkpoint.
package profile

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Format is the version of the file format. A change to what a field or a feature means needs a new version and a migration.
const Format = 1

// Profile is saved as JSON. docs/calibration.md describes it.
type Profile struct {
	// ID is a digest of the file that the profile was read from.
	ID     string `json:"-"`
	Format int    `json:"format"`
	Model  string `json:"model"`
	// Weights is the SHA-256 of the checkpoint's weights.
	Weights string `json:"weights"`
	// FittedOn counts the rows by source.
	FittedOn       map[string]int   `json:"fitted_on"`
	Languages      []string         `json:"languages"`
	FalseAlarmRate float64          `json:"false_alarm_rate"`
	Settings       observe.Settings `json:"settings"`

	// Answerability tells impossible prompts from factual ones.
	Answerability detect.PromptProbe `json:"answerability"`
	// Forecast, if fitted, tells the prompts that the model will get wrong from those that it will get right.
	Forecast  *detect.PromptProbe             `json:"forecast,omitempty"`
	Detectors map[event.Case]*detect.Detector `json:"detectors"`
	// Image and Audio belong to the image and speech models, whatever the replay model. Without them, the built-in ones serve.
	Image *media.ImageDetector `json:"image,omitempty"`
	Audio *media.AudioDetector `json:"audio,omitempty"`
	// Calibrations are named by their case or modality, followed by the Hint that they use, if any.
	Calibrations map[string]*Calibration `json:"calibrations"`
}

// PromptCalibration names the calibration of the Forecast.
const PromptCalibration = "prompt"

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

// Choose returns the name of the calibration that uses the best of what x brings, and the hint's value.
// The name is empty if the profile has none for x's case.
func (p *Profile) Choose(x *exchange.Exchange) (name string, hint float64) {
	for _, h := range detect.Hints {
		if value, ok := h.Read(x); ok && p.Calibrations[Name(x.Case, h)] != nil {
			return Name(x.Case, h), value
		}
	}
	if p.Calibrations[Name(x.Case, nil)] == nil {
		return "", 0
	}
	return Name(x.Case, nil), 0
}

// Parse reads a profile.
func Parse(data []byte) (*Profile, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil || version.Format == 0 {
		return nil, errors.New("this is not a Candor profile, or it is cut short")
	}
	if version.Format != Format {
		return nil, fmt.Errorf("the profile has format %d and this Candor reads format %d: upgrade Candor", version.Format, Format)
	}
	p := &Profile{ID: fmt.Sprintf("%.6x", sha256.Sum256(data))}
	if err := json.Unmarshal(data, p); err != nil {
		return nil, fmt.Errorf("the profile is damaged: %w", event.Explain(err))
	}
	return p, nil
}

// Fits returns an error unless the profile is whole and was fitted for the checkpoint.
func (p *Profile) Fits(model infer.Info) error {
	if p.Weights != model.Weights {
		return fmt.Errorf("the profile was fitted for %s (weights %.12s), not for %s (weights %.12s): run candor calibrate",
			p.Model, p.Weights, model.Name, model.Weights)
	}
	errs := []error{p.Answerability.Validate(model)}
	if s := p.Settings; min(s.Epsilon, s.Bandwidth, s.Temperature) <= 0 || min(s.Eta, s.Tau) < 0 || s.Epsilon > 1 {
		errs = append(errs, errors.New("its settings are out of range"))
	}
	if p.Image != nil {
		errs = append(errs, p.Image.Validate())
	}
	if p.Forecast != nil {
		errs = append(errs, p.Forecast.Validate(model))
	} else if p.Calibrations[PromptCalibration] != nil {
		errs = append(errs, errors.New("it calibrates a forecast that it lacks"))
	}
	for _, c := range event.Cases {
		for _, hint := range append(slices.Clone(detect.Hints), nil) {
			if calibration := p.Calibrations[Name(c, hint)]; calibration != nil {
				errs = append(errs, p.Detectors[c].Validate(c, model))
			}
		}
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("the profile is damaged: %w", err)
	}
	return nil
}

// Thresholds holds each calibration's threshold by app. The empty app stands for all others.
type Thresholds map[string]map[string]float64

// AtRate returns the thresholds for a false-alarm rate, and the profile without those calibrations
// for hints that have too few good answers to guarantee it. Their events get the plain calibration.
// Those for media go likewise, so that they can't stop a daemon which sees none. Their events are unchecked.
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
		if err != nil && (hinted && p.Calibrations[plain] != nil || slices.Contains(event.Modalities, event.Modality(name))) {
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

// For returns a calibration's threshold for an app.
func (t Thresholds) For(calibration, app string) float64 {
	if threshold, own := t[calibration][app]; own {
		return threshold
	}
	return t[calibration][""]
}

//go:embed builtin/*.json
var builtIn embed.FS

// BuiltIn returns the shipped profile for the checkpoint.
func BuiltIn(model infer.Info) (*Profile, error) {
	files, err := fs.Glob(builtIn, "builtin/*.json")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		data, err := builtIn.ReadFile(file)
		if err != nil {
			return nil, err
		}
		p, err := Parse(data)
		if err != nil {
			return nil, err
		}
		if p.Weights == model.Weights {
			return p, p.Fits(model)
		}
	}
	return nil, fmt.Errorf("no built-in profile fits %s: make one with candor calibrate, and give it as --profile", model.Name)
}

//go:embed builtin/media/profile.json
var builtInMedia []byte

// WithBuiltInMedia returns the profile with the shipped detector and calibration of each modality that it lacks.
func (p *Profile) WithBuiltInMedia() (*Profile, error) {
	shipped, err := Parse(builtInMedia)
	if err != nil {
		return nil, err
	}
	whole := *p
	whole.Calibrations = map[string]*Calibration{}
	maps.Copy(whole.Calibrations, p.Calibrations)
	if name := string(event.ImageModality); p.Image == nil {
		whole.Image, whole.Calibrations[name] = shipped.Image, shipped.Calibrations[name]
	}
	if name := string(event.AudioModality); p.Audio == nil {
		whole.Audio, whole.Calibrations[name] = shipped.Audio, shipped.Calibrations[name]
	}
	return &whole, nil
}
