package pipeline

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

func (p *Pipeline) redecode(ctx context.Context, jobs []*queue.Job) error {
	put := func(job *queue.Job, t redecode.Tripped, redecode event.Redecode) error {
		return p.storeRedecode(ctx, job.PutKey(), job.Since(), &event.Redecoded{Origin: t.Origin, Risk: t.Risk, Redecode: redecode})
	}
	var tripped []redecode.Tripped
	var accepted []*queue.Job
	for _, job := range jobs {
		t, err := redecode.ParseTripped(job.Data())
		t.App, t.Since = cmp.Or(t.App, job.App), job.Stored
		switch {
		case err != nil:
			err = p.bury(ctx, job, job.Key, t.Origin, job.Data(), err)
		case job.Exhausted: // The answer tripped all the same, so it abstains without the model.
			p.log.Warn("a re-decode kept failing, and was done without its model", "message", job.Key)
			err = put(job, t, redecode.Failed(p.Guard.Policy(t.App), t, errExhausted))
		default:
			tripped, accepted = append(tripped, t), append(accepted, job)
		}
		if err != nil {
			return err
		}
	}
	redecodes, err := p.Guard.Redecode(infer.WithPriority(ctx, infer.Background), tripped)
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

func (p *Pipeline) storeRedecode(ctx context.Context, key string, since time.Time, redecoded *event.Redecoded) error {
	if redecoded.Outcome == event.Kept && !p.store.KeepsText {
		redecoded.Text = ""
	}
	receipt, err := p.store.Put(ctx, store.Output{Topic: stream.Redecodes, App: redecoded.App, Key: key, Value: redecoded, Since: since})
	if receipt.First {
		p.metrics.Redecode(redecoded)
	}
	return err
}
