package guard

import (
	"context"
	"errors"
	"sync"

	"candor/alerts/judging"
	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
	"candor/stream/providers"
)

// judgeable is what the checker found of an answer whose app has a judge.
type judgeable struct {
	scoring.Scored
	// output is for the same answer once it has been judged.
	output func(scoring.Scored) (Scored, error)
}

// asking says for whom a judge is asked. Its fields are those of a judging.Request.
type asking struct {
	caller          *providers.Call
	waits, admitted bool
}

// requestFor is not ok if the app has no judge.
func (g *Guard) requestFor(app string, a asking) (r judging.Request, ok bool) {
	policies := g.rules.Load().policies
	r = judging.Request{Policy: policies.NameFor(app), Rules: policies.For(app), Caller: a.caller, Waits: a.waits, Admitted: a.admitted}
	return r, r.Rules.HasJudge()
}

// MayAskJudge reports whether Consult could have to wait for the network.
func (s Scored) MayAskJudge() bool { return s.judgeable != nil && s.judgeable.MayAskJudge() }

// Consult gives the app's judge, if it has one, its say in a verdict that nobody waits for.
func (g *Guard) Consult(ctx context.Context, v *Verdict) { g.consult(ctx, &v.Scored, asking{}) }

func (g *Guard) consult(ctx context.Context, out *Scored, a asking) {
	request, hasJudge := g.requestFor(out.Result.App, a)
	if out.judgeable == nil || !hasJudge {
		return
	}
	err := infer.Recovered(func() error {
		judged, err := out.judgeable.output(g.judges.Consult(ctx, request, out.judgeable.Scored))
		if err == nil {
			*out = judged
		}
		return err
	})
	if out.judgeable = nil; err != nil {
		out.Result.Judge = &event.Judgement{Status: event.JudgeFailed, Model: request.Rules.Judge.Model}
		g.warn("a judge's verdicts could not be used, and the checker's stands", "error", err)
	}
}

// wouldWaitForJudge reports whether the beginning of a stream has a claim that its judge will be asked about at the end.
func (g *Guard) wouldWaitForJudge(out Scored) bool {
	request, hasJudge := g.requestFor(out.Result.App, asking{waits: true})
	return out.judgeable != nil && hasJudge && g.judges.WouldWait(request, &out.judgeable.Scored)
}

// revisionJudge returns the function that has an app's revisions judged as its answers are, or nil if it has no judge.
func (g *Guard) revisionJudge(app string, a asking) func(context.Context, scoring.Scored) scoring.Scored {
	a.admitted = true
	request, hasJudge := g.requestFor(app, a)
	if !hasJudge {
		return nil
	}
	return func(ctx context.Context, s scoring.Scored) scoring.Scored { return g.judges.Consult(ctx, request, s) }
}

// ConsultAfterwards asks the judges about verdicts whose callers did not wait for them. It checks their claims again,
// since the findings are not stored, and then calls waiting. Its only error is infer.ErrDeviceLost.
func (g *Guard) ConsultAfterwards(ctx context.Context, verdicts []*Verdict, waiting func()) error {
	if len(verdicts) == 0 {
		return nil
	}
	requests := make([]scoring.Request, len(verdicts))
	for i, v := range verdicts {
		requests[i] = scoring.Request{Event: v.Event, VerdictOnly: true}
	}
	outputs, err := within(ctx, func() ([]Scored, error) { return g.score(ctx, requests) })
	if errors.Is(err, infer.ErrDeviceLost) {
		return err
	}
	waiting()
	var asked sync.WaitGroup
	for i, out := range outputs {
		asked.Go(func() {
			if g.consult(ctx, &out, asking{admitted: true}); out.Result.Judge != nil {
				verdicts[i].Result = withLaterJudgement(verdicts[i].Result, out.Result)
			}
		})
	}
	asked.Wait()
	return nil
}

// withLaterJudgement returns the result that a caller was given, with what its judge has since said.
func withLaterJudgement(given, again event.Result) event.Result {
	if again.Judge.Afterwards = true; again.Judge.Status != event.Judged {
		given.Judge = again.Judge
		return given
	}
	again.Signals, again.Notes, again.CallsStopped = given.Signals, given.Notes, given.CallsStopped
	return again
}

func (g *Guard) recordJudgement(r judging.Record) {
	if r.Err != nil && !errors.Is(r.Err, context.Canceled) {
		g.warn("a judge gave no verdict, and the checker's stands", "judge", r.Result.Judge.Model, "error", r.Err)
	}
	g.config.Consulted(r.Result, r.Took)
}
