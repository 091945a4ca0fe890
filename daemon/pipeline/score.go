package pipeline

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"

	"candor/daemon/guard"
	"candor/stream"
	"candor/stream/archive"
	"candor/stream/event"
	"candor/stream/queue"
	"candor/stream/store"
)

// task is one event on its way to its result.
type task struct {
	guard.Verdict
	key string
	// item is where a queued event came from.
	item heldItem
	// received is when it was stored, and since is store.Output's.
	received, since time.Time
	// scored is false for an event that was shed.
	scored bool
}

// score takes each event to its one final outcome. Nothing is acknowledged before all that it yields is stored.
func (p *Pipeline) score(ctx context.Context, jobs []*queue.Job) error {
	var tasks []*task
	for _, job := range jobs {
		items, err := p.unpack(ctx, stream.Events, job)
		if err != nil {
			return err
		}
		for _, item := range items {
			tasks = append(tasks, &task{
				Verdict: guard.Verdict{Event: item.Event}, key: item.Event.Key(), item: item, received: job.Stored, since: job.Since(),
			})
		}
	}
	fetched, scored := len(tasks), 0
	for len(tasks) > 0 { // What was fresh before one batch may be stale after it.
		kept, shed := p.triage(ctx, tasks)
		batch := kept[:min(len(kept), p.Guard.BatchSize())]
		if err := p.scoreAndPublish(ctx, shed, batch); err != nil {
			return err
		}
		tasks, scored = kept[len(batch):], scored+len(batch)
	}
	p.scored.add(scored, fetched)
	return finish(ctx, jobs)
}

// scoreAndPublish stores the results of the tasks that were shed, and then scores a batch and stores its results.
func (p *Pipeline) scoreAndPublish(ctx context.Context, shed, batch []*task) error {
	publish := func(t *task) error { return p.publish(ctx, t) }
	if err := forEach(shed, publish); err != nil || len(batch) == 0 {
		return err
	}
	events := make([]event.Event, len(batch))
	for i, t := range batch {
		events[i] = t.Event
	}
	verdicts, err := p.Guard.Decide(ctx, events)
	if err != nil {
		return err
	}
	for i, t := range batch {
		t.Verdict, t.scored = verdicts[i], true
	}
	if slices.ContainsFunc(verdicts, guard.Verdict.MayAskJudge) {
		batch[0].item.job.StepAside()
	}
	return forEach(batch, func(t *task) error {
		p.Guard.Consult(ctx, &t.Verdict)
		return publish(t)
	})
}

func (p *Pipeline) publish(ctx context.Context, t *task) error {
	if t.Result.Reason == event.NotReady {
		return p.postpone(ctx, t.item)
	}
	if err := p.storeResult(ctx, t); err != nil || t.Tripped == nil {
		return err
	}
	// An earlier delivery may have been re-decoded already, longer ago than the server remembers.
	header := nats.Header{}
	if !t.since.IsZero() {
		header.Set(queue.SinceHeader, t.since.Format(time.RFC3339Nano))
	}
	pending := store.Output{Topic: stream.Pending, App: t.Result.App, Key: t.key, Header: header, Value: t.Tripped}
	_, err := p.store.Put(ctx, pending)
	if errors.Is(err, store.ErrTooLarge) {
		t.Tripped.Event = nil
		_, err = p.store.Put(ctx, pending)
	}
	return err
}

func (p *Pipeline) storeResult(ctx context.Context, t *task) (err error) {
	result, reasons := &t.Result, t.Result.JudgeReasons
	result.JudgeReasons = nil // They are users' text, which a result outlasts.
	output := store.Output{Topic: stream.Scores, App: result.App, Key: t.key, Value: result, Since: t.since}
	if p.store.KeepsText && t.scored {
		if output.Header, err = archive.Keep(ctx, p.store, t.Event, reasons); err != nil {
			return err
		}
	}
	receipt, err := p.store.Put(ctx, output)
	if errors.Is(err, store.ErrTooLarge) {
		dropDetail(result)
		receipt, err = p.store.Put(ctx, output)
	}
	// An event that is sent again after it was passed over gets its real result, under a key of its own.
	if err == nil && !receipt.First && !passedOver(result.Reason) {
		var again bool
		if again, err = p.wasPassedOver(ctx, receipt.Sequence); again {
			output.Key += "-again"
			receipt, err = p.store.Put(ctx, output)
		}
	}
	if receipt.First {
		p.metrics.Result(result, receipt.Sequence, time.Since(t.received))
	}
	return err
}

// passedOver reports whether a reason is the daemon's, and says nothing of the event.
func passedOver(reason event.Reason) bool {
	return reason == event.Stale || reason == event.SampledOut || reason.Failed()
}

// wasPassedOver is false of a result that has expired or was erased.
func (p *Pipeline) wasPassedOver(ctx context.Context, sequence uint64) (bool, error) {
	var stored store.Message
	err := p.store.Retry(ctx, func(ctx context.Context) (err error) {
		stored, err = p.store.Get(ctx, stream.Scores, sequence)
		return err
	})
	if errors.Is(err, store.ErrNotStored) {
		return false, nil
	}
	var result event.Result
	return err == nil && json.Unmarshal(stored.Data, &result) == nil && passedOver(result.Reason), err
}

// dropDetail is for a result that would not fit a message.
func dropDetail(result *event.Result) {
	result.Tokens, result.Notes = nil, append(slices.Clone(result.Notes), "detail_too_large")
}
