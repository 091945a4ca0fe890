package queue

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"candor/stream"
	"candor/stream/assembly"
	"candor/stream/event"
)

// A streamed response is two values among the drafts: its prompt, written once, and its assembly, written for each batch of chunks.
const (
	promptOf   = "prompt."
	assemblyOf = "assembly."
	// Marks that outlast them.
	closedOf  = "closed."
	interimOf = "interim."
)

func draftName(origin event.Origin) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q%q", origin.App, origin.ID)))
}

// Assemble adds chunks of one response to its draft. If that completes it, the whole event is queued.
// stored is when the last of them was. Any number of workers may do this at once, and any number of times.
func (s *Store) Assemble(ctx context.Context, chunks []event.Chunk, stored time.Time) (*assembly.Assembly, error) {
	origin := chunks[0].Origin()
	name := draftName(origin)
	for _, chunk := range chunks {
		if chunk.HasPrompt() {
			if _, err := s.save(ctx, stream.Drafts, promptOf+name, chunk.Event); err != nil {
				return nil, err
			}
		}
	}
	for {
		a := &assembly.Assembly{App: origin.App, ID: origin.ID}
		revision, err := s.load(ctx, stream.Drafts, assemblyOf+name, a)
		if err == nil && revision == 0 {
			_, err = s.load(ctx, stream.Marks, closedOf+name, &a.Earlier)
		}
		if err != nil {
			return nil, err
		}
		a.Add(chunks, stored)
		revision, err = s.save(ctx, stream.Drafts, assemblyOf+name, a, jetstream.WithExpectLastSequencePerSubject(revision))
		switch {
		case isConflict(err):
			continue
		case err == nil && a.Complete():
			err = s.close(ctx, a, revision)
		}
		return a, err
	}
}

// SoFar returns the event that an assembly makes as it stands. Without its prompt, it is no sound event.
func (s *Store) SoFar(ctx context.Context, a *assembly.Assembly) (e event.Event, err error) {
	_, err = s.load(ctx, stream.Drafts, promptOf+draftName(event.Origin{App: a.App, ID: a.ID}), &e)
	return a.Into(e), err
}

// close queues an assembly's event, and then removes the draft. Each step may be repeated.
func (s *Store) close(ctx context.Context, a *assembly.Assembly, revision uint64) error {
	name := draftName(event.Origin{App: a.App, ID: a.ID})
	var prompt event.Event
	promptRevision, err := s.load(ctx, stream.Drafts, promptOf+name, &prompt)
	if err == nil {
		_, err = s.load(ctx, stream.Marks, closedOf+name, &a.Earlier) // Another worker may have closed it since.
	}
	if err != nil {
		return err
	}
	// A whole response is queued whatever its sums: if it is a repeat, its key says so.
	if e := a.Into(prompt); !a.OnlyRepeats() || a.Complete() && promptRevision > 0 {
		data, err := encode(e)
		if err == nil {
			err = s.Enqueue(ctx, stream.Events, a.App, e.Key(), data)
		}
		if err == nil {
			_, err = s.save(ctx, stream.Marks, closedOf+name, a.Sums)
		}
		if err != nil {
			return err
		}
	}
	// A revision that a later chunk has replaced is gone already, and its successor stays.
	for _, sequence := range []uint64{revision, promptRevision} {
		if sequence > 0 {
			err = errors.Join(err, s.persist(ctx, func(ctx context.Context) error {
				drafts := s.streams[stream.Drafts]
				return unlessGone(ctx, drafts, sequence, drafts.DeleteMsg(ctx, sequence))
			}))
		}
	}
	return err
}

// CloseAbandoned queues, as they stand, the responses that have had no chunk for idle. It returns how many.
func (s *Store) CloseAbandoned(ctx context.Context, idle time.Duration) (closed int, err error) {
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
	for stored, err := range walk(ctx, s.streams[stream.Drafts], s.subjectOf(stream.Drafts, assemblyOf+"*")) {
		if err != nil || time.Since(stored.Time) < idle {
			return closed, err
		}
		var a assembly.Assembly
		if err := json.Unmarshal(stored.Data, &a); err != nil {
			return closed, fmt.Errorf("%s: %w", stored.Subject, err)
		}
		if seen.Sub(a.LastChunk) < idle {
			continue
		}
		if err := s.close(ctx, &a, stored.Sequence); err != nil {
			return closed, err
		}
		if !a.OnlyRepeats() {
			closed++
		}
	}
	return closed, nil
}

// PutInterim publishes a score of a response so far, and keeps it for LastInterim.
func (s *Store) PutInterim(ctx context.Context, interim event.Interim) error {
	if _, err := s.save(ctx, stream.Marks, interimOf+draftName(interim.Origin), interim); err != nil {
		return err
	}
	_, err := s.Put(ctx, Output{Topic: stream.Interim, App: interim.App, Value: interim})
	return err
}

// LastInterim returns a response's latest interim score, or nil.
func (s *Store) LastInterim(ctx context.Context, origin event.Origin) (interim *event.Interim, err error) {
	_, err = s.load(ctx, stream.Marks, interimOf+draftName(origin), &interim)
	return interim, err
}
