package scoring

import (
	"cmp"
	"math"
	"slices"

	"candor/scoring/media"
	"candor/stream/event"
)

// check holds one part of an answer against one modality.
type check struct {
	modality event.Modality
	// doubts come from the images or the recordings themselves.
	doubts []media.Doubt
	// text, if set, is the part as an answer to the context or the transcript.
	text *Item
}

// partRisk is the calibrated outcome of a check. Its spans are in bytes of the whole answer.
type partRisk struct {
	calibration     string
	risk, threshold float64
	spans           []event.Span
}

func (p partRisk) unsupported() bool { return p.risk > p.threshold }

func byMargin(a, b partRisk) int { return cmp.Compare(a.risk-a.threshold, b.risk-b.threshold) }

// concludeMedia gives each part the risk of the modality that supports it best, and the answer that of its worst part.
func (s *Scorer) concludeMedia(scored *Scored, detail bool) error {
	r := &scored.Result
	byModality := map[event.Modality][]partRisk{}
	disagrees := map[event.Modality]bool{}
	var parts []partRisk
	for i, part := range scored.Percept.Parts {
		var candidates []partRisk
		var checked []event.Modality
		for _, c := range scored.checks[i] {
			risks, err := s.risksOf(r.App, c, part, scored.Exchange.Answer)
			if err != nil {
				return err
			}
			if len(risks) > 0 {
				worst := slices.MaxFunc(risks, byMargin)
				candidates, checked = append(candidates, worst), append(checked, c.modality)
				byModality[c.modality] = append(byModality[c.modality], worst)
			}
		}
		if len(candidates) == 0 {
			continue
		}
		best := slices.MinFunc(candidates, byMargin)
		parts = append(parts, best)
		for _, modality := range checked {
			disagrees[modality] = disagrees[modality] || best.unsupported()
		}
	}
	if len(parts) == 0 {
		return media.Unchecked(event.NotCalibrated,
			"the response holds nothing that its media could confirm, such as only a yes, a denial or a count")
	}
	if err := s.setMediaSignals(scored, detail); err != nil {
		return err
	}
	for _, modality := range event.Modalities {
		if len(byModality[modality]) == 0 {
			continue
		}
		worst, m := slices.MaxFunc(byModality[modality], byMargin), scored.Geometry.ByModality[modality]
		r.Modalities = append(r.Modalities, event.ModalityScore{
			Modality: modality, Risk: worst.risk, Threshold: worst.threshold, Cosine: m.Cosine, DSem: m.DSem, Energy: m.Energy.Value,
		})
		if disagrees[modality] {
			r.Disagrees = append(r.Disagrees, modality)
		}
	}
	worst := slices.MaxFunc(parts, byMargin)
	s.setRisk(scored, worst.calibration, worst.risk)
	locate := scored.locator()
	r.Spans = []event.Span{}
	for _, part := range parts {
		for _, span := range part.spans {
			r.Spans = append(r.Spans, locate(span))
		}
	}
	return nil
}

// risksOf calibrates what a check found: its doubts, its text, both or neither. Only an unsupported part has spans.
func (s *Scorer) risksOf(app string, c check, part media.Part, answer string) (risks []partRisk, err error) {
	if len(c.doubts) > 0 {
		risks = append(risks, s.doubtRisk(app, c))
	}
	if c.text == nil {
		return risks, nil
	}
	reason := c.text.Exchange.Reason
	if reason == "" {
		risk, err := s.textPartRisk(app, c.text, part, answer)
		if err == nil {
			return append(risks, risk), nil
		}
		reason = event.ReplayFailed
	}
	if reason.Status() == event.Skipped {
		return risks, nil
	}
	return nil, media.Unchecked(reason, "the response could not be checked against the words of its %s", c.modality)
}

func (s *Scorer) newPartRisk(app, calibration string, risk float64) partRisk {
	return partRisk{calibration: calibration, risk: risk, threshold: s.policy.Threshold(app, s.ratedFor(app).thresholds.For(calibration, app))}
}

func (s *Scorer) doubtRisk(app string, c check) partRisk {
	calibration, score := string(c.modality), media.Worst(c.doubts)
	if c.modality == event.ImageModality {
		score = media.Pooled(c.doubts)
	}
	p := s.newPartRisk(app, calibration, s.calibrate(calibration, score, 0))
	for _, doubt := range c.doubts {
		if risk := s.calibrate(calibration, doubt.Score, 0); p.unsupported() && risk > p.threshold {
			p.spans = append(p.spans, event.Span{Start: doubt.Start, End: doubt.End, Risk: risk})
		}
	}
	return p
}

func (s *Scorer) textPartRisk(app string, item *Item, part media.Part, answer string) (partRisk, error) {
	calibration, risk, err := s.textRisk(item)
	p := s.newPartRisk(app, calibration, risk)
	if err != nil || !p.unsupported() {
		return p, err
	}
	locate, runes := item.locator(), []rune(answer[part.Start:part.End])
	for _, span := range doubted(s.claimVerdicts(item, true)) {
		span = locate(span)
		span.Start, span.End = part.Start+len(string(runes[:span.Start])), part.Start+len(string(runes[:span.End]))
		p.spans = append(p.spans, span)
	}
	return p, nil
}

// setMediaSignals takes distortion and energy from the multimodal graph, and the other signals from the replay of the text.
func (s *Scorer) setMediaSignals(scored *Scored, detail bool) error {
	signals, g := s.signals(scored.Observation), scored.Geometry
	signals.DSem, signals.ResidualEnergy = g.DSem, g.Residual
	signals.Energy, signals.EnergyLower, signals.EnergyUpper = g.Energy.Value, g.Energy.Lower, g.Energy.Upper
	if math.IsNaN(signals.Probe + signals.Entropy + signals.Energy + signals.ResidualEnergy) {
		return errNotFinite
	}
	scored.Result.Signals = signals
	if detail {
		scored.Result.Decay = g.Decay.Mean()
	}
	return nil
}
