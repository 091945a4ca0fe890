package tuning

import (
	"cmp"
	"context"
	"slices"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/learn"
	"candor/scoring/vector"
	"candor/stream/event"
)

// Checked is a labelled answer with what the English checker found in it.
type Checked struct {
	*claims.Answer
	Wrong bool
	// Spans may say where it is wrong, in code points of the response.
	Spans []event.Span
	Group string
}

const (
	adaptFolds        = 3
	adaptLearningRate = 2e-4
	// An answer teaches only its riskiest claims, and all answers only so many tokens, to bound the time and the memory.
	claimsPerAnswer, adaptTokens = 2, 500_000
	// Few claims are repeated, until a fold has been shown about this many.
	claimsToShow, mostEpochs = 400, 4
)

func foldOf(group uint64) int { return int(group % adaptFolds) }

func isRead(c *claims.Claim) bool { return c.English && c.Standing == claims.Checked }

// Adapt tunes a checker on a few hundred answers, too few to hold any out. It tunes once without each fold, and returns each answer's
// score by the adapter that never saw it, and the mean of the changed matrices. That has moved no further than one of them, so a threshold
// set on those scores suits it.
func Adapt(
	ctx context.Context, checker *claims.Checker, answers []Checked, stage func(label string, total int) func(done int),
) (infer.Adapter, []float64, error) {
	var examples []infer.Example
	for _, a := range answers {
		examples = append(examples, a.examples(checker)...)
	}
	slices.SortStableFunc(examples, func(a, b infer.Example) int { return cmp.Compare(a.Group, b.Group) })
	tokens := 0
	examples = slices.DeleteFunc(examples, func(e infer.Example) bool {
		tokens += tokensOf(e.Reading, checker.CountTokens)
		return tokens > adaptTokens
	})
	trainer, err := Tuner{Encoder: checker.Encoder, Stage: stage}.trainerFor(ctx, checker.Fit, examples)
	if err != nil {
		return nil, nil, err
	}
	defer trainer.Close()
	scores, sums := make([]float64, len(answers)), map[string][]float32{}
	progress := stage("tuning without each fold", adaptFolds)
	for fold := range adaptFolds {
		shown := slices.DeleteFunc(slices.Clone(examples), func(e infer.Example) bool { return foldOf(e.Group) == fold })
		count := 1
		for _, e := range shown {
			count += len(e.Claims)
		}
		changed, err := trainer.Tune(ctx, shown, infer.Tuning{Epochs: min(claimsToShow/count+1, mostEpochs), LearningRate: adaptLearningRate})
		if err != nil {
			return nil, nil, err
		}
		if err := scoreFold(ctx, checker, changed, answers, fold, scores); err != nil {
			return nil, nil, err
		}
		for name, matrix := range changed {
			if sums[name] == nil {
				sums[name] = make([]float32, vector.Half(matrix).Len())
			}
			vector.Half(matrix).AddTo(sums[name], 1.0/adaptFolds)
		}
		progress(1)
	}
	mean := infer.Adapter{}
	for name, sum := range sums {
		mean[name] = vector.NewHalf(sum)
	}
	return mean, scores, nil
}

// scoreFold sets the scores of a fold's answers, by the claims that the checker had found in them.
func scoreFold(ctx context.Context, checker *claims.Checker, changed infer.Adapter, answers []Checked, fold int, scores []float64) error {
	adapted, err := checker.WithChanges(ctx, changed)
	if err != nil {
		return err
	}
	defer adapted.Close()
	for i, a := range answers {
		if foldOf(learn.Shuffle(a.Group)) != fold {
			continue
		}
		again := *a.Answer
		again.Claims = claims.CheckedIn(a.Claims, true)
		if err := adapted.Check(ctx, []claims.Part{{Answer: &again, Claims: again.Where(isRead)}}); err != nil {
			return err
		}
		scores[i] = claims.Score(again.Claims)
	}
	return nil
}

// examples returns the claims to learn from. Where no span says which claim is wrong, the riskiest is taken to be.
func (a Checked) examples(checker *claims.Checker) (all []infer.Example) {
	answer := *a.Answer
	answer.Claims = claims.CheckedIn(a.Claims, true) // Prepare would reset the features of the caller's own.
	read := answer.Where(isRead)
	taught := slices.SortedStableFunc(slices.Values(read), func(a, b *claims.Claim) int { return cmp.Compare(b.Logit, a.Logit) })
	lesson := infer.Lesson{Allowed: allowedClasses[event.Supported]}
	if a.Wrong {
		codePoints, riskiest := a.CodePoints(), taught[0]
		taught = slices.DeleteFunc(taught, func(c *claims.Claim) bool {
			start, end := codePoints(c.Start, c.End)
			return !touched(a.Spans, start, end)
		})
		if len(taught) == 0 {
			taught = append(taught, riskiest)
		}
		lesson = infer.Lesson{Allowed: allowedClasses[""], NeedsNoEvidence: infer.No}
	}
	for _, r := range checker.Fit.Prepare(&answer, read, checker.CountTokens) {
		example := infer.Example{Reading: infer.Reading{Evidence: r.Evidence}, Group: learn.Shuffle(a.Group)}
		for i, claim := range r.Of {
			if slices.Contains(taught[:min(len(taught), claimsPerAnswer)], claim) {
				example.Claims, example.Lessons = append(example.Claims, r.Claims[i]), append(example.Lessons, lesson)
			}
		}
		if len(example.Claims) > 0 {
			all = append(all, example)
		}
	}
	return all
}
