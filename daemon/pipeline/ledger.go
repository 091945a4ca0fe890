package pipeline

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/semaphore"

	"candor/alerts/judging"
	"candor/stream"
	"candor/stream/store"
)

// sharedLedger keeps the judges' spending in JetStream, so that one ceiling holds for all workers, and through a restart.
func sharedLedger(streams *store.Store) judging.Ledger {
	turn := semaphore.NewWeighted(1) // This process's own changes would only conflict with each other.
	return func(ctx context.Context, policy string, change func(*judging.Spending) bool) error {
		if err := turn.Acquire(ctx, 1); err != nil {
			return err
		}
		defer turn.Release(1)
		mark := fmt.Sprintf("judge.%.16x", sha256.Sum256([]byte(policy)))
		for {
			var spending judging.Spending
			revision, err := streams.Load(ctx, stream.Marks, mark, &spending)
			if err != nil || !change(&spending) {
				return err
			}
			_, err = streams.Save(ctx, stream.Marks, mark, spending, jetstream.WithExpectLastSequencePerSubject(revision))
			if !store.IsConflict(err) {
				return err
			}
		}
	}
}
