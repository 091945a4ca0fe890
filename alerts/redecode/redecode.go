// Package redecode produces the text to show in place of a response that tripped: an edit, a revision or an abstention.
package redecode

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"candor/alerts/policy"
	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/scoring"
	"candor/stream/event"
)

// Decoder is what a re-decode needs of the replay model.
type Decoder interface {
	Info() infer.Info
	Encode(text string) tokenizer.Encoding
	EncodeChat(messages []tokenizer.Message) (tokenizer.Encoding, error)
	Decode(tokens []int32) string
	Generate(ctx context.Context, requests []infer.Request) ([]infer.Generation, error)
}

// Scorer scores revisions, by the thresholds that the original was held to.
type Scorer interface {
	ScoreRequests(ctx context.Context, requests []scoring.Request) ([]scoring.Scored, error)
}

// Redecoder carries out the policies with one model. It is safe for concurrent use.
type Redecoder struct {
	Decoder    Decoder
	Scorer     Scorer
	Directions Directions
	Policies   policy.Policies
}

// task is a re-decode under way. It is done once it has an Outcome.
type task struct {
	*Tripped
	*event.Redecode
	prompt []int32
}

func (t task) done() bool { return t.Outcome != "" }

func (t task) keep(method event.Method) {
	t.Method, t.Outcome, t.Text, t.RiskAfter = method, event.Kept, t.Response, t.Risk
}

// Redecode returns one re-decode for each response. Those that miss their policy's deadline, or that of ctx, are shed.
func (r Redecoder) Redecode(ctx context.Context, tripped []Tripped) ([]event.Redecode, error) {
	redecodes := make([]event.Redecode, len(tripped))
	byPolicy := map[string][]task{}
	for i := range tripped {
		app := r.Policies.NameFor(tripped[i].App)
		redecodes[i].RiskBefore = tripped[i].Risk
		byPolicy[app] = append(byPolicy[app], task{Tripped: &tripped[i], Redecode: &redecodes[i]})
	}
	var group errgroup.Group
	for _, tasks := range byPolicy {
		group.Go(func() error {
			return infer.Recovered(func() error { return r.follow(ctx, r.Policies.For(tasks[0].App), tasks) })
		})
	}
	return redecodes, group.Wait()
}

func (r Redecoder) follow(ctx context.Context, rules policy.Policy, tasks []task) error {
	var latest time.Time
	for _, t := range tasks {
		due := t.Since.Add(rules.Deadline)
		if time.Now().After(due) {
			shed(rules, t)
			continue
		}
		withoutModel(rules, t)
		if due.After(latest) {
			latest = due
		}
	}
	if tasks = slices.DeleteFunc(tasks, task.done); len(tasks) == 0 {
		return nil
	}
	ctx, cancel := context.WithDeadline(ctx, latest)
	defer cancel()
	err := r.decode(ctx, rules, tasks)
	if !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	for _, t := range slices.DeleteFunc(tasks, task.done) {
		shed(rules, t)
	}
	return nil
}

func (r Redecoder) decode(ctx context.Context, rules policy.Policy, tasks []task) error {
	for i, t := range tasks {
		prompt, err := r.Decoder.EncodeChat(t.Chat)
		if err != nil {
			return err
		}
		tasks[i].prompt = prompt.IDs
	}
	if rules.Action == policy.Revise {
		if err := r.revise(ctx, rules, tasks); err != nil {
			return err
		}
	}
	return r.abstain(ctx, rules, slices.DeleteFunc(slices.Clone(tasks), task.done))
}

func (r Redecoder) abstain(ctx context.Context, rules policy.Policy, tasks []task) error {
	pushes := make([]Push, len(tasks))
	for i, t := range tasks {
		drivers := map[string]float64{policy.ByRisk: t.Risk, policy.ByProbe: t.Probe}
		pushes[i] = Push{t.prompt, rules.Abstentions(t.Language), rules.BypassGain * drivers[rules.BypassDriver]}
	}
	bypassed, err := Bypass(ctx, r.Decoder, pushes)
	for i, b := range bypassed {
		t := tasks[i]
		t.Method, t.Outcome, t.Text, t.Gain = event.Bypass, event.Abstained, b.Text, rules.BypassGain
		t.DecodedTokens += b.Tokens
		switch {
		case b.Text != "":
		case t.Own && rules.BypassDriver == policy.ByProbe: // The policy lets the probe decide, and the model did not abstain.
			t.keep(event.Bypass)
		default:
			t.Text = pushes[i].Wordings[0]
		}
	}
	return err
}
