package scoring_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/scoring"
	"candor/stream/event"
)

func TestTheThresholdForeseenAtARateIsTheOneThatItSets(t *testing.T) {
	today := newScorer(t, scoring.Options{})
	for _, rate := range []float64{0.05, 0.1} {
		options := scoring.Options{Policy: policy.Policies{Default: policy.Policy{FalseAlarmRate: rate}}}
		r := scoreWith(t, options, grounded(supported, passage))[0]
		scale := event.Scale{App: r.App, Profile: r.Profile, Checker: r.Checker, Calibration: r.Calibration}
		require.True(t, today.Fitted(scale))
		foreseen, err := today.ThresholdAt(scale, rate)
		require.NoError(t, err)
		require.Equal(t, *r.Threshold, foreseen)

		_, err = today.ThresholdAt(scale, 1e-6)
		require.ErrorContains(t, err, "good answers")
		scale.Checker = "another"
		require.False(t, today.Fitted(scale))
	}
}
