// Package drafts keeps streamed responses in the store while their chunks arrive, and queues each as an event once it ends.
package drafts

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/assembly"
	"candor/stream/event"
	"candor/stream/queue"
	"candor/stream/store"
)

// A streamed response is two values among the drafts: its prompt, written once, and its assembly, written for each batch of chunks.
const (
	promptPrefix   = "prompt."
	assemblyPrefix = "assembly."
	// These two are in the marks stream, and outlast the draft.
	closedPrefix  = "closed."
	interimPrefix = "interim."
)

func draftName(origin event.Origin) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q%q", origin.App, origin.ID)))
}

// Messages yields the stored parts of a response's draft.
func Messages(ctx context.Context, s *store.Store, origin event.Origin) iter.Seq2[store.Message, error] {
	return s.Walk(ctx, stream.Drafts, s.SharedSubject(stream.Drafts, "*."+draftName(origin)))
}

// Marks yields what outlasts a response's draft.
func Marks(ctx context.Context, s *store.Store, origin event.Origin) iter.Seq2[store.Message, error] {
	return s.Walk(ctx, stream.Marks, s.SharedSubject(stream.Marks, "*."+draftName(origin)))
}

// Assemble adds chunks of one response to its draft. If that completes it, the whole event is queued.
// stored is when the last of them was. Any number of workers may do this at once, and any number of times.
func Assemble(ctx context.Context, s *store.Store, chunks []event.Chunk, stored time.Time) (*assembly.Assembly, error) {
	origin := chunks[0].Origin()
	name := draftName(origin)
	for {
		a, revision, err := loadFor(ctx, s, chunks)
		for _, chunk := range chunks {
			if err == nil && chunk.HasPrompt() {
				_, err = s.Save(ctx, stream.Drafts, promptPrefix+name, chunk.Event)
			}
		}
		if err != nil {
			return nil, err
		}
		a.Add(chunks, stored)
		revision, err = s.Save(ctx, stream.Drafts, assemblyPrefix+name, a, jetstream.WithExpectLastSequencePerSubject(revision))
		switch {
		case store.IsConflict(err):
			continue
		case err == nil && a.Complete():
			err = closeDraft(ctx, s, a, revision)
		}
		return a, err
	}
}

// loadFor returns the assembly that chunks belong to. If they begin a new response under the id of an open one, that one is queued.
func loadFor(ctx context.Context, s *store.Store, chunks []event.Chunk) (a *assembly.Assembly, revision uint64, err error) {
	origin := chunks[0].Origin()
	a = &assembly.Assembly{App: origin.App, ID: origin.ID}
	revision, err = s.Load(ctx, stream.Drafts, assemblyPrefix+draftName(origin), a)
	if err == nil && (revision == 0 || a.Restart(chunks) != nil) {
		_, err = s.Load(ctx, stream.Marks, closedPrefix+draftName(origin), &a.Earlier)
	}
	if restarted := a.Restart(chunks); err == nil && restarted != nil {
		_, err = enqueue(ctx, s, a)
		a = restarted
	}
	return a, revision, err
}

// SoFar returns the event that an assembly makes as it stands. Until its prompt arrives, the event is not valid.
func SoFar(ctx context.Context, s *store.Store, a *assembly.Assembly) (e event.Event, err error) {
	_, err = s.Load(ctx, stream.Drafts, promptPrefix+draftName(event.Origin{App: a.App, ID: a.ID}), &e)
	return a.Into(e), err
}

// enqueue queues an assembly's event, and returns the revision of its prompt. It may be repeated.
func enqueue(ctx context.Context, s *store.Store, a *assembly.Assembly) (promptRevision uint64, err error) {
	name := draftName(event.Origin{App: a.App, ID: a.ID})
	var prompt event.Event
	promptRevision, err = s.Load(ctx, stream.Drafts, promptPrefix+name, &prompt)
	if err == nil {
		_, err = s.Load(ctx, stream.Marks, closedPrefix+name, &a.Earlier) // Another worker may have closed it since.
	}
	// A whole response is queued whatever its sums: if it is a repeat, its key says so.
	if whole := a.Complete() && promptRevision > 0; err != nil || a.OnlyRepeats() && !whole {
		return promptRevision, err
	}
	e := a.Into(prompt)
	data, err := store.Encode(e)
	if err == nil {
		err = queue.Enqueue(ctx, s, stream.Events, a.App, e.Key(), data)
	}
	if err == nil {
		_, err = s.Save(ctx, stream.Marks, closedPrefix+name, a.Sums)
	}
	return promptRevision, err
}

// closeDraft queues an assembly's event, and then removes the draft. Each step may be repeated.
func closeDraft(ctx context.Context, s *store.Store, a *assembly.Assembly, revision uint64) error {
	promptRevision, err := enqueue(ctx, s, a)
	if err != nil {
		return err
	}
	// A revision that a later chunk has replaced is gone already, and its successor stays.
	for _, sequence := range []uint64{revision, promptRevision} {
		if sequence > 0 {
			err = errors.Join(err, s.Delete(ctx, stream.Drafts, sequence))
		}
	}
	return err
}

// thinkingIdles is how many times longer a response may be silent before its first word, as a reasoning model is.
const thinkingIdles = 30

// CloseAbandoned queues, as they stand, the responses that have had no chunk for idle. It returns how many.
func CloseAbandoned(ctx context.Context, s *store.Store, idle time.Duration) (closed int, err error) {
	// A response isn't idle while its next chunk may be waiting in a queue.
	seen := time.Now()
	for _, topic := range []stream.Topic{stream.Events, stream.Chunks} {
		state, err := s.State(ctx, topic)
		if err != nil {
			return 0, err
		}
		if state.Msgs > 0 && state.FirstTime.Before(seen) {
			seen = state.FirstTime
		}
	}
	for stored, err := range s.Walk(ctx, stream.Drafts, s.SharedSubject(stream.Drafts, assemblyPrefix+"*")) {
		if err != nil || time.Since(stored.Time) < idle {
			return closed, err
		}
		var a assembly.Assembly
		if err := json.Unmarshal(stored.Data, &a); err != nil {
			return closed, fmt.Errorf("%s: %w", stored.Subject, err)
		}
		if silence := seen.Sub(a.LastChunk); silence < idle || a.AwaitsFirstWord() && silence < thinkingIdles*idle {
			continue
		}
		if err := closeDraft(ctx, s, &a, stored.Sequence); err != nil {
			return closed, err
		}
		if !a.OnlyRepeats() {
			closed++
		}
	}
	return closed, nil
}
