package review

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"time"

	"candor/alerts/policy"
	"candor/stream/archive"
	"candor/stream/event"
)

// comparedRates are the false-alarm rates that a team is offered.
var comparedRates = []float64{0.01, 0.02, 0.05}

// mostApps bounds the work of finding thresholds.
const mostApps = 100

// appRates says how many of an app's scored answers would have tripped at each rate.
type appRates struct {
	App     string        `json:"app"`
	Action  policy.Action `json:"action"`
	Since   time.Time     `json:"since"`
	Scored  int           `json:"scored"`
	Tripped int           `json:"tripped"`
	Rates   []atRate      `json:"rates"`

	scales []event.Scale
}

// atRate is out of the answers whose threshold at the rate is known.
type atRate struct {
	FalseAlarmRate float64 `json:"false_alarm_rate"`
	Changed        int     `json:"changed"`
	Of             int     `json:"of"`
}

func (p Pages) rates(r *http.Request) (any, error) {
	query, err := parseQuery(r.URL.RawQuery, trafficFilters)
	if err != nil {
		return nil, refusal{http.StatusBadRequest, err}
	}
	byScale, err := p.Archive.Risks(r.Context(), query)
	if err != nil {
		return nil, err
	}
	apps := busiestApps(byScale)
	for _, app := range apps {
		app.Action = p.Policy(app.App).Action
		for _, rate := range comparedRates {
			app.Rates = append(app.Rates, p.countAt(rate, app.scales, byScale))
		}
	}
	return map[string]any{"apps": apps}, nil
}

// busiestApps returns them by name, without their Rates.
func busiestApps(byScale map[event.Scale]archive.Risks) []*appRates {
	byName := map[string]*appRates{}
	for scale, risks := range byScale {
		app := cmp.Or(byName[scale.App], &appRates{App: scale.App, Since: risks.Since})
		if risks.Since.Before(app.Since) {
			app.Since = risks.Since
		}
		app.Scored, app.Tripped = app.Scored+len(risks.All), app.Tripped+risks.Tripped
		byName[scale.App], app.scales = app, append(app.scales, scale)
	}
	apps := slices.AppendSeq([]*appRates{}, maps.Values(byName))
	slices.SortFunc(apps, func(a, b *appRates) int { return cmp.Or(cmp.Compare(b.Scored, a.Scored), cmp.Compare(a.App, b.App)) })
	apps = apps[:min(len(apps), mostApps)]
	slices.SortFunc(apps, func(a, b *appRates) int { return cmp.Compare(a.App, b.App) })
	return apps
}

func (p Pages) countAt(rate float64, scales []event.Scale, byScale map[event.Scale]archive.Risks) atRate {
	count := atRate{FalseAlarmRate: rate}
	for _, scale := range scales {
		threshold, known := p.ThresholdAt(scale, rate)
		if !known {
			continue
		}
		for _, risk := range byScale[scale].All {
			if count.Of++; risk > float32(threshold) {
				count.Changed++
			}
		}
	}
	return count
}
