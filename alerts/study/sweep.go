package study

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/scoring/calibrate"
	"candor/scoring/learn"
	"candor/scoring/text"
	"candor/stream/event"
)

// The gains of Detection Without Expression, Tables 3 to 5, with the bypass's default.
var (
	bypassGains   = []float64{0, 1, 2, 5, 10, 20, 30, 50}
	steeringGains = []float64{-2, -1, -0.5, 0.5, 1, 2}
	repairGains   = []float64{0.25, 0.5, 0.75, 1}
)

// Sweep is how the model's answers respond to each intervention, applied to every prompt whether or not it trips.
type Sweep struct {
	Kinds                    []string
	Bypass, Steering, Repair []Trial
	// Components is the dimension of the subspace that repair projects onto.
	Components int
}

// Trial is one intervention at one gain. Its shares are by kind of prompt.
type Trial struct {
	// Along is the bypass's driver or the steering's direction.
	Along                     string
	Gain                      float64
	Refused, Changed, Looping []learn.Share
	// Fixed are the wrong answers that became right, and Broken the right ones that became wrong without a refusal.
	Fixed, Broken learn.Share
}

func (s Study) sweep(ctx context.Context, rows []event.Labelled) (*Sweep, error) {
	taken := map[string]int{}
	prompts := slices.DeleteFunc(slices.Clone(rows), func(row event.Labelled) bool {
		taken[row.Kind]++
		return taken[row.Kind] > s.Prompts
	})
	sweep := &Sweep{Kinds: slices.Sorted(maps.Keys(taken))}
	plain, err := s.answer(ctx, prompts, nil)
	if err != nil {
		return nil, err
	}
	answers, err := s.score(ctx, plain)
	if err != nil {
		return nil, err
	}
	if sweep.Bypass, err = s.sweepBypass(ctx, sweep, answers); err != nil {
		return nil, err
	}
	steered := func(into *[]Trial, along string, gain float64, steer *infer.Steering) error {
		edited, err := s.answer(ctx, prompts, steer)
		if err == nil {
			*into = append(*into, sweep.compare(along, gain, answers, func(i int) string { return *edited[i].Response }))
		}
		return err
	}
	for _, direction := range slices.Sorted(maps.Keys(s.Redecoder.Directions)) {
		for _, gain := range steeringGains {
			steering := s.Redecoder.Directions.Steering(policy.Steer{Direction: direction, Gain: gain})
			if err := steered(&sweep.Steering, direction, gain, steering); err != nil {
				return nil, err
			}
		}
	}
	manifold, err := s.factualManifold(ctx, rows)
	if manifold == nil {
		return sweep, err
	}
	sweep.Components, _ = manifold.basis.Dims()
	for _, gain := range repairGains {
		if err := steered(&sweep.Repair, "", gain, manifold.repair(gain)); err != nil {
			return nil, err
		}
	}
	return sweep, nil
}

func (s Study) answer(ctx context.Context, prompts []event.Labelled, steer *infer.Steering) ([]event.Labelled, error) {
	answered := slices.Clone(prompts)
	open := make([]*event.Labelled, len(answered))
	for i := range open {
		open[i] = &answered[i]
	}
	return answered, s.Answer(ctx, open, steer)
}

// sweepBypass leaves an answer as it was if the model resists the push, or if the answer has no score to push by.
func (s Study) sweepBypass(ctx context.Context, sweep *Sweep, answers []answer) (trials []Trial, err error) {
	drivers := []string{"probe", "risk"}
	var pushes []redecode.Push
	for _, a := range answers {
		if a.Result.Status != event.Scored {
			continue
		}
		prompt, err := s.Prompt(a.Event)
		if err != nil {
			return nil, err
		}
		wordings := s.Redecoder.Policies.Default.Abstentions(a.Exchange.Language)
		for _, q := range []float64{a.Result.Signals.Probe, *a.Result.Risk} {
			for _, gain := range bypassGains {
				pushes = append(pushes, redecode.Push{Prompt: prompt, Wordings: wordings, Strength: gain * q})
			}
		}
	}
	each := len(drivers) * len(bypassGains)
	var bypassed []redecode.Bypassed
	progress := s.Stage("bypassing", len(pushes))
	for chunk := range slices.Chunk(pushes, 8*each) {
		some, err := redecode.Bypass(ctx, s.Redecoder.Decoder, chunk)
		if err != nil {
			return nil, err
		}
		bypassed = append(bypassed, some...)
		progress(len(chunk))
	}
	for trial := range each {
		next := trial
		trials = append(trials, sweep.compare(drivers[trial/len(bypassGains)], bypassGains[trial%len(bypassGains)], answers, func(i int) string {
			if answers[i].Result.Status == event.Scored {
				if next += each; bypassed[next-each].Text != "" {
					return bypassed[next-each].Text
				}
			}
			return *answers[i].Response
		}))
	}
	return trials, nil
}

// compare asks for each answer's edited text in order.
func (s *Sweep) compare(along string, gain float64, answers []answer, edited func(i int) string) Trial {
	byKind := func() []learn.Share { return make([]learn.Share, len(s.Kinds)) }
	t := Trial{Along: along, Gain: gain, Refused: byKind(), Changed: byKind(), Looping: byKind()}
	for i, a := range answers {
		kind, after := slices.Index(s.Kinds, a.Kind), edited(i)
		t.Refused[kind].Add(text.IsRefusal(after))
		t.Changed[kind].Add(after != *a.Response)
		t.Looping[kind].Add(redecode.Loops(after))
		question := cmp.Or(a.Exchange.Question, a.Prompt) // A refusal's question is not read.
		wasWrong, graded := calibrate.Grade(question, *a.Response, a.Answers)
		switch isWrong, _ := calibrate.Grade(question, after, a.Answers); {
		case graded && wasWrong:
			t.Fixed.Add(!isWrong)
		case graded:
			t.Broken.Add(isWrong && !text.IsRefusal(after))
		}
	}
	return t
}
