package guard

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/scoring"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

// Session guards the answers to one request while their caller waits. Its methods are not for concurrent use.
type Session struct {
	guard *Guard
	// call is nil if the request did not pass through the gateway.
	call *providers.Call
	memo claims.Memo
	// ahead is the evidence that was read before the answer, and stream what has been released of it.
	ahead  readAhead
	stream stream
}

// Open begins a session. call may be nil. If the caller uses ReadAhead or Add, it must call End.
func (g *Guard) Open(call *providers.Call) *Session { return &Session{guard: g, call: call} }

// Close returns the verdict on each of the request's answers, by ctx's deadline or else by that of its policy.
// The first is the one that was given to Add. A verdict that AwaitsSignals is not yet final.
func (s *Session) Close(ctx context.Context, answers []formats.Item) []Verdict {
	verdicts := make([]Verdict, len(answers))
	var deciding sync.WaitGroup
	for i, item := range answers {
		own := s
		if i > 0 {
			own = s.guard.Open(s.call)
		}
		deciding.Go(func() { verdicts[i] = own.decide(ctx, item) })
	}
	deciding.Wait()
	return verdicts
}

func (s *Session) decide(ctx context.Context, item formats.Item) Verdict {
	e := item.Event
	e.App, e.ID = e.Origin().App, cmp.Or(e.ID, event.Text("check-"+rand.Text()))
	rules := s.guard.Policy(e.App)
	ctx, cancel := withDeadline(ctx, rules)
	defer cancel()
	v := Verdict{Event: e, Scored: Scored{Result: event.Unscored(e, event.Malformed, item.Err)}}
	if item.Err == nil {
		verdicts, _ := s.guard.decide(ctx, []event.Event{e}, s.call, func(ctx context.Context, one []event.Event) ([]Scored, error) {
			return []Scored{s.score(ctx, one[0])}, nil
		})
		v = verdicts[0]
		s.guard.consult(ctx, &v.Scored, asking{caller: s.call, waits: true})
	}
	shown := s.stream.shownOf(e)
	if v.Tripped != nil {
		v.Tripped.Call, v.Tripped.Shown = s.call, len(shown)
		v.Result.Redecode = s.guard.redecodeNow(ctx, *v.Tripped)
	}
	v.Display = rules.Display(s.draftOf(e), v.Result)
	if v.Result.CallsStopped = v.Display.StopsCalls; v.Display.Changed() && shown != "" {
		v.Display.Text, v.Display.Refusal = edit.Continue(shown, v.Display.Text), false
		if v.Result.Redecode != nil {
			v.Result.Redecode.Text, v.Result.Redecode.Continues = v.Display.Text, true
		}
	}
	return v
}

func withDeadline(ctx context.Context, rules policy.Policy) (context.Context, context.CancelFunc) {
	if _, has := ctx.Deadline(); has {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, rules.Deadline)
}

func (s *Session) draftOf(e event.Event) policy.Draft {
	response := *cmp.Or(e.Response, new(""))
	text := exchange.Shown(response)
	return policy.Draft{
		Text: text, Absent: e.Response == nil, Language: exchange.LanguageOf(e), Begun: s.stream.begun && s.stream.shownOf(e) != "",
		Unmarked: exchange.EndOfUnmarkedReasoning(response) != "", Calls: event.ReadCalls(e.ToolCalls),
		JSON: providers.StartsAsJSON(text) || s.call != nil && providers.WantsJSON(s.call.Request),
	}
}

// score returns by ctx's deadline. An answer with nothing to check needs no admission, so no load can withhold it.
func (s *Session) score(ctx context.Context, e event.Event) Scored {
	request := scoring.Request{Event: e, Memo: &s.memo, VerdictOnly: true}
	scorer := s.guard.scorer()
	if scorer == nil {
		return Scored{Result: event.Unscored(e, event.NotReady, nil)}
	}
	var final bool
	screened, err := within(ctx, func() (out Scored, err error) {
		err = s.guard.run(ctx, 0, func() error {
			out, final = scorer.Screen(&request)
			return nil
		})
		return out, err
	})
	if err != nil {
		return failed(ctx, e, err)
	} else if final {
		return screened
	}
	out, err := s.guard.admit(ctx, request, workOf(e, s.ahead.isRead(), s.stream.checked))
	switch {
	case err == nil:
		return out
	case screened.Result.Reason != "" && !screened.WantsSamples:
		return screened
	}
	return failed(ctx, e, err)
}

// admit scores a request in its turn. If its model is loading, it waits without holding up other checks.
func (g *Guard) admit(ctx context.Context, request scoring.Request, work float64) (Scored, error) {
	const askAgain = 200 * time.Millisecond
	for {
		out, err := g.inline.check(ctx, request, work)
		if err != nil || out.Result.Reason != event.NotReady {
			return out, err
		}
		select {
		case <-time.After(askAgain):
		case <-ctx.Done():
			return Scored{}, infer.ErrLoading
		}
	}
}

func failed(ctx context.Context, e event.Event, err error) Scored {
	switch {
	case errors.Is(err, errOverloaded):
		return Scored{Result: event.Unscored(e, event.Overloaded, nil)}
	case errors.Is(err, infer.ErrLoading):
		return Scored{Result: event.Unscored(e, event.NotReady, err)}
	case ctx.Err() != nil:
		return Scored{Result: event.Unscored(e, event.DeadlineMissed, nil)}
	}
	return Scored{Result: event.Unscored(e, event.ReplayFailed, err)}
}

// redecodeNow falls back on what needs no model, since its caller can't wait for another try.
func (g *Guard) redecodeNow(ctx context.Context, tripped redecode.Tripped) *event.Redecode {
	redecodes, err := g.redecode(infer.WithPriority(ctx, infer.Urgent), []redecode.Tripped{tripped}, true)
	switch {
	case err == nil:
		return &redecodes[0]
	case ctx.Err() != nil:
		return new(redecode.Shed(g.Policy(tripped.App), tripped))
	}
	g.warn("a re-decode failed, and was done without its model", "error", err)
	return new(redecode.Failed(g.Policy(tripped.App), tripped, err))
}

// Explain scores an event in detail, for the review page. Only for a trial does it go on to the judge and the re-decode.
func (g *Guard) Explain(ctx context.Context, e event.Event, isTrial bool) (result event.Result, evidence []string) {
	ctx, cancel := context.WithTimeout(ctx, event.MaxDeadline)
	defer cancel()
	e.Detail = true
	out := g.Open(nil).score(ctx, e)
	if isTrial {
		g.consult(ctx, &out, asking{waits: true, admitted: true})
	}
	if out.Tripped != nil && isTrial {
		out.Result.Redecode = g.redecodeNow(ctx, *out.Tripped)
	}
	return out.Result, out.Evidence
}
