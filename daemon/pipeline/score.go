package pipeline

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"

	"candor/model/infer"
	"candor/stream"
	"candor/stream/archive"
	"candor/stream/event"
	"candor/stream/queue"
	"candor/stream/store"
)

// task is one event on its way to its result.
type task struct {
	event event.Event
	key   string
	// item is where a queued event came from.
	item heldItem
	// received is when it was stored, and since is store.Output's.
	received, since time.Time
	out             Scored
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
			tasks = append(tasks, &task{event: item.Event, key: item.Event.Key(), item: item, received: job.Stored, since: job.Since()})
		}
	}
	fetched, scored := len(tasks), 0
	for len(tasks) > 0 { // What was fresh before one batch may be stale after it.
		kept, shed := p.triage(ctx, tasks)
		batch := kept[:min(len(kept), p.batchSize())]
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
	if err := p.scoreTasks(ctx, batch); err != nil {
		return err
	}
	sampled := make(chan *task, len(batch))
	_ = forEach(batch, func(t *task) error {
		if p.drawSamples(ctx, t, nil) {
			sampled <- t
		}
		return nil
	})
	if close(sampled); len(sampled) > 0 {
		var again []*task
		for t := range sampled {
			again = append(again, t)
		}
		if err := p.scoreTasks(ctx, again); err != nil {
			return err
		}
	}
	return forEach(batch, publish)
}

func (p *Pipeline) scoreTasks(ctx context.Context, batch []*task) error {
	events := make([]event.Event, len(batch))
	for i, t := range batch {
		events[i] = t.event
	}
	outputs, err := p.scoreQueued(ctx, events)
	for i, out := range outputs {
		batch[i].out, batch[i].scored = out, true
	}
	return err
}

// scoreWithMedia scores events with the media that they name. The caller's events, which are stored for review, keep only the names.
func (p *Pipeline) scoreWithMedia(ctx context.Context, events []event.Event) (_ []Scored, err error) {
	whole := make([]event.Event, len(events))
	for i, e := range events {
		if whole[i], err = p.store.WithMedia(ctx, e); err != nil {
			return nil, err
		}
	}
	outputs, err := p.rules.Load().scorer.Score(infer.WithoutWaiting(ctx), whole)
	for _, out := range outputs {
		switch out.Result.Reason {
		case event.NotReady:
			p.store.Warn("events wait for their model, and others go on", "cause", out.Result.Error)
		case event.ReplayFailed:
			p.store.Warn("a model failed, and the event is unchecked", "error", out.Result.Error)
		}
	}
	return outputs, p.stopIfLost(err)
}

func (p *Pipeline) publish(ctx context.Context, t *task) error {
	if t.out.Result.Reason == event.NotReady {
		return p.postpone(ctx, t.item)
	}
	if err := p.storeResult(ctx, t); err != nil || t.out.Tripped == nil {
		return err
	}
	// An earlier delivery may have been re-decoded already, longer ago than the server remembers.
	header := nats.Header{}
	if !t.since.IsZero() {
		header.Set(queue.SinceHeader, t.since.Format(time.RFC3339Nano))
	}
	pending := store.Output{Topic: stream.Pending, App: t.out.Result.App, Key: t.key, Header: header, Value: t.out.Tripped}
	_, err := p.store.Put(ctx, pending)
	if errors.Is(err, store.ErrTooLarge) {
		t.out.Tripped.Event = nil
		_, err = p.store.Put(ctx, pending)
	}
	return err
}

func (p *Pipeline) storeResult(ctx context.Context, t *task) (err error) {
	result := &t.out.Result
	output := store.Output{Topic: stream.Scores, App: result.App, Key: t.key, Value: result, Since: t.since}
	if p.store.KeepsText && t.scored {
		if output.Header, err = archive.Keep(ctx, p.store, t.event); err != nil {
			return err
		}
	}
	receipt, err := p.store.Put(ctx, output)
	if errors.Is(err, store.ErrTooLarge) {
		dropDetail(result)
		receipt, err = p.store.Put(ctx, output)
	}
	// An event that is sent again after it was passed over gets its real result, under a key of its own.
	if err == nil && !receipt.First && !passedOver(result.Reason) && p.wasPassedOver(ctx, receipt.Sequence) {
		output.Key += "-again"
		receipt, err = p.store.Put(ctx, output)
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

func (p *Pipeline) wasPassedOver(ctx context.Context, sequence uint64) bool {
	var result event.Result
	stored, err := p.store.Get(ctx, stream.Scores, sequence)
	return err == nil && json.Unmarshal(stored.Data, &result) == nil && passedOver(result.Reason)
}

// dropDetail is for a result that would not fit a message.
func dropDetail(result *event.Result) {
	result.Tokens, result.Notes = nil, append(slices.Clone(result.Notes), "detail_too_large")
}
