// Package guard takes an event to its result and the text to show. The queue, inline checks, the gateway and `candor score` all call it.
//
// A batch that nobody waits for goes through Decide, Consult and Redecode. An answer whose caller waits goes through a Session:
//
//	Open ─► ReadAhead, while the provider writes ─► Add, as a stream grows ─► Close ─► AddSignals, afterwards
//
// Both take the same steps: score, draw samples, score again, ask the judge, re-decode. One watchdog covers all work by the models.
package guard

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"candor/alerts/judging"
	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

// BatchEvents is the most events that are scored together on a CPU.
const BatchEvents = 16

// Config says how a guard works. Only Log is required.
type Config struct {
	Log *slog.Logger
	// Batch is the most events that are scored together, or 0 for as many as suit the scorer.
	Batch int
	// StallAfter is how long a model may take over some work before it is given up for hung, or 0 for ever.
	StallAfter time.Duration
	// Fault is told that a model has hung or its device is lost, which only a restart clears.
	Fault func(error)
	// Sampled is told the cost of each sample.
	Sampled func(origin event.Origin, tokens int)
	// Consulted is told of each result that a judge could have had a say in, and how long its call took, if one was made.
	Consulted func(result *event.Result, took time.Duration)
	// Ledger keeps what the judges have spent. By default, it is this process's own.
	Ledger judging.Ledger
	// WithMedia returns an event with the media that it names. Verdicts keep only the names.
	WithMedia func(context.Context, event.Event) (event.Event, error)
}

// rules are what a reload replaces. The scorer is nil while the models load.
type rules struct {
	scorer   Scorer
	policies policy.Policies
}

// Guard is safe for concurrent use.
type Guard struct {
	config   Config
	rules    atomic.Pointer[rules]
	inline   admission
	watchdog watchdog
	judges   judging.Judges
	// unlisted has the apps that the log has named for having no policy, and warnings a *rate.Sometimes for each other message.
	unlisted *lru.Cache[string, bool]
	warnings sync.Map
}

// New returns a guard. With a nil scorer, every check is NotReady until Reload.
func New(config Config, scorer Scorer, policies policy.Policies) *Guard {
	const mostUnlisted = 1024
	if config.Fault == nil {
		config.Fault = func(error) {}
	}
	if config.Sampled == nil {
		config.Sampled = func(event.Origin, int) {}
	}
	if config.WithMedia == nil {
		config.WithMedia = func(_ context.Context, e event.Event) (event.Event, error) { return e, nil }
	}
	if config.Consulted == nil {
		config.Consulted = func(*event.Result, time.Duration) {}
	}
	if config.Ledger == nil {
		config.Ledger = judging.LocalLedger()
	}
	g := &Guard{config: config}
	g.judges.Ledger, g.judges.Record = config.Ledger, g.recordJudgement
	g.unlisted, _ = lru.New[string, bool](mostUnlisted) // It fails only for a size below 1.
	g.watchdog.stallAfter, g.watchdog.fault = config.StallAfter, config.Fault
	g.inline.batchSize = g.BatchSize
	g.inline.score = func(ctx context.Context, requests []scoring.Request) ([]Scored, error) {
		return g.score(infer.WithoutWaiting(ctx), requests)
	}
	g.Reload(scorer, policies)
	return g
}

// Reload puts a scorer and its policies in force together. Batches that have begun keep the old scorer.
func (g *Guard) Reload(scorer Scorer, policies policy.Policies) {
	g.rules.Store(&rules{scorer, policies})
	g.unlisted.Purge()
}

// Loaded reports whether the guard has a scorer.
func (g *Guard) Loaded() bool { return g.scorer() != nil }

func (g *Guard) scorer() Scorer { return g.rules.Load().scorer }

// Policy returns the rules that are in force for an app.
func (g *Guard) Policy(app string) policy.Policy {
	const longestName = 100
	policies, app := g.rules.Load().policies, cmp.Or(app, event.DefaultApp)
	if name := app[:min(len(app), longestName)]; !policies.Lists(app) {
		if logged, _ := g.unlisted.ContainsOrAdd(name, true); !logged {
			g.config.Log.Warn("the configuration does not list this app, so it gets the default policy: check its spelling",
				"app", name, "action", policies.Default.Action)
		}
	}
	return policies.For(app)
}

// BatchSize is the most events to score together. The guard must be Loaded.
func (g *Guard) BatchSize() int { return cmp.Or(g.config.Batch, g.scorer().BatchEvents()) }

// ThresholdAt returns the threshold that a false-alarm rate would set. None is known while the models load.
func (g *Guard) ThresholdAt(scale event.Scale, rate float64) (threshold float64, known bool) {
	if !g.Loaded() {
		return 0, false
	}
	return g.scorer().ThresholdAt(scale, rate)
}

// Stalled returns an error while some work of a model is taking suspiciously long.
func (g *Guard) Stalled() error { return g.watchdog.stalled() }

// warn logs a message at most once in ten seconds.
func (g *Guard) warn(message string, args ...any) {
	limit, _ := g.warnings.LoadOrStore(message, &rate.Sometimes{Interval: 10 * time.Second})
	limit.(*rate.Sometimes).Do(func() { g.config.Log.Warn(message, args...) })
}

// Verdict is an event with what the guard made of it.
type Verdict struct {
	// Event has any samples that were drawn.
	Event event.Event
	Scored
	// Display is set by a Session.
	Display policy.Display
}

// Check is the verdict as an inline check's reply.
func (v Verdict) Check() event.Check { return event.Check{Result: v.Result, Text: v.Display.Text} }

// Score gives each event its result and signals. It fails only when ctx ends, with infer.ErrDeviceLost, or if media can't be fetched.
func (g *Guard) Score(ctx context.Context, events []event.Event) ([]Scored, error) {
	requests := make([]scoring.Request, len(events))
	for i, e := range events {
		requests[i].Event = e
	}
	return within(ctx, func() ([]Scored, error) { return g.score(ctx, requests) })
}

// Decide is Score for whole answers. It draws samples where their policies call for them.
func (g *Guard) Decide(ctx context.Context, events []event.Event) ([]Verdict, error) {
	return g.decide(ctx, events, nil, g.Score)
}

// Redecode returns the text to show for each tripped answer.
func (g *Guard) Redecode(ctx context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	return g.redecode(ctx, slices.Clone(tripped), false)
}

func (g *Guard) redecode(ctx context.Context, tripped []redecode.Tripped, callerWaits bool) ([]event.Redecode, error) {
	var allowed time.Duration // A re-decode may wait for a provider, or for more urgent work, until its deadline.
	for i, t := range tripped {
		allowed = max(allowed, g.Policy(t.App).Deadline)
		tripped[i].Judge = g.revisionJudge(t.App, asking{caller: t.Call, waits: callerWaits})
	}
	return within(ctx, func() (redecodes []event.Redecode, err error) {
		err = g.run(ctx, allowed, func() error {
			redecodes, err = g.scorer().Redecode(ctx, tripped)
			return err
		})
		return redecodes, err
	})
}

// AddSignals replays the verdicts that await their signals. Those that it can't replay before ctx ends get a note that says so.
// Its only error is infer.ErrDeviceLost.
func (g *Guard) AddSignals(ctx context.Context, verdicts []*Verdict) error {
	if len(verdicts) == 0 {
		return nil
	}
	copies := make([]*Verdict, len(verdicts)) // The work may outlast ctx.
	for i, v := range verdicts {
		copies[i] = new(*v)
	}
	replayed, err := within(ctx, func() ([]*Verdict, error) {
		return copies, g.run(ctx, 0, func() error { return g.scorer().AddSignals(ctx, copies) })
	})
	if errors.Is(err, infer.ErrDeviceLost) {
		return err
	} else if err != nil && ctx.Err() == nil {
		g.warn("the replay failed, and some results have no signals", "error", err)
	}
	for i, v := range verdicts {
		if err == nil && replayed[i].Result.Signals != nil {
			v.Result, v.AwaitsSignals = replayed[i].Result, false
		}
		v.GiveUpSignals()
	}
	return nil
}

// GiveUpSignals makes the verdict final as it is.
func (v *Verdict) GiveUpSignals() {
	if v.AwaitsSignals {
		v.Result.Notes, v.AwaitsSignals = append(slices.Clip(v.Result.Notes), scoring.NoteNoSignals), false
	}
}
