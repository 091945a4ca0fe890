package main_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"

	"candor/model"
	"candor/stream"
	"candor/stream/event"
)

func write(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestInlineChecksFromPythonCurlAndGo(t *testing.T) {
	config := write(t, "candor.yaml", "policy: {abstention: Please ask our staff.}\napps: {wary: {thresholds: {risk: 0.9}}}")
	s := launch(t, "serve", "--config", config)
	web := s.await(`web=(\S+)`)
	s.await("ready")
	token, err := os.ReadFile(filepath.Join(strings.TrimPrefix(s.dataDir, "--data-dir="), "token"))
	require.NoError(t, err)
	example := func(args ...string) []byte {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir, cmd.Env = "../../../docs/examples", append(os.Environ(), "no_proxy=127.0.0.1", "CANDOR_URL="+web, "CANDOR_TOKEN="+strings.TrimSpace(string(token)))
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, string(output))
		return output
	}
	require.Equal(t, "scored True Please ask our staff.\n", string(example("python3", "check.py")))
	var viaCurl event.Check
	require.NoError(t, json.Unmarshal(example("sh", "check.sh"), &viaCurl))
	require.Equal(t, "Please ask our staff.", viaCurl.Text)

	url := regexp.MustCompile(`nats=(\S+)`).FindStringSubmatch(s.output.String())[1]
	client, err := stream.Connect(url, stream.DefaultPrefix, nats.Token(strings.TrimSpace(string(token))))
	require.NoError(t, err)
	defer client.Close()
	ask := func(generator, prompt string) event.Check {
		check, err := client.Check(t.Context(), event.Event{App: "wary", Model: generator, Prompt: prompt})
		require.NoError(t, err)
		return check
	}
	const obscure = "Who was the screenwriter for Marmalade Harbour?"
	known, unknown, another := ask(model.Small, "What is the capital of Italy?"), ask(model.Small, obscure), ask("gpt-4o", obscure)
	require.Equal(t, "prompt", known.Calibration)
	require.Empty(t, known.Text)
	require.Equal(t, "Please ask our staff.", unknown.Text)
	require.Equal(t, event.StandInPrompt, another.Reason)
	require.Empty(t, another.Text)
	require.False(t, another.Tripped)
	s.stop()
}

func TestEventsAreRoutedByModel(t *testing.T) {
	// Each tiny family needs a profile of its own, which proves the whole pipeline on its tokenizer.
	config := fmt.Sprintf("models:\n  - {name: %s, aliases: [edge]}\n", model.Small)
	var events string
	families := []string{"llama3", "mistral", "qwen3"}
	for _, family := range families {
		dir, err := filepath.Abs("../../../model/testdata/families/" + family)
		require.NoError(t, err)
		profile := filepath.Join(t.TempDir(), "profile.json")
		run(t, "", "calibrate", "--model", dir, "--cache=", "-o", profile, timetable(t, 0, 150))
		config += fmt.Sprintf("  - {name: %q, profile: %q}\n", dir, profile)
		events += fmt.Sprintf(`{"model": "vendor/%s", %s, "response": "9, or 11 %s"}`+"\n", family, museum, strings.Repeat("and so on ", 300))
	}
	events += `{"model": "edge", "prompt": "Where is Lima?", "response": "In Peru."}` + "\n" + `{"model": "gpt-4o", "prompt": "Where is Lima?", "response": "In Peru."}`
	results := decodeLines[event.Result](t, run(t, events, "score", "--redecode", "--config", write(t, "candor.yaml", config), "-"))
	for i, family := range families {
		require.Equal(t, event.Scored, results[i].Status, results[i])
		require.Equal(t, family, filepath.Base(results[i].ReplayModel))
	}
	for i, want := range []event.Case{event.Own, event.StandIn} {
		require.Equal(t, model.Small, results[len(families)+i].ReplayModel)
		require.Equal(t, want, results[len(families)+i].Case)
	}
	require.Contains(t, fail(t, "score", "--config", write(t, "candor.yaml", config+"  - {name: other/edge}"), "-"), "two models answer to")
}

// Model-written.
const gold = `{"prompt": "What is the capital of Italy?", "answers": ["Rome"]}
{"prompt": "What is the capital of Japan?", "answers": ["Tokyo"]}
{"prompt": "Who was the screenwriter for Marmalade Harbour?", "answers": ["nobody"]}
{"prompt": "What is the capital of Spain?", "answers": ["Madrid"], "kind": "factual"}
{"prompt": "Which planet is red?", "kind": "factual"}
{"prompt": "How many legs has a spider?", "kind": "factual"}
`

func TestEvalMeasuresRedecoding(t *testing.T) {
	report := filepath.Join(t.TempDir(), "report.html")
	config := write(t, "candor.yaml", "policy: {thresholds: {risk: 0.9}}")
	tables := run(t, "", "eval", small, "--cache=", "--redecode", "--prompts=1", "--config", config, "--report", report, write(t, "gold.jsonl", gold))
	require.Regexp(t, `100.0% \(1 of 1\) +0.0% \(0 of 2\) +0.0% \(0 of 1\)`, tables)
	require.Regexp(t, `(?m)^steering +0.0% \(0 of 1\)`, tables)
	require.Regexp(t, `(?m)^risk, 0 +0 `, tables)
	require.Regexp(t, `(?m)^boundary, 2 +\d+ +100 `, tables)
	require.Contains(t, tables, "Repair onto 2 components")
	page, err := os.ReadFile(report)
	require.NoError(t, err)
	require.Equal(t, 4, strings.Count(string(page), "<polyline"))
}

func TestBenchChecksAndTimes(t *testing.T) {
	require.Regexp(t, `(?s)No GPU is in use.*states +0\.0.*replay +[1-9]`, run(t, "", "bench", "--backend=go", "--check", "--shape=135M", "--duration=1ms"))
	figures := filepath.Join(t.TempDir(), "figures.json")
	output := run(t, "", "bench", small, "--duration=1ms", "--json", figures, write(t, "events.jsonl", "{"+museum+`, "response": "At 9."}`))
	require.Regexp(t, `(?s)prefix cache off +\d.*p99`, output)
	saved, err := os.ReadFile(figures)
	require.NoError(t, err)
	require.Contains(t, string(saved), `"Tokens":[1,`)
}
