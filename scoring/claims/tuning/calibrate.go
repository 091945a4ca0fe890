package tuning

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/learn"
	"candor/scoring/profile"
)

// checked is a held-out answer with its claims.
type checked struct {
	*answer
	claims []claims.Claim
	// wrongWordings are those of its claims that are known to be wrong.
	wrongWordings []string
}

// calibrate sets the weights of a claim's features and the calibration of an answer's score, for text and for tool calls.
// Where the adapter is as it was, text keeps its own if only calls are given. Calls keep theirs unless there are enough.
func (t Tuner) calibrate(ctx context.Context, fit *claims.Fit, heldOut []*group) error {
	unweighed := *fit
	unweighed.Claim, unweighed.Calls = learn.Linear{Weights: make([]float32, len(claims.FeatureNames))}, nil
	checker, err := claims.NewChecker(ctx, t.Encoder, &unweighed, t.Guide)
	if err != nil {
		return err
	}
	defer checker.Close()
	answers, err := t.check(ctx, checker, heldOut)
	if err != nil {
		return err
	}
	calls := slices.DeleteFunc(slices.Clone(answers), func(a checked) bool { return !claims.Acts(a.Exchange) })
	answers = slices.DeleteFunc(answers, func(a checked) bool { return claims.Acts(a.Exchange) })
	if len(calls) > 0 {
		weights, byKind, err := t.fitRisk(calls, func(checked) claims.Kind { return claims.Usual })
		switch onlyCalls := len(answers) == 0 && t.Epochs == 0 && fit.Calibration != nil; {
		case err == nil:
			if fit.Calls = (&claims.Weighing{Claim: weights, Calibration: byKind[claims.Usual]}); onlyCalls {
				return nil
			}
		case onlyCalls:
			return err
		default:
			t.Report("tool calls keep their calibration: %v", err)
		}
	}
	fit.Claim, fit.ByKind, err = t.fitRisk(answers, func(a checked) claims.Kind { return fit.KindOf(a.Exchange, len(a.claims)) })
	fit.Calibration = fit.ByKind[claims.Usual]
	delete(fit.ByKind, claims.Usual)
	return err
}

// fitRisk returns the weights of a claim's features, and a calibration for each kind of answer.
func (t Tuner) fitRisk(answers []checked, kindOf func(checked) claims.Kind) (learn.Linear, map[claims.Kind]*profile.Calibration, error) {
	weights, err := weighFeatures(answers)
	if err != nil {
		return weights, nil, err
	}
	t.Report("a claim's log odds: %.2f + %.2f · %v", weights.Bias, []float32(weights.Weights), claims.FeatureNames)

	scoreOf := func(a checked) []float32 {
		for i := range a.claims {
			a.claims[i].Weigh(weights)
		}
		return []float32{float32(claims.Score(a.claims))}
	}
	scores, labels := make([][]float32, len(answers)), make([]bool, len(answers))
	for i, a := range answers {
		scores[i], labels[i] = scoreOf(a), a.wrong()
	}
	line := learn.FitMonotone(scores, labels, penalty)
	// Hard examples set the threshold only for want of other rows.
	const usualRate, plenty = 0.05, 100
	fewOthers := len(slices.DeleteFunc(slices.Clone(answers), func(a checked) bool { return a.wrong() || a.hard })) < plenty
	var all []learn.Point
	bySource, good := map[string][]learn.Point{}, map[claims.Kind][]float64{}
	for _, a := range answers {
		point := learn.Point{Score: learn.Sigmoid(line.Logit(scoreOf(a))), Positive: a.wrong()}
		if kind := kindOf(a); !a.wrong() && (!a.hard || fewOthers) {
			good[kind] = append(good[kind], point.Score)
		}
		all, bySource[a.source] = append(all, point), append(bySource[a.source], point)
	}
	if t.Multilingual || len(good[claims.Usual]) < learn.NegativesNeeded(usualRate) {
		good = map[claims.Kind][]float64{claims.Usual: slices.Concat(slices.Collect(maps.Values(good))...)}
	}
	_, bestF1 := learn.BestF1(all)
	byKind := map[claims.Kind]*profile.Calibration{}
	for kind, risks := range good {
		byKind[kind] = &profile.Calibration{
			Slope: float64(line.Weights[0]), Bias: line.Bias, BestF1: bestF1, Good: map[string][]float64{"held out": risks},
		}
	}
	if _, err := byKind[claims.Usual].Threshold(usualRate); err != nil {
		return weights, nil, fmt.Errorf("give more rows: %w", err)
	}
	for _, source := range slices.Sorted(maps.Keys(bySource)) {
		t.Report("%s: AUROC %.3f on %d held-out answers", source, learn.AUROC(bySource[source]), len(bySource[source]))
	}
	t.Report("thresholds will come from %d good answers, and %d more with many claims", len(good[claims.Usual]), len(good[claims.Many]))
	return weights, byKind, nil
}

// penalty is slight, since few weights are fitted on many rows.
const penalty = 1e-3

// weighFeatures fits a claim's log odds on the claims whose truth is known.
func weighFeatures(answers []checked) (learn.Linear, error) {
	var inputs [][]float32
	var wrong []bool
	for _, a := range answers {
		for _, claim := range a.claims {
			if known := slices.Contains(a.wrongWordings, wordingOf(claim.Statement)); known || !a.wrong() {
				inputs, wrong = append(inputs, claim.Inputs(claims.FeatureNames)), append(wrong, known)
			}
		}
	}
	if !slices.Contains(wrong, true) || !slices.Contains(wrong, false) {
		return learn.Linear{}, errors.New("the held-out answers must have both good and wrong claims: give more rows")
	}
	// A rare feature may happen to mark only wrong claims, which would give it a weight that nothing could outweigh.
	const mostWeight = 2
	weights := learn.FitMonotone(inputs, wrong, penalty)
	for i, weight := range weights.Weights {
		weights.Weights[i] = min(weight, mostWeight)
	}
	return weights, nil
}

// check returns the answers that have at least one claim for the checker.
func (t Tuner) check(ctx context.Context, checker *claims.Checker, groups []*group) ([]checked, error) {
	var all []checked
	var parts []claims.Part
	for _, g := range groups {
		wrongStatements := g.wrongStatements()
		for _, a := range g.answers {
			own := a.Where(func(c *claims.Claim) bool { return !c.Code && c.English != t.Multilingual })
			all = append(all, checked{answer: a, wrongWordings: wrongStatements[a]})
			parts = append(parts, claims.Part{Answer: a.Answer, Claims: own})
		}
	}
	const batchSize = 64
	progress := t.Stage("checking held-out answers", len(all))
	for batch := range slices.Chunk(parts, batchSize) {
		if err := checker.Check(ctx, batch); err != nil {
			return nil, err
		}
		progress(len(batch))
	}
	for i, a := range all {
		all[i].claims = claims.CheckedIn(a.Claims, !t.Multilingual)
	}
	return slices.DeleteFunc(all, func(a checked) bool { return len(a.claims) == 0 }), nil
}
