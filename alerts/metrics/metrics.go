// Package metrics is the one list of Candor's Prometheus metrics.
package metrics

import (
	"cmp"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"candor/stream/event"
)

// Producers choose the app and model labels, so both their number and their length are capped.
const (
	maxSources    = 200
	maxLabelBytes = 100
	overflow      = "other"
)

type source struct{ app, model string }

// Metrics records what the daemon does.
type Metrics struct {
	results, tripped, redecodes *prometheus.CounterVec
	deadLetters                 prometheus.Counter
	risk, probe, dSem, energy   *prometheus.HistogramVec
	latency                     prometheus.Histogram
	backlog, info               *prometheus.GaugeVec

	mu      sync.Mutex
	sources map[source]bool
}

// New registers the metrics.
func New(registry prometheus.Registerer) *Metrics {
	auto := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return auto.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, append([]string{"app", "model"}, labels...))
	}
	histogram := func(name, help string, buckets []float64) prometheus.HistogramOpts {
		return prometheus.HistogramOpts{
			Name: name, Help: help, Buckets: buckets, NativeHistogramBucketFactor: 1.2, NativeHistogramMaxBucketNumber: 100,
		}
	}
	signal := func(name, help string, buckets []float64) *prometheus.HistogramVec {
		return auto.NewHistogramVec(histogram(name, help, buckets), []string{"app", "model"})
	}
	probabilities := []float64{.05, .1, .2, .3, .4, .5, .6, .7, .8, .9, .95, .99}
	nats := []float64{.125, .25, .5, .75, 1, 1.5, 2, 3, 4, 6, 8}
	m := &Metrics{
		results:   counter("candor_results_total", "Final results, by status.", "status"),
		tripped:   counter("candor_tripped_total", "Scored results whose risk passed the threshold."),
		redecodes: counter("candor_redecodes_total", "Re-decodes, by outcome.", "outcome"),
		risk:      signal("candor_risk", "Probability that a response is wrong or unsupported.", probabilities),
		probe:     signal("candor_probe", "Confidence that a prompt is one to abstain on.", probabilities),
		dSem:      signal("candor_semantic_distortion", "Mean semantic distortion of a response.", nats),
		energy:    signal("candor_energy", "Mean log(1 + spectral energy) of a response.", nats),
		deadLetters: auto.NewCounter(prometheus.CounterOpts{
			Name: "candor_dead_letters_total", Help: "Messages that were malformed or failed too often.",
		}),
		latency: auto.NewHistogram(histogram(
			"candor_result_latency_seconds", "Time from an event being stored to its result.", prometheus.ExponentialBuckets(.05, 2, 16),
		)),
		backlog: auto.NewGaugeVec(prometheus.GaugeOpts{
			Name: "candor_backlog", Help: "Messages waiting or in work. Workers share a queue: aggregate with max.",
		}, []string{"queue"}),
		info: auto.NewGaugeVec(prometheus.GaugeOpts{
			Name: "candor_model_info", Help: "The replay model and profile in use. Always 1.",
		}, []string{"replay_model", "profile", "backend", "precision"}),
		sources: map[source]bool{},
	}
	m.labels(event.Origin{App: event.DefaultApp})
	return m
}

// labels returns an origin's app and model, starting its counters at zero when it is new.
func (m *Metrics) labels(origin event.Origin) (app, model string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := source{origin.App, cmp.Or(origin.Model, "unknown")}
	if max(len(s.app), len(s.model)) > maxLabelBytes || !m.sources[s] && len(m.sources) >= maxSources {
		s = source{overflow, overflow}
	}
	if !m.sources[s] {
		m.sources[s] = true
		m.tripped.WithLabelValues(s.app, s.model)
		for _, status := range []event.Status{event.Scored, event.Skipped, event.Unchecked} {
			m.results.WithLabelValues(s.app, s.model, string(status))
		}
		for _, outcome := range []event.Outcome{event.Abstained, event.Kept} {
			m.redecodes.WithLabelValues(s.app, s.model, string(outcome))
		}
	}
	return s.app, s.model
}

// Result records a final result, which took latency.
func (m *Metrics) Result(result *event.Result, latency time.Duration) {
	app, model := m.labels(result.Origin)
	m.results.WithLabelValues(app, model, string(result.Status)).Inc()
	m.latency.Observe(latency.Seconds())
	if result.Status != event.Scored {
		return
	}
	if result.Tripped {
		m.tripped.WithLabelValues(app, model).Inc()
	}
	m.risk.WithLabelValues(app, model).Observe(*result.Risk)
	m.probe.WithLabelValues(app, model).Observe(result.Signals.Probe)
	m.dSem.WithLabelValues(app, model).Observe(result.Signals.DSem)
	m.energy.WithLabelValues(app, model).Observe(result.Signals.Energy)
}

// Redecode records a re-decode.
func (m *Metrics) Redecode(redecoded *event.Redecoded) {
	app, model := m.labels(redecoded.Origin)
	m.redecodes.WithLabelValues(app, model, string(redecoded.Outcome)).Inc()
}

// DeadLetter records a dead letter.
func (m *Metrics) DeadLetter() { m.deadLetters.Inc() }

// Backlog records a queue's length.
func (m *Metrics) Backlog(queue string, length int) {
	m.backlog.WithLabelValues(queue).Set(float64(length))
}

// Model records what scores the events.
func (m *Metrics) Model(name, profile, backend, precision string) {
	m.info.WithLabelValues(name, profile, backend, precision).Set(1)
}
