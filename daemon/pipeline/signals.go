package pipeline

import (
	"context"
	"encoding/json"
	"time"

	"candor/daemon/guard"
	"candor/stream/event"
	"candor/stream/queue"
)

// checked is a verdict that a caller has had, in the queue where it waits for its signals or its judge.
type checked struct {
	event.Origin
	Key    string       `json:"key"`
	Event  event.Event  `json:"event"`
	Result event.Result `json:"result"`
	// OnlyJudge is true if it needs no replay.
	OnlyJudge bool `json:"only_judge,omitempty"`
}

// addSignals stores each verdict as its event's final result. None waits longer than its policy's max_lag for them.
func (p *Pipeline) addSignals(ctx context.Context, jobs []*queue.Job) error {
	var tasks []*task
	var fresh, unjudged []*guard.Verdict
	replaying := ctx
	for _, job := range jobs {
		var c checked
		if err := json.Unmarshal(job.Data(), &c); err != nil {
			if err := p.bury(ctx, job, job.Key, event.Origin{App: job.App}, job.Data(), event.Explain(err)); err != nil {
				return err
			}
			continue
		}
		t := &task{key: c.Key, received: job.Stored, since: job.Since(), scored: true}
		t.Event, t.Result, t.AwaitsSignals, tasks = c.Event, c.Result, !c.OnlyJudge, append(tasks, t)
		maxLag := p.Guard.Policy(c.App).MaxLag
		// A replay that began later would often be cut off, and its work lost.
		if job.Exhausted || maxLag > 0 && time.Since(job.Stored) > maxLag/2 {
			t.GiveUpSignals()
			continue
		}
		if t.AwaitsSignals {
			fresh = append(fresh, &t.Verdict)
		}
		if t.Result.Judge.Pending() {
			unjudged = append(unjudged, &t.Verdict)
		}
		if maxLag > 0 {
			var cancel context.CancelFunc
			replaying, cancel = context.WithDeadline(replaying, job.Stored.Add(maxLag))
			defer cancel()
		}
	}
	if err := p.Guard.AddSignals(replaying, fresh); err != nil {
		return err
	}
	if err := p.Guard.ConsultAfterwards(replaying, unjudged, jobs[0].StepAside); err != nil {
		return err
	} else if ctx.Err() != nil { // The daemon is stopping, and the next start will replay them.
		return ctx.Err()
	}
	if err := forEach(tasks, func(t *task) error { return p.storeResult(ctx, t) }); err != nil {
		return err
	}
	return finish(ctx, jobs)
}
