package metrics

import (
	"strconv"

	"github.com/prometheus/client_golang/prometheus"

	"candor/stream/event"
)

// gateway has the metrics of calls to providers.
type gateway struct {
	calls    *prometheus.CounterVec
	unstored prometheus.Counter
}

func (m *gateway) register(auto factory) {
	m.calls = auto.counter("candor_gateway_calls_total", "Calls for a generation through the gateway, by the status of the reply.",
		"app", "model", "code")
	m.unstored = auto.counter("candor_unstored_total", "Checks and gateway calls that have no result, because NATS didn't take it.").
		WithLabelValues()
}

// GatewayCall records how a call through the gateway was answered.
func (m *Metrics) GatewayCall(origin event.Origin, status int) {
	app, model, _ := m.labels(origin)
	m.calls.WithLabelValues(app, model, strconv.Itoa(status)).Inc()
}

// Unstored records a check or a call that left no result.
func (m *Metrics) Unstored() { m.unstored.Inc() }

// Sampled records the tokens of one sample from an upstream.
func (m *Metrics) Sampled(origin event.Origin, tokens int) {
	app, model, _ := m.labels(origin)
	m.upstreamTokens.WithLabelValues(app, model, "samples").Add(float64(tokens))
}

// Fill records the share in use of a store that is no queue, and refuses more when it is full.
func (m *Metrics) Fill(store string, share float64) { m.fill.WithLabelValues(store).Set(share) }
