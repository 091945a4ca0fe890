package scoring

import (
	"candor/scoring/learn"
	"candor/stream/event"
)

// Fitted reports whether risks on a scale came from this scorer's profile and checkers, so that its thresholds apply to them.
func (s *Scorer) Fitted(scale event.Scale) bool {
	sameChecker := scale.Checker == "" || scale.Checker == s.Checkers.English.Fit.ID || scale.Checker == s.Checkers.OtherLanguages.ID ||
		s.profileChecker != nil && scale.Checker == s.profileChecker.Fit.ID
	return sameChecker && scale.Profile == s.Profile.ID && s.Profile.Calibrations[scale.Calibration] != nil
}

// ThresholdAt returns the threshold that a false-alarm rate would set on a Fitted scale. It fails if too few good answers were fitted.
func (s *Scorer) ThresholdAt(scale event.Scale, rate float64) (float64, error) {
	calibration := s.Profile.Calibrations[scale.Calibration]
	threshold, err := calibration.Threshold(rate)
	if good, own := calibration.Apps[scale.App]; own {
		threshold, err = learn.Threshold(good, rate)
	}
	app := scale.App
	if _, listed := s.byApp[app]; !listed {
		app = ""
	}
	if err != nil || !scale.Judged || s.judges[app] == nil {
		return threshold, err
	}
	least, err := s.judges[app].Threshold(rate)
	return max(threshold, least), err
}
