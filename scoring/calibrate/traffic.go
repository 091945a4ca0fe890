package calibrate

import (
	"context"
	"slices"

	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/event"
)

// thresholdFromTraffic sets the claim check's threshold on unlabelled answers as if all were good, which can only err towards fewer alarms.
func (b Bench) thresholdFromTraffic(ctx context.Context, p *profile.Profile, rows []event.Labelled, options Options) error {
	var traffic []example
	for _, row := range rows {
		row.Hallucinated = nil
		traffic = append(traffic, b.example(row))
	}
	traffic, err := b.checkClaims(ctx, traffic, false)
	if err != nil {
		return err
	}
	traffic = slices.DeleteFunc(traffic, func(e example) bool {
		return e.Exchange.Reason != "" || e.Exchange.Case != event.WithContext || !e.item.InEnglish
	})
	if unused := len(rows) - len(traffic); unused > 0 {
		options.Report("left out %d rows: without labels, only claims with context in English are of use", unused)
	}
	if err := enoughFor(b.Scorer.Checkers.English.Fit.Calibration, traffic, traffic, traffic, options); err != nil {
		if options.Base != nil {
			return err
		}
		if len(traffic) > 0 {
			options.Report("answers with context keep the claim check's own threshold: a new one takes %d of them",
				learn.NegativesNeeded(options.FalseAlarmRate))
		}
		return nil
	}
	*p = *b.withEnglishChecker(p)
	p.DropContextCalibrations()
	p.Detectors[event.WithContext], p.CheckerAdapter = detect.ClaimsAlone, nil
	options.priors = b.priorsOf(p)
	scored := score(detect.ClaimsAlone, traffic)
	calibrate(p, string(event.WithContext), nil, scored, scored, options)
	return nil
}
