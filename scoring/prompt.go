package scoring

import (
	"math"
	"slices"

	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
)

// readPrompt is Read for a prompt that has no response yet.
func (s *Scorer) readPrompt(e event.Event) Scored {
	x := s.Reader.Read(e)
	switch {
	case e.HasMedia():
		x.Reason = event.UnreadMedia
	case !slices.Contains(s.Profile.Languages, x.Language):
		x.Reason = event.UnseenLanguage
	default:
		x.Reason = ""
	}
	return s.begin(e, x)
}

// judgePrompt gives a risk only where the replay model will answer a question of fact from memory. What it doesn't know
// says nothing of another model or of what a context holds, and a request for a poem looks to the forecast like an obscure question.
func (s *Scorer) judgePrompt(scored *Scored, o *observe.Observation) {
	r, probe := &scored.Result, s.Profile.Answerability.Confidence(o)
	if math.IsNaN(probe) {
		r.Status, r.Reason, r.Error = event.Unchecked, event.ReplayFailed, errNotFinite.Error()
		return
	}
	r.Signals = &event.Signals{Probe: probe}
	switch risk, forecast := s.Forecast(o); {
	case !scored.Exchange.Own:
		r.Status, r.Reason = event.Skipped, event.StandInPrompt
	case scored.Exchange.Case != event.Own || !forecast || !text.IsFactQuestion(scored.Exchange.Question):
		r.Status, r.Reason = event.Unchecked, event.NotCalibrated
	default:
		s.conclude(scored, profile.PromptCalibration, risk)
	}
}

// Forecast is the probability, from the prompt alone, that the model's own answer will be wrong, if the profile can tell.
func (s *Scorer) Forecast(o *observe.Observation) (risk float64, ok bool) {
	calibration := s.Profile.Calibrations[profile.PromptCalibration]
	if calibration == nil {
		return 0, false
	}
	return learn.Sigmoid(calibration.Logit(s.Profile.Forecast.Logit(o), 0)), true
}
