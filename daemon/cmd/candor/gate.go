package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"candor/stream/event"
	"candor/stream/eventfile"
)

// gateFlags let `score` fail a CI job, and say what changed since an earlier run.
type gateFlags struct {
	MaxTripRate *float64 `placeholder:"RATE" help:"Fail if more than this share of the answers with a verdict trip, such as 0.05, or if a check fails."`
	Compare     string   `type:"existingfile" placeholder:"FILE" help:"An earlier run's results. Lists the ids that began to trip, and those that stopped."`
}

func (f gateFlags) checkGate() error {
	if f.MaxTripRate != nil && !(*f.MaxTripRate >= 0 && *f.MaxTripRate < 1) {
		return errors.New("--max-trip-rate must be at least 0 and below 1, such as 0.05 for 5%")
	}
	return nil
}

// verdict is what the gate reads of a result.
type verdict struct {
	App     string       `json:"app"`
	ID      string       `json:"id"`
	Status  event.Status `json:"status"`
	Reason  event.Reason `json:"reason"`
	Tripped bool         `json:"tripped"`
}

type verdictKey struct{ app, id string }

// gate counts a run's results.
type gate struct {
	gateFlags
	// earlier has the earlier results that no new one has been paired with. Those that share an id are paired in their order.
	earlier                                map[verdictKey][]verdict
	decided, tripped, failed, all, unknown int
	changes                                []string
}

func (f gateFlags) openGate() (*gate, error) {
	g := &gate{gateFlags: f, earlier: map[verdictKey][]verdict{}}
	if f.Compare == "" {
		return g, nil
	}
	for record, err := range eventfile.Open(f.Compare) {
		if err != nil {
			return nil, err
		}
		var v verdict
		if record.Err != nil || json.Unmarshal(record.JSON, &v) != nil || v.Status == "" {
			return nil, fmt.Errorf("--compare: %s: %s is no result of candor score", f.Compare, record.Where)
		}
		key := verdictKey{v.App, v.ID}
		g.earlier[key] = append(g.earlier[key], v)
	}
	if len(g.earlier) == 0 {
		return nil, fmt.Errorf("--compare: %s has no results. Write the new ones to another file", f.Compare)
	}
	return g, nil
}

func (g *gate) add(r event.Result) {
	g.all++
	switch {
	case r.Tripped:
		g.tripped++
		g.decided++
	case r.Status == event.Scored:
		g.decided++
	case r.Reason.Failed():
		g.failed++
	}
	key := verdictKey{r.App, r.ID}
	if len(g.earlier[key]) == 0 {
		g.unknown++
		return
	}
	before := g.earlier[key][0]
	g.earlier[key] = g.earlier[key][1:]
	name := fmt.Sprintf("%q of app %q", r.ID, r.App)
	switch {
	case r.Tripped && !before.Tripped:
		g.changes = append(g.changes, "began to trip: "+name)
	case r.Status != event.Scored && !r.Tripped && (before.Status == event.Scored || before.Tripped):
		g.changes = append(g.changes, fmt.Sprintf("no longer has a verdict (%s): %s", r.Reason, name))
	case before.Tripped && !r.Tripped:
		g.changes = append(g.changes, "stopped tripping: "+name)
	}
}

// conclude prints what was asked for, and returns why the run fails, if it does.
func (g *gate) conclude(out io.Writer) error {
	if g.Compare != "" {
		gone := 0
		for _, left := range g.earlier {
			gone += len(left)
		}
		for _, change := range g.changes {
			fmt.Fprintln(out, change)
		}
		fmt.Fprintf(out, "against %s: %d changed, %d unchanged, %d new, %d gone\n",
			g.Compare, len(g.changes), g.all-g.unknown-len(g.changes), g.unknown, gone)
	}
	if g.MaxTripRate == nil {
		return nil
	}
	fmt.Fprintf(out, "%d of %d answers with a verdict tripped, and %d had none\n", g.tripped, g.decided, g.all-g.decided)
	switch rate := float64(g.tripped) / float64(g.decided); {
	case g.failed > 0:
		return fmt.Errorf("the check failed for %d of %d events, so the trip rate is not known", g.failed, g.all)
	case g.decided == 0:
		return errors.New("no answer got a verdict, so there is no trip rate: see each result's reason")
	case rate > *g.MaxTripRate:
		return fmt.Errorf("the trip rate is %.4g, above --max-trip-rate %v", rate, *g.MaxTripRate)
	}
	return nil
}
