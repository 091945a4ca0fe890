package daemon

import (
	"context"
	"sync"
	"time"

	"candor/stream"
	"candor/stream/event"
)

// triage gives a verdict to the tasks that the model is to be spared.
//
// An event is stale by how far it lags the newest in the queue, not by its age. Shedding it then always
// makes way for something fresher, and a backlog with nothing behind it, such as a backfill, is scored whole.
func (d *Daemon) triage(ctx context.Context, tasks []*task) (kept, shed []*task) {
	newest := sync.OnceValue(func() time.Time {
		state, _ := d.store.State(ctx, stream.Events) // Unknown, it sheds nothing.
		return state.LastTime
	})
	for _, t := range tasks {
		switch policy := d.policy(t.event.App); {
		case !policy.Samples(t.event.Origin()):
			t.verdict.Result, shed = event.Unscored(t.event, event.SampledOut, nil), append(shed, t)
		// Its age bounds its lag, and costs no request.
		case policy.MaxLag > 0 && time.Since(t.received) >= policy.MaxLag && newest().Sub(t.received) >= policy.MaxLag:
			t.verdict.Result, shed = event.Unscored(t.event, event.Stale, nil), append(shed, t)
		default:
			kept = append(kept, t)
		}
	}
	return kept, shed
}

// judgedShare is the share of recent events that were neither sampled out nor stale.
type judgedShare struct {
	mu          sync.Mutex
	judged, all float64
}

func (s *judgedShare) add(judged, all int) {
	const memory = 0.9
	s.mu.Lock()
	defer s.mu.Unlock()
	s.judged, s.all = memory*s.judged+float64(judged), memory*s.all+float64(all)
}

// toFill returns how many events to fetch for the model to get a full batch. Shed a batch at a time, they could arrive faster than they went.
func (s *judgedShare) toFill(batch int) int {
	const most = 1024
	s.mu.Lock()
	defer s.mu.Unlock()
	return max(batch, int(min(float64(batch)*(s.all+1)/(s.judged+1), most)))
}
