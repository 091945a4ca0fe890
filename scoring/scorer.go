// Package scoring turns events into results: it reads each, replays it, and applies a profile to what the model showed.
package scoring

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

// NoteShortened says that the prompt or the context did not fit the model, and part of it was selected.
const NoteShortened = "input_selected"

// Options are the operator's choices.
type Options struct {
	// FalseAlarmRate, unless zero, replaces the profile's.
	FalseAlarmRate float64
	// References holds each app's documents.
	References map[string]*text.Index
	// Aliases are further names by which events call the replay model.
	Aliases []string
	// Trip, if set, decides whether a scored result trips, given the profile's threshold in it.
	Trip func(*event.Result)
	// Senses read images and recordings. Without them, an event that has any is unchecked.
	Senses media.Senses
}

// Scorer is safe for concurrent use.
type Scorer struct {
	*observe.Observer
	Profile   *profile.Profile
	Reader    exchange.Reader
	Perceiver media.Perceiver

	model      string
	thresholds profile.Thresholds
	trip       func(*event.Result)
}

// New returns a Scorer for a model and a profile that fits it.
func New(model observe.Model, p *profile.Profile, options Options) (*Scorer, error) {
	if err := p.Fits(model.Info()); err != nil {
		return nil, err
	}
	p, err := p.WithBuiltInMedia()
	if err != nil {
		return nil, err
	}
	p, thresholds, err := p.AtRate(cmp.Or(options.FalseAlarmRate, p.FalseAlarmRate))
	if err != nil {
		return nil, err
	}
	observer, err := observe.New(model, p.Settings)
	name := model.Info().Name
	reader := exchange.Reader{ModelNames: append([]string{name, p.Model}, options.Aliases...), References: options.References}
	return &Scorer{observer, p, reader, media.Perceiver{Senses: options.Senses}, name, thresholds, options.Trip}, err
}

// Scored is a result with what lies behind it.
type Scored struct {
	Result   event.Result
	Exchange exchange.Exchange
	Finding  detect.Finding
	// SoundBytes is how much of the answer precedes its first risky span.
	SoundBytes int
	// Observation is the replay of the event's text. With media, it gives some signals and has no say in the risk.
	Observation *observe.Observation
	// Media is set for an event that was scored against images or recordings.
	Media *MediaFinding
}

// Score returns one Scored for each event. That of a prompt alone is a forecast.
func (s *Scorer) Score(ctx context.Context, events []event.Event) ([]Scored, error) {
	scored := make([]Scored, len(events))
	var inputs []observe.Input
	for i, e := range events {
		if e.Unanswered() {
			scored[i] = s.readPrompt(e)
		} else {
			scored[i] = s.Read(e)
		}
		if scored[i].Exchange.Reason == "" {
			inputs = append(inputs, scored[i].Exchange.Input)
		}
	}
	observations, err := s.Observe(ctx, inputs)
	if err != nil {
		return nil, err
	}
	for i := range scored {
		switch {
		case scored[i].Exchange.Reason == event.UnreadMedia && !events[i].Unanswered() && s.Perceiver.Senses != nil:
			if scored[i], err = s.ScoreMedia(ctx, events[i]); err != nil {
				return nil, err
			}
			continue
		case scored[i].Exchange.Reason != "":
			continue
		case events[i].Unanswered():
			s.judgePrompt(&scored[i], &observations[0])
		default:
			s.Judge(&scored[i], &observations[0], events[i].Detail)
		}
		observations = observations[1:]
	}
	return scored, nil
}

// Read does all that needs no model. If the Exchange has a Reason, the Result is final.
func (s *Scorer) Read(e event.Event) Scored {
	x := s.Reader.Read(e)
	if calibration, _ := s.Profile.Choose(&x); x.Reason == "" {
		if !slices.Contains(s.Profile.Languages, x.Language) {
			x.Reason = event.UnseenLanguage
		} else if calibration == "" {
			x.Reason = event.NotCalibrated
		}
	}
	return s.begin(e, x)
}

func (s *Scorer) begin(e event.Event, x exchange.Exchange) Scored {
	result := event.Result{Origin: e.Origin()}
	if x.Reason != "" {
		result = event.Unscored(e, x.Reason, nil)
	}
	result.ReplayModel, result.Profile, result.Notes = s.model, s.Profile.ID, x.Notes
	return Scored{Result: result, Exchange: x}
}

var errNotFinite = errors.New("the model's states are not finite")

// Judge completes what Read began, given the observation of its Exchange.
func (s *Scorer) Judge(scored *Scored, o *observe.Observation, detail bool) {
	x, r := &scored.Exchange, &scored.Result
	if len(o.Tokens) == 0 { // The vocabulary has no token for any of the answer.
		r.Status, r.Reason = event.Unchecked, event.UnseenLanguage
		return
	}
	detector := s.Profile.Detectors[x.Case]
	scored.Observation, scored.Finding = o, detector.Detect(x, o)
	name, hint := s.Profile.Choose(x)
	risk := learn.Sigmoid(s.Profile.Calibrations[name].Logit(scored.Finding.Score, hint))
	signals := s.signals(o)
	if math.IsNaN(risk + signals.Probe + signals.DSem + signals.Energy + signals.Entropy) {
		r.Status, r.Reason, r.Error = event.Unchecked, event.ReplayFailed, errNotFinite.Error()
		return
	}
	r.Signals = &signals
	s.conclude(scored, name, risk)
	if o.Shortened {
		r.Notes = append(r.Notes, NoteShortened)
	}
	codePoints := x.CodePoints()
	locate := func(span event.Span) event.Span {
		span.Start, span.End = codePoints(span.Start, span.End)
		return span
	}
	risks := scored.Finding.TokenRisks(risk)
	r.Spans = []event.Span{}
	for i, span := range scored.Finding.Spans(risks, detector.SpanThreshold, r.Tripped) {
		if i == 0 {
			scored.SoundBytes = span.Start
		}
		r.Spans = append(r.Spans, locate(span))
	}
	if detail {
		r.Decay = o.Decay
		for i, t := range o.Tokens {
			r.Tokens = append(r.Tokens, event.Token{
				Span: locate(event.Span{Start: t.Start, End: t.End, Risk: risks[i]}), DSem: t.DSem, Entropy: t.Entropy,
				Energy: t.Timed.Value, EnergyLower: t.Timed.Lower, EnergyUpper: t.Timed.Upper, Tau: t.Tau,
			})
		}
	}
}

func (s *Scorer) conclude(scored *Scored, calibration string, risk float64) {
	r := &scored.Result
	threshold := s.thresholds.For(calibration, r.App)
	r.Status, r.Case, r.Calibration = event.Scored, scored.Exchange.Case, calibration
	r.Risk, r.Threshold, r.Tripped = &risk, &threshold, risk > threshold
	if s.trip != nil {
		s.trip(r)
	}
}

func (s *Scorer) signals(o *observe.Observation) event.Signals {
	return event.Signals{
		Probe:       s.Profile.Answerability.Confidence(o),
		DSem:        o.MeanOf(func(t *observe.Token) float64 { return t.DSem }),
		Energy:      o.MeanOf(func(t *observe.Token) float64 { return t.Energy.Value }),
		EnergyLower: o.MeanOf(func(t *observe.Token) float64 { return t.Energy.Lower }),
		EnergyUpper: o.MeanOf(func(t *observe.Token) float64 { return t.Energy.Upper }),
		Entropy:     o.MeanOf(func(t *observe.Token) float64 { return t.Entropy }),
		MaxProb:     o.MeanOf(func(t *observe.Token) float64 { return t.MaxProb }),
		Margin:      o.MeanOf(func(t *observe.Token) float64 { return t.Margin }),
	}
}
