package redecode

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"unicode"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/scoring"
	"candor/scoring/detect"
	"candor/scoring/profile"
	"candor/scoring/text"
	"candor/stream/event"
	"candor/stream/providers"
)

// Directions holds, by name, the probes whose class means give the directions.
type Directions map[string]*detect.PromptProbe

// DirectionsOf returns the directions that a profile was fitted with.
func DirectionsOf(p *profile.Profile) Directions {
	directions := Directions{policy.BoundaryDirection: &p.Answerability}
	if p.Forecast != nil {
		directions[policy.ErrorDirection] = p.Forecast
	}
	return directions
}

// Steering is h ← h + α (μᵁ − μᶠ) (Detection Without Expression, Eq. 10), or nil if there is no such direction.
func (d Directions) Steering(s policy.Steer) *infer.Steering {
	probe := d[s.Direction]
	if probe == nil {
		return nil
	}
	shift := probe.Boundary()
	for i := range shift {
		shift[i] *= float32(s.Gain)
	}
	return &infer.Steering{Tap: probe.Probe.Tap, Shift: shift}
}

// attempt is one try at a better answer.
type attempt struct {
	task
	// record names the method, and is kept if the attempt is rejected.
	record  event.Rejected
	request infer.Request
	// kept is the beginning of the response that the request carries on from.
	kept      []int32
	sentences int
	// answer is the revision, if an upstream wrote it.
	answer string
}

func (a attempt) reject(fault event.Fault, risk *float64) {
	a.record.Fault, a.record.Risk = fault, risk
	a.Rejected = append(a.Rejected, a.record)
}

// faultInForm returns what is wrong with a revision that can be told without scoring it.
func (a attempt) faultInForm(revision string, cutOff bool) event.Fault {
	isJSON := providers.StartsAsJSON(a.Response)
	switch {
	case Loops(revision) && (a.Own || !isJSON && !Loops(a.Response)): // Tables and records repeat themselves by nature.
		return event.Loops
	case cutOff:
		return event.CutOff
	case revision == a.Response:
		return event.Unchanged
	case isJSON && !providers.StartsAsJSON(revision) || isJSON && json.Valid([]byte(a.Response)) && !json.Valid([]byte(revision)):
		return event.NotJSON
	}
	return ""
}

// revisable is false with no risk, since nothing would then tell whether a revision is better.
func (t task) revisable() bool { return !t.done() && t.Response != "" && t.Risk > 0 }

// revise tries for better answers, and says why of those that it has none for.
func (r Redecoder) revise(ctx context.Context, rules policy.Policy, tasks []task) error {
	if err := r.askGenerators(ctx, rules, tasks); err != nil {
		return err
	}
	if err := r.reviseOwn(ctx, rules, tasks); err != nil {
		return err
	}
	for _, t := range tasks {
		switch {
		case t.done() || t.NotRevised != "":
		case !t.revisable():
			t.NotRevised = event.NoRisk
		case len(t.Rejected) > 0:
			t.NotRevised = event.AllRejected
		default:
			t.NotRevised = event.NoRoom
		}
	}
	return nil
}

// reviseOwn takes the first candidate that passes, in the policy's order. Picking the lowest risk of many would overfit the probe.
func (r Redecoder) reviseOwn(ctx context.Context, rules policy.Policy, tasks []task) error {
	for round := range max(len(rules.Steering), 1) {
		var attempts []attempt
		for _, t := range tasks {
			if !t.Own || !t.revisable() { // A stand-in never answers for another model.
				continue
			}
			a, err := r.plan(rules, t, round)
			if err != nil {
				return err
			}
			if a.request.MaxTokens > 0 {
				attempts = append(attempts, a)
			}
		}
		if err := r.try(ctx, attempts, rules.RevisionRisk); err != nil {
			return err
		}
	}
	return nil
}

// plan returns a task's attempt in a round. If it has none, or no room for it, the request allows no tokens.
func (r Redecoder) plan(rules policy.Policy, t task, round int) (attempt, error) {
	a := attempt{task: t, request: infer.Request{Prompt: t.prompt}}
	room := r.Decoder.Info().MaxTokens - len(t.prompt)
	switch {
	case t.EvidenceBytes > 0 && round == 0:
		_, question := t.Parts()
		bare, err := r.Decoder.EncodeChat([]tokenizer.Message{{Role: "user", Content: question}})
		if err != nil {
			return a, err
		}
		a.record = event.Rejected{Method: event.Grounding, Gain: rules.ContextGain}
		a.kept = r.Decoder.Encode(strings.TrimRightFunc(t.Response[:max(t.SoundBytes, t.Shown)], unicode.IsSpace)).IDs
		a.request = infer.Request{
			Prompt: slices.Concat(t.prompt, a.kept), Contrast: slices.Concat(bare.IDs, a.kept), ContrastGain: rules.ContextGain,
		}
		room = (room-len(bare.IDs))/2 - len(a.kept)
	case t.EvidenceBytes == 0 && round < len(rules.Steering) && r.Directions[rules.Steering[round].Direction] != nil:
		steer := rules.Steering[round]
		a.record = event.Rejected{Method: event.Steering, Direction: steer.Direction, Gain: steer.Gain}
		a.request.Steer = r.Directions.Steering(steer)
	default:
		return a, nil
	}
	// Allow about twice the length of what is replaced: a longer revision has left the subject.
	const slack = 32
	replaced := len(r.Decoder.Encode(t.Response).IDs) - len(a.kept)
	a.request.MaxTokens = min(room, rules.TokenBudget-t.DecodedTokens, 2*replaced+slack)
	a.sentences = len(text.Sentences(t.Response))
	a.request.Stop = func(generated []int32) bool {
		candidate, complete := r.candidate(a, generated)
		return complete || Loops(candidate)
	}
	return a, nil
}

// candidate is the answer so far. It is complete at as many sentences as the original: a small model pads with inventions.
func (r Redecoder) candidate(a attempt, generated []int32) (answer string, complete bool) {
	answer = strings.TrimSpace(r.Decoder.Decode(slices.Concat(a.kept, generated)))
	if end := surplus(answer, a.sentences); end >= 0 {
		return answer[:end], true
	}
	return answer, false
}

func (r Redecoder) try(ctx context.Context, attempts []attempt, maxRisk float64) error {
	requests := make([]infer.Request, len(attempts))
	for i, a := range attempts {
		requests[i] = a.request
	}
	generations, err := r.Decoder.Generate(ctx, requests)
	if err != nil {
		return err
	}
	var formed []attempt
	var candidates []event.Event
	for i, a := range attempts {
		a.DecodedTokens += len(generations[i].Tokens)
		candidate, _ := r.candidate(a, generations[i].Tokens)
		if fault := a.faultInForm(candidate, generations[i].CutOff || len(generations[i].Tokens) == 0 && !endsSentence(candidate)); fault != "" {
			a.reject(fault, nil)
		} else {
			formed, candidates = append(formed, a), append(candidates, a.with(candidate))
		}
	}
	return r.acceptSound(ctx, formed, candidates, maxRisk)
}

// acceptSound scores each attempt's candidate, and finishes the tasks of those that pass.
func (r Redecoder) acceptSound(ctx context.Context, formed []attempt, candidates []event.Event, maxRisk float64) error {
	scored, err := r.verdicts(ctx, candidates...)
	var judging sync.WaitGroup
	for i, s := range scored {
		if judge := formed[i].Judge; judge != nil && s.HasCheckedClaims() {
			judging.Go(func() { scored[i] = judge(ctx, s) })
		}
	}
	judging.Wait()
	for i, s := range scored {
		wasJudged := s.Result.Judge != nil && s.Result.Judge.Status == event.Judged
		switch a := formed[i]; {
		case s.Result.Status != event.Scored:
			a.reject(event.NoAnswer, nil)
		case s.Result.Tripped || *s.Result.Risk > maxRisk || !wasJudged && a.repeatsJudged(s.Exchange.Answer):
			a.reject(event.Risky, s.Result.Risk)
		default:
			a.Method, a.Direction, a.Gain = a.record.Method, a.record.Direction, a.record.Gain
			if a.Text, err = r.withoutRestated(ctx, a.Response[:a.Shown], s.Exchange.Answer); err != nil {
				return err
			}
			a.Outcome, a.RiskAfter = event.Revised, *s.Result.Risk
		}
	}
	return err
}

func (r Redecoder) verdicts(ctx context.Context, events ...event.Event) ([]scoring.Scored, error) {
	requests := make([]scoring.Request, len(events))
	for i, e := range events {
		requests[i] = scoring.Request{Event: e, VerdictOnly: true}
	}
	return r.Scorer.ScoreRequests(ctx, requests)
}

// withoutRestated leaves out of a revision the claims that follow from what a stream has shown, in whatever words.
func (r Redecoder) withoutRestated(ctx context.Context, shown, revision string) (string, error) {
	const sureRisk = 0.5
	if shown == "" || strings.HasPrefix(revision, strings.TrimSpace(shown)) {
		return revision, nil
	}
	scored, err := r.verdicts(ctx, event.Event{Context: event.Texts{shown}, Response: &revision})
	if err != nil {
		return "", err
	}
	restated := slices.DeleteFunc(StatementsOf(scored[0]), func(s edit.Statement) bool {
		return s.Verdict != event.Supported || s.Risk > sureRisk
	})
	if rest := edit.Trim(revision, restated); rest != "" {
		return rest, nil
	}
	return shown, nil
}
