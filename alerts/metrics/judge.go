package metrics

import (
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"candor/stream/event"
)

// judge has the metrics of the apps' judges.
type judge struct {
	answers, verdicts, tokens, overturned *prometheus.CounterVec
	callSeconds                           *prometheus.HistogramVec
}

func (m *judge) register(auto factory) {
	m.answers = auto.counter("candor_judge_answers_total", "Answers and revisions that a judge could have had a say in, by what came of that.",
		"app", "model", "status")
	m.verdicts = auto.counter("candor_judge_verdicts_total", "A judge's verdicts on claims and tool calls.", "app", "model", "verdict")
	m.tokens = auto.counter("candor_judge_tokens_total", "Tokens that the calls to a judge cost.", "app", "model")
	m.overturned = auto.counter("candor_judge_overturned_total", "Answers that a judge changed to tripped, or to passed.",
		"app", "model", "to")
	m.callSeconds = auto.histogram("candor_judge_call_seconds", "Time of each call to a judge, failed ones too.",
		prometheus.ExponentialBuckets(.25, 2, 10), "app", "model")
}

// Consulted records what came of a result's judge. took is 0 if no call was made.
func (m *Metrics) Consulted(result *event.Result, took time.Duration) {
	app, model, _ := m.labels(result.Origin)
	j := result.Judge
	for _, status := range []event.JudgeStatus{event.Judged, event.JudgeOverBudget, event.JudgeTimedOut, event.JudgeFailed} {
		m.judge.answers.WithLabelValues(app, model, string(status)) // The alert needs them to start at zero.
	}
	m.judge.answers.WithLabelValues(app, model, string(j.Status)).Inc()
	m.judge.tokens.WithLabelValues(app, model).Add(float64(j.Tokens))
	if took > 0 {
		m.judge.callSeconds.WithLabelValues(app, model).Observe(took.Seconds())
	}
	toTripped, toPassed := m.judge.overturned.WithLabelValues(app, model, "tripped"), m.judge.overturned.WithLabelValues(app, model, "passed")
	if j.Overturned && result.Tripped {
		toTripped.Inc()
	} else if j.Overturned {
		toPassed.Inc()
	}
	var verdicts []event.Verdict
	for _, claim := range result.Claims {
		verdicts = append(verdicts, claim.Judge)
	}
	for _, call := range result.Calls {
		verdicts = append(verdicts, call.Judge)
	}
	for _, verdict := range slices.DeleteFunc(verdicts, func(v event.Verdict) bool { return v == "" }) {
		m.judge.verdicts.WithLabelValues(app, model, string(verdict)).Inc()
	}
}
