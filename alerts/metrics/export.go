package metrics

import "github.com/prometheus/client_golang/prometheus"

// export has the metrics of the verdicts that go to a collector, Langfuse or Phoenix.
type export struct {
	outcomes *prometheus.CounterVec
	backlog  *prometheus.GaugeVec
}

func (m *export) register(auto factory) {
	m.outcomes = auto.counter("candor_exported_verdicts_total",
		"Verdicts for a receiver, by what became of them. One that failed is tried again, and counted each time.", "receiver", "outcome")
	m.backlog = auto.gauge("candor_export_backlog", "Results that a receiver has yet to take. Aggregate with max.", "receiver")
}

// Exported counts what became of some verdicts.
func (m *Metrics) Exported(receiver, outcome string, count int) {
	m.export.outcomes.WithLabelValues(receiver, outcome).Add(float64(count))
}

// ExportBacklog records how many results wait for a receiver.
func (m *Metrics) ExportBacklog(receiver string, count uint64) {
	m.export.backlog.WithLabelValues(receiver).Set(float64(count))
}
