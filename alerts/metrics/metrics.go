// Package metrics is the one list of Candor's Prometheus metrics.
package metrics

import (
	"log/slog"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"candor/alerts/policy"
)

// Metrics records what the daemon does.
type Metrics struct {
	traffic
	monitor
	gateway
	judge  judge
	export export
}

// New registers the metrics.
func New(registry prometheus.Registerer, log *slog.Logger) *Metrics {
	m, auto := &Metrics{}, factory{promauto.With(registry)}
	m.log = log
	m.allowances.register(auto)
	m.traffic.register(auto)
	m.monitor.register(auto)
	m.gateway.register(auto)
	m.judge.register(auto)
	m.export.register(auto)
	return m
}

type factory struct{ promauto.Factory }

func (f factory) counter(name, help string, labels ...string) *prometheus.CounterVec {
	return f.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
}

func (f factory) gauge(name, help string, labels ...string) *prometheus.GaugeVec {
	return f.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
}

// histogram is classic only. A Prometheus that scrapes a native one drops the series that the rules and panels read.
func (f factory) histogram(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
	return f.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
}

// Model is one replay model.
type Model struct {
	Name, Profile, Backend, Precision string
	FalseAlarmRate                    float64
}

// Models records what scores the events, in place of what did.
func (m *Metrics) Models(models ...Model) {
	m.info.Reset()
	rate := 0.0
	for _, model := range models {
		m.info.WithLabelValues(model.Name, model.Profile, model.Backend, model.Precision).Set(1)
		rate = max(rate, model.FalseAlarmRate)
	}
	m.allowances.update(func() { m.allowances.profileRate = rate })
}

// Policies records the rules that are in force.
func (m *Metrics) Policies(policies policy.Policies) {
	m.allowances.update(func() { m.allowances.policies = policies })
}
