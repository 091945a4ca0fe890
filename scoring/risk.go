package scoring

import (
	"errors"
	"math"
	"slices"
	"strings"

	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

var errNotFinite = errors.New("the model's states are not finite")

// conclude turns an item's findings into its event's result.
func (s *Scorer) conclude(e event.Event, item *Item) (Scored, error) {
	scored := Scored{Item: *item, scorer: s, event: e, gathered: item, Result: event.Result{
		Origin: e.Origin(), ReplayModel: s.model, Profile: s.Profile.ID, Notes: slices.Clone(item.Exchange.Notes),
		References: item.Exchange.ReferencesDigest(),
	}}
	var err error
	switch {
	case item.Exchange.Reason != "":
	case e.Unanswered():
		s.concludePrompt(&scored)
	case item.Exchange.Case == event.WithMedia:
		err = scored.absorb(s.concludeMedia(&scored, e.Detail))
	case item.noRisk != "":
		s.concludeSignals(&scored, e.Detail)
	default:
		s.concludeText(&scored, e.Detail)
	}
	r := &scored.Result
	if reason := scored.Exchange.Reason; reason != "" {
		r.Status, r.Reason = reason.Status(), reason
	}
	if scored.cause != nil {
		r.Error = scored.cause.Error()
	}
	if e.Detail {
		r.Transcript = item.transcript
	}
	if item.spokenPrompt {
		r.Notes = append(r.Notes, NoteSpokenPrompt)
	}
	if item.calls != nil {
		s.concludeCalls(&scored)
	}
	return scored, err
}

// RiskOf fuses and calibrates features as it would an item's own.
func (s *Scorer) RiskOf(item *Item, features map[string]float64) float64 {
	detector, calibration, hint := s.choose(item)
	return s.calibrate(calibration, detector.Score(features), hint)
}

// Passes reports whether an answer's score, by the detector that applies to it, takes it past the profile's threshold.
func (s *Scorer) Passes(item *Item, scoreBy func(*detect.Detector) float64) bool {
	detector, calibration, hint := s.choose(item)
	return calibration != "" && s.calibrate(calibration, scoreBy(detector), hint) > s.fittedThreshold(item, calibration)
}

func (s *Scorer) fittedThreshold(item *Item, calibration string) float64 {
	app := item.Exchange.App
	return max(s.ratedFor(app).thresholds.For(calibration, app), item.leastThreshold)
}

// calibrate turns a score into the probability that the answer is wrong.
func (s *Scorer) calibrate(calibration string, score, hint float64) float64 {
	return learn.Sigmoid(s.Profile.Calibrations[calibration].Logit(score, hint))
}

// textRisk returns the risk of an answer without media, and the name of its calibration. It fails if a number is not finite.
func (s *Scorer) textRisk(item *Item) (calibration string, risk float64, err error) {
	if item.Exchange.Case == event.WithContext {
		s.decideByWorstLanguage(item)
	}
	_, calibration, _ = s.choose(item)
	risk = s.RiskOf(item, item.Features)
	if math.IsNaN(risk) || !item.AwaitsSignals && !finite(s.signals(item.Observation)) {
		err = errNotFinite
	}
	return calibration, risk, err
}

func finite(s *event.Signals) bool { return !math.IsNaN(s.Probe + s.DSem + s.Energy + s.Entropy) }

// setRisk makes a result scored, and has the policy decide whether it trips. Its signals, if any, must be set.
func (s *Scorer) setRisk(scored *Scored, calibration string, risk float64) {
	r := &scored.Result
	r.Status, r.Case, r.Calibration = event.Scored, scored.Exchange.Case, calibration
	r.Risk, r.Threshold = &risk, new(s.fittedThreshold(&scored.Item, calibration))
	s.policy.Trip(r)
}

// concludeSignals leaves an answer unchecked, with signals that the policy may trip it by.
func (s *Scorer) concludeSignals(scored *Scored, detail bool) {
	if scored.AwaitsSignals {
		scored.Exchange.Reason, scored.Result.Case = scored.noRisk, scored.Exchange.Case
		return
	}
	signals := s.signals(scored.Observation)
	if !finite(signals) {
		scored.Exchange.Reason, scored.cause = event.ReplayFailed, errNotFinite
		return
	}
	scored.Exchange.Reason, scored.Result.Case, scored.Result.Signals = scored.noRisk, scored.Exchange.Case, signals
	s.policy.Trip(&scored.Result)
	if detail {
		scored.addTrajectory(make([]float64, len(scored.Observation.Tokens)))
	}
}

func (s *Scorer) concludeText(scored *Scored, detail bool) {
	r, o := &scored.Result, scored.Observation
	calibration, risk, err := s.textRisk(&scored.Item)
	if err != nil {
		scored.Exchange.Reason, scored.cause = event.ReplayFailed, err
		return
	}
	if !scored.AwaitsSignals {
		s.setSignals(r, o)
	}
	s.setRisk(scored, calibration, risk)
	locate := scored.locator()
	var spans []event.Span
	var risks []float64
	if scored.Exchange.Case == event.WithContext {
		decided := s.concludeClaims(scored, locate)
		if spans = doubted(decided); detail {
			risks = tokenRisks(o.Tokens, decided)
		}
	} else {
		risks = scored.Finding.TokenRisks(risk)
		spans = scored.Finding.Spans(risks, scored.Detector.SpanThreshold, r.Tripped)
	}
	r.Spans = []event.Span{}
	if len(spans) > 0 {
		scored.SoundBytes = soundBytes(&scored.Exchange, spans[0])
	}
	for _, span := range spans {
		r.Spans = append(r.Spans, locate(span))
	}
	if detail {
		scored.addTrajectory(risks)
	}
}

// soundBytes returns how much of an answer a revision may keep. A claim in doubt is kept up to its first word that the evidence lacks,
// which gives a small model the start of a sentence to finish.
func soundBytes(x *exchange.Exchange, first event.Span) int {
	known := text.SetOf(text.Terms(strings.Join(x.Evidence, "\n")))
	for _, word := range text.Words(x.Answer[first.Start:first.End]) {
		if len(x.Evidence) > 0 && !word.Function && !known[word.Term] {
			return first.Start + word.Start
		}
	}
	return first.Start
}

// addTrajectory adds each token's signals, with its risk.
func (s *Scored) addTrajectory(risks []float64) {
	r, o, locate := &s.Result, s.Observation, s.locator()
	r.Decay = o.Decay
	for i, t := range o.Tokens {
		r.Tokens = append(r.Tokens, event.Token{
			Span: locate(event.Span{Start: t.Start, End: t.End, Risk: risks[i]}), DSem: t.DSem, Entropy: t.Entropy,
			Energy: t.Timed.Value, EnergyLower: t.Timed.Lower, EnergyUpper: t.Timed.Upper, Tau: t.Tau,
		})
	}
}

// locator returns a function from a span in bytes of the answer to the same in code points of the response.
func (it *Item) locator() func(event.Span) event.Span {
	codePoints := it.Exchange.CodePoints()
	return func(span event.Span) event.Span {
		span.Start, span.End = codePoints(span.Start, span.End)
		return span
	}
}

// concludePrompt gives a risk only where the replay model will answer a question of fact from memory. What it doesn't know
// says nothing of another model or of what a context holds, and a request for a poem looks to the forecast like an obscure question.
func (s *Scorer) concludePrompt(scored *Scored) {
	x, probe := &scored.Exchange, s.Profile.Answerability.Confidence(scored.Observation)
	if math.IsNaN(probe) {
		x.Reason, scored.cause = event.ReplayFailed, errNotFinite
		return
	}
	scored.Result.Signals = &event.Signals{Probe: probe}
	keepsRate := s.ratedFor(x.App).Calibrations[profile.PromptCalibration] != nil
	switch risk, fitted := s.Forecast(scored.Observation); {
	case !x.Own:
		x.Reason = event.StandInPrompt
	case x.Case != event.Own || !fitted || !keepsRate || !text.IsFactQuestion(x.Question):
		x.Reason = event.NotCalibrated
	default:
		s.setRisk(scored, profile.PromptCalibration, risk)
	}
}

// Forecast is the probability, from the prompt alone, that the model's own answer will be wrong, if the profile can tell.
func (s *Scorer) Forecast(o *observe.Observation) (risk float64, ok bool) {
	if s.Profile.Calibrations[profile.PromptCalibration] == nil {
		return 0, false
	}
	return s.calibrate(profile.PromptCalibration, s.Profile.Forecast.Logit(o), 0), true
}

func (s *Scorer) setSignals(r *event.Result, o *observe.Observation) {
	if r.Signals = s.signals(o); o.Shortened && r.Status != event.Unchecked {
		r.Notes = append(slices.Clip(r.Notes), NoteShortened)
	}
}

func (s *Scorer) signals(o *observe.Observation) *event.Signals {
	return &event.Signals{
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
