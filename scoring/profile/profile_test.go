package profile_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/alerts/policy"
	"candor/model/modeltest"
	"candor/scoring"
	"candor/scoring/claims/claimstest"
	"candor/scoring/exchange"
	"candor/scoring/media"
	"candor/scoring/profile"
	"candor/stream/event"
)

func read(t *testing.T, size string) []byte {
	data, err := os.ReadFile("builtin/SmolLM2-" + size + "-Instruct.json")
	require.NoError(t, err)
	return data
}

func TestAProfileIsRefusedWithOtherWeights(t *testing.T) {
	p, err := profile.Parse(read(t, "360M"))
	require.NoError(t, err)
	require.ErrorContains(t, p.Fits(modeltest.Small(t).Info()), "fitted for HuggingFaceTB/SmolLM2-360M-Instruct")

	unknown := modeltest.Small(t).Info()
	unknown.Weights = "other"
	_, err = profile.BuiltIn(unknown)
	require.ErrorIs(t, err, profile.ErrNoBuiltIn)
}

// testdata/format-1.json.gz is the small model's profile as the first release wrote it.
func TestAProfileOfTheFirstReleaseOpensWhole(t *testing.T) {
	file, err := os.Open("testdata/format-1.json.gz")
	require.NoError(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	stored, err := io.ReadAll(unzipped)
	require.NoError(t, err)
	p, err := profile.Parse(stored)
	require.NoError(t, err)
	again, err := json.Marshal(p)
	require.NoError(t, err)
	require.NoError(t, p.Fits(modeltest.Small(t).Info()))
	require.JSONEq(t, strings.Replace(string(stored), `"format": 1`, `"format": 3`, 1), string(again))

	scorer, err := scoring.New(t.Context(), modeltest.Small(t), p, scoring.Options{Policy: policy.Policies{}, Checkers: claimstest.Base(t)})
	require.NoError(t, err)
	prompt := event.Event{Model: p.Model, Prompt: "Where is Lima?"}
	answered := prompt
	answered.Response = new("In Peru.")
	grounded := answered
	grounded.Context = []string{"Lima is the capital of Peru."}
	scored, err := scorer.Score(t.Context(), []event.Event{answered, prompt, grounded})
	require.NoError(t, err)
	require.Equal(t, event.Scored, scored[0].Result.Status)
	require.Equal(t, event.NotCalibrated, scored[1].Result.Reason)
	require.Equal(t, profile.ClaimsCalibration, scored[2].Result.Calibration, "its word probes were calibrated without the claim check")
	require.Contains(t, scored[2].Result.Notes, scoring.NoteOutdated)
	require.False(t, scored[2].Result.Tripped)
	require.NoError(t, scorer.Profile.Image.Validate(), "it gains the built-in detectors for media")

	p.Detectors[event.WithContext].WordProbes[0].Hidden[0].Weights = nil
	require.ErrorContains(t, p.Fits(modeltest.Small(t).Info()), "damaged")
}

func TestAFitOnAUsersOwnLabelsGoesOnApplyingAfterAnUpgrade(t *testing.T) {
	x := exchange.Reader{}.Read(event.Event{App: "chat", Prompt: "Tell me of Lima.", Response: new("It is in Peru.")})
	for source, want := range map[string]string{"unnamed": "stand_in", "evouna-nq": "", "unlabelled traffic": ""} {
		p, err := profile.Parse([]byte(`{"format": 1, "calibrations": {"stand_in": {"good": {"` + source + `": [0.1]}}}}`))
		require.NoError(t, err)
		name, _ := p.Choose(&x)
		require.Equal(t, want, name)
	}
}

func TestADamagedProfileIsRefused(t *testing.T) {
	data := read(t, "135M")
	_, err := profile.Parse(data[:len(data)/2])
	require.ErrorContains(t, err, "cut short")
	_, err = profile.Parse([]byte(`{"format": 4}`))
	require.ErrorContains(t, err, "upgrade Candor")

	for name, damage := range map[string]func(*profile.Profile){
		"probe":    func(p *profile.Profile) { p.Answerability.Probe = nil },
		"forecast": func(p *profile.Profile) { p.Forecast = nil },
		"layer":    func(p *profile.Profile) { p.Detectors[event.Own].Probe.Tap = 9 },
		"feature":  func(p *profile.Profile) { p.Detectors[event.Own].Inputs[0].Name = "luck" },
		"detector": func(p *profile.Profile) { delete(p.Detectors, event.StandIn) },
		"image":    func(p *profile.Profile) { p.Image = &media.ImageDetector{} },
		"settings": func(p *profile.Profile) { p.Settings.Bandwidth = 0 },
	} {
		p, err := profile.Parse(data)
		require.NoError(t, err)
		require.NoError(t, p.Fits(modeltest.Small(t).Info()))
		damage(p)
		require.ErrorContains(t, p.Fits(modeltest.Small(t).Info()), "damaged", name)
	}
}
