package scoring

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/stream/event"
)

// NoteSpokenPrompt says that the recording was the question, and not evidence for the answer.
const NoteSpokenPrompt = "prompt_from_audio"

// MediaFinding is what lies behind the result of an event with media.
type MediaFinding struct {
	*media.Percept
	Geometry *media.Geometry
}

// verdict is one check of one part of an answer. Its spans are in bytes of the answer.
type verdict struct {
	calibration     string
	risk, threshold float64
	spans           []event.Span
}

func (v verdict) fails() bool { return v.risk > v.threshold }

func byMargin(a, b verdict) int { return cmp.Compare(a.risk-a.threshold, b.risk-b.threshold) }

// ScoreMedia scores an answer against its images, recordings and context.
func (s *Scorer) ScoreMedia(ctx context.Context, e event.Event) (Scored, error) {
	scored := s.begin(e, s.Reader.ReadWithMedia(e))
	if scored.Exchange.Reason != "" {
		return scored, nil
	}
	err := s.judgeMedia(ctx, &scored, e)
	if refusal, refused := errors.AsType[media.Refusal](err); refused {
		scored.Exchange.Reason = refusal.Reason
		scored.Result.Status, scored.Result.Reason, scored.Result.Error = event.Unchecked, refusal.Reason, refusal.Error()
		return scored, nil
	}
	return scored, err
}

func (s *Scorer) judgeMedia(ctx context.Context, scored *Scored, e event.Event) error {
	percept, err := s.Perceiver.Perceive(ctx, e.Media(), &scored.Exchange)
	if err != nil {
		return err
	}
	if scored.Exchange.Question == "" && percept.AnswersSpeech() {
		return s.judgeSpokenPrompt(ctx, scored, e, percept.Speech.Transcript)
	}
	if err := s.calibratedFor(percept); err != nil {
		return err
	}
	checks := map[event.Modality][]verdict{}
	var parts []verdict
	var disagree []event.Modality
	for _, part := range percept.Parts {
		var verdicts []verdict
		var checked []event.Modality
		for _, modality := range part.Against {
			some, err := s.check(ctx, scored, percept, part, modality)
			if err != nil {
				return err
			}
			if len(some) > 0 {
				checks[modality], checked = append(checks[modality], some...), append(checked, modality)
				verdicts = append(verdicts, slices.MaxFunc(some, byMargin))
			}
		}
		if len(verdicts) > 0 {
			if parts = append(parts, slices.MinFunc(verdicts, byMargin)); parts[len(parts)-1].fails() {
				disagree = append(disagree, checked...)
			}
		}
	}
	if len(parts) == 0 {
		return media.Refuse(event.NotCalibrated, "the response holds nothing that its media could confirm, such as only a yes, a denial or a count")
	}
	if err := s.measure(ctx, scored, percept, e.Detail); err != nil {
		return err
	}
	s.report(scored, parts, checks, disagree)
	return nil
}

// judgeSpokenPrompt scores the event that has the recording's words in its place.
func (s *Scorer) judgeSpokenPrompt(ctx context.Context, scored *Scored, e event.Event, transcript string) error {
	files, generator := e.Media(), e.Model
	e.Prompt, e.Model, e.Image, e.Audio, e.Messages = transcript, "", nil, nil, slices.Clone(e.Messages)
	for i := range e.Messages {
		e.Messages[i].Content.Media = nil
	}
	for _, file := range files {
		if file.Modality == event.ImageModality {
			e.Image = append(e.Image, file.Source)
		}
	}
	written, err := s.Score(ctx, []event.Event{e})
	if err != nil {
		return err
	}
	*scored = written[0]
	scored.Result.Model, scored.Result.Notes = generator, append(scored.Result.Notes, NoteSpokenPrompt)
	return nil
}

func (s *Scorer) calibratedFor(p *media.Percept) error {
	for _, models := range [][2]infer.Checkpoint{{p.Sight, s.Profile.Image.Model}, {p.Witness, s.Profile.Image.Witness}, {p.Hearing, s.Profile.Audio.Model}} {
		if used, fitted := models[0], models[1]; used.Weights != "" && used.Weights != fitted.Weights {
			return media.Refuse(event.NotCalibrated, "the profile was fitted for %s, not for the weights of %s: run candor calibrate", fitted.Name, used.Name)
		}
	}
	for _, modality := range []event.Modality{event.ImageModality, event.AudioModality} {
		if p.Evidence[modality] != nil && s.Profile.Calibrations[string(modality)] == nil {
			return media.Refuse(event.NotCalibrated, "the %s calibration has too few good answers for this false-alarm rate: run candor calibrate", modality)
		}
	}
	return nil
}

// check returns the verdicts of one modality on one part, which may be none.
func (s *Scorer) check(ctx context.Context, scored *Scored, p *media.Percept, part media.Part, modality event.Modality) ([]verdict, error) {
	var verdicts []verdict
	var passages []string
	switch modality {
	case event.ImageModality:
		if doubts := s.Profile.Image.Judge(p, part); len(doubts) > 0 {
			verdicts = append(verdicts, s.weigh(scored.Result.Origin, modality, media.Pooled(doubts), doubts))
		}
	case event.AudioModality:
		doubts, paraphrase := p.Speech.Judge(scored.Exchange.Question, p.Answer, part)
		if len(doubts) > 0 {
			verdicts = append(verdicts, s.weigh(scored.Result.Origin, modality, media.Worst(doubts), doubts))
		}
		if paraphrase {
			passages = []string{"In the audio recording, the speaker says: " + p.Speech.Transcript}
		}
	default:
		passages = scored.Exchange.Evidence
	}
	if passages == nil {
		return verdicts, nil
	}
	said := p.Answer[part.Start:part.End]
	read, err := s.Score(ctx, []event.Event{{App: scored.Result.App, Prompt: scored.Exchange.Question, Context: passages, Response: &said}})
	if err != nil {
		return nil, err
	}
	r, runes := read[0].Result, []rune(said)
	switch r.Status {
	case event.Skipped:
		return verdicts, nil
	case event.Unchecked:
		return nil, media.Refuse(r.Reason, "the response could not be checked against the words of its %s", modality)
	}
	for i, span := range r.Spans {
		r.Spans[i].Start, r.Spans[i].End = part.Start+len(string(runes[:span.Start])), part.Start+len(string(runes[:span.End]))
	}
	return append(verdicts, verdict{r.Calibration, *r.Risk, *r.Threshold, r.Spans}), nil
}

// weigh calibrates a score, and holds it to the threshold that the app's policy would.
func (s *Scorer) weigh(origin event.Origin, modality event.Modality, score float64, doubts []media.Doubt) verdict {
	riskOf := func(score float64) float64 {
		return learn.Sigmoid(s.Profile.Calibrations[string(modality)].Logit(score, 0))
	}
	trial := Scored{Result: event.Result{Origin: origin, Signals: &event.Signals{}}}
	s.conclude(&trial, string(modality), riskOf(score))
	v := verdict{calibration: string(modality), risk: riskOf(score), threshold: *trial.Result.Threshold}
	for _, doubt := range doubts {
		if risk := riskOf(doubt.Score); risk > v.threshold {
			v.spans = append(v.spans, event.Span{Start: doubt.Start, End: doubt.End, Risk: risk})
		}
	}
	return v
}

// measure sets the signals: the multimodal ones, and the others from a replay of the text.
func (s *Scorer) measure(ctx context.Context, scored *Scored, p *media.Percept, detail bool) error {
	geometry, err := s.Profile.Image.Geometry(p, media.Settings)
	if err != nil {
		return err
	}
	observations, err := s.Cached(ctx, s.Perceiver.Cache, []observe.Input{scored.Exchange.Input}, func(int) {})
	if err != nil {
		return err
	}
	signals := s.signals(&observations[0])
	signals.DSem, signals.ResidualEnergy = geometry.DSem, geometry.Residual
	signals.Energy, signals.EnergyLower, signals.EnergyUpper = geometry.Energy.Value, geometry.Energy.Lower, geometry.Energy.Upper
	if math.IsNaN(signals.Probe + signals.Entropy + signals.Energy + signals.ResidualEnergy) {
		return errNotFinite
	}
	scored.Result.Signals, scored.Observation, scored.Media = &signals, &observations[0], &MediaFinding{p, geometry}
	if detail {
		scored.Result.Decay = geometry.Decay.Mean()
	}
	return nil
}

// report gives the answer the verdict of its worst part.
func (s *Scorer) report(scored *Scored, parts []verdict, checks map[event.Modality][]verdict, disagree []event.Modality) {
	r, worst := &scored.Result, slices.MaxFunc(parts, byMargin)
	for _, modality := range event.Modalities {
		if len(checks[modality]) == 0 {
			continue
		}
		v, m := slices.MaxFunc(checks[modality], byMargin), scored.Media.Geometry.ByModality[modality]
		r.Modalities = append(r.Modalities, event.ModalityScore{
			Modality: modality, Risk: v.risk, Threshold: v.threshold, Cosine: m.Cosine, DSem: m.DSem, Energy: m.Energy.Value,
		})
		if slices.Contains(disagree, modality) {
			r.Disagrees = append(r.Disagrees, modality)
		}
	}
	s.conclude(scored, worst.calibration, worst.risk)
	r.Spans = []event.Span{}
	codePoints := scored.Exchange.CodePoints()
	for _, v := range parts {
		for _, span := range v.spans {
			if span.Start, span.End = codePoints(span.Start, span.End); v.fails() {
				r.Spans = append(r.Spans, span)
			}
		}
	}
}
