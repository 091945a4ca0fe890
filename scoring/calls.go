package scoring

import (
	"cmp"
	"context"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/profile"
	"candor/stream/event"
)

// callsCalibration is that of a tool call's score, if the checker was fitted on some.
var callsCalibration = claimsCalibrationFor("calls")

// callSource reads each response's tool calls against its conversation.
type callSource struct{ checker *claims.Checker }

// gather is not a Source's, since it also serves the items whose text has nothing to score.
func (c callSource) gather(ctx context.Context, items []*Item) error {
	var parts []claims.Part
	for _, item := range items {
		if item.calls == nil || item.calls.Exchange.Reason != "" {
			continue
		}
		a := claims.NewAnswer(&item.calls.Exchange)
		if len(a.Claims) > claims.MaxCallStatements {
			a.Reason = event.TooLong
			continue
		}
		a.Memo, item.calls.Claims = item.memo, a.Claims
		parts = append(parts, claims.Part{Answer: a, Claims: a.Where(func(*claims.Claim) bool { return true })})
	}
	return c.checker.Check(ctx, parts)
}

// concludeCalls gives each call its verdict. A result whose text has no claim takes the status and the risk of its calls.
func (s *Scorer) concludeCalls(scored *Scored) {
	calls, r := scored.calls, &scored.Result
	x, onlyCalls := &calls.Exchange, r.Status == event.Skipped
	calibration := callsCalibration
	if s.ratedFor(x.App).Calibrations[calibration] == nil || !claims.Acts(x) {
		calibration = profile.ClaimsCalibration
	}
	threshold := s.policy.Threshold(x.App, s.fittedThreshold(&scored.Item, calibration))
	for _, call := range x.Calls {
		decided := event.CallVerdict{Verdict: event.NotChecked}
		if own := claims.Of(call, calls.Claims); len(own) > 0 {
			riskiest := slices.MaxFunc(own, func(a, b claims.Claim) int { return cmp.Compare(a.Logit, b.Logit) })
			risk := s.calibrate(calibration, claims.Score(own), 0)
			decided = event.CallVerdict{Verdict: event.Supported, Risk: risk, Threshold: threshold, Evidence: riskiest.Evidence}
			if risk > threshold {
				decided.Verdict = riskiest.Fault
			}
		}
		r.Calls = append(r.Calls, decided)
	}
	worst := slices.MaxFunc(r.Calls, func(a, b event.CallVerdict) int { return cmp.Compare(a.Risk, b.Risk) })
	switch {
	case onlyCalls && x.Reason != "":
		r.Status, r.Reason, r.Notes = x.Reason.Status(), x.Reason, x.Notes
	case onlyCalls && worst.Verdict.Checked():
		scored.Item = *calls
		scored.Detector = detect.ClaimsAlone
		r.Status, r.Reason, r.Case, r.Calibration = event.Scored, "", event.WithContext, calibration
		r.Risk, r.Threshold, r.Checker, r.Spans = &worst.Risk, &threshold, s.Checkers.English.Fit.ID, []event.Span{}
	}
	if worst.Verdict.InDoubt() {
		r.Tripped, r.TrippedBy = true, append(r.TrippedBy, event.ByToolCall)
	}
}
