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
	"regexp"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/detect"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Format is the version of the file format. A change to what a field or a feature means needs a new version and a migration.
const Format = 3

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
	// Checker is the ID of the claim checker's fit that the context's detector and calibrations were fitted with.
	// They are used only with that one. Format 1 had none.
	Checker string `json:"checker,omitempty"`
	// CheckerAdapter, if set, was tuned on a user's labels.
	// It replaces some of the Checker's matrices for the answers that those calibrations apply to.
	CheckerAdapter infer.Adapter `json:"checker_adapter,omitempty"`
	// Image and Audio belong to the image and speech models, whatever the replay model. Without them, the built-in ones serve.
	Image *media.ImageDetector `json:"image,omitempty"`
	Audio *media.AudioDetector `json:"audio,omitempty"`
	// Calibrations are named by their case or modality, followed by the Hint that they use, if any.
	Calibrations map[string]*Calibration `json:"calibrations"`
}

// PromptCalibration names the calibration of the Forecast.
const PromptCalibration = "prompt"

// Parse reads a profile.
func Parse(data []byte) (*Profile, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil || version.Format == 0 {
		return nil, errors.New("this is not a Candor profile, or it is cut short")
	}
	if version.Format > Format {
		return nil, fmt.Errorf("the profile has format %d and this Candor reads format %d: upgrade Candor", version.Format, Format)
	}
	p := &Profile{ID: fmt.Sprintf("%.6x", sha256.Sum256(data))}
	if err := json.Unmarshal(data, p); err != nil {
		return nil, fmt.Errorf("the profile is damaged: %w", event.Explain(err))
	}
	if p.Format == 1 {
		p.migrateFormat1()
	}
	p.Format = Format // Format 2 differs only in holding its adapter as one string, which infer.Adapter reads.
	return p, nil
}

// migrateFormat1 fills in the apps that each calibration covers, which format 1 did not record.
// One that was fitted on a user's own labels goes on applying to every app.
func (p *Profile) migrateFormat1() {
	// These are the sources of the built-in profiles of that format, and of the labels that calibrate made up.
	notUsers := regexp.MustCompile(`^(?:popqa|(?:open)?triviaqa|webquestions|lre-relations|` +
		`evouna-..|answers by \d+M|built-in|unlabelled traffic)$`)
	for name, calibration := range p.Calibrations {
		if c, _, _ := strings.Cut(name, "+"); calibration == nil || event.Case(c) != event.Own && event.Case(c) != event.StandIn {
			continue
		}
		for source := range calibration.Good {
			if !notUsers.MatchString(source) {
				calibration.Covers = []string{EveryApp}
			}
		}
	}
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

//go:embed builtin/*.json
var builtIn embed.FS

// ErrNoBuiltIn says that no shipped profile was fitted for a checkpoint.
var ErrNoBuiltIn = errors.New("no built-in profile fits the model")

// BuiltIn returns the shipped profile for the checkpoint.
func BuiltIn(model infer.Info) (*Profile, error) {
	p, err := findBuiltIn(func(p *Profile) bool { return p.Weights == model.Weights })
	if err != nil {
		return nil, err
	}
	return p, p.Fits(model)
}

// IsBuiltInModel reports whether a profile is shipped for the model of this name.
func IsBuiltInModel(name string) bool {
	_, err := findBuiltIn(func(p *Profile) bool { return p.Model == name })
	return err == nil
}

func findBuiltIn(matches func(*Profile) bool) (*Profile, error) {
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
		if matches(p) {
			return p, nil
		}
	}
	return nil, ErrNoBuiltIn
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

// The names of the claim checkers' own calibrations.
const (
	ClaimsCalibration       = "claims"
	MultilingualCalibration = "claims+multilingual"
)

// ForChecker returns the profile with only what suits a claim checker's fit, and whether anything was left out.
func (p *Profile) ForChecker(id string) (suited *Profile, outdated bool) {
	whole := *p
	whole.Checker, whole.Calibrations, whole.Detectors = id, map[string]*Calibration{}, map[event.Case]*detect.Detector{}
	maps.Copy(whole.Calibrations, p.Calibrations)
	maps.Copy(whole.Detectors, p.Detectors)
	if p.Checker != id {
		whole.CheckerAdapter = nil
		delete(whole.Detectors, event.WithContext)
		whole.DropContextCalibrations()
	}
	return &whole, len(whole.Calibrations) < len(p.Calibrations)
}

func isForContext(calibration string) bool {
	return strings.HasPrefix(calibration, string(event.WithContext))
}

// HasContextCalibrations reports whether the profile was fitted on answers with context.
func (p *Profile) HasContextCalibrations() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(p.Calibrations)), isForContext)
}

// DropContextCalibrations removes the calibrations for answers with context, with any hint or none.
func (p *Profile) DropContextCalibrations() {
	maps.DeleteFunc(p.Calibrations, func(name string, _ *Calibration) bool { return isForContext(name) })
}
