package daemon

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/queue"
)

var errExhausted = errors.New("the message was tried too often without finishing")

// unpack returns those of a job's items that belong in its queue. It buries the malformed, and sends the rest where they belong.
func (d *Daemon) unpack(ctx context.Context, topic stream.Topic, job *queue.Job) (ours []formats.Item, err error) {
	items, err := job.Items(ctx)
	if err != nil {
		return nil, err
	}
	for i, item := range items {
		switch key := queue.ItemKey(job.Key, i, len(items)); {
		case item.Ignored:
			d.Metrics.Ignored(string(item.Format))
		case item.Err != nil:
			err = d.bury(ctx, job, key, item.Event.Origin(), item.Data, item.Err)
		case job.Exhausted && len(items) == 1:
			err = d.bury(ctx, job, key, item.Event.Origin(), item.Data, errExhausted)
		case job.Exhausted || queue.TopicOf(item) != topic: // Apart, only the culprit in a batch will be buried.
			err = queue.Requeue(ctx, d.store, key, item)
		default:
			ours = append(ours, item)
		}
		if err != nil {
			return nil, err
		}
	}
	return ours, nil
}

func (d *Daemon) bury(ctx context.Context, job *queue.Job, key string, origin event.Origin, body []byte, reason error) error {
	first, err := job.Bury(ctx, key, origin, body, reason)
	if first {
		d.Metrics.DeadLetter()
		d.log.Warn("dead letter", "message", key, "reason", reason)
	}
	return err
}

// forEach overlaps the round trips that each of the things takes.
func forEach[T any](things []T, act func(T) error) error {
	const overlapping = 64
	var group errgroup.Group
	group.SetLimit(overlapping)
	for _, thing := range things {
		group.Go(func() error { return act(thing) })
	}
	return group.Wait()
}

func finish(ctx context.Context, jobs []*queue.Job) error {
	return forEach(jobs, func(job *queue.Job) error { return job.Done(ctx) })
}
