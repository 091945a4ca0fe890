package metrics_test

import (
	"cmp"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	dto "github.com/prometheus/client_model/go"
	"github.com/stretchr/testify/require"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/stream/event"
)

func TestProducersCannotGrowTheSeriesWithoutBound(t *testing.T) {
	registry := prometheus.NewRegistry()
	var log strings.Builder
	m := metrics.New(registry, slog.New(slog.NewTextHandler(&log, nil)))
	for i := range 1000 {
		origin := event.Origin{App: fmt.Sprint("app", i), Model: strings.Repeat("m", i%150)}
		m.Result(&event.Result{Origin: origin, Status: event.Scored, Tripped: true, Risk: new(1.0), Signals: &event.Signals{}}, 1, 0)
	}
	families, err := registry.Gather()
	require.NoError(t, err)
	var series, tripped float64
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			require.Nil(t, cmp.Or(metric.Histogram, &dto.Histogram{}).Schema, "%s is a native histogram", family.GetName())
			if family.GetName() == "candor_tripped_total" {
				series, tripped = series+1, tripped+metric.GetCounter().GetValue()
			}
		}
	}
	require.LessOrEqual(t, series, 201.0)
	require.Equal(t, 1000.0, tripped)
	require.Equal(t, 1, strings.Count(log.String(), "over 200 values of app and model"))
	require.Equal(t, 1, strings.Count(log.String(), "over 100 bytes"))
	problems, err := testutil.GatherAndLint(registry)
	require.NoError(t, err)
	require.Empty(t, problems)
}

func TestEachAppHasItsOwnAllowanceAndSignalsCountWithoutARisk(t *testing.T) {
	registry := prometheus.NewRegistry()
	m := metrics.New(registry, slog.Default())
	m.Models(metrics.Model{FalseAlarmRate: 0.05})
	m.Policies(policy.Policies{Apps: map[string]policy.Policy{"chat": {Budget: 0.04}, "watched": {Budget: 0.01}}})
	send := func(app string) {
		result := event.Unscored(event.Event{App: app}, event.NoEvidence, nil)
		result.Signals = &event.Signals{}
		m.Result(&result, 1, 0)
	}
	send("chat")
	m.Policies(policy.Policies{Apps: map[string]policy.Policy{
		"watched": {FalseAlarmRate: 0.1, Budget: 0.01, Thresholds: map[string]float64{"d_sem": 3}},
	}})
	send("watched")
	families, err := registry.Gather()
	require.NoError(t, err)
	byApp := map[string]map[string]float64{}
	for _, family := range families {
		byApp[family.GetName()] = map[string]float64{}
		for _, metric := range family.GetMetric() {
			if labels := metric.GetLabel(); len(labels) > 0 && labels[0].GetValue() != event.DefaultApp {
				value := metric.GetGauge().GetValue() + metric.GetCounter().GetValue() + float64(metric.GetHistogram().GetSampleCount())
				byApp[family.GetName()][labels[0].GetValue()] = value
			}
		}
	}
	require.Equal(t, map[string]float64{"chat": 0.05, "watched": 0.1}, byApp["candor_false_alarm_ratio"])
	require.Equal(t, map[string]float64{"watched": 0.01}, byApp["candor_budget_ratio"])
	require.Equal(t, map[string]float64{"chat": 0, "watched": 1}, byApp["candor_judged_total"])
	require.Equal(t, map[string]float64{"chat": 1, "watched": 1}, byApp["candor_semantic_distortion"])
	require.Empty(t, byApp["candor_risk"])
}
