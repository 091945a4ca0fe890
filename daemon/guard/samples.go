package guard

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

// drawSamples asks the upstream for more answers, if the policy and the verdict call for them.
// It reports whether its event now has some, and is to be scored again. With no call, it uses the app's own key.
func (g *Guard) drawSamples(ctx context.Context, v *Verdict, call *providers.Call) bool {
	if !v.WantsSamples {
		return false
	}
	rules := g.Policy(v.Event.App)
	if call == nil {
		call, _ = redecode.OwnCall(rules.Upstream, &v.Event)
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
				g.config.Sampled(v.Event.Origin(), reply.Tokens)
			})
		}
		drawing.Wait()
	}
	if err := errors.Join(failures...); err != nil {
		g.warn("the upstream gave fewer samples than were asked for", "error", err)
	}
	if samples = slices.DeleteFunc(samples, func(s string) bool { return s == "" }); len(samples) == 0 {
		v.Result.Notes = append(v.Result.Notes, noteNoSamples)
		return false
	}
	v.Event.Samples = samples
	return true
}
