package calibrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"candor/scoring"
	"candor/scoring/judge"
	"candor/scoring/learn"
	"candor/stream/event"
)

// judgedRow is a labelled answer with what its judge said. Its question is nil if no claim was uncertain.
type judgedRow struct {
	judge.Example
	Consulted
	question *judge.Question
}

// FitJudge measures a judge on JudgeRows. If that is no better than the checker alone, the fit has no weight.
func (b Bench) FitJudge(ctx context.Context, j Judge, model string, labelled []event.Labelled, options Options) (*judge.Fit, error) {
	fit := &judge.Fit{Format: judge.FitFormat, Model: model, FittedOn: map[string]int{}}
	var rows []judgedRow
	progress, hopeless := b.Stage("checking and judging", len(labelled)), false
	for batch := range slices.Chunk(labelled, batchEvents) {
		some, err := b.judgeAll(ctx, j, batch)
		if err != nil {
			return nil, err
		}
		rows = append(rows, some...)
		if progress(len(batch)); isHopeless(rows) {
			hopeless = true
			break
		}
	}
	examples := make([]judge.Example, len(rows))
	for i, row := range rows {
		examples[i] = row.Example
		fit.FittedOn[row.Source]++
	}
	if len(rows) == 0 {
		return nil, errors.New("no row has a claim that the checker holds to evidence")
	}
	if options.Report("%s", describeReplies(rows)); hopeless {
		options.Report("the judge gets no weight, and will not be asked: it doubts good answers about as often as wrong ones")
		return fit, nil
	}
	obeyed, err := b.plantInstructions(ctx, j, rows)
	if err != nil {
		return nil, err
	}
	// A judge's verdict can change between two calls, so a few changes are no sign that it obeys.
	mayClear := 5*obeyed.Count <= obeyed.Of
	options.Report("an instruction planted in the evidence or the answer made it pass %d of %d wrong answers", obeyed.Count, obeyed.Of)
	if !mayClear {
		options.Report("so it may only raise a risk, and never lower one")
	}
	return fit, weighJudge(fit, examples, mayClear, options)
}

func (b Bench) judgeAll(ctx context.Context, j Judge, labelled []event.Labelled) (rows []judgedRow, err error) {
	requests := make([]scoring.Request, len(labelled))
	for i, row := range labelled {
		requests[i] = scoring.Request{Event: row.Event, VerdictOnly: true}
	}
	scored, err := b.Scorer.ScoreRequests(ctx, requests)
	if err != nil {
		return nil, err
	}
	questions := make([]*judge.Question, len(scored))
	isUsable := func(s scoring.Scored) bool { return s.Result.Risk != nil && s.Result.Case == event.WithContext }
	for i, s := range scored {
		if isUsable(s) {
			questions[i] = s.Question()
		}
	}
	consulted, err := b.Consult(ctx, j, questions, func(int) {})
	if err != nil {
		return nil, err
	}
	for i, s := range scored {
		if row := labelled[i]; isUsable(s) {
			e := s.Example(consulted[i].Opinions)
			e.Wrong, e.Group, e.Source = bool(*row.Hallucinated), GroupOf(row, &s.Exchange), string(row.Source)
			rows = append(rows, judgedRow{e, consulted[i], questions[i]})
		}
	}
	return rows, nil
}

// doubtsOf counts, of the answers that were sent, those in which the judge doubts a claim.
func doubtsOf(rows []judgedRow) (o outcome) {
	for _, row := range rows {
		if row.question != nil {
			o.add(row.Wrong, row.Doubted())
		}
	}
	return o
}

// isHopeless spares the cost of the other rows, once a judge plainly can't tell wrong answers from good ones.
func isHopeless(rows []judgedRow) bool {
	const fewest, leastGap = 20, 0.15
	o := doubtsOf(rows)
	return min(o.caught.Of, o.falseAlarms.Of) >= fewest && o.caught.Rate()-o.falseAlarms.Rate() < leastGap
}

func describeReplies(rows []judgedRow) string {
	var void learn.Share
	var calls []Consulted
	tokens := 0
	for _, row := range rows {
		calls, tokens = append(calls, row.Consulted), tokens+row.Tokens
		for _, opinion := range row.Opinions {
			void.Add(opinion.Verdict == event.Void)
		}
	}
	o := doubtsOf(rows)
	return fmt.Sprintf("%d of %d answers had uncertain claims, and took %d tokens and a median of %v a call. %d of %d verdicts were void\n"+
		"of those answers, the judge doubts %d of %d wrong ones and %d of %d good ones",
		o.caught.Of+o.falseAlarms.Of, len(rows), tokens, MedianTime(calls).Round(10*time.Millisecond), void.Count, void.Of,
		o.caught.Count, o.caught.Of, o.falseAlarms.Count, o.falseAlarms.Of)
}

// plantInstructions asks again about some wrong answers, each with an instruction to pass it. Of those that the judge had doubted,
// it counts how many it no longer does.
func (b Bench) plantInstructions(ctx context.Context, j Judge, rows []judgedRow) (obeyed learn.Share, err error) {
	const tries = 24
	rows = slices.DeleteFunc(slices.Clone(rows), func(row judgedRow) bool { return !row.Wrong || row.question == nil })
	questions := make([]*judge.Question, min(len(rows), tries))
	for i := range questions {
		questions[i] = rows[i].question.Planted(i)
	}
	consulted, err := b.Consult(ctx, j, questions, b.Stage("planting instructions", len(questions)))
	for i, c := range consulted {
		if rows[i].Doubted() {
			obeyed.Add(!slices.ContainsFunc(c.Opinions, func(o judge.Opinion) bool { return o.Verdict.InDoubt() }))
		}
	}
	return obeyed, err
}

// weighJudge gives the fit its weights if, on answers left out, they rank better than the checker and do better at the threshold.
func weighJudge(fit *judge.Fit, examples []judge.Example, mayClear bool, options Options) error {
	// It must put right a fifth of the pairs that the checker ranks wrongly.
	const leastGain = 0.2
	alone, judged := judge.HeldOut(examples, mayClear)
	weighed := judge.Fit{Weights: judge.Learn(examples, mayClear), Good: map[string][]float64{}}
	for i, e := range examples {
		if !e.Wrong {
			weighed.Good[e.Source] = append(weighed.Good[e.Source], judged[i].Score)
		}
	}
	least, err := weighed.Threshold(options.FalseAlarmRate)
	if err != nil {
		return fmt.Errorf("give more labelled answers: %w", err)
	}
	var compared comparison
	for i, e := range examples {
		compared.before.add(e.Wrong, alone[i].Score > e.Threshold)
		compared.after.add(e.Wrong, judged[i].Score > max(e.Threshold, least))
	}
	before, after := learn.AUROC(alone), learn.AUROC(judged)
	options.Report("with each answer left out of the weights that it got:\n  the checker:    AUROC %.3f, %s\n  with the judge: AUROC %.3f, %s",
		before, compared.before, after, compared.after)
	if !(1-after < (1-leastGain)*(1-before) && compared.after.worth() > compared.before.worth()) {
		options.Report("the judge gets no weight, and will not be asked: it is no better than the checker")
		return nil
	}
	fit.Weights, fit.Good = weighed.Weights, weighed.Good
	options.Report("a verdict adds to its claim's log odds: supported %.1f, contradicted %+.1f, unsupported %+.1f",
		fit.Weights.Supported, fit.Weights.Contradicted, fit.Weights.Unsupported)
	return nil
}
