// Package metrics is the one list of Candor's Prometheus metrics.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Metrics records what the daemon does.
type Metrics struct {
	traffic
	monitor
}

// New registers the metrics.
func New(registry prometheus.Registerer) *Metrics {
	m, auto := &Metrics{}, factory{promauto.With(registry)}
	m.traffic.register(auto)
	m.monitor.register(auto)
	return m
}

type factory struct{ promauto.Factory }

func (f factory) counter(name, help string, labels ...string) *prometheus.CounterVec {
	return f.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
}

func (f factory) gauge(name, help string, labels ...string) *prometheus.GaugeVec {
	return f.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
}

func (f factory) histogram(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
	return f.NewHistogramVec(prometheus.HistogramOpts{
		Name: name, Help: help, Buckets: buckets, NativeHistogramBucketFactor: 1.2, NativeHistogramMaxBucketNumber: 100,
	}, labels)
}
