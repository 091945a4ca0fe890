package daemon

import (
	"cmp"
	"context"
	"time"

	"candor/alerts/redecode"
	"candor/model/infer"
	"candor/stream"
	"candor/stream/event"
	"candor/stream/queue"
	"candor/stream/store"
)

func (d *Daemon) redecode(ctx context.Context, jobs []*queue.Job) error {
	put := func(job *queue.Job, t redecode.Tripped, redecode event.Redecode) error {
		return d.storeRedecode(ctx, job.PutKey(), job.Since(), &event.Redecoded{Origin: t.Origin, Risk: t.Risk, Redecode: redecode})
	}
	var tripped []redecode.Tripped
	var accepted []*queue.Job
	for _, job := range jobs {
		t, err := redecode.ParseTripped(job.Data())
		t.App, t.Since = cmp.Or(t.App, job.App), job.Stored
		switch {
		case err != nil:
			err = d.bury(ctx, job, job.Key, t.Origin, job.Data(), err)
		case job.Exhausted: // The answer tripped all the same, so it abstains without the model.
			err = put(job, t, redecode.Shed(d.policy(t.App), t))
		default:
			tripped, accepted = append(tripped, t), append(accepted, job)
		}
		if err != nil {
			return err
		}
	}
	redecodes, err := within(ctx, func() ([]event.Redecode, error) {
		return d.rules.Load().judge.Redecode(infer.WithPriority(ctx, infer.Background), tripped)
	})
	if err != nil {
		return err
	}
	for i, redecode := range redecodes {
		if err := put(accepted[i], tripped[i], redecode); err != nil {
			return err
		}
	}
	return finish(ctx, jobs)
}

func (d *Daemon) storeRedecode(ctx context.Context, key string, since time.Time, redecoded *event.Redecoded) error {
	receipt, err := d.store.Put(ctx, store.Output{Topic: stream.Redecodes, App: redecoded.App, Key: key, Value: redecoded, Since: since})
	if receipt.First {
		d.Metrics.Redecode(redecoded)
	}
	return err
}
