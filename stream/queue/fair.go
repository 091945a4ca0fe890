package queue

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/store"
)

// The consumer hands out events in order of arrival, so one app's backlog would make all others wait.
// While there is a backlog, every second batch is therefore taken from further back in the queue, from the apps with less waiting.
// Those messages stay in the queue until they are done, so the consumer still delivers any that a worker fails to finish.

const (
	// aheadJobs bounds a batch that is taken out of turn, and aheadApps the apps that are tried for it.
	aheadJobs, aheadApps = 32, 64
	// aheadPause spares the server the questions while they find nothing.
	aheadPause = 500 * time.Millisecond
)

// takeAhead returns jobs of all apps but the busiest, in even shares, or none if it is the consumer's turn.
func (w *Worker) takeAhead(ctx context.Context, limit int) (jobs []*Job, err error) {
	if w.topic != stream.Events || !w.backlogged.Swap(false) || time.Now().UnixNano() < w.aheadAfter.Load() {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, retryDelay)
	defer cancel()
	defer func() {
		if len(jobs) == 0 {
			w.aheadAfter.Store(time.Now().Add(aheadPause).UnixNano())
		}
	}()
	waiting, err := w.store.Subjects(ctx, w.topic)
	if err != nil || len(waiting) < 2 {
		return nil, err
	}
	consumer, err := w.store.JetStream.Consumer(ctx, w.store.Prefix.Stream(w.topic), consumerName)
	if err != nil {
		return nil, err
	}
	// The consumer will hand out the next ones as soon as this would.
	soon := consumer.CachedInfo().Delivered.Stream + uint64(limit)
	subjects := slices.SortedFunc(maps.Keys(waiting), func(a, b string) int { return int(waiting[b]) - int(waiting[a]) })[1:]
	rand.Shuffle(len(subjects), func(i, j int) { subjects[i], subjects[j] = subjects[j], subjects[i] })
	limit = min(limit, aheadJobs)
	for i, subject := range subjects[:min(len(subjects), aheadApps)] {
		share := max((limit-len(jobs))/(len(subjects)-i), 1)
		claimed, err := w.claim(ctx, subject, soon, share)
		if jobs = append(jobs, claimed...); err != nil || len(jobs) >= limit {
			return jobs, err
		}
	}
	return jobs, nil
}

// claim returns a subject's next messages after a sequence. A shared mark lets each be claimed only once, by any worker.
func (w *Worker) claim(ctx context.Context, subject string, after uint64, most int) (jobs []*Job, err error) {
	mark := fmt.Sprintf("ahead.%.16x", sha256.Sum256([]byte(subject)))
	var claimed uint64
	revision, err := w.store.Load(ctx, stream.Marks, mark, &claimed)
	if err != nil {
		return nil, err
	}
	last := max(after, claimed)
	for range most {
		message, err := w.store.Next(ctx, w.topic, subject, last)
		if errors.Is(err, store.ErrNotStored) {
			break
		} else if err != nil {
			return nil, err
		}
		// Finishing a job erases its object, which the consumer's copy of the job might still need.
		if last = message.Sequence; message.Header.Get(stream.ObjectHeader) == "" {
			jobs = append(jobs, w.newJob(message))
		}
	}
	if last == max(after, claimed) {
		return nil, nil
	}
	if _, err = w.store.Save(ctx, stream.Marks, mark, last, jetstream.WithExpectLastSequencePerSubject(revision)); err == nil {
		return jobs, nil
	} else if store.IsConflict(err) {
		return nil, nil
	}
	return nil, err
}
