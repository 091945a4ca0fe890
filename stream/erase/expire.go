package erase

import (
	"context"
	"encoding/json"
	"time"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// deliveryTime is how long subscribers have to read a changed answer, where no text is to be kept.
const deliveryTime = time.Minute

// ExpiredText erases the re-decodes that hold users' text and are older than the text retention. Their stream keeps the others for longer.
// It starts at a sequence, and returns the one to start at next time.
func ExpiredText(ctx context.Context, s *store.Store, from uint64) (next uint64, err error) {
	retention := s.TextRetention
	if !s.KeepsText {
		retention = deliveryTime
	} else if retention == 0 { // An operator has set the stream to keep text for ever.
		return from, nil
	}
	for stored, err := range s.Scan(ctx, stream.Redecodes, store.Range{From: from}) {
		if err != nil || time.Since(stored.Time) < retention {
			return from, err
		}
		var redecoded event.Redecoded
		if json.Unmarshal(stored.Data, &redecoded) == nil && redecoded.HoldsUsersText() {
			if err := s.Shred(ctx, stream.Redecodes, stored.Sequence); err != nil {
				return from, err
			}
		}
		from = stored.Sequence + 1
	}
	return from, nil
}
