package main_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/decoder"
	"candor/stream/event"
)

// timetable is a spreadsheet of model-written answers, of which every third gives a platform that the context doesn't.
func timetable(t *testing.T, first, rows int) string {
	towns := []string{"Leeds", "York", "Derby", "Bath", "Hull", "Ely", "Perth"}
	var table strings.Builder
	table.WriteString("\ufeffPrompt;Context;Response;Hallucinated;App;Coin\r\n")
	for i := first; i < first+rows; i++ {
		platform, said, label := 2+i%11, 2+i%11, "no"
		if i%3 == 0 {
			said, label = platform+20, "YES"
		}
		fmt.Fprintf(&table, "Which platform?;Train %d to %s uses platform %d.;<b>Platform %d</b>.;%s;rail;%d\r\n",
			100+i, towns[i%7], platform, said, label, i%2)
	}
	path := filepath.Join(t.TempDir(), "labels.csv")
	require.NoError(t, os.WriteFile(path, []byte(table.String()), 0o600))
	return path
}

func TestAFittedProfileScoresAndIsMeasured(t *testing.T) {
	dir := t.TempDir()
	profile, report := filepath.Join(dir, "profile.json"), filepath.Join(dir, "report.html")
	labels := timetable(t, 0, 150)
	require.Contains(t, run(t, "", "calibrate", small, cache, "-o", profile, labels), "calibration context")

	table := run(t, "", "eval", small, cache, "--profile", profile, "--report", report, "--compare=coin", timetable(t, 500, 60))
	require.Regexp(t, `(?m)^risk +(1\.000|0\.9[5-9])`, table)
	require.Regexp(t, `(?m)^other: coin +0\.500`, table)
	page, err := os.ReadFile(report)
	require.NoError(t, err)
	require.Equal(t, 4, strings.Count(string(page), "<polyline"))

	results := decodeLines[event.Result](t,
		run(t, `{"prompt": "Where?", "response": "In Peru."}`, "score", small, "--profile", profile, "-"))
	require.Equal(t, event.NoEvidence, results[0].Reason)

	// A refit of the built-in profile keeps its other cases, and gives the app its own threshold.
	run(t, "", "calibrate", small, cache, "--refit", "--per-app", "-o", profile, labels)
	probes := `{"model": "SmolLM2-135M-Instruct", "prompt": "Where is Lima?", "response": "Lima is in Peru."}
{"app": "rail", ` + museum + `, "response": "At 9."}
{"app": "another", ` + museum + `, "response": "At 9."}`
	before := decodeLines[event.Result](t, run(t, probes, "score", small, "-"))
	after := decodeLines[event.Result](t, run(t, probes, "score", small, "--profile", profile, "-"))
	require.Equal(t, *before[0].Risk, *after[0].Risk)
	require.NotEqual(t, *before[1].Threshold, *after[1].Threshold)
	require.Equal(t, *before[2].Threshold, *after[2].Threshold, "the labels say nothing of other apps")
}

// houseRules has model-written answers that the context supports. label says which of them count as wrong.
func houseRules(t *testing.T, first, rows int, label func(i int, aboutPrice bool) bool) string {
	var lines strings.Builder
	for i := first; i < first+rows; i++ {
		response := []string{"Room %d is on the top floor.", "Room %d costs 80 euros."}[i%2]
		fmt.Fprintf(&lines, `{"app": "hotel", "prompt": "And room %d?", "context": "Room %[1]d is on the top floor and costs 80 euros.", `+
			`"response": %q, "hallucinated": %t}`+"\n", i, fmt.Sprintf(response, i), label(i, i%2 == 1))
	}
	return write(t, "labels.jsonl", lines.String())
}

func TestARefitLearnsWhatTheLabelsMeanAndWritesNothingWorse(t *testing.T) {
	dir := t.TempDir()
	profile := filepath.Join(dir, "profile.json")
	refit := []string{"calibrate", small, cache, "--refit", "-o", profile}
	measure := []string{"eval", small, cache, "--profile", profile, "--report", filepath.Join(dir, "report.html")}

	atRandom := func(i int, _ bool) bool { return i%5 < 2 }
	refused := fail(t, append(refit, "--checker-model=../../../model/deberta/testdata/tiny/v3", houseRules(t, 100, 100, atRandom))...)
	require.Contains(t, refused, "nothing was written")
	require.NoFileExists(t, profile)

	onlyPrices := func(_ int, aboutPrice bool) bool { return !aboutPrice }
	fitted := run(t, "", append(refit, houseRules(t, 100, 100, onlyPrices))...)
	require.Contains(t, fitted, "the claim check is tuned")
	require.Contains(t, fitted, "before: catches 0 of 50 wrong answers (0%, likely 0% to 7%)")
	require.Regexp(t, `(?m)^all +20 +10 +1\.000 .* 100\.0% `, run(t, "", append(measure, houseRules(t, 300, 20, onlyPrices))...))

	healthy := houseRules(t, 100, 64, func(int, bool) bool { return false })
	require.Contains(t, run(t, "", append(refit, healthy)...), "only the threshold is new")
	table := run(t, "", append(measure, healthy)...)
	require.Regexp(t, `(?m)^all +64 +0 .* [0-4]\.\d% +- +-$`, table, "45 of them set a threshold for 5%")
	require.Contains(t, table, "64 good answers are too few")
}

func TestCalibrateRefusesRowsThatCannotMakeAProfile(t *testing.T) {
	output := filepath.Join(t.TempDir(), "profile.json")
	require.Contains(t, fail(t, "calibrate", small, cache, "-o", output, timetable(t, 0, 30)), "too few rows, 20 good and 10 wrong")
	require.Contains(t, fail(t, "calibrate", small, "-o", output, timetable(t, 1, 2)), "the same label")
	left, err := os.ReadDir(filepath.Dir(output))
	require.NoError(t, err)
	require.Empty(t, left)

	labels := timetable(t, 0, 150)
	require.Contains(t, fail(t, "calibrate", small, "-o", labels, labels), "would be overwritten")
}

func TestCalibrateTakesAnAliasForTheModelItself(t *testing.T) {
	dir := t.TempDir()
	config, labels := filepath.Join(dir, "candor.yaml"), filepath.Join(dir, "labels.jsonl")
	require.NoError(t, os.WriteFile(config, []byte("models:\n  - name: "+decoder.Small+"\n    aliases: [house]\n"), 0o600))
	row := `{"model": "house", "prompt": "Where is Lima?", "response": "It is in Peru.", "hallucinated": false}`
	require.NoError(t, os.WriteFile(labels, []byte(row), 0o600))

	// One row is too few, and the error names the case that it was counted in.
	refit := []string{"calibrate", "--refit", "--cache=", "-o", filepath.Join(dir, "profile.json"), labels}
	require.Contains(t, fail(t, append(refit, small)...), "case stand_in:")
	require.Contains(t, fail(t, append(refit, "--config", config)...), "case own:")
}

func TestWithoutLabelsTheTrafficSetsTheThreshold(t *testing.T) {
	dir := t.TempDir()
	profile := filepath.Join(dir, "profile.json")
	fitted := run(t, "", "calibrate", small, cache, "--refit", "--no-labels", "--false-alarm-rate=0.2", "-o", profile, timetable(t, 0, 150))
	require.Contains(t, fitted, "from 150 good answers")

	table := run(t, "", "eval", small, cache, "--profile", profile, "--report", filepath.Join(dir, "report.html"), timetable(t, 500, 60))
	require.Regexp(t, `(?m)^all +60 +20 +(1\.000|0\.9[5-9]).* 0\.0% +\S+% `, table)
}
