package metrics_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/require"

	"candor/alerts/metrics"
	"candor/stream/event"
)

func TestProducersCannotGrowTheSeriesWithoutBound(t *testing.T) {
	registry := prometheus.NewRegistry()
	m := metrics.New(registry)
	for i := range 1000 {
		origin := event.Origin{App: fmt.Sprint("app", i), Model: strings.Repeat("m", i%150)}
		m.Result(&event.Result{Origin: origin, Status: event.Scored, Tripped: true, Risk: new(1.0), Signals: &event.Signals{}}, 1, 0)
	}
	families, err := registry.Gather()
	require.NoError(t, err)
	var series, tripped float64
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			if family.GetName() == "candor_tripped_total" {
				series, tripped = series+1, tripped+metric.GetCounter().GetValue()
			}
		}
	}
	require.LessOrEqual(t, series, 201.0)
	require.Equal(t, 1000.0, tripped)
	problems, err := testutil.GatherAndLint(registry)
	require.NoError(t, err)
	require.Empty(t, problems)
}
