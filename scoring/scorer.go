// Package scoring turns events into results. Each event goes once, and in one direction, through four steps:
//
//   - read (read.go) makes it an exchange: a question, the evidence and the answer.
//   - gather (sources.go) has each Source add its findings.
//   - fuse (risk.go) weighs the findings into one score.
//   - calibrate (risk.go) turns that into a risk, with the threshold for the false-alarm rate.
//
// The Policy then decides whether the result trips. An answer with media is split into parts, which media.go combines.
package scoring

import (
	"cmp"
	"context"
	"errors"

	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

// Notes that scoring adds to those of package exchange.
const (
	// NoteShortened says that the prompt or the context did not fit the model, and part of it was selected.
	NoteShortened = "input_selected"
	// NoteSpokenPrompt says that the recording was the question, and not evidence for the answer.
	NoteSpokenPrompt = "prompt_from_audio"
)

// Policy decides what trips. Package alerts/policy implements it.
type Policy interface {
	// Threshold returns the risk above which an app's answers trip, given the profile's.
	Threshold(app string, fitted float64) float64
	// Trip sets Tripped, TrippedBy and Threshold in a scored result that holds the profile's threshold.
	Trip(*event.Result)
}

// Options are the operator's choices.
type Options struct {
	// Policy is required.
	Policy Policy
	// FalseAlarmRate, unless zero, replaces the profile's.
	FalseAlarmRate float64
	// References holds each app's documents.
	References map[string]*text.Index
	// Aliases are further names by which events call the replay model.
	Aliases []string
	// MediaModels read images and recordings. Without them, an event that has any is unchecked.
	MediaModels media.Models
	// Cache, if set, keeps the models' outputs on disk, so that a long run can resume.
	Cache diskcache.Dir
}

// Scorer is safe for concurrent use.
type Scorer struct {
	Profile   *profile.Profile
	Reader    exchange.Reader
	Observer  *observe.Observer
	Perceiver media.Perceiver
	Cache     diskcache.Dir

	model      string
	sources    []Source
	thresholds profile.Thresholds
	policy     Policy
}

// New returns a Scorer for a model and a profile that fits it.
// With a nil profile it can't Score, but its Reader, Observer and Perceiver serve to fit one.
func New(model observe.Model, p *profile.Profile, options Options) (*Scorer, error) {
	if options.Policy == nil {
		return nil, errors.New("the scorer needs a policy")
	}
	name := model.Info().Name
	s := &Scorer{
		Reader:    exchange.Reader{ModelNames: append([]string{name}, options.Aliases...), References: options.References},
		Perceiver: media.Perceiver{Models: options.MediaModels, Cache: options.Cache},
		Cache:     options.Cache,
		model:     name,
		policy:    options.Policy,
	}
	settings := observe.DefaultSettings
	var err error
	if p != nil {
		if err := p.Fits(model.Info()); err != nil {
			return nil, err
		}
		if p, err = p.WithBuiltInMedia(); err != nil {
			return nil, err
		}
		if s.Profile, s.thresholds, err = p.AtRate(cmp.Or(options.FalseAlarmRate, p.FalseAlarmRate)); err != nil {
			return nil, err
		}
		settings, s.Reader.ModelNames = p.Settings, append(s.Reader.ModelNames, p.Model)
	}
	if s.Observer, err = observe.New(model, settings); err != nil {
		return nil, err
	}
	s.sources = []Source{
		mediaSource{s.Perceiver, s.Profile},
		replaySource{s.Observer, s.Profile, s.Cache},
	}
	return s, nil
}

// Scored is a result with what lies behind it.
type Scored struct {
	Result event.Result
	Item
	// SoundBytes is how much of the answer precedes its first risky span.
	SoundBytes int
}

// Score returns one Scored for each event. That of a prompt alone is a forecast. An error fails the whole batch.
func (s *Scorer) Score(ctx context.Context, events []event.Event) ([]Scored, error) {
	if s.Profile == nil {
		return nil, errors.New("the scorer has no profile")
	}
	items := make([]*Item, len(events))
	for i, e := range events {
		var err error
		if items[i], err = s.read(ctx, e); err != nil {
			return nil, err
		}
	}
	for _, source := range s.sources {
		if err := source.Gather(ctx, pending(items)); err != nil {
			return nil, err
		}
	}
	scored := make([]Scored, len(events))
	for i, e := range events {
		var err error
		if scored[i], err = s.conclude(e, items[i]); err != nil {
			return nil, err
		}
	}
	return scored, nil
}
