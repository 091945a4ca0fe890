package pipeline

import (
	"context"
	"sync"
	"time"

	"candor/stream"
	"candor/stream/event"
)

// triage gives a result to the tasks that are shed, as sampled out or stale, and returns the others for the model.
//
// An event is stale by how far it lags its own app's newest in the queue, not by its age. Shedding it then always makes way
// for something fresher, no app's traffic sheds another's, and a backlog with nothing behind it, such as a backfill, is scored whole.
func (p *Pipeline) triage(ctx context.Context, tasks []*task) (kept, shed []*task) {
	bySubject := map[string]time.Time{}
	newest := func(subject string) time.Time {
		if _, known := bySubject[subject]; !known {
			last, _ := p.store.Last(ctx, stream.Events, subject) // If it is unknown, nothing is shed.
			bySubject[subject] = last.Time
		}
		return bySubject[subject]
	}
	for _, t := range tasks {
		switch policy := p.Guard.Policy(t.Event.App); {
		case !policy.Samples(t.Event.Origin()):
			t.Result, shed = event.Unscored(t.Event, event.SampledOut, nil), append(shed, t)
		// Its age bounds its lag, and costs no request.
		case policy.MaxLag > 0 && time.Since(t.received) >= policy.MaxLag && newest(t.item.job.Subject()).Sub(t.received) >= policy.MaxLag:
			t.Result, shed = event.Unscored(t.Event, event.Stale, nil), append(shed, t)
		default:
			kept = append(kept, t)
		}
	}
	return kept, shed
}

// scoredShare is the share of recent events that were neither sampled out nor stale.
type scoredShare struct {
	mu          sync.Mutex
	scored, all float64
}

func (s *scoredShare) add(scored, all int) {
	const decay = 0.9
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scored, s.all = decay*s.scored+float64(scored), decay*s.all+float64(all)
}

// fetchSize returns how many events to fetch for the model to get a full batch.
// Fetch more when most events are shed, or shedding would fall behind the producers.
func (s *scoredShare) fetchSize(batch int) int {
	const most = 1024
	s.mu.Lock()
	defer s.mu.Unlock()
	return max(batch, int(min(float64(batch)*(s.all+1)/(s.scored+1), most)))
}
