package redecode

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"candor/alerts/policy"
	"candor/scoring/exchange"
	"candor/stream/event"
	"candor/stream/providers"
)

// OwnCall returns an event's request to its app's upstream, with the app's own key. Without one, it returns what is missing.
func OwnCall(upstream policy.Upstream, e *event.Event) (*providers.Call, event.Obstacle) {
	key := os.Getenv(upstream.KeyEnv)
	switch {
	case upstream.URL == "":
		return nil, event.NoUpstream
	case key == "":
		return nil, event.NoKey
	case e == nil || e.HasMedia():
		return nil, event.NoRequest
	case upstream.API == policy.Anthropic:
		return providers.NewCall(providers.Anthropic, upstream.Base(), key, *e), ""
	}
	return providers.NewCall(providers.Chat, upstream.Base(), key, *e), ""
}

// askGenerators has each answer that the replay model didn't write revised by the model that did. Each is asked once.
func (r Redecoder) askGenerators(ctx context.Context, rules policy.Policy, tasks []task) error {
	answers := make([]*attempt, len(tasks))
	var asking sync.WaitGroup
	for i, t := range tasks {
		if !t.Own && t.revisable() {
			asking.Go(func() { answers[i] = askGenerator(ctx, rules, t) })
		}
	}
	asking.Wait()
	var formed []attempt
	var candidates []event.Event
	for _, a := range answers {
		if a != nil {
			revised := *a.Event
			revised.Response, revised.LogProbs, revised.Unfinished, revised.Detail = &a.answer, nil, false, false
			revised.ToolCalls = nil
			formed, candidates = append(formed, *a), append(candidates, revised)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return r.acceptSound(ctx, formed, candidates, rules.RevisionRisk)
}

// askGenerator returns the new answer, or nil if there is none worth scoring.
func askGenerator(ctx context.Context, rules policy.Policy, t task) *attempt {
	call := t.Call
	if call == nil {
		if call, t.NotRevised = OwnCall(rules.Upstream, t.Event); call == nil {
			return nil
		}
	}
	reply, err := call.Revise(ctx, t.Response, t.feedback())
	if err != nil {
		t.NotRevised, t.UpstreamError = event.UpstreamFailed, err.Error()
		return nil
	}
	t.DecodedTokens, t.UpstreamTokens = t.DecodedTokens+reply.OutputTokens, reply.Tokens
	a := attempt{task: t, record: event.Rejected{Method: event.Upstream}, answer: strings.TrimSpace(exchange.Shown(reply.Text))}
	// A weak model tends to paste its sources, which would pass the check and be no answer.
	const slackBytes = 128
	if fault := a.faultInForm(a.answer, reply.CutOff || len(a.answer) > 2*len(t.Response)+slackBytes); fault != "" {
		a.reject(fault, nil)
		return nil
	}
	return &a
}

// feedback tells the generator what is in doubt. Quoting keeps the claims and the evidence apart from the instructions.
func (t *Tripped) feedback() string {
	doubted := slices.DeleteFunc(slices.Clone(t.Claims), func(c Claim) bool { return !c.Verdict.InDoubt() })
	var message strings.Builder
	if len(doubted) == 0 {
		message.WriteString("A fact check found that your answer may be wrong.\n")
	} else {
		message.WriteString("A fact check could not confirm these statements in your answer.\n")
	}
	for _, claim := range doubted[:min(len(doubted), quotedClaims)] {
		fmt.Fprintf(&message, "\nStatement: %q\n", t.Response[claim.Start:claim.End])
		if claim.Evidence != "" {
			fmt.Fprintf(&message, "The source says: %q\n", claim.Evidence)
		}
		if claim.Reason != "" {
			fmt.Fprintf(&message, "The check noted: %q\n", claim.Reason)
		}
	}
	wanted := "the whole answer"
	if t.Shown > 0 {
		fmt.Fprintf(&message, "\nThe reader already has the beginning of your answer: %q\n", t.Response[:t.Shown])
		wanted = "only the part that follows it"
	}
	fmt.Fprintf(&message, "\nWrite %s again, in the same language and format. Correct what is wrong, "+
		"leave out what you can't support, and keep the rest. Reply with the new text alone, and don't mention this check.", wanted)
	return message.String()
}
