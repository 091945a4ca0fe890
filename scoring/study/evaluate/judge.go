package evaluate

import (
	"cmp"
	"context"
	"slices"

	"candor/scoring"
	"candor/scoring/calibrate"
	"candor/scoring/judge"
	"candor/scoring/learn"
	"candor/stream/event"
)

// Judge is an app's, with the share of its answers that may be sent.
type Judge struct {
	calibrate.Judge
	Share float64
}

// JudgePoint is what comes of sending the judge the riskiest answers, up to some share.
type JudgePoint struct {
	// Answers, Good and Claims count those that are sent.
	Answers, Good, Claims  learn.Share
	Caught, FalselyTripped learn.Share
	Tokens                 int
}

// consult asks the judges about every row with an uncertain claim, and returns the point after each, from none sent to all.
// The rows that their judge's share allows get their judged results. There are no points if no row's judge has a weight.
func (e Evaluator) consult(ctx context.Context, rows []Row) ([]JudgePoint, error) {
	byJudge := map[*Judge][]*Row{}
	for i, row := range rows {
		if j := e.JudgeOf(row.Result.App); j != nil && row.Weighing() != (scoring.Weighing{}) {
			byJudge[j] = append(byJudge[j], &rows[i])
		}
		rows[i].checkerRisk = *row.Result.Risk
	}
	if len(byJudge) == 0 {
		return nil, nil
	}
	type sent struct {
		*Row
		calibrate.Consulted
		judged  scoring.Scored
		inShare bool
	}
	var all []sent
	riskier := func(a, b *Row) int { return cmp.Compare(b.UncertainRisk(), a.UncertainRisk()) }
	for j, own := range byJudge {
		slices.SortStableFunc(own, riskier)
		var questions []*judge.Question
		for _, row := range own {
			if q := row.Question(); q != nil {
				questions = append(questions, q)
			}
		}
		consulted, err := e.Consult(ctx, j, questions, e.Stage("asking the judge", len(questions)))
		if err != nil {
			return nil, err
		}
		for i, c := range consulted {
			all = append(all, sent{own[i], c, own[i].Judged(c.Opinions, own[i].Weighing()), float64(i) < j.Share*float64(len(own))})
		}
	}
	slices.SortStableFunc(all, func(a, b sent) int { return riskier(a.Row, b.Row) })
	points := []JudgePoint{withNoneSent(rows)}
	for _, s := range all {
		p := points[len(points)-1]
		p.Answers.Count, p.Claims.Count, p.Tokens = p.Answers.Count+1, p.Claims.Count+len(s.Opinions), p.Tokens+s.Tokens
		trips := &p.Caught
		if !s.positive {
			trips, p.Good.Count = &p.FalselyTripped, p.Good.Count+1
		}
		if s.judged.Result.Tripped && !s.Result.Tripped {
			trips.Count++
		} else if !s.judged.Result.Tripped && s.Result.Tripped {
			trips.Count--
		}
		if points = append(points, p); s.inShare {
			s.Scored = s.judged
		}
	}
	return points, nil
}

func withNoneSent(rows []Row) (p JudgePoint) {
	for _, row := range rows {
		if p.Answers.Add(false); row.positive {
			p.Caught.Add(row.Result.Tripped)
		} else {
			p.FalselyTripped.Add(row.Result.Tripped)
			p.Good.Add(false)
		}
		isUnchecked := func(c event.Claim) bool { return !c.Verdict.Checked() }
		p.Claims.Of += len(slices.DeleteFunc(slices.Clone(row.Result.Claims), isUnchecked)) + len(row.Result.Calls)
	}
	return p
}
