package daemon

import (
	"cmp"
	"context"
	"time"

	"candor/alerts"
	"candor/model/replay"
	"candor/stream"
	"candor/stream/event"
	"candor/stream/queue"
)

func (d *Daemon) redecode(ctx context.Context, jobs []*queue.Job) error {
	var tripped []alerts.Tripped
	var accepted []*queue.Job
	for _, job := range jobs {
		t, err := alerts.ParseTripped(job.Data())
		t.App, t.Since = cmp.Or(t.App, job.App), job.Stored
		if err == nil && job.Exhausted {
			err = errExhausted
		}
		if err == nil {
			tripped, accepted = append(tripped, t), append(accepted, job)
		} else if err := d.bury(ctx, job, job.Key, t.Origin, job.Data(), err); err != nil {
			return err
		}
	}
	redecodes, err := within(ctx, func() ([]event.Redecode, error) {
		return d.rules.Load().judge.Redecode(replay.WithPriority(ctx, replay.Background), tripped)
	})
	if err != nil {
		return err
	}
	for i, redecode := range redecodes {
		redecoded := &event.Redecoded{Origin: tripped[i].Origin, Risk: tripped[i].Risk, Redecode: redecode}
		if err := d.storeRedecode(ctx, accepted[i].PutKey(), accepted[i].Since(), redecoded); err != nil {
			return err
		}
	}
	return finish(ctx, jobs)
}

func (d *Daemon) storeRedecode(ctx context.Context, key string, since time.Time, redecoded *event.Redecoded) error {
	receipt, err := d.store.Put(ctx, queue.Output{Topic: stream.Redecodes, App: redecoded.App, Key: key, Value: redecoded, Since: since})
	if receipt.First {
		d.Metrics.Redecode(redecoded)
	}
	return err
}
