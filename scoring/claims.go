package scoring

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/observe"
	"candor/scoring/text"
	"candor/stream/event"
)

// claimSource checks the claims of each answer that has evidence.
// Of an answer from memory, it finds whether it has a claim and whether its samples contradict it.
type claimSource struct {
	checkers *claims.Checkers
	// refitted, if set, has the adapter that the profile's calibrations for context were fitted with.
	refitted *claims.Checker
}

func (c claimSource) Gather(ctx context.Context, batch []*Item) error {
	byChecker := map[*claims.Checker][]*Item{}
	for _, item := range batch {
		x := &item.Exchange
		if x.Answer == "" || x.Case == event.WithMedia || !c.checkers.Vouches(x.Language) {
			continue
		}
		checker, err := c.checkers.For(ctx, claims.InEnglish(x))
		if err != nil {
			if err := item.absorb(err); err != nil {
				return err
			}
			continue
		}
		if c.refitted != nil && strings.HasPrefix(item.calibration, string(event.WithContext)) {
			checker = c.refitted
		}
		byChecker[checker] = append(byChecker[checker], item)
	}
	for checker, items := range byChecker {
		if err := checkClaims(ctx, checker, items); err != nil {
			return err
		}
	}
	return nil
}

func exchangesOf(items []*Item) []*exchange.Exchange {
	exchanges := make([]*exchange.Exchange, len(items))
	for i, item := range items {
		exchanges[i] = &item.Exchange
	}
	return exchanges
}

func checkClaims(ctx context.Context, checker *claims.Checker, items []*Item) error {
	var grounded, fromMemory []*Item
	for _, item := range items {
		if item.Exchange.Case == event.WithContext {
			grounded = append(grounded, item)
		} else {
			fromMemory = append(fromMemory, item)
		}
	}
	found, err := checker.Check(ctx, exchangesOf(grounded))
	if err != nil {
		return err
	}
	for i, item := range grounded {
		item.Claims, item.checker = found[i], checker.Fit.ID
		switch {
		case len(item.Claims) > 0:
			item.AddFeatures(map[string]float64{detect.ClaimsFeature: claims.Score(item.Claims)})
		case text.IsRefusal(item.Exchange.Answer):
			item.Exchange.Reason = event.Refusal
		default:
			item.Exchange.Reason = event.NoClaim
		}
	}
	return readFromMemory(ctx, checker, fromMemory)
}

func readFromMemory(ctx context.Context, checker *claims.Checker, items []*Item) error {
	assertions, err := checker.Assertions(ctx, exchangesOf(items))
	if err != nil {
		return err
	}
	var judged []*Item
	for i, item := range items {
		if len(assertions[i]) == 0 {
			item.Exchange.Reason = event.NoClaim
		} else if item.noRisk == "" {
			judged = append(judged, item)
		}
	}
	return checker.MarkContradictions(ctx, exchangesOf(judged))
}

// CheckClaims runs the claim check alone, for fitting a profile. It uses the profile's adapter only if asProfile is true.
func (s *Scorer) CheckClaims(ctx context.Context, items []*Item, asProfile bool) error {
	for _, item := range items {
		if asProfile {
			_, item.calibration, _ = s.choose(&item.Exchange)
		}
	}
	return s.claims.Gather(ctx, items)
}

// judgedClaims returns an answer's claims, in bytes of it. A claim's risk is the one that the answer would have with no other claim.
// It is in doubt if that passes the threshold, or if the answer's risk does and it is the riskiest claim.
func (s *Scorer) judgedClaims(item *Item, risk, threshold float64) []event.Claim {
	riskiest := slices.MaxFunc(item.Claims, func(a, b claims.Claim) int { return cmp.Compare(a.Logit, b.Logit) })
	features := maps.Clone(item.Features)
	detector, calibration, hint := s.choose(&item.Exchange)
	judged := make([]event.Claim, len(item.Claims))
	for i, claim := range item.Claims {
		features[detect.ClaimsFeature] = claim.Logit
		span := event.Span{Start: claim.Start, End: claim.End, Risk: s.calibrate(calibration, detector.Score(features), hint)}
		judged[i] = event.Claim{Span: span, Verdict: event.Supported, Evidence: claim.Evidence, Read: claim.Read}
		if span.Risk > threshold || risk > threshold && claim.Logit == riskiest.Logit {
			judged[i].Verdict = claim.Fault
		}
	}
	return judged
}

// concludeClaims adds the claims to a result that has its risk. It returns those in doubt, in bytes of the answer, and each token's risk.
func (s *Scorer) concludeClaims(scored *Scored, locate func(event.Span) event.Span) (spans []event.Span, risks []float64) {
	r := &scored.Result
	judged := s.judgedClaims(&scored.Item, *r.Risk, *r.Threshold)
	for _, claim := range judged {
		claim.Span = locate(claim.Span)
		r.Claims = append(r.Claims, claim)
	}
	if slices.ContainsFunc(scored.Claims, func(c claims.Claim) bool { return c.Searched }) {
		r.Notes = append(r.Notes, NoteSearched)
	}
	if s.outdated {
		r.Notes = append(r.Notes, NoteOutdated)
	}
	return doubted(judged), tokenRisks(scored.Observation.Tokens, judged)
}

// doubted returns the spans of the claims that are not supported.
func doubted(judged []event.Claim) (spans []event.Span) {
	for _, claim := range judged {
		if claim.Verdict != event.Supported {
			spans = append(spans, claim.Span)
		}
	}
	return spans
}

// tokenRisks gives each token the risk of the claim that it lies in.
func tokenRisks(tokens []observe.Token, judged []event.Claim) []float64 {
	risks := make([]float64, len(tokens))
	for i, token := range tokens {
		for len(judged) > 0 && judged[0].End <= token.Start {
			judged = judged[1:]
		}
		if len(judged) > 0 && judged[0].Start < token.End {
			risks[i] = judged[0].Risk
		}
	}
	return risks
}
