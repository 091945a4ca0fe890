package calibrate

import (
	"context"

	"candor/scoring/claims"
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
		if e := b.example(row); e.Exchange.Reason == "" && e.Exchange.Case == event.WithContext && claims.InEnglish(e.Exchange) {
			traffic = append(traffic, e)
		}
	}
	traffic, err := b.checkClaims(ctx, traffic, false)
	if err != nil {
		return err
	}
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
	p.DropContextCalibrations()
	p.Detectors[event.WithContext], p.CheckerAdapter = detect.ClaimsAlone, nil
	options.priors = b.priorsOf(p)
	scored := score(detect.ClaimsAlone, traffic)
	calibrate(p, string(event.WithContext), nil, scored, scored, options)
	return nil
}
