// Package queue drains JetStream's work queues: it hands out jobs, isolates those that crash a worker, and keeps dead letters.
package queue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/semaphore"

	"candor/stream"
	"candor/stream/store"
)

const (
	// maxAttempts is how often a job may be begun alone before it is taken for the cause of the crashes.
	maxAttempts = 3
	// probationJobs is two usual batches. A server saves its count of deliveries a moment late, so one that
	// crashed with its worker hands the culprit out as new. It is then at the head of the queue.
	probationJobs = 32
	retryDelay    = 5 * time.Second
	idleWait      = 500 * time.Millisecond
	// fetchBytes is roughly the most that one fetch takes, going by its first message.
	fetchBytes   = 32 << 20
	consumerName = "workers"
)

// Worker drains one queue. Every worker of a topic shares one durable consumer.
type Worker struct {
	store    *store.Store
	topic    stream.Topic
	consumer jetstream.Consumer
	ackWait  time.Duration
	// alone keeps concurrent Runs out while a suspect is handled.
	alone      *sync.RWMutex
	lastActive atomic.Int64
	// began is when the worker was made, and probation how many more jobs from before then are suspects.
	began     time.Time
	probation atomic.Int64
	// postponed has the keys of jobs that will come again, and are no suspects for that.
	postponed sync.Map
	// backlogged is set by a fetch that leaves more behind, and aheadAfter by finding nothing to take out of turn.
	backlogged atomic.Bool
	aheadAfter atomic.Int64
}

// NewWorkers returns one process's worker for each topic. A job whose holder is silent for ackWait goes to another process.
func NewWorkers(ctx context.Context, s *store.Store, topics []stream.Topic, ackWait time.Duration) (map[stream.Topic]*Worker, error) {
	workers, usingModel := map[stream.Topic]*Worker{}, new(sync.RWMutex)
	for _, topic := range topics {
		w, err := newWorker(ctx, s, topic, consumerName, ackWait)
		if err != nil {
			return nil, err
		}
		// These run the model, so a crash in one would be blamed on another's suspect.
		if topic == stream.Events || topic == stream.Pending || topic == stream.Checked {
			w.alone = usingModel
		}
		workers[topic] = w
	}
	return workers, nil
}

// NewFollower returns a worker on the stored results. Those of one name share them, from when the first of that name was created.
func NewFollower(ctx context.Context, s *store.Store, name string, ackWait time.Duration) (*Worker, error) {
	return newWorker(ctx, s, stream.Scores, name, ackWait)
}

func newWorker(ctx context.Context, s *store.Store, topic stream.Topic, name string, ackWait time.Duration) (*Worker, error) {
	// Workers take only what they can begin, so the server's shared limit on held jobs would only cap their number.
	config := jetstream.ConsumerConfig{
		Durable: name, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxDeliver: -1, MaxAckPending: -1,
	}
	if topic == stream.Scores {
		config.DeliverPolicy = jetstream.DeliverNewPolicy
	}
	consumer, err := s.Consumer(ctx, topic, config)
	if err != nil {
		return nil, fmt.Errorf("create the consumer of %s: %w", topic, err)
	}
	w := &Worker{store: s, topic: topic, consumer: consumer, ackWait: ackWait, began: time.Now(), alone: new(sync.RWMutex)}
	w.probation.Store(probationJobs)
	w.markActive()
	return w, nil
}

func (w *Worker) markActive() { w.lastActive.Store(time.Now().UnixNano()) }

// Alive reports whether the worker has lately asked for jobs or renewed those it holds, whether or not the server answered.
func (w *Worker) Alive() bool {
	return time.Since(time.Unix(0, w.lastActive.Load())) < w.ackWait+4*retryDelay
}

// Waiting returns how many jobs are not yet done, by any worker.
func (w *Worker) Waiting(ctx context.Context) (uint64, error) {
	// Info on the shared consumer would race.
	fresh, err := w.store.JetStream.Consumer(ctx, w.store.Prefix.Stream(w.topic), w.consumer.CachedInfo().Name)
	if err != nil {
		return 0, err
	}
	return fresh.CachedInfo().NumPending + uint64(fresh.CachedInfo().NumAckPending), nil
}

// Run hands batches of jobs to handle until fetching ends. It then finishes what it holds, unless working ends.
// Jobs that handle leaves undone return to the queue.
func (w *Worker) Run(fetching, working context.Context, limit func() int, handle func(context.Context, []*Job) error) {
	var held sync.WaitGroup
	defer held.Wait()
	places := semaphore.NewWeighted(mostAside)
	for fetching.Err() == nil {
		w.markActive()
		jobs, err := w.takeAhead(fetching, limit())
		if len(jobs) == 0 {
			aheadErr := err
			jobs, err = w.fetch(limit())
			err = cmp.Or(err, aheadErr)
		}
		pause := idleWait
		if len(jobs) > 0 {
			err, pause = w.await(&held, places, jobs, func() error { return w.hold(fetching, working, jobs, handle) }), retryDelay
		}
		if err != nil && fetching.Err() == nil {
			w.store.Warn("will retry", "queue", w.topic, "error", err)
			select {
			case <-time.After(pause):
			case <-fetching.Done():
			}
		}
	}
}

// mostAside is how many batches that have stepped aside one call of Run may hold.
const mostAside = 8

// await runs work on a batch, and returns when that ends or, if there is a place for it, when the batch steps aside.
func (w *Worker) await(held *sync.WaitGroup, places *semaphore.Weighted, jobs []*Job, work func() error) error {
	done, stepped := make(chan error, 1), make(chan struct{})
	stepAside := sync.OnceFunc(func() { close(stepped) })
	for _, job := range jobs {
		job.stepAside = stepAside
	}
	held.Go(func() { done <- work() })
	select {
	case err := <-done:
		return err
	case <-stepped:
	}
	if !places.TryAcquire(1) {
		return <-done
	}
	held.Go(func() {
		defer places.Release(1)
		if err := <-done; err != nil && !errors.Is(err, context.Canceled) {
			w.store.Warn("will retry", "queue", w.topic, "error", err)
		}
	})
	return nil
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
			job := w.newJob(store.Message{
				Subject: message.Subject(), Sequence: meta.Sequence.Stream, Header: message.Headers(), Data: message.Data(), Time: meta.Timestamp,
			})
			_, postponed := w.postponed.LoadAndDelete(job.Key)
			job.delivery = message
			job.suspect = !postponed && (meta.NumDelivered > 1 || meta.Timestamp.Before(w.began) && w.probation.Add(-1) >= 0)
			jobs = append(jobs, job)
			w.backlogged.Store(meta.NumPending > 0)
		}
		return batch.Error()
	}
	// While it reconnects, the client saves requests up. Sent later, they would draw jobs that nobody awaits.
	if conn := w.store.JetStream.Conn(); !conn.IsConnected() {
		return nil, fmt.Errorf("NATS is %s", conn.Status())
	}
	err := collect(w.consumer.Fetch(1, jetstream.FetchMaxWait(idleWait)))
	if err != nil || len(jobs) == 0 {
		return jobs, err
	}
	if more := min(limit-1, fetchBytes/(len(jobs[0].Data())+1)); more > 0 {
		err = collect(w.consumer.FetchNoWait(more))
	}
	return jobs, err
}

func (w *Worker) newJob(message store.Message) *Job {
	return &Job{
		App: w.store.Prefix.App(w.topic, message.Subject), Key: JobKey(w.topic, message.Sequence, message.Time),
		Stored: message.Time, store: w.store, message: message,
	}
}

func (w *Worker) hold(fetching, working context.Context, jobs []*Job, handle func(context.Context, []*Job) error) error {
	// A lost InProgress or Nak only means that the job is redelivered after ackWait.
	forHeld := func(send func(jetstream.Msg) error) {
		for _, job := range jobs {
			if job.delivery != nil && !job.done.Load() {
				_ = send(job.delivery)
			}
		}
	}
	finished := make(chan struct{})
	var heartbeat sync.WaitGroup
	heartbeat.Go(func() {
		for ticks := time.Tick(w.ackWait / 3); ; {
			select {
			case <-ticks:
				w.markActive()
				forHeld(jetstream.Msg.InProgress)
			case <-finished:
				return
			}
		}
	})
	err := w.handleApart(working, jobs, handle)
	close(finished)
	heartbeat.Wait()
	for _, job := range jobs {
		if job.postponed.Load() && job.delivery != nil {
			w.postponed.Store(job.Key, true)
		}
	}
	if fetching.Err() != nil {
		forHeld(jetstream.Msg.Nak)
	} else {
		forHeld(func(message jetstream.Msg) error { return message.NakWithDelay(retryDelay) })
	}
	return err
}

// handleApart handles fresh jobs together and the others alone, since one of them may have crashed a worker.
// A job with its body in the object store goes alone for its size.
func (w *Worker) handleApart(ctx context.Context, jobs []*Job, handle func(context.Context, []*Job) error) error {
	var fresh, apart []*Job
	for _, job := range jobs {
		if w.topic != stream.Scores && (job.suspect || job.message.Header.Get(stream.ObjectHeader) != "") {
			apart = append(apart, job)
		} else {
			fresh = append(fresh, job)
		}
	}
	if len(fresh) > 0 {
		w.alone.RLock()
		err := handle(ctx, fresh)
		w.alone.RUnlock()
		if err != nil {
			return err
		}
	}
	if len(apart) == 0 {
		return nil
	}
	w.alone.Lock()
	defer w.alone.Unlock()
	for _, job := range apart {
		if err := w.handleAlone(ctx, job, handle); err != nil {
			return err
		}
	}
	return nil
}

// handleAlone counts the attempt before it makes it. Deliveries would blame the jobs that only waited behind the culprit.
func (w *Worker) handleAlone(ctx context.Context, job *Job, handle func(context.Context, []*Job) error) error {
	var attempts int
	mark := "attempts." + job.Key
	if _, err := w.store.Load(ctx, stream.Marks, mark, &attempts); err != nil {
		return err
	}
	if _, err := w.store.Save(ctx, stream.Marks, mark, attempts+1); err != nil {
		return err
	}
	job.Exhausted = attempts >= maxAttempts
	err := handle(ctx, []*Job{job})
	if errors.Is(err, stream.ErrBodiesFull) { // Only this job waits for room.
		w.store.Warn("a large message waits", "error", err)
		job.Postpone()
	} else if !job.postponed.Load() {
		return err
	}
	_, err = w.store.Save(ctx, stream.Marks, mark, attempts)
	return err
}
