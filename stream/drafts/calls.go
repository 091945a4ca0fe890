package drafts

import (
	"context"
	"errors"
	"time"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// A LiteLLM guardrail is sent a call's prompt and its answer in two requests, which may reach two daemons.
const (
	callPrefix = "call."
	callLife   = 10 * time.Minute
)

// HoldPrompt keeps the event of a call that has no answer yet. One that fits no message is kept as too long.
func HoldPrompt(ctx context.Context, s *store.Store, e event.Event) error {
	name := callPrefix + draftName(e.Origin())
	_, err := s.Save(ctx, stream.Drafts, name, e)
	if errors.Is(err, store.ErrTooLarge) {
		_, err = s.Save(ctx, stream.Drafts, name, event.Event{ID: e.ID, App: e.App, Model: e.Model, Unscorable: event.Text(event.TooLong)})
	}
	return err
}

// TakePrompt returns what HoldPrompt kept, or nil, and removes it.
func TakePrompt(ctx context.Context, s *store.Store, origin event.Origin) (e *event.Event, err error) {
	revision, err := s.Load(ctx, stream.Drafts, callPrefix+draftName(origin), &e)
	if err != nil || revision == 0 {
		return nil, err
	}
	return e, s.Delete(ctx, stream.Drafts, revision)
}

// DropOldPrompts removes the held prompts whose calls must have ended.
func DropOldPrompts(ctx context.Context, s *store.Store) error {
	for stored, err := range s.Walk(ctx, stream.Drafts, s.SharedSubject(stream.Drafts, callPrefix+"*")) {
		if err != nil || time.Since(stored.Time) < callLife {
			return err
		}
		if err := s.Delete(ctx, stream.Drafts, stored.Sequence); err != nil {
			return err
		}
	}
	return nil
}
