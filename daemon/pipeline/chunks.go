package pipeline

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"candor/scoring/claims"
	"candor/stream"
	"candor/stream/assembly"
	"candor/stream/drafts"
	"candor/stream/event"
	"candor/stream/queue"
)

type responseID struct{ app, id string }

// assemble adds chunks to their responses. It needs no model, so it keeps pace however long the queue of events is.
func (p *Pipeline) assemble(ctx context.Context, jobs []*queue.Job) error {
	responses := map[responseID][]event.Chunk{}
	for _, job := range jobs {
		items, err := p.unpack(ctx, stream.Chunks, job)
		if err != nil {
			return err
		}
		for _, item := range items {
			id := responseID{item.Event.App, string(item.Event.ID)}
			responses[id] = append(responses[id], event.Chunk{Event: item.Event, Piece: *item.Piece})
		}
	}
	stored := jobs[len(jobs)-1].Stored
	err := forEach(slices.Collect(maps.Values(responses)), func(chunks []event.Chunk) error {
		a, err := drafts.Assemble(ctx, p.store, chunks, stored)
		if err != nil {
			return err
		}
		due := a.InProgress() && len(claims.Finished(a.Text)) > len(claims.Finished(a.Before))
		if (due || a.Complete()) && p.Guard.Policy(a.App).Samples(chunks[0].Origin()) {
			p.interim.offer(a)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return finish(ctx, jobs)
}

// closeAbandoned first waits, so that producers who were cut off by a restart can go on.
func (p *Pipeline) closeAbandoned(ctx context.Context) {
	idle, connected := p.config.StreamIdle, time.Now()
	every(ctx, idle/4, func(ctx context.Context) {
		if !p.store.JetStream.Conn().IsConnected() {
			connected = time.Now()
		}
		if err := drafts.DropOldPrompts(ctx, p.store); err != nil && ctx.Err() == nil {
			p.log.Warn("old prompts will be dropped later", "error", err)
		}
		if time.Since(connected) < idle {
			return
		}
		closed, err := drafts.CloseAbandoned(ctx, p.store, idle)
		if p.metrics.Abandoned(closed); err != nil && ctx.Err() == nil {
			p.log.Warn("abandoned responses will be closed later", "error", err)
		}
	})
}

// interimQueue holds the latest state of each response that is due a score. An interim score is
// only of use at once, so nothing here is durable, and under load most states are passed over.
type interimQueue struct {
	mu      sync.Mutex
	due     []*assembly.Assembly
	arrived chan struct{}
}

func (q *interimQueue) offer(a *assembly.Assembly) {
	const most = 256
	q.mu.Lock()
	defer q.mu.Unlock()
	switch at := slices.IndexFunc(q.due, func(b *assembly.Assembly) bool { return a.App == b.App && a.ID == b.ID }); {
	case at >= 0:
		q.due[at] = a
	case !a.Complete():
		q.due = append(q.due[max(len(q.due)+1-most, 0):], a)
	}
	q.wake()
}

func (q *interimQueue) wake() {
	select {
	case q.arrived <- struct{}{}:
	default:
	}
}

func (q *interimQueue) take(most int) []*assembly.Assembly {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.due = slices.DeleteFunc(q.due, (*assembly.Assembly).Complete)
	taken := slices.Clone(q.due[:min(most, len(q.due))])
	if q.due = q.due[len(taken):]; len(q.due) > 0 {
		q.wake()
	}
	return taken
}

func (p *Pipeline) scoreInterims(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.interim.arrived:
		}
		if err := p.scoreSoFar(ctx, p.interim.take(p.Guard.BatchSize())); err != nil && ctx.Err() == nil {
			p.log.Warn("interim scores were dropped", "error", err)
		}
	}
}

func (p *Pipeline) scoreSoFar(ctx context.Context, assemblies []*assembly.Assembly) error {
	var events []event.Event
	var scored []*assembly.Assembly
	for _, a := range assemblies {
		settled := claims.Finished(a.Text)
		if settled == "" { // A later state took the place of the one that was due, and is too long or reopened the sentence.
			continue
		}
		e, err := drafts.SoFar(ctx, p.store, a)
		if err != nil {
			return err
		}
		if e.Response, e.Unfinished, e.Detail = &settled, false, false; e.HasPrompt() { // Else it has been closed since.
			events, scored = append(events, e), append(scored, a)
		}
	}
	if len(events) == 0 {
		return nil
	}
	outputs, err := p.Guard.Score(ctx, events)
	if err != nil {
		return err
	}
	for i, out := range outputs {
		if out.Result.Reason == event.NotReady {
			continue
		}
		interim := event.Interim{Result: out.Result, Length: utf8.RuneCountInString(*events[i].Response)}
		if err := drafts.PutInterim(ctx, p.store, scored[i], *events[i].Response, interim); err != nil {
			return err
		}
		p.metrics.Interim()
	}
	return nil
}
