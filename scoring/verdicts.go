package scoring

import (
	"cmp"
	"maps"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/observe"
	"candor/stream/event"
)

// decideByWorstLanguage matters for an answer that both checkers read. The claims that are furthest past their own threshold decide.
func (s *Scorer) decideByWorstLanguage(item *Item) {
	if len(claims.CheckedIn(item.Claims, !item.InEnglish)) == 0 {
		return
	}
	margin := func(english bool) float64 {
		item.decideBy(english)
		return logOdds(s.RiskOf(item, item.Features)) - logOdds(s.thresholdOf(item))
	}
	item.decideBy(margin(true) >= margin(false))
}

func (s *Scorer) thresholdOf(item *Item) float64 {
	_, calibration, _ := s.choose(item)
	return s.policy.Threshold(item.Exchange.App, s.fittedThreshold(item, calibration))
}

// claimVerdicts returns an answer's claims, in bytes of it. A claim's risk is the one that the answer would have with no other claim.
// It is in doubt if that passes the threshold, or if the answer trips and it is the riskiest of the claims that decided that.
func (s *Scorer) claimVerdicts(item *Item, trips bool) []event.Claim {
	deciding := claims.CheckedIn(item.Claims, item.InEnglish)
	riskiest := slices.MaxFunc(deciding, func(a, b claims.Claim) int { return cmp.Compare(a.Logit, b.Logit) })
	features, decided := maps.Clone(item.Features), make([]event.Claim, len(item.Claims))
	for _, english := range []bool{true, false} {
		read := *item
		read.InEnglish = english
		detector, calibration, hint := s.choose(&read)
		for i, claim := range item.Claims {
			if claim.English != english {
				continue
			}
			c := &decided[i]
			if c.Start, c.End, c.Verdict = claim.Start, claim.End, verdicts[claim.Standing]; calibration == "" && c.Verdict.Checked() {
				c.Verdict = event.NotChecked
			}
			c.Aside = claim.Standing == claims.Aside
			if !c.Verdict.Checked() {
				continue
			}
			features[detect.ClaimsFeature] = claim.Logit
			c.Risk, c.Evidence, c.Read = s.calibrate(calibration, detector.Score(features), hint), claim.Evidence, claim.Read
			if c.Risk > s.thresholdOf(&read) || trips && english == item.InEnglish && claim.Logit == riskiest.Logit {
				c.Verdict = claim.Fault
			}
		}
	}
	return decided
}

var verdicts = map[claims.Standing]event.Verdict{
	claims.Unread: event.NotChecked, claims.Aside: event.NeedsNoEvidence,
	claims.General: event.NeedsNoEvidence, claims.Checked: event.Supported,
}

// concludeClaims adds the claims to a result that has its risk. It returns them in bytes of the answer.
func (s *Scorer) concludeClaims(scored *Scored, locate func(event.Span) event.Span) []event.Claim {
	r := &scored.Result
	r.Checker = scored.checker().Fit.ID
	decided := s.claimVerdicts(&scored.Item, *r.Risk > *r.Threshold)
	for _, claim := range decided {
		claim.Span = locate(claim.Span)
		r.Claims = append(r.Claims, claim)
	}
	if slices.ContainsFunc(scored.Claims, func(c claims.Claim) bool { return c.Standing == claims.Checked && c.Searched }) {
		r.Notes = append(r.Notes, NoteSearched)
	}
	if s.outdated {
		r.Notes = append(r.Notes, NoteOutdated)
	}
	return decided
}

// doubted returns the spans of the claims in doubt.
func doubted(decided []event.Claim) (spans []event.Span) {
	for _, claim := range decided {
		if claim.Verdict.InDoubt() {
			spans = append(spans, claim.Span)
		}
	}
	return spans
}

// tokenRisks gives each token the risk of the claim that it lies in.
func tokenRisks(tokens []observe.Token, decided []event.Claim) []float64 {
	risks := make([]float64, len(tokens))
	for i, token := range tokens {
		for len(decided) > 0 && decided[0].End <= token.Start {
			decided = decided[1:]
		}
		if len(decided) > 0 && decided[0].Start < token.End {
			risks[i] = decided[0].Risk
		}
	}
	return risks
}
