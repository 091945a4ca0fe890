package guard

import (
	"context"

	"candor/alerts/edit"
	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/model/decoder"
	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

// Scored is an event's result and, if it tripped, the re-decode to run.
type Scored struct {
	Result  event.Result
	Tripped *redecode.Tripped
	// Statements are those of an answer with claims.
	Statements []edit.Statement
	// Evidence is the passages that the response was held against.
	Evidence []string
	// WantsSamples is true if the policy draws samples, and the event would have a risk with them.
	WantsSamples bool
	// AwaitsSignals is true if the replay was left for AddSignals.
	AwaitsSignals bool

	// judgeable is set until the app's judge has had its turn.
	judgeable *judgeable
}

// Scorer runs the models, as a scoring.Scorer and a redecode.Redecoder do. Its methods are called concurrently.
type Scorer interface {
	Screen(r *scoring.Request) (out Scored, final bool)
	ReadAhead(ctx context.Context, r scoring.Request) (release func(), err error)
	// Score returns one Scored for each request. One whose model is still loading has the reason NotReady.
	Score(ctx context.Context, requests []scoring.Request) ([]Scored, error)
	AddSignals(ctx context.Context, verdicts []*Verdict) error
	Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error)
	// BatchEvents is how many events, scored together, keep the models' device busy.
	BatchEvents() int
	// ThresholdAt returns the threshold that a false-alarm rate would set, if today's profiles can tell.
	ThresholdAt(scale event.Scale, rate float64) (threshold float64, known bool)
}

// ModelScorer is what a Fleet has for each replay model.
type ModelScorer struct {
	Model     *decoder.Model
	Scorer    *scoring.Scorer
	Redecoder redecode.Redecoder
}

func (m ModelScorer) score(ctx context.Context, requests []scoring.Request) ([]Scored, error) {
	scored, err := m.Scorer.ScoreRequests(ctx, requests)
	if err != nil {
		return nil, err
	}
	outputs := make([]Scored, len(scored))
	return outputs, infer.InParallel(len(scored), func(i int) (err error) {
		output := func(s scoring.Scored) (Scored, error) { return m.withTripped(s, &requests[i].Event) }
		s := scored[i]
		if outputs[i], err = output(s); s.HasCheckedClaims() && m.Redecoder.Policies.For(s.Result.App).HasJudge() {
			outputs[i].judgeable = &judgeable{s, output}
		}
		return err
	})
}

// withTripped is outputOf with the re-decode that the result calls for, if any.
func (m ModelScorer) withTripped(s scoring.Scored, e *event.Event) (Scored, error) {
	out := m.outputOf(s)
	if !s.Result.TextTripped() {
		return out, nil
	}
	tripped, err := redecode.NewTripped(m.Scorer.Observer, s)
	if rules := m.Redecoder.Policies.For(s.Result.App); rules.Action == policy.Revise && rules.Upstream.URL != "" && !tripped.Own {
		tripped.Event = e
	}
	out.Tripped = &tripped
	return out, err
}

func (m ModelScorer) outputOf(s scoring.Scored) Scored {
	return Scored{
		Result: s.Result, Statements: redecode.StatementsOf(s), Evidence: s.Exchange.Evidence, AwaitsSignals: s.AwaitsSignals,
		WantsSamples: m.Redecoder.Policies.For(s.Result.App).SampleCount > 0 && m.Scorer.SamplesWouldGiveRisk(s.Item),
	}
}

func (m ModelScorer) addSignals(ctx context.Context, verdicts []*Verdict) ([]*Verdict, error) {
	events, results := make([]event.Event, len(verdicts)), make([]*event.Result, len(verdicts))
	for i, v := range verdicts {
		events[i], results[i] = v.Event, &v.Result
	}
	return verdicts, m.Scorer.AddSignals(ctx, events, results)
}

func (m ModelScorer) redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	return m.Redecoder.Redecode(ctx, tripped)
}
