// Package turns keeps the gateway's calls to the Responses API, whose later requests name them and don't repeat them.
// They lie among the texts, and so expire with those.
package turns

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/providers"
	"candor/stream/store"
)

// The name has a dot, which no app's subject has.
func nameOf(response event.Origin) string {
	return fmt.Sprintf("turn.%.16x", sha256.Sum256(fmt.Appendf(nil, "%q%q", response.App, response.ID)))
}

// Keep stores a turn under its response's app and id, unless no text is kept.
func Keep(ctx context.Context, s *store.Store, response event.Origin, turn providers.Turn) (err error) {
	if s.KeepsText {
		_, err = s.Save(ctx, stream.Texts, nameOf(response), turn)
	}
	return err
}

// Find returns nil if the turn is not kept.
func Find(ctx context.Context, s *store.Store, response event.Origin) (turn *providers.Turn, err error) {
	_, err = s.Load(ctx, stream.Texts, nameOf(response), &turn)
	return turn, err
}

// Chain returns a turn and those that it continues, from the latest back, as far as they are kept and would fit an event.
func Chain(ctx context.Context, s *store.Store, response event.Origin) (chain []providers.Turn, err error) {
	const mostTurns = 1000
	for size := 0; response.ID != "" && len(chain) < mostTurns && size < event.MaxBytes/2; {
		turn, err := Find(ctx, s, response)
		if turn == nil {
			return chain, err
		}
		size += len(turn.Request)
		for _, item := range turn.Output {
			size += len(item)
		}
		chain, response.ID = append(chain, *turn), providers.PreviousID(string(turn.Request))
	}
	return chain, nil
}

// Messages yields the stored copies of a turn.
func Messages(ctx context.Context, s *store.Store, response event.Origin) iter.Seq2[store.Message, error] {
	return s.Walk(ctx, stream.Texts, s.SharedSubject(stream.Texts, nameOf(response)))
}
