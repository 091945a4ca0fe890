package metrics

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// monitor has the metrics of the daemon itself.
type monitor struct {
	deadLetters, interim, abandoned prometheus.Counter
	ignored, refused                *prometheus.CounterVec
	backlog, lag, fill, info        *prometheus.GaugeVec
	ready, reloaded                 prometheus.Gauge
}

func (m *monitor) register(auto factory) {
	m.deadLetters = auto.counter("candor_dead_letters_total", "Messages that were malformed or failed too often.").WithLabelValues()
	m.interim = auto.counter("candor_interim_scores_total", "Scores of streamed responses that were still growing.").WithLabelValues()
	m.abandoned = auto.counter("candor_abandoned_streams_total",
		"Streamed responses that were closed without their last chunk.").WithLabelValues()
	m.ignored = auto.counter("candor_ignored_total",
		"Records with no generation in them, such as failed calls and spans without content.", "format")
	m.refused = auto.counter("candor_refused_requests_total", "HTTP requests with traffic that were refused, by status.", "code")
	for _, code := range []string{"400", "413", "429", "503"} {
		m.refused.WithLabelValues(code)
	}
	m.backlog = auto.gauge("candor_backlog", "Messages waiting or in work. Workers share a queue: aggregate with max.", "queue")
	m.lag = auto.gauge("candor_queue_lag_seconds", "Age of a queue's oldest message. Aggregate with max.", "queue")
	m.fill = auto.gauge("candor_queue_fill_ratio", "Share of a queue's bytes in use. At 1 it refuses more. Aggregate with max.", "queue")
	m.info = auto.gauge("candor_model_info", "The replay model and profile in use. Always 1.",
		"replay_model", "profile", "backend", "precision")
	m.ready = auto.gauge("candor_ready", "1 if the model is running and NATS is connected.").WithLabelValues()
	m.reloaded = auto.gauge("candor_config_last_reload_successful",
		"0 if the last reload failed, and the earlier configuration still holds.").WithLabelValues()
	m.reloaded.Set(1)
}

// DeadLetter records a dead letter.
func (m *monitor) DeadLetter() { m.deadLetters.Inc() }

// Interim records an interim score.
func (m *monitor) Interim() { m.interim.Inc() }

// Abandoned records streamed responses that were closed as they stood.
func (m *monitor) Abandoned(count int) { m.abandoned.Add(float64(count)) }

// Ignored counts records that held no generation.
func (m *monitor) Ignored(format string, count int) {
	m.ignored.WithLabelValues(format).Add(float64(count))
}

// Refused records a request that was turned away.
func (m *monitor) Refused(status int) { m.refused.WithLabelValues(strconv.Itoa(status)).Inc() }

// Queue records a queue's state.
func (m *monitor) Queue(queue string, length uint64, lag time.Duration, fill float64) {
	m.backlog.WithLabelValues(queue).Set(float64(length))
	m.lag.WithLabelValues(queue).Set(lag.Seconds())
	m.fill.WithLabelValues(queue).Set(fill)
}

// Ready records whether events are being scored.
func (m *monitor) Ready(ready bool) { m.ready.Set(oneIf(ready)) }

// Reloaded records how a reload ended.
func (m *monitor) Reloaded(succeeded bool) { m.reloaded.Set(oneIf(succeeded)) }

func oneIf(condition bool) float64 { return map[bool]float64{true: 1}[condition] }
