package scoring

import (
	"context"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/profile"
	"candor/stream/event"
)

// chooser is the step between the claim check and the replay. It gives each answer its detector, or says why it will have no risk.
type chooser struct{ *Scorer }

func (c chooser) Gather(_ context.Context, batch []*Item) error {
	for _, item := range batch {
		x := &item.Exchange
		if x.Answer == "" || x.Case == event.WithMedia {
			continue
		}
		if item.Detector, _, _ = c.choose(item); x.Case == event.WithContext {
			x.Reason = c.whyNoRisk(item)
		} else {
			item.noRisk = c.whyNoRisk(item) // It has signals all the same.
		}
		needsReplay := item.noRisk == "" && (x.Case != event.WithContext || item.Detector.Probe != nil) || c.policy.NeedsSignals(x.App)
		item.AwaitsSignals = item.verdictOnly && !needsReplay && x.Reason == ""
	}
	return nil
}

func (s *Scorer) whyNoRisk(item *Item) event.Reason {
	x := &item.Exchange
	switch _, calibration, _ := s.choose(item); {
	case calibration == "" && x.Case != event.WithContext && !profile.JudgedFromMemory(x):
		return event.NoEvidence
	case x.Case != event.WithContext && !slices.Contains(s.Profile.Languages, x.Language):
		return event.UnseenLanguage
	case calibration == "":
		return event.NotCalibrated
	}
	return ""
}

// SamplesWouldGiveRisk reports whether an answer from memory that has no samples would have a risk with some.
func (s *Scorer) SamplesWouldGiveRisk(item Item) bool {
	if item.noRisk != event.NoEvidence || len(item.Exchange.Samples) > 0 {
		return false
	}
	item.Exchange.Samples = []string{item.Exchange.Answer}
	return s.whyNoRisk(&item) == ""
}

// choose returns the detector for an answer without media, the name of its calibration, and the value of that one's hint.
// An answer with context is scored by its claims alone, unless the profile was fitted for it. The name is empty if there is none.
func (s *Scorer) choose(item *Item) (detector *detect.Detector, calibration string, hint float64) {
	x := &item.Exchange
	p := s.ratedFor(x.App)
	calibration, hint = p.Choose(x)
	switch {
	case x.Case == event.WithContext && !item.InEnglish:
		calibration = profile.MultilingualCalibration
	case x.Case == event.WithContext && calibration == "":
		calibration = profile.ClaimsCalibration
		kind := s.Checkers.English.Fit.KindOf(x, len(claims.CheckedIn(item.Claims, true)))
		if own := claimsCalibrationFor(kind); p.Calibrations[own] != nil {
			calibration = own
		}
	default:
		return p.Detectors[x.Case], calibration, hint
	}
	if p.Calibrations[calibration] == nil {
		calibration = ""
	}
	return detect.ClaimsAlone, calibration, 0
}

func claimsCalibrationFor(kind claims.Kind) string {
	return profile.ClaimsCalibration + "+" + string(kind)
}
