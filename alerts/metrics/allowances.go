package metrics

import (
	"cmp"
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"candor/alerts/policy"
)

// allowances publishes how many of each app's answers may trip, for the alert rules to read.
type allowances struct {
	falseAlarms, budget *prometheus.GaugeVec

	mu          sync.Mutex
	apps        map[string]bool
	policies    policy.Policies
	profileRate float64
}

func (a *allowances) register(auto factory) {
	a.falseAlarms = auto.gauge("candor_false_alarm_ratio", "Share of an app's good answers that its thresholds trip at most.", "app")
	a.budget = auto.gauge("candor_budget_ratio", "Share of an app's answers that may trip beyond that, if its policy says.", "app")
	a.apps = map[string]bool{}
}

// update makes a change, and then publishes every app's gauges anew.
func (a *allowances) update(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
	for app := range a.apps {
		rules := a.policies.For(app)
		a.falseAlarms.WithLabelValues(app).Set(cmp.Or(rules.FalseAlarmRate, a.profileRate))
		if rules.Budget > 0 {
			a.budget.WithLabelValues(app).Set(rules.Budget)
		} else {
			a.budget.DeleteLabelValues(app)
		}
	}
}

func (a *allowances) watchesSignals(app string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.policies.For(app).WatchesSignals()
}
