package scoring_test

import (
	"compress/gzip"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/model/modeltest"
	"candor/scoring"
	"candor/scoring/claims"
	"candor/scoring/claims/claimstest"
	"candor/scoring/profile"
)

// released is what the release ded2833 made of an event.
type released struct {
	Calibration     string
	Risk, Threshold float64
}

func requireScoresAsReleased(t *testing.T, p *profile.Profile, checkers *claims.Checkers, path string) {
	scorer, err := scoring.New(t.Context(), modeltest.Small(t), p, scoring.Options{Policy: policy.Policies{}, Checkers: checkers})
	require.NoError(t, err)
	events, rows := readEvents[struct{ Released released }](t, path)
	scored, err := scorer.Score(t.Context(), events)
	require.NoError(t, err)
	for i, row := range rows {
		got, want := scored[i].Result, row.Released
		require.Equal(t, want.Calibration, got.Calibration, got.ID)
		assert.InDelta(t, want.Threshold, *got.Threshold, 1e-9, got.ID)
		assert.InDelta(t, want.Risk, *got.Risk, rounding, got.ID)
	}
}

func TestACheckerOfFormat1ScoresAsItDid(t *testing.T) {
	choice := claims.Choice{Fit: "claims/builtin/format1.json"}
	checkers, err := claims.NewCheckers(t.Context(), modeltest.Classifiers().Open, choice, claims.Choice{}, "")
	require.NoError(t, err)
	p, err := profile.BuiltIn(modeltest.Small(t).Info())
	require.NoError(t, err)
	requireScoresAsReleased(t, p, checkers, "testdata/released/checker.jsonl")
}

// The profile is that release's refit for a hotel whose labels count every claim about a floor as wrong.
func TestAProfileWithAnAdapterScoresAsItDid(t *testing.T) {
	file, err := os.Open("testdata/released/profile.json.gz")
	require.NoError(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	stored, err := io.ReadAll(unzipped)
	require.NoError(t, err)
	p, err := profile.Parse(stored)
	require.NoError(t, err)
	requireScoresAsReleased(t, p, claimstest.Default(t), "testdata/released/profile.jsonl")
}
