package redecode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"candor/alerts/edit"
	"candor/scoring"
	"candor/scoring/claims"
	"candor/scoring/exchange"
	"candor/scoring/observe"
	"candor/stream/event"
	"candor/stream/providers"
)

// Tripped is a response that passed a threshold. It waits for its re-decode in a stream, as this JSON.
type Tripped struct {
	event.Origin
	// Prompt is what the replay model read before the response.
	observe.Prompt
	// Response is empty for a prompt that was checked alone.
	Response string `json:"response"`
	// SoundBytes is how much of the response precedes its first risky span.
	SoundBytes int `json:"sound_bytes,omitempty"`
	// Risk is 0 if the response has none, and tripped on a signal.
	Risk  float64 `json:"risk"`
	Probe float64 `json:"probe,omitempty"`
	// Language is the response's, or empty for English.
	Language string `json:"language,omitempty"`
	// Own is true if the replay model wrote the response.
	Own bool `json:"own"`
	// Claims are those of an answer with context, in order.
	Claims []Claim `json:"claims,omitempty"`
	// Event is there only if an upstream may revise it.
	Event *event.Event `json:"event,omitempty"`
	// Call is the request that the gateway passed on, with its caller's key.
	Call *providers.Call `json:"-"`
	// Judge, if set, gives the app's judge its say in a revision.
	Judge func(context.Context, scoring.Scored) scoring.Scored `json:"-"`
	// Shown is how much of the Response a stream has already shown.
	Shown int `json:"-"`
	// Since is when its deadline began to run.
	Since time.Time `json:"-"`
}

// Claim is one statement of a tripped response.
type Claim struct {
	edit.Statement
	// Evidence quotes what bears on it most.
	Evidence string `json:"evidence,omitempty"`
	// Reason is the judge's, if that doubts it too.
	Reason string `json:"reason,omitempty"`
}

// quotedClaims and quoteLength bound what a generator is told, and what waits in the queue.
const quotedClaims, quoteLength = 8, 600

// StatementsOf returns those of an answer with claims.
func StatementsOf(s scoring.Scored) (all []edit.Statement) {
	for i, decided := range s.Result.Claims {
		checked := s.Claims[i]
		all = append(all, edit.Statement{
			Span: event.Span{Start: checked.Start, End: checked.End, Risk: decided.Risk}, Verdict: decided.Verdict,
			Aside: checked.Standing == claims.Aside,
		})
	}
	return all
}

// claimsOf quotes the evidence of the riskiest.
func claimsOf(s scoring.Scored) (all []Claim) {
	var byRisk []int
	for i, statement := range StatementsOf(s) {
		all, byRisk = append(all, Claim{Statement: statement}), append(byRisk, i)
		if statement.Verdict.InDoubt() && s.Result.Claims[i].Judge.InDoubt() {
			all[i].Reason = s.Result.JudgeReasons.Claims[i]
		}
	}
	slices.SortStableFunc(byRisk, func(a, b int) int { return cmp.Compare(all[b].Risk, all[a].Risk) })
	for _, i := range byRisk[:min(len(byRisk), quotedClaims)] {
		if at := s.Result.Claims[i].Evidence; at != nil {
			all[i].Evidence = quote(s.Exchange.Sources, *at)
		}
	}
	return all
}

func quote(sources []exchange.Source, at event.Location) string {
	for _, source := range sources {
		if source.Field == at.Field && source.Index == at.Index {
			text := []rune(source.Text)
			if at.Start < at.End && at.End <= len(text) {
				text = text[at.Start:at.End]
			}
			return string(text[:min(len(text), quoteLength)])
		}
	}
	return ""
}

// Doubted returns the statements to remove or revise, and the sound claims.
func (t *Tripped) Doubted() (doubted, sound []edit.Statement) {
	statements := make([]edit.Statement, len(t.Claims))
	for i, claim := range t.Claims {
		statements[i] = claim.Statement
	}
	return edit.Doubted(t.Response, statements)
}

// repeatsJudged reports whether a revision still has a claim that the judge found fault with. The checker alone may pass that.
func (t *Tripped) repeatsJudged(revision string) bool {
	return slices.ContainsFunc(t.Claims, func(c Claim) bool {
		return c.Reason != "" && c.Start >= t.Shown && strings.Contains(revision, t.Response[c.Start:c.End])
	})
}

// NewTripped returns the re-decode that a tripped result calls for.
func NewTripped(observer *observe.Observer, s scoring.Scored) (Tripped, error) {
	prompt, err := observer.Prompt(s.Exchange.Input)
	return Tripped{
		Origin: s.Result.Origin, Prompt: prompt, Response: s.Exchange.Answer, SoundBytes: s.SoundBytes,
		Risk: *cmp.Or(s.Result.Risk, new(0.0)), Language: s.Exchange.Language, Claims: claimsOf(s),
		Probe: cmp.Or(s.Result.Signals, new(event.Signals)).Probe, Own: s.Exchange.Own, Since: time.Now(),
	}, err
}

// ParseTripped reads a Tripped from its stream.
func ParseTripped(data []byte) (t Tripped, err error) {
	if err := json.Unmarshal(data, &t); err != nil {
		return t, event.Explain(err)
	}
	outside := func(c Claim) bool { return c.Start < 0 || c.Start > c.End || c.End > len(t.Response) }
	if len(t.Chat) == 0 || uint(t.EvidenceBytes) > uint(len(t.Chat[0].Content)) || uint(t.SoundBytes) > uint(len(t.Response)) ||
		slices.ContainsFunc(t.Claims, outside) {
		return t, errors.New("the pending re-decode has no chat, or offsets outside its text")
	}
	return t, nil
}

// with is the event that t would have been with another response.
func (t *Tripped) with(response string) event.Event {
	e := event.Event{App: t.App, Model: t.Model, Response: &response}
	if t.EvidenceBytes > 0 {
		evidence, question := t.Parts()
		e.Context, e.Prompt = event.Texts{evidence}, question
		return e
	}
	for _, message := range t.Chat {
		e.Messages = append(e.Messages, event.Message{Role: message.Role, Content: event.Content{Text: message.Content}})
	}
	return e
}
