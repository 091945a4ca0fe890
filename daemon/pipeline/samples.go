package pipeline

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"candor/alerts/redecode"
	"candor/stream/providers"
)

const (
	// sampleTimeout bounds how long an upstream can hold up a batch.
	sampleTimeout = 10 * time.Second
	// noteNoSamples is on a result that samples would have given a risk.
	noteNoSamples = "samples_not_drawn"
)

// drawSamples asks the upstream for more answers, if the policy and the task's result call for them.
// It reports whether the task's event now has some, and is to be scored again. With no call, it uses the app's own key.
func (p *Pipeline) drawSamples(ctx context.Context, t *task, call *providers.Call) bool {
	if !t.out.WantsSamples {
		return false
	}
	rules := p.Policy(t.event.App)
	if call == nil {
		call, _ = redecode.OwnCall(rules.Upstream, &t.event)
	}
	samples, failures := make([]string, rules.SampleCount), make([]error, rules.SampleCount)
	if call != nil {
		ctx, cancel := context.WithTimeout(ctx, sampleTimeout)
		defer cancel()
		var drawing sync.WaitGroup
		for i := range samples {
			drawing.Go(func() {
				var reply providers.Reply
				reply, failures[i] = call.Sample(ctx)
				samples[i] = reply.Text
				p.metrics.Sampled(t.event.Origin(), reply.Tokens)
			})
		}
		drawing.Wait()
	}
	if err := errors.Join(failures...); err != nil {
		p.store.Warn("the upstream gave fewer samples than were asked for", "error", err)
	}
	if samples = slices.DeleteFunc(samples, func(s string) bool { return s == "" }); len(samples) == 0 {
		t.out.Result.Notes = append(t.out.Result.Notes, noteNoSamples)
		return false
	}
	t.event.Samples = samples
	return true
}
