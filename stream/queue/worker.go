package queue

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
)

const (
	// maxDeliveries is how often a job may be handed out before it is taken for the cause of the crashes.
	maxDeliveries = 8
	retryDelay    = 5 * time.Second
	idleWait      = 500 * time.Millisecond
)

// Job is one message that a worker holds.
type Job struct {
	// App is the app that the subject names.
	App string
	// Key identifies the message among all that any stream has held.
	Key    string
	Stored time.Time

	message    jetstream.Msg
	deliveries uint64
	done       atomic.Bool
}

// Data is the message's body.
func (j *Job) Data() []byte { return j.message.Data() }

// PutKey is the key that the message was Put under, or failing that its Key.
func (j *Job) PutKey() string { return cmp.Or(j.message.Headers().Get(jetstream.MsgIDHeader), j.Key) }

// Exhausted reports whether the job has been tried too often to try again.
func (j *Job) Exhausted() bool { return j.deliveries > maxDeliveries }

// Done removes the job from its queue. Call it only once all that the job yields is stored.
func (j *Job) Done(ctx context.Context) error {
	j.done.Store(true)
	return j.message.DoubleAck(ctx)
}

// Worker drains one queue. Every worker of a topic shares one durable consumer.
type Worker struct {
	prefix   stream.Prefix
	topic    stream.Topic
	consumer jetstream.Consumer
	ackWait  time.Duration
	// alone keeps concurrent Runs out while a redelivered job is handled.
	alone sync.RWMutex
}

// Worker returns a worker for a topic. A job whose holder is silent for ackWait goes to another.
func (s *Store) Worker(ctx context.Context, topic stream.Topic, ackWait time.Duration) (*Worker, error) {
	consumer, err := s.JetStream.CreateOrUpdateConsumer(ctx, s.Prefix.Stream(topic), jetstream.ConsumerConfig{
		Durable: "workers", AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxDeliver: -1,
	})
	if err != nil {
		return nil, fmt.Errorf("create the consumer of %s: %w", topic, err)
	}
	return &Worker{prefix: s.Prefix, topic: topic, consumer: consumer, ackWait: ackWait}, nil
}

// Backlog is how many jobs are waiting or held, across all workers.
func (w *Worker) Backlog(ctx context.Context) (int, error) {
	info, err := w.consumer.Info(ctx)
	if err != nil {
		return 0, err
	}
	return int(info.NumPending) + info.NumAckPending, nil
}

// Run hands batches of jobs to handle until fetching ends. It then finishes what it holds.
// Jobs that handle leaves undone return to the queue.
func (w *Worker) Run(fetching context.Context, batch int, log *slog.Logger, handle func([]*Job) error) {
	for fetching.Err() == nil {
		jobs, err := w.fetch(batch)
		if len(jobs) > 0 {
			err = w.hold(fetching, jobs, handle)
		}
		if err != nil && fetching.Err() == nil {
			log.Warn("will retry", "queue", w.topic, "error", err)
			select {
			case <-time.After(retryDelay):
			case <-fetching.Done():
			}
		}
	}
}

// fetch waits briefly for one job, and takes with it only what is already there.
func (w *Worker) fetch(limit int) ([]*Job, error) {
	var jobs []*Job
	collect := func(batch jetstream.MessageBatch, err error) error {
		if err != nil {
			return err
		}
		for message := range batch.Messages() {
			meta, err := message.Metadata()
			if err != nil {
				return err
			}
			jobs = append(jobs, &Job{
				App:        w.prefix.App(w.topic, message.Subject()),
				Key:        fmt.Sprintf("%s-%d-%x", w.topic, meta.Sequence.Stream, meta.Timestamp.UnixNano()),
				Stored:     meta.Timestamp,
				message:    message,
				deliveries: meta.NumDelivered,
			})
		}
		return batch.Error()
	}
	err := collect(w.consumer.Fetch(1, jetstream.FetchMaxWait(idleWait)))
	if err == nil && len(jobs) == 1 && limit > 1 {
		err = collect(w.consumer.FetchNoWait(limit - 1))
	}
	return jobs, err
}

func (w *Worker) hold(fetching context.Context, jobs []*Job, handle func([]*Job) error) error {
	// A lost InProgress or Nak only means that the job is redelivered after ackWait.
	forHeld := func(send func(jetstream.Msg) error) {
		for _, job := range jobs {
			if !job.done.Load() {
				_ = send(job.message)
			}
		}
	}
	finished := make(chan struct{})
	var heartbeat sync.WaitGroup
	heartbeat.Go(func() {
		for ticks := time.Tick(w.ackWait / 3); ; {
			select {
			case <-ticks:
				forHeld(jetstream.Msg.InProgress)
			case <-finished:
				return
			}
		}
	})
	var err error
	for _, batch := range isolateSuspects(jobs) {
		lock := w.alone.RLocker()
		if batch[0].deliveries > 1 {
			lock = &w.alone
		}
		lock.Lock()
		err = handle(batch)
		lock.Unlock()
		if err != nil {
			break
		}
	}
	close(finished)
	heartbeat.Wait()
	if fetching.Err() != nil {
		forHeld(jetstream.Msg.Nak)
	} else {
		forHeld(func(message jetstream.Msg) error { return message.NakWithDelay(retryDelay) })
	}
	return err
}

// isolateSuspects puts each redelivered job in a batch of its own, since one of them may have crashed a worker.
// Their order flips on every delivery, so each bystander gets a turn ahead of the culprit.
func isolateSuspects(jobs []*Job) [][]*Job {
	var fresh []*Job
	var batches [][]*Job
	for _, job := range jobs {
		switch {
		case job.deliveries == 1:
			fresh = append(fresh, job)
		case job.deliveries%2 == 0:
			batches = append(batches, []*Job{job})
		default:
			batches = slices.Insert(batches, 0, []*Job{job})
		}
	}
	if len(fresh) > 0 {
		batches = slices.Insert(batches, 0, fresh)
	}
	return batches
}
