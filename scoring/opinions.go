package scoring

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/judge"
	"candor/stream/event"
)

// This file adds a judge's opinions to a result. They come over the network, so they are no Source: no model waits for them.

// Weighing is how much an app's judge counts.
type Weighing struct {
	judge.Weights
	// Threshold replaces the checker's for a judged answer, if it is higher.
	Threshold float64
}

// uncertain is a claim or a tool call of a result, by its index.
type uncertain struct {
	index  int
	isCall bool
	risk   float64
}

// uncertain returns those that a judge is asked about, in the answer's order. Past judge.MaxClaims, it keeps the riskiest.
func (s *Scored) uncertain() (all []uncertain) {
	for i, claim := range s.Result.Claims {
		if claim.Verdict.Checked() && judge.IsUncertain(claim.Risk) {
			all = append(all, uncertain{i, false, claim.Risk})
		}
	}
	for i, call := range s.Result.Calls {
		if call.Verdict.Checked() && judge.IsUncertain(call.Risk) {
			all = append(all, uncertain{i, true, call.Risk})
		}
	}
	for len(all) > judge.MaxClaims {
		safest := slices.Index(all, slices.MinFunc(all, byRisk))
		all = slices.Delete(all, safest, safest+1)
	}
	return all
}

func byRisk(a, b uncertain) int { return cmp.Compare(a.risk, b.risk) }

// HasCheckedClaims reports whether any claim or tool call was held to the evidence, so that a judge could have a say.
func (s *Scored) HasCheckedClaims() bool {
	return len(s.Result.Claims) > 0 || slices.ContainsFunc(s.Result.Calls, func(c event.CallVerdict) bool { return c.Verdict.Checked() })
}

// UncertainRisk is that of the riskiest claim which a judge would be asked about, or 0 if there is none.
func (s *Scored) UncertainRisk() float64 {
	return slices.MaxFunc(append(s.uncertain(), uncertain{}), byRisk).risk
}

// Weighing returns that of the app's judge. It is zero if the app has none, or that has no weight.
func (s *Scored) Weighing() Weighing { return s.scorer.ratedFor(s.Result.App).judge }

// MayAskJudge reports whether the app's judge has a weight, and some claim is uncertain.
func (s *Scored) MayAskJudge() bool { return s.Weighing() != Weighing{} && s.UncertainRisk() > 0 }

// Question returns what to ask a judge, or nil if no claim is uncertain.
func (s *Scored) Question() *judge.Question {
	var asked []judge.Claim
	item := s.gathered
	for _, u := range s.uncertain() {
		if !u.isCall {
			c := item.Claims[u.index]
			asked = append(asked, judge.Claim{Text: item.Exchange.Answer[c.Start:c.End], Under: c.Frame, Read: c.Read})
			continue
		}
		call := item.calls.Exchange.Calls[u.index]
		claim := judge.Claim{ToolCall: item.calls.Exchange.Answer[call.Start:call.End]}
		for _, c := range claims.Of(call, item.calls.Claims) {
			claim.Read = append(claim.Read, c.Read...)
		}
		asked = append(asked, claim)
	}
	switch {
	case asked == nil:
		return nil
	case len(s.Result.Claims) == 0:
		return judge.NewQuestion(item.calls.Exchange.Sources, item.Exchange.Answer, asked, false)
	}
	return judge.NewQuestion(item.Exchange.Sources, item.Exchange.Answer, asked, item.DocumentsOnly)
}

// withOpinions returns a copy of the gathered item, in which heed has been called on each claim that a judge was asked about.
func (s *Scored) withOpinions(opinions []judge.Opinion, heed func(*claims.Claim, judge.Opinion)) *Item {
	item := *s.gathered
	item.Claims, item.Features = slices.Clone(item.Claims), maps.Clone(item.Features)
	if item.calls != nil {
		item.calls = new(*item.calls)
		item.calls.Claims = slices.Clone(item.calls.Claims)
	}
	for i, u := range s.uncertain() {
		if !u.isCall {
			heed(&item.Claims[u.index], opinions[i])
			continue
		}
		for j, c := range item.calls.Claims {
			if c.Start == item.calls.Exchange.Calls[u.index].Start {
				heed(&item.calls.Claims[j], opinions[i])
			}
		}
	}
	return &item
}

// Judged returns the result anew, with the opinions on its Question as one more feature of their claims. It runs no model.
func (s *Scored) Judged(opinions []judge.Opinion, weighing Weighing) Scored {
	item := s.withOpinions(opinions, func(c *claims.Claim, opinion judge.Opinion) {
		weight := weighing.Of(opinion.Verdict)
		if c.Logit += weight; weight != 0 && opinion.Evidence != nil {
			c.Evidence = opinion.Evidence
		}
		if weight > 0 {
			c.Fault = opinion.Verdict
		}
	})
	if item.leastThreshold = weighing.Threshold; len(s.Result.Claims) > 0 {
		item.decideBy(item.InEnglish)
	}
	judged, _ := s.scorer.conclude(s.event, item) // Only media can fail it, and those have no claims.
	r := &judged.Result
	r.JudgeReasons = &event.JudgeReasons{Claims: map[int]string{}, Calls: map[int]string{}}
	for i, u := range s.uncertain() {
		reasons := r.JudgeReasons.Claims
		if u.isCall {
			r.Calls[u.index].Judge, reasons = opinions[i].Verdict, r.JudgeReasons.Calls
		} else {
			r.Claims[u.index].Judge = opinions[i].Verdict
		}
		if opinions[i].Reason != "" {
			reasons[u.index] = opinions[i].Reason
		}
	}
	return judged
}

// Example returns a result that has checked claims and a risk, with the opinions on its Question, to learn a judge's weights from.
func (s *Scored) Example(opinions []judge.Opinion) judge.Example {
	verdicts := map[*claims.Claim]event.Verdict{}
	item := s.withOpinions(opinions, func(c *claims.Claim, opinion judge.Opinion) { verdicts[c] = opinion.Verdict })
	calibration := s.scorer.Profile.Calibrations[s.Result.Calibration]
	e := judge.Example{Slope: calibration.Slope, Bias: calibration.Bias, Threshold: *s.Result.Threshold}
	deciding, english := item.Claims, s.InEnglish
	if len(s.Result.Claims) == 0 {
		deciding, english = item.calls.Claims, true
	} else {
		logOddsAt := func(score float64) float64 {
			item.Features[detect.ClaimsFeature] = score
			return logOdds(s.scorer.RiskOf(&s.Item, item.Features))
		}
		e.Slope, e.Bias = logOddsAt(1)-logOddsAt(0), logOddsAt(0)
	}
	for i, c := range deciding {
		if c.Standing == claims.Checked && c.English == english {
			e.Logits, e.Verdicts = append(e.Logits, c.Logit), append(e.Verdicts, verdicts[&deciding[i]])
		}
	}
	return e
}

func logOdds(p float64) float64 { return math.Log(p / (1 - p)) }
