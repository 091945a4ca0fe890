package daemon

import (
	"cmp"
	"context"
	"errors"
	"time"

	"candor/alerts"
	"candor/model/replay"
	"candor/stream"
	"candor/stream/event"
	"candor/stream/queue"
)

// noteNoDetail replaces by-token detail that would not fit a message.
const noteNoDetail = "detail_too_large"

var errExhausted = errors.New("the message was tried too often without finishing")

// score takes each event to its one final outcome. Nothing is acknowledged before all that it yields is stored.
func (d *Daemon) score(ctx context.Context, judge Judge, jobs []*queue.Job) error {
	var events []event.Event
	var accepted []*queue.Job
	for _, job := range jobs {
		e, err := event.Parse(job.Data())
		e.App = cmp.Or(e.App, job.App)
		if err == nil && job.Exhausted() {
			err = errExhausted
		}
		if err != nil {
			if err := d.bury(ctx, job, e.Origin(), err); err != nil {
				return err
			}
			continue
		}
		e.ID = cmp.Or(e.ID, event.Text(job.Key))
		events, accepted = append(events, e), append(accepted, job)
	}
	verdicts, err := judge.Score(ctx, events)
	if err != nil {
		return err
	}
	for i, verdict := range verdicts {
		if err := d.publish(ctx, accepted[i], events[i].Key(), verdict); err != nil {
			return err
		}
	}
	return nil
}

func (d *Daemon) publish(ctx context.Context, job *queue.Job, key string, verdict Verdict) error {
	if err := d.storeResult(ctx, key, &verdict.Result, job.Stored); err != nil {
		return err
	}
	if verdict.Tripped != nil {
		if _, err := d.store.Put(ctx, stream.Pending, verdict.Result.App, key, verdict.Tripped); err != nil {
			return err
		}
	}
	return job.Done(ctx)
}

func (d *Daemon) storeResult(ctx context.Context, key string, result *event.Result, since time.Time) error {
	first, err := d.store.Put(ctx, stream.Scores, result.App, key, result)
	if errors.Is(err, queue.ErrTooLarge) {
		result.Tokens, result.Notes = nil, append(result.Notes, noteNoDetail)
		first, err = d.store.Put(ctx, stream.Scores, result.App, key, result)
	}
	if first {
		d.Metrics.Result(result, time.Since(since))
	}
	return err
}

func (d *Daemon) storeRedecode(ctx context.Context, key string, redecoded *event.Redecoded) error {
	first, err := d.store.Put(ctx, stream.Redecodes, redecoded.App, key, redecoded)
	if first {
		d.Metrics.Redecode(redecoded)
	}
	return err
}

func (d *Daemon) redecode(ctx context.Context, judge Judge, jobs []*queue.Job) error {
	var tripped []alerts.Tripped
	var accepted []*queue.Job
	for _, job := range jobs {
		t, err := alerts.ParseTripped(job.Data())
		t.App, t.Since = cmp.Or(t.App, job.App), job.Stored
		if err == nil && job.Exhausted() {
			err = errExhausted
		}
		if err == nil {
			tripped, accepted = append(tripped, t), append(accepted, job)
		} else if err := d.bury(ctx, job, t.Origin, err); err != nil {
			return err
		}
	}
	redecodes, err := judge.Redecode(replay.WithPriority(ctx, replay.Background), tripped)
	if err != nil {
		return err
	}
	for i, redecode := range redecodes {
		redecoded := &event.Redecoded{Origin: tripped[i].Origin, Risk: tripped[i].Risk, Redecode: redecode}
		if err := d.storeRedecode(ctx, accepted[i].PutKey(), redecoded); err != nil {
			return err
		}
		if err := accepted[i].Done(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (d *Daemon) bury(ctx context.Context, job *queue.Job, origin event.Origin, reason error) error {
	first, err := d.store.Bury(ctx, job, origin, reason.Error())
	if first {
		d.Metrics.DeadLetter()
		d.log.Warn("dead letter", "message", job.Key, "reason", reason)
	}
	return err
}
