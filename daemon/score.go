package daemon

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"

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
	// received is when it was stored, and since is store.Output's.
	received, since time.Time
	verdict         Verdict
	// judged is false of an event that was shed.
	judged bool
}

// score takes each event to its one final outcome. Nothing is acknowledged before all that it yields is stored.
func (d *Daemon) score(ctx context.Context, jobs []*queue.Job) error {
	var tasks []*task
	for _, job := range jobs {
		items, err := d.unpack(ctx, stream.Events, job)
		if err != nil {
			return err
		}
		for _, item := range items {
			tasks = append(tasks, &task{event: item.Event, key: item.Event.Key(), received: job.Stored, since: job.Since()})
		}
	}
	fetched, judged := len(tasks), 0
	for len(tasks) > 0 { // What was fresh before one batch may be stale after it.
		kept, shed := d.triage(ctx, tasks)
		batch := kept[:min(len(kept), d.config.Batch)]
		if err := d.settle(ctx, shed, batch); err != nil {
			return err
		}
		tasks, judged = kept[len(batch):], judged+len(batch)
	}
	d.judged.add(judged, fetched)
	return finish(ctx, jobs)
}

// settle stores the results of the tasks that were shed, and of a batch for the model.
func (d *Daemon) settle(ctx context.Context, shed, batch []*task) error {
	publish := func(t *task) error { return d.publish(ctx, t) }
	if err := forEach(shed, publish); err != nil || len(batch) == 0 {
		return err
	}
	events := make([]event.Event, len(batch))
	for i, t := range batch {
		events[i] = t.event
	}
	verdicts, err := d.judgeQueued(ctx, events)
	if err != nil {
		return err
	}
	for i, t := range batch {
		t.verdict, t.judged = verdicts[i], true
	}
	return forEach(batch, publish)
}

// judge scores events with the media that they name. The caller's events, which are stored for review, keep only the names.
func (d *Daemon) judge(ctx context.Context, judge Judge, events []event.Event) (_ []Verdict, err error) {
	whole := make([]event.Event, len(events))
	for i, e := range events {
		if whole[i], err = d.store.WithMedia(ctx, e); err != nil {
			return nil, err
		}
	}
	return judge.Score(ctx, whole)
}

func (d *Daemon) publish(ctx context.Context, t *task) error {
	if err := d.storeResult(ctx, t); err != nil || t.verdict.Tripped == nil {
		return err
	}
	// An earlier delivery may have been re-decoded already, longer ago than the server remembers.
	header := nats.Header{}
	if !t.since.IsZero() {
		header.Set(queue.SinceHeader, t.since.Format(time.RFC3339Nano))
	}
	_, err := d.store.Put(ctx, store.Output{Topic: stream.Pending, App: t.verdict.Result.App, Key: t.key, Header: header, Value: t.verdict.Tripped})
	return err
}

func (d *Daemon) storeResult(ctx context.Context, t *task) (err error) {
	result := &t.verdict.Result
	output := store.Output{Topic: stream.Scores, App: result.App, Key: t.key, Value: result, Since: t.since}
	if d.config.KeepText && t.judged {
		if output.Header, err = archive.Keep(ctx, d.store, t.event); err != nil {
			return err
		}
	}
	receipt, err := d.store.Put(ctx, output)
	if errors.Is(err, store.ErrTooLarge) {
		dropDetail(result)
		receipt, err = d.store.Put(ctx, output)
	}
	if receipt.First {
		d.Metrics.Result(result, receipt.Sequence, time.Since(t.received))
	}
	return err
}

// dropDetail is for a result that would not fit a message.
func dropDetail(result *event.Result) {
	result.Tokens, result.Notes = nil, append(result.Notes, "detail_too_large")
}
