package guard

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

const (
	// maxChecks bounds the memory that waiting checks hold.
	maxChecks = 256
	// inlineBatches run at once. At most one is a long check, so that short ones always have a way past it.
	inlineBatches = 2
	// batchSeconds bounds a batch, which answers none of its checks before all. A check that takes longer by itself is long.
	batchSeconds = 1.0
	// admittedShare of a check's time may be promised away. The rest allows for a wrong estimate, and for the re-decode.
	admittedShare = 0.8
)

var errOverloaded = errors.New("the check could not finish by its deadline")

// admission batches inline checks, earliest deadline first, and refuses at once those that could not finish in time.
type admission struct {
	// score is given at most batchSize requests.
	score     func(context.Context, []scoring.Request) ([]Scored, error)
	batchSize func() int

	mu      sync.Mutex
	waiting []*waiter
	running []*inlineBatch
	// seconds were spent on work, up to the time measuredTo. Both sums favour recent batches.
	seconds, work float64
	measuredTo    time.Time
}

type waiter struct {
	ctx      context.Context
	request  scoring.Request
	work     float64
	deadline time.Time
	// out and err may be read once done is closed.
	out  Scored
	err  error
	done chan struct{}
}

type inlineBatch struct {
	members []*waiter
	work    float64
	long    bool
}

// workOf estimates the cost of checking an event, in bytes of evidence. Some of its answer, and its evidence, may have been read before.
func workOf(e event.Event, evidenceRead bool, answerRead int) float64 {
	const overhead, longestEvidence, perAnswerByte, perFile = 300, 12_000, 3, 10_000
	evidence, answer := len(e.Prompt), 0
	for _, passage := range e.Context {
		evidence += len(passage)
	}
	for _, message := range e.Messages {
		evidence += len(message.Content.Text)
	}
	if evidenceRead && evidence <= longestEvidence {
		evidence = 0
	}
	if e.Response != nil {
		answer = max(len(*e.Response)-answerRead, 0)
	}
	for _, call := range e.ToolCalls {
		answer += len(call)
	}
	return float64(overhead + min(evidence, longestEvidence) + perAnswerByte*answer + perFile*len(e.Media()))
}

// secondsFor is 0 until a batch has been timed.
func (a *admission) secondsFor(work float64) float64 { return work * a.seconds / max(a.work, 1) }

func (a *admission) isLong(w *waiter) bool { return a.secondsFor(w.work) > batchSeconds }

// check returns by ctx's deadline, which it must have, whatever the model is doing.
func (a *admission) check(ctx context.Context, request scoring.Request, work float64) (Scored, error) {
	if ctx.Err() != nil {
		return Scored{}, ctx.Err()
	}
	deadline, _ := ctx.Deadline()
	w := &waiter{ctx: ctx, request: request, work: work, deadline: deadline, done: make(chan struct{})}
	if !a.admit(w) {
		return Scored{}, errOverloaded
	}
	select {
	case <-w.done:
		return w.out, w.err
	case <-ctx.Done():
		return Scored{}, ctx.Err()
	}
}

// admit always takes a check when there is no other, so that an estimate which is too high gets corrected.
func (a *admission) admit(w *waiter) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.waiting = slices.DeleteFunc(a.waiting, func(w *waiter) bool { return w.ctx.Err() != nil })
	idle := len(a.running) == 0
	if !idle && (len(a.waiting) >= maxChecks || a.secondsUntilDone(w) > admittedShare*time.Until(w.deadline).Seconds()) {
		return false
	}
	if idle {
		a.measuredTo = time.Now()
	}
	at, _ := slices.BinarySearchFunc(a.waiting, w, func(a, b *waiter) int { return a.deadline.Compare(b.deadline) })
	a.waiting = slices.Insert(a.waiting, at, w)
	a.dispatch()
	return true
}

// secondsUntilDone estimates the wait for a new check. Short and long ones share the processor, so either kind can double the other's time.
func (a *admission) secondsUntilDone(w *waiter) float64 {
	long := a.isLong(w)
	ahead := map[bool]float64{long: w.work}
	for _, batch := range a.running {
		ahead[batch.long] += batch.work
	}
	for _, other := range a.waiting {
		if !other.deadline.After(w.deadline) {
			ahead[a.isLong(other)] += other.work
		}
	}
	return a.secondsFor(ahead[long] + min(ahead[long], ahead[!long]))
}

func (a *admission) dispatch() {
	for len(a.running) < inlineBatches {
		batch := a.nextBatch()
		if len(batch.members) == 0 {
			return
		}
		a.running = append(a.running, batch)
		go a.run(batch)
	}
}

func (a *admission) nextBatch() *inlineBatch {
	batch := &inlineBatch{}
	longIsRunning := slices.ContainsFunc(a.running, func(b *inlineBatch) bool { return b.long })
	a.waiting = slices.DeleteFunc(a.waiting, func(w *waiter) (leaves bool) {
		long := a.isLong(w)
		full := len(batch.members) >= a.batchSize() || a.secondsFor(batch.work+w.work) > batchSeconds
		switch {
		case w.ctx.Err() != nil:
		case len(a.running) > 0 && a.secondsFor(w.work) > time.Until(w.deadline).Seconds(): // The estimate has risen since.
			w.err = errOverloaded
			close(w.done)
		case long && longIsRunning || full && len(batch.members) > 0:
			return false
		default:
			batch.members, batch.work, batch.long = append(batch.members, w), batch.work+w.work, long
		}
		return true
	})
	return batch
}

// run scores a batch for as long as any of its callers waits.
func (a *admission) run(batch *inlineBatch) {
	ctx, cancel := context.WithCancel(infer.WithPriority(context.Background(), infer.Urgent))
	defer cancel()
	var gone atomic.Int32
	requests := make([]scoring.Request, len(batch.members))
	for i, w := range batch.members {
		requests[i] = w.request
		defer context.AfterFunc(w.ctx, func() {
			if int(gone.Add(1)) == len(requests) {
				cancel()
			}
		})()
	}
	outputs, err := a.score(ctx, requests)
	a.finish(batch, err == nil && outputs[0].Result.Reason != event.NotReady)
	for i, w := range batch.members {
		if w.err = err; err == nil {
			w.out = outputs[i]
		}
		close(w.done)
	}
}

func (a *admission) finish(batch *inlineBatch, completed bool) {
	const decay = 0.9
	a.mu.Lock()
	defer a.mu.Unlock()
	spent := time.Since(a.measuredTo).Seconds()
	if completed || spent > a.secondsFor(batch.work) { // A batch that stopped early shows only that it takes at least this long.
		a.seconds, a.work = decay*a.seconds+spent, decay*a.work+batch.work
	}
	a.measuredTo = time.Now()
	a.running = slices.DeleteFunc(a.running, func(b *inlineBatch) bool { return b == batch })
	a.dispatch()
}
