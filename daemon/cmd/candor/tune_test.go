package main_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring"
	"candor/stream/event"
)

const wrongHour = `{` + museum + `, "response": "The museum opens at 11."}`

func TestATunedCheckerScoresAndOutdatesAProfile(t *testing.T) {
	dir := t.TempDir()
	fit, profile := filepath.Join(dir, "checker.json"), filepath.Join(dir, "profile.json")
	labels := timetable(t, 0, 210)
	require.Regexp(t, `labels: AUROC (1\.000|0\.9[5-9])`, run(t, "", "tune", "--from=english", cache, "-o", fit, labels))

	run(t, "", "calibrate", small, cache, "--refit", "-o", profile, labels)
	tuned := decodeLines[event.Result](t, run(t, wrongHour, "score", small, "--profile", profile, "--checker-fit", fit, "-"))[0]
	require.True(t, tuned.Tripped)
	require.Equal(t, "claims", tuned.Calibration)
	require.Contains(t, tuned.Notes, scoring.NoteOutdated)

	require.Contains(t, fail(t, "score", small, "--checker-fit", profile, labels), "not a file that candor tune wrote")
	require.Contains(t, fail(t, "score", small, "--checker-fit", fit, "--checker-model", otherChecker, labels), "was tuned for")
}

const otherChecker = "cross-encoder/nli-deberta-v3-xsmall"

func TestAnyEntailmentModelChecksClaimsWithNoTuning(t *testing.T) {
	events := strings.Replace(wrongHour, "11", "9", 1) + "\n" + wrongHour
	results := decodeLines[event.Result](t, run(t, events, "score", small, "--checker-model", otherChecker, "-"))
	require.Less(t, *results[0].Risk+0.3, *results[1].Risk)
}

func TestAReplayModelWithNoProfileScoresAnswersWithContext(t *testing.T) {
	const tiny = "--model=../../../model/testdata/families/llama3"
	events := wrongHour + "\n" + `{"model": "llama3", "prompt": "Where is Lima?", "response": "Lima is in Peru."}`
	results := decodeLines[event.Result](t, run(t, events, "score", tiny, "--precision=f32", "-"))
	require.Equal(t, "starter", results[0].Profile)
	require.True(t, results[0].Tripped)
	require.Positive(t, results[0].Signals.Probe)
	require.Positive(t, results[0].Signals.Energy)
	require.Equal(t, event.NotCalibrated, results[1].Reason)
}
