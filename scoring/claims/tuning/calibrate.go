package tuning

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/exchange"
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

// calibrate sets the weights of a claim's features, and the calibration of an answer's score.
func (t Tuner) calibrate(ctx context.Context, fit *claims.Fit, data dataset) error {
	fit.Claim = learn.Linear{Weights: make([]float32, len(claims.FeatureNames))}
	checker, err := claims.NewChecker(t.Encoder, fit)
	if err != nil {
		return err
	}
	answers, err := t.check(ctx, checker, data.heldOut)
	if err != nil {
		return err
	}
	further, err := t.check(ctx, checker, data.goodFigures)
	if err != nil {
		return err
	}
	if fit.Claim, err = weighFeatures(answers); err != nil {
		return err
	}
	t.Report("a claim's log odds: %.2f + %.2f · %v", fit.Claim.Bias, []float32(fit.Claim.Weights), claims.FeatureNames)

	scoreOf := func(a checked) []float32 {
		for i := range a.claims {
			a.claims[i].Weigh(fit.Claim)
		}
		return []float32{float32(claims.Score(a.claims))}
	}
	scores, labels := make([][]float32, len(answers)), make([]bool, len(answers))
	for i, a := range answers {
		scores[i], labels[i] = scoreOf(a), a.wrong()
	}
	line := learn.FitMonotone(scores, labels, penalty)
	// The examples were written to be hard, so they are no fair sample of traffic. They set the threshold only for want of other rows.
	const usualRate, plenty = 0.05, 200
	fewOthers := len(slices.DeleteFunc(slices.Clone(answers), func(a checked) bool { return a.wrong() || a.source == Examples })) < plenty
	var all []learn.Point
	bySource, good := map[string][]learn.Point{}, map[claims.EvidenceKind][]float64{}
	for i, a := range slices.Concat(answers, further) {
		point := learn.Point{Score: learn.Sigmoid(line.Logit(scoreOf(a))), Positive: a.wrong()}
		if kind := claims.KindOf(&a.exchange); !a.wrong() && (t.Multilingual || a.source != Examples || fewOthers) {
			good[kind] = append(good[kind], point.Score)
		}
		if i < len(answers) {
			all, bySource[a.source] = append(all, point), append(bySource[a.source], point)
		}
	}
	_, bestF1 := learn.BestF1(all)
	calibration := func(good []float64) *profile.Calibration {
		return &profile.Calibration{
			Slope: float64(line.Weights[0]), Bias: line.Bias, BestF1: bestF1, Good: map[string][]float64{"held out": good},
		}
	}
	if t.Multilingual || len(good[claims.Usual]) < learn.NegativesNeeded(usualRate) {
		good = map[claims.EvidenceKind][]float64{claims.Usual: slices.Concat(good[claims.Usual], good[claims.Long], good[claims.Figures])}
	}
	fit.Calibration, fit.ByKind = calibration(good[claims.Usual]), map[claims.EvidenceKind]*profile.Calibration{}
	if _, err := fit.Calibration.Threshold(usualRate); err != nil {
		return fmt.Errorf("give more rows: %w", err)
	}
	for kind, risks := range good {
		if kind != claims.Usual {
			fit.ByKind[kind] = calibration(risks)
		}
	}
	for _, source := range slices.Sorted(maps.Keys(bySource)) {
		t.Report("%s: AUROC %.3f on %d held-out answers", source, learn.AUROC(bySource[source]), len(bySource[source]))
	}
	t.Report("thresholds will come from %d good answers, %d with long evidence and %d that rest on figures",
		len(good[claims.Usual]), len(good[claims.Long]), len(good[claims.Figures]))
	return nil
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
				inputs, wrong = append(inputs, claim.Inputs()), append(wrong, known)
			}
		}
	}
	if !slices.Contains(wrong, true) || !slices.Contains(wrong, false) {
		return learn.Linear{}, errors.New("the held-out answers must have both good and wrong claims: give more rows")
	}
	return learn.FitMonotone(inputs, wrong, penalty), nil
}

// check returns the answers that have evidence and at least one claim.
func (t Tuner) check(ctx context.Context, checker *claims.Checker, groups []*group) ([]checked, error) {
	var all []checked
	var exchanges []*exchange.Exchange
	for _, g := range groups {
		wrongStatements := g.wrongStatements()
		for _, a := range g.answers {
			if len(a.exchange.Sources) > 0 {
				all, exchanges = append(all, checked{answer: a, wrongWordings: wrongStatements[a]}), append(exchanges, &a.exchange)
			}
		}
	}
	const batchSize = 64
	progress, done := t.Stage("checking held-out answers", len(all)), 0
	for batch := range slices.Chunk(exchanges, batchSize) {
		found, err := checker.Check(ctx, batch)
		if err != nil {
			return nil, err
		}
		for i := range found {
			all[done+i].claims = found[i]
		}
		done += len(batch)
		progress(len(batch))
	}
	return slices.DeleteFunc(all, func(a checked) bool { return len(a.claims) == 0 }), nil
}
