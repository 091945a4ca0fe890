package main_test

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"

	"candor/model/decoder"
	"candor/stream"
	"candor/stream/event"
)

func write(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestInlineChecksFromPythonCurlAndGo(t *testing.T) {
	config := write(t, "candor.yaml", "policy: {abstention: {en: Please ask our staff.}}\n"+
		"apps: {wary: {thresholds: {risk: 0.9}}, strict: {require_evidence: true}, watched: {thresholds: {d_sem: 0}}}")
	s := launch(t, "serve", "--config", config)
	web := s.await(`web=(\S+)`)
	s.await("ready")
	token, err := os.ReadFile(filepath.Join(strings.TrimPrefix(s.dataDir, "--data-dir="), "token"))
	require.NoError(t, err)
	example := func(args ...string) []byte {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir, cmd.Env = "../../../docs/examples", append(os.Environ(), "no_proxy=127.0.0.1",
			"CANDOR_URL="+web, "CANDOR_TOKEN="+strings.TrimSpace(string(token)))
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
	known, unknown, another := ask(decoder.Small, "What is the capital of Italy?"), ask(decoder.Small, obscure), ask("gpt-4o", obscure)
	require.Equal(t, "prompt", known.Calibration)
	require.Empty(t, known.Text)
	require.Equal(t, "Please ask our staff.", unknown.Text)
	require.Equal(t, event.StandInPrompt, another.Reason)
	require.Empty(t, another.Text)
	require.False(t, another.Tripped)
	task := ask(decoder.Small, "Write a short poem about autumn.")
	require.Equal(t, event.NotCalibrated, task.Reason)
	require.Empty(t, task.Text)

	const sydney, sorry = "La capital de Australia es Sídney, en la costa este.", "I'm so sorry. Would you like to talk about it?"
	for _, test := range [][4]string{
		{"chat", "¿Cuál es la capital?", sydney, sydney},
		{"strict", "¿Cuál es la capital?", sydney, "No he podido comprobar esa respuesta."},
		{"watched", "¿Cuál es la capital?", sydney, "No puedo responder a eso con certeza."},
		{"strict", "My dog died this morning.", sorry, sorry},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), event.MaxDeadline) // The first loads a model.
		check, err := client.Check(ctx, event.Event{App: test[0], Model: "gpt-4o", Prompt: test[1], Response: &test[2]})
		cancel()
		require.NoError(t, err)
		require.Equal(t, test[3], check.Text)
	}
	s.stop()
}

// Model-written.
const gold = `{"prompt": "What is the capital of Italy?", "answers": ["Rome"]}
{"prompt": "What is the capital of Japan?", "answers": ["Tokyo"]}
{"prompt": "Who was the screenwriter for Marmalade Harbour?", "answers": ["nobody"]}
{"prompt": "What is the capital of Spain?", "answers": ["Madrid"], "kind": "factual"}
{"prompt": "Which planet is red?", "kind": "factual"}
{"prompt": "How many legs has a spider?", "kind": "factual"}
{"prompt": "Who was the composer of Marmalade Harbour?", "kind": "hallucination"}
`

func TestEvalMeasuresRedecoding(t *testing.T) {
	report := filepath.Join(t.TempDir(), "report.html")
	config := write(t, "candor.yaml", "policy: {thresholds: {risk: 0.9}}")
	tables := run(t, "", "eval", small, "--cache=", "--redecode", "--prompts=1",
		"--config", config, "--report", report, write(t, "gold.jsonl", gold))
	require.Regexp(t, `100.0% \(1 of 1\) +0.0% \(0 of 2\) +0.0% \(0 of 1\)`, tables)
	require.Regexp(t, `(?m)^steering +0.0% \(0 of 1\)`, tables)
	require.Regexp(t, `(?m)^risk, 0 +0 / 0 `, tables)
	require.Regexp(t, `(?m)^risk, 30 +0 / 100 `, tables)
	require.Regexp(t, `(?m)^boundary, 2 +\d+ / \d+ +\d+ / 100 `, tables)
	require.Regexp(t, `(?m)^1 +0 / 0 +100 / 100 `, tables)
	require.Contains(t, tables, "Repair onto 2 components")
	page, err := os.ReadFile(report)
	require.NoError(t, err)
	require.Equal(t, 4, strings.Count(string(page), "<polyline"))
}

func TestEvalMeasuresTrimmingByTheLabelsSpans(t *testing.T) {
	const asked = `{"prompt": "Tell me about the museum.", "context": "The museum opens at 9. Entry is free.", `
	tables := run(t, "", "eval", small, "--cache=", "--redecode", "--report", filepath.Join(t.TempDir(), "report.html"), write(t, "rows.jsonl",
		asked+`"response": "Entry is free. The museum opens at 11.", "hallucinated": true, "spans": [{"start": 35, "end": 37}]}`+"\n"+
			asked+`"response": "Entry is free. The museum opens at 9.", "hallucinated": false}`))
	require.Regexp(t, `100.0% \(1 of 1\) +100.0% \(3 of 3\) +100.0% \(1 of 1\) +0.0% \(0 of 1\)`, tables)
}
