package scoring

import (
	"context"
	"errors"
	"slices"

	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/stream/event"
)

// This file has the work that can be done before a caller waits for a verdict, or after.

// ErrNeedsAnswer says that the evidence can't be read ahead: it is searched for by the answer's words.
var ErrNeedsAnswer = errors.New("the evidence is not known until the answer is")

// ReadAhead reads the evidence of a request whose answer is still to come, and keeps it until release is called.
func (s *Scorer) ReadAhead(ctx context.Context, r Request) (release func(), err error) {
	e := r.Event
	e.Response = nil
	x := s.Reader.Read(e)
	if x.UsesReferences {
		return nil, ErrNeedsAnswer
	}
	if e.HasMedia() || e.StatedReason() != "" || len(e.UnreadEvidence) > 0 {
		return func() {}, nil
	}
	return s.checkerFor(&x).ReadAhead(ctx, &claims.Answer{Exchange: &x, DocumentsOnly: s.policy.DocumentsOnly(x.App), Memo: r.Memo})
}

// Screen reads a request with no model, and returns a result if it finds nothing to check the answer against, or nothing to check.
// One that is not final is for when no model has time. A model may yet find that the answer asserts nothing, or contradicts the user.
func (s *Scorer) Screen(r *Request) (scored Scored, final bool) {
	r.screenedBy = nil
	if r.Event.Unanswered() || r.Event.HasMedia() {
		return scored, false
	}
	x := s.Read(r.Event)
	if r.screened, r.screenedBy = &x, s; len(r.Event.ToolCalls) > 0 {
		return scored, false
	}
	item := &Item{Exchange: x}
	if final = x.Reason != ""; !final {
		onlyChat := !x.HasPassages() && !slices.ContainsFunc(x.Sources, isFromApp)
		if !onlyChat || s.policy.DocumentsOnly(x.App) || s.policy.NeedsSignals(x.App) || s.whyNoRisk(item) != event.NoEvidence {
			return scored, false
		}
		item.noRisk, item.AwaitsSignals = event.NoEvidence, true
	}
	scored, _ = s.conclude(r.Event, item) // Only media can fail it.
	return scored, final
}

func isFromApp(source exchange.Source) bool {
	return source.Kind != exchange.UserTurn && source.Kind != exchange.EarlierAnswer
}

// AddSignals replays the events whose results await their signals, and adds those.
func (s *Scorer) AddSignals(ctx context.Context, events []event.Event, results []*event.Result) error {
	inputs := make([]exchange.Input, len(events))
	for i, e := range events {
		x := s.Reader.Read(e)
		if x.Reason != "" { // Another version gave the verdict.
			return errors.New("the event is no longer read as it was")
		}
		x.Settle(results[i].Case == event.WithContext)
		inputs[i] = x.Input
		inputs[i].SignalsOnly = true
	}
	observations, err := s.Observer.Cached(ctx, s.Cache, inputs, func(int) {})
	for i := range observations {
		if o := &observations[i]; len(o.Tokens) > 0 && finite(s.signals(o)) {
			s.setSignals(results[i], o)
		}
	}
	return err
}
