package pipeline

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

// heldItem is one of a job's items.
type heldItem struct {
	formats.Item
	job *queue.Job
	key string
}

// postpone returns an item to its queue, for a later try. The rest of its job goes on.
func (p *Pipeline) postpone(ctx context.Context, item heldItem) error {
	if item.key != item.job.Key {
		return queue.Requeue(ctx, p.store, item.key, item.Item)
	}
	item.job.Postpone()
	return nil
}

// unpack returns those of a job's items that belong in its queue. Malformed items become dead letters, and the rest are requeued.
func (p *Pipeline) unpack(ctx context.Context, topic stream.Topic, job *queue.Job) (ours []heldItem, err error) {
	items, err := job.Items(ctx)
	if err == nil {
		err = p.store.Retry(ctx, func(ctx context.Context) error { return p.retrievals.Join(ctx, items) })
	}
	if err != nil {
		return nil, err
	}
	for i, item := range items {
		switch key := queue.ItemKey(job.Key, i, len(items)); {
		case item.Ignored:
			p.metrics.Ignored(string(item.Format), item.Dropped())
		case item.Err != nil:
			err = p.bury(ctx, job, key, item.Event.Origin(), item.Data, item.Err)
		case job.Exhausted && len(items) == 1:
			err = p.bury(ctx, job, key, item.Event.Origin(), item.Data, errExhausted)
		case job.Exhausted || queue.TopicOf(item) != topic: // Requeued one by one, only the item that crashes becomes a dead letter.
			err = queue.Requeue(ctx, p.store, key, item)
		default:
			ours = append(ours, heldItem{item, job, key})
		}
		if err != nil {
			return nil, err
		}
	}
	return ours, nil
}

func (p *Pipeline) bury(ctx context.Context, job *queue.Job, key string, origin event.Origin, body []byte, reason error) error {
	first, err := job.Bury(ctx, key, origin, body, reason)
	if first {
		p.metrics.DeadLetter()
		p.log.Warn("dead letter", "message", key, "reason", reason)
	}
	return err
}

// forEach calls act on the items concurrently, so that their round trips to the server overlap.
func forEach[T any](items []T, act func(T) error) error {
	const concurrency = 64
	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, item := range items {
		group.Go(func() error { return act(item) })
	}
	return group.Wait()
}

func finish(ctx context.Context, jobs []*queue.Job) error {
	return forEach(jobs, func(job *queue.Job) error { return job.Done(ctx) })
}
