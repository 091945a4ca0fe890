package policy_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/stream/event"
)

func TestAnySingleSignalCanTrip(t *testing.T) {
	answered := event.Signals{Probe: 0.3, DSem: 2, Energy: 1, Entropy: 0.5, MaxProb: 0.6, Margin: 0.4}
	for _, test := range []struct {
		signals    event.Signals
		thresholds map[string]float64
		want       []string
	}{
		{answered, nil, []string{"risk"}},
		{answered, map[string]float64{"risk": 1}, nil},
		{answered, map[string]float64{"d_sem": 1.9, "energy": 1, "entropy": 0.4}, []string{"d_sem", "entropy", "risk"}},
		{answered, map[string]float64{"risk": 0.9, "max_prob": 0.7, "margin": 0.3, "probe": 0.2}, []string{"max_prob", "probe"}},
		{event.Signals{Probe: 0.3}, map[string]float64{"risk": 0.9, "max_prob": 0.7, "probe": 0.2}, []string{"probe"}},
	} {
		policies := policy.Policies{Apps: map[string]policy.Policy{"shop": {Thresholds: test.thresholds}}}
		for app, want := range map[string][]string{"shop": test.want, "other": {"risk"}} {
			result := event.Result{Origin: event.Origin{App: app}, Risk: new(0.8), Threshold: new(0.7), Signals: &test.signals}
			policies.Trip(&result)
			require.Equal(t, want, result.TrippedBy)
			require.Equal(t, want != nil, result.Tripped)
		}
	}
}

func TestAnAnswerWithNoRiskTripsOnlyOnASignal(t *testing.T) {
	rules := policy.Policy{Thresholds: map[string]float64{"risk": 0, "d_sem": 1}}
	for dSem, want := range map[float64][]string{0.5: nil, 2: {"d_sem"}} {
		result := event.Result{Signals: &event.Signals{DSem: dSem, MaxProb: 1}}
		policy.Policies{Default: rules}.Trip(&result)
		require.Equal(t, want, result.TrippedBy)
		require.Nil(t, result.Threshold)
	}
}
