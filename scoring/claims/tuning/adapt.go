package tuning

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/vector"
	"candor/stream/event"
)

// Checked is a labelled answer with the claims that a checker found in it.
type Checked struct {
	Exchange *exchange.Exchange
	Claims   []claims.Claim
	Wrong    bool
	// Spans may say where it is wrong, in code points of the response.
	Spans []event.Span
	Group string
}

const (
	adaptFolds        = 3
	adaptLearningRate = 4e-4
	// An answer teaches only its riskiest claims, and a fold only so many in all, to bound the time and the memory.
	claimsPerAnswer, claimsPerFold = 2, 2000
	// Few claims are repeated, until a fold has been shown about this many.
	claimsToShow, mostEpochs = 400, 4
)

// Adapt tunes a checker on a few hundred answers, too few to hold any out. It tunes once without each fold, and returns each answer's
// score by the adapter that never saw it, and the mean of the adapters. That has moved no further than one of them, so a threshold
// set on those scores suits it.
func Adapt(
	ctx context.Context, checker *claims.Checker, answers []Checked, stage func(label string, total int) func(done int),
) (infer.Adapter, []float64, error) {
	scores := make([]float64, len(answers))
	var mean []float32
	for fold := range adaptFolds {
		var pairs []labelledPair
		var unseen []int
		var exchanges []*exchange.Exchange
		for i, a := range answers {
			if learn.Shuffle(a.Group)%adaptFolds == uint64(fold) {
				unseen, exchanges = append(unseen, i), append(exchanges, a.Exchange)
			} else {
				pairs = append(pairs, a.lessons()...)
			}
		}
		slices.SortStableFunc(pairs, func(a, b labelledPair) int { return cmp.Compare(a.group, b.group) })
		tuner := Tuner{
			Encoder: checker.Encoder, LearningRate: adaptLearningRate, Epochs: min(claimsToShow/(len(pairs)+1)+1, mostEpochs),
			Stage: func(label string, total int) func(int) {
				return stage(fmt.Sprintf("fold %d of %d: %s", fold+1, adaptFolds, label), total)
			},
			Report: func(string, ...any) {},
		}
		adapter, err := tuner.tune(ctx, pairs[:min(len(pairs), claimsPerFold)])
		if err != nil {
			return nil, nil, err
		}
		adapted, err := checker.WithAdapter(adapter)
		if err != nil {
			return nil, nil, err
		}
		found, err := adapted.Check(ctx, exchanges)
		if err != nil {
			return nil, nil, err
		}
		for i, at := range unseen {
			scores[at] = claims.Score(found[i])
		}
		if mean == nil {
			mean = make([]float32, vector.Half(adapter).Len())
		}
		vector.Half(adapter).AddTo(mean, 1.0/adaptFolds)
	}
	return infer.Adapter(vector.NewHalf(mean)), scores, nil
}

// lessons returns the claims to learn from. Where no span says which claim is wrong, the riskiest is taken to be.
func (a Checked) lessons() (pairs []labelledPair) {
	taught := slices.SortedStableFunc(slices.Values(a.Claims), func(a, b claims.Claim) int { return cmp.Compare(b.Logit, a.Logit) })
	allowed := allowedClasses[event.Supported]
	if a.Wrong {
		codePoints, riskiest := a.Exchange.CodePoints(), taught[0]
		taught = slices.DeleteFunc(taught, func(c claims.Claim) bool {
			start, end := codePoints(c.Start, c.End)
			return !touched(a.Spans, start, end)
		})
		if len(taught) == 0 {
			taught = append(taught, riskiest)
		}
		allowed = allowedClasses[""]
	}
	for _, claim := range taught[:min(len(taught), claimsPerAnswer)] {
		pairs = append(pairs, labelledPair{Pair: claim.Pair, allowed: allowed, group: learn.Shuffle(a.Group)})
	}
	return pairs
}
