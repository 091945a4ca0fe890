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
	"fmt"
	"log/slog"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/judge"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

// Notes that scoring adds to those of package exchange.
const (
	// NoteShortened says that the prompt, the context or the answer did not fit the replay, and part of it was selected.
	NoteShortened = "input_selected"
	// NoteSpokenPrompt says that the recording was the question, and not evidence for the answer.
	NoteSpokenPrompt = "prompt_from_audio"
	// NoteSearched says that the evidence was too long for the claim check to read whole, and was searched for each claim.
	NoteSearched = "evidence_searched"
	// NoteCodeUnchecked says that the answer has code, and NoteLanguageUnchecked a sentence in a language that no checker reads.
	NoteCodeUnchecked     = "code_unchecked"
	NoteLanguageUnchecked = "language_unchecked"
	// NoteNoSignals says that the replay was left until after the verdict, and then failed or had no time.
	NoteNoSignals = "signals_missing"
	// NoteOutdated says that the profile's calibration for context was fitted without this claim checker, and was not used.
	NoteOutdated = "profile_needs_refit"
)

// Policy decides what trips. Package alerts/policy implements it.
type Policy interface {
	// Threshold returns the risk above which an app's answers trip, given the profile's.
	Threshold(app string, fitted float64) float64
	// FalseAlarmRates returns the rate of each app, or 0 for the profile's. The empty app stands for all others.
	FalseAlarmRates() map[string]float64
	// DocumentsOnly reports whether all of an app's claims must rest on its documents, general knowledge too.
	DocumentsOnly(app string) bool
	// NeedsSignals reports whether what an app's users are shown depends on the signals.
	NeedsSignals(app string) bool
	// Trip sets Tripped and TrippedBy in a result that has a risk or signals.
	// If it has a risk, it holds the profile's Threshold, which Trip may replace.
	Trip(*event.Result)
}

// Options are the operator's choices.
type Options struct {
	// Policy and Checkers are required.
	Policy   Policy
	Checkers *claims.Checkers
	// References holds each app's documents.
	References map[string]*text.Index
	// Judges has the fit of each app's judge. The empty app stands for all that the Policy does not list.
	Judges map[string]*judge.Fit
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
	Checkers  *claims.Checkers
	Cache     diskcache.Dir

	// outdated is true if the profile's calibrations for context were left out.
	outdated bool
	// profileChecker, if set, is the one that those calibrations were fitted with.
	profileChecker *claims.Checker
	model          string
	sources        []Source
	judges         map[string]*judge.Fit
	// byApp has what each app's false-alarm rate leaves of the profile. The empty app stands for all others.
	byApp  map[string]rated
	policy Policy
}

// rated is a profile at one false-alarm rate.
type rated struct {
	*profile.Profile
	thresholds profile.Thresholds
	judge      Weighing
}

func (s *Scorer) ratedFor(app string) rated {
	if own, set := s.byApp[app]; set {
		return own
	}
	return s.byApp[""]
}

// New returns a Scorer for a model and a profile that fits it.
// With a nil profile it can't Score, but its Reader, Observer and Perceiver serve to fit one.
func New(ctx context.Context, model observe.Model, p *profile.Profile, options Options) (*Scorer, error) {
	if options.Policy == nil || options.Checkers == nil {
		return nil, errors.New("the scorer needs a policy and claim checkers")
	}
	name := model.Info().Name
	s := &Scorer{
		Reader:    exchange.Reader{ModelNames: append([]string{name}, options.Aliases...), References: options.References},
		Perceiver: media.Perceiver{Models: options.MediaModels, Cache: options.Cache},
		Checkers:  options.Checkers,
		Cache:     options.Cache,
		model:     name,
		judges:    options.Judges,
		policy:    options.Policy,
	}
	settings := observe.DefaultSettings
	var err error
	if p != nil {
		if err := s.setProfile(ctx, p, model.Info(), options.Judges); err != nil {
			return nil, err
		}
		settings, s.Reader.ModelNames = p.Settings, append(s.Reader.ModelNames, p.Model)
	}
	if s.Observer, err = observe.New(model, settings); err != nil {
		return nil, err
	}
	s.sources = []Source{
		mediaSource{s.Perceiver, s.ratedFor},
		claimSource{s.Checkers, s.policy, s.checkerFor},
		chooser{s},
		sampleSource{},
		replaySource{s.Observer, s.Cache},
	}
	return s, nil
}

// setProfile adds the built-in calibrations for media and claims to p, and finds each app's thresholds.
func (s *Scorer) setProfile(ctx context.Context, p *profile.Profile, model infer.Info, judges map[string]*judge.Fit) error {
	if err := p.Fits(model); err != nil {
		return err
	}
	p, err := p.WithBuiltInMedia()
	if err != nil {
		return err
	}
	english := s.Checkers.English.Fit
	if p.HasContextCalibrations() {
		if s.profileChecker, err = s.Checkers.OfProfile(ctx, p.Checker, p.CheckerAdapter); err != nil {
			return fmt.Errorf("the profile's claim checker: %w", err)
		}
	}
	p, s.outdated = p.ForChecker(cmp.Or(s.profileChecker, s.Checkers.English).Fit.ID)
	p.Calibrations[profile.ClaimsCalibration] = english.Calibration
	for kind, calibration := range english.ByKind {
		p.Calibrations[claimsCalibrationFor(kind)] = calibration
	}
	if english.Calls != nil {
		p.Calibrations[callsCalibration] = english.Calls.Calibration
	}
	p.Calibrations[profile.MultilingualCalibration] = s.Checkers.OtherLanguages.Calibration
	s.Profile, s.byApp = p, map[string]rated{}
	rates := s.policy.FalseAlarmRates()
	for app, rate := range rates {
		rate = cmp.Or(rate, p.FalseAlarmRate)
		var at rated
		if at.Profile, at.thresholds, err = p.AtRateOf(app, rates); err != nil {
			return err
		}
		for name, c := range p.Calibrations {
			if c != nil && len(c.Covers) == 0 && at.Calibrations[name] == nil && rate < p.FalseAlarmRate {
				slog.Warn("a calibration has too few good answers for this false-alarm rate, and is not used",
					"calibration", name, "app", app, "rate", rate)
			}
		}
		if fit := judges[app]; fit != nil {
			at.judge.Weights = fit.Weights
			if at.judge.Threshold, err = fit.Threshold(rate); err != nil {
				return fmt.Errorf("the judge %s: %w", fit.Model, err)
			}
		}
		s.byApp[app] = at
	}
	return nil
}

// Scored is a result with what lies behind it.
type Scored struct {
	Result event.Result
	Item
	// SoundBytes is how much of the answer precedes the first words in doubt.
	SoundBytes int

	// These let it be concluded again, with a judge's opinions.
	scorer   *Scorer
	event    event.Event
	gathered *Item
}

// Request is an event to score.
type Request struct {
	Event event.Event
	// Memo, if set, is shared by the requests for one answer as it grows.
	Memo *claims.Memo
	// VerdictOnly leaves out the replay unless the verdict needs it. AddSignals makes up for that.
	VerdictOnly bool

	// screened is the exchange as the scorer screenedBy has read it.
	screened   *exchange.Exchange
	screenedBy *Scorer
}

// Score returns one Scored for each event, with its signals. That of a prompt alone is a forecast. An error fails the whole batch.
func (s *Scorer) Score(ctx context.Context, events []event.Event) ([]Scored, error) {
	requests := make([]Request, len(events))
	for i, e := range events {
		requests[i].Event = e
	}
	return s.ScoreRequests(ctx, requests)
}

// ScoreRequests is Score with a choice of how.
func (s *Scorer) ScoreRequests(ctx context.Context, requests []Request) ([]Scored, error) {
	if s.Profile == nil {
		return nil, errors.New("the scorer has no profile")
	}
	items := make([]*Item, len(requests))
	err := infer.InParallel(len(requests), func(i int) (err error) {
		r := requests[i]
		if items[i], err = s.read(ctx, r); err != nil {
			return err
		}
		if calls := s.Reader.ReadCalls(r.Event); calls != nil {
			items[i].calls = &Item{Exchange: *calls}
		}
		items[i].memo, items[i].verdictOnly = r.Memo, r.VerdictOnly && !r.Event.Detail && !r.Event.HasMedia()
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, source := range s.sources {
		if err := source.Gather(ctx, pending(items)); err != nil {
			return nil, err
		}
	}
	if err := (callSource{s.Checkers.English}).gather(ctx, items); err != nil {
		return nil, err
	}
	scored := make([]Scored, len(requests))
	err = infer.InParallel(len(requests), func(i int) (err error) {
		scored[i], err = s.conclude(requests[i].Event, items[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	return scored, nil
}
