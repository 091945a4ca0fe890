package archive

import (
	"context"
	"time"

	"candor/stream/event"
)

// Risks are those of the scored answers on one scale.
type Risks struct {
	All     []float32
	Tripped int
	// Since is when the first was stored.
	Since time.Time
}

// Risks returns those of the results that pass a query's filters. It leaves out the turns that were scored by their tool calls alone.
func (a *Archive) Risks(ctx context.Context, q Query) (map[event.Scale]Risks, error) {
	if err := a.awaitIndex(ctx); err != nil {
		return nil, err
	}
	if err := a.dropExpired(ctx); err != nil {
		return nil, err
	}
	x := &a.index
	x.mu.RLock()
	defer x.mu.RUnlock()
	passes, found := x.filter(q), make([]Risks, len(x.scales))
	for i := range x.entries {
		e := &x.entries[i]
		if e.status() != event.Scored || e.onlyCalls || !passes(e) {
			continue
		}
		risks := &found[e.scale]
		if risks.All == nil {
			risks.Since = time.UnixMilli(e.stored)
		}
		if risks.All = append(risks.All, e.risk); e.tripped {
			risks.Tripped++
		}
	}
	byScale := map[event.Scale]Risks{}
	for i, risks := range found {
		if i > 0 && risks.All != nil {
			byScale[x.scales[i]] = risks
		}
	}
	return byScale, nil
}
