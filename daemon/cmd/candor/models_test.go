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

func TestEventsAreRoutedByModel(t *testing.T) {
	// Each tiny family needs a profile of its own, which proves the whole pipeline on its tokenizer.
	config := fmt.Sprintf("models:\n  - {name: %s, aliases: [edge]}\n", decoder.Small)
	var events string
	families := []string{"llama3", "mistral", "qwen3"}
	for _, family := range families {
		dir, err := filepath.Abs("../../../model/testdata/families/" + family)
		require.NoError(t, err)
		profile := filepath.Join(t.TempDir(), "profile.json")
		run(t, "", "calibrate", "--model", dir, cache, "-o", profile, timetable(t, 0, 150))
		config += fmt.Sprintf("  - {name: %q, profile: %q}\n", dir, profile)
		events += fmt.Sprintf(`{"model": "vendor/%s", %s, "response": "9, or 11 %s"}`+"\n",
			family, museum, strings.Repeat("and so on ", 300))
	}
	events += `{"model": "edge", "prompt": "Where is Lima?", "response": "In Peru."}` +
		"\n" + `{"model": "gpt-4o", "prompt": "Where is Lima?", "response": "In Peru."}`
	results := decodeLines[event.Result](t, run(t, events, "score", "--redecode", "--config", write(t, "candor.yaml", config), "-"))
	for i, family := range families {
		require.Equal(t, event.Scored, results[i].Status, results[i])
		require.Equal(t, family, filepath.Base(results[i].ReplayModel))
	}
	for i, want := range []event.Case{event.Own, event.StandIn} {
		require.Equal(t, decoder.Small, results[len(families)+i].ReplayModel)
		require.Equal(t, want, results[len(families)+i].Case)
	}
	require.Contains(t, fail(t, "score", "--config", write(t, "candor.yaml", config+"  - {name: other/edge}"), "-"), "two models answer to")
}

func TestBenchChecksAndTimes(t *testing.T) {
	checker, err := filepath.Abs("../../../model/deberta/testdata/tiny/v3")
	require.NoError(t, err)
	require.Regexp(t, `(?s)No GPU is in use.*v3 on go in q[58].*logits +0\.0.*135M at.*states +0\.0.*replay +[1-9]`,
		run(t, "", "bench", "--backend=go", "--check", "--checker-model", checker, "--shape=135M", "--duration=1ms"))
	figures := filepath.Join(t.TempDir(), "figures.json")
	output := run(t, "", "bench", small, "--duration=1ms", "--json", figures, write(t, "events.jsonl", "{"+museum+`, "response": "At 9."}`))
	require.Regexp(t, `(?s)prefix cache off +\d.*p99`, output)
	saved, err := os.ReadFile(figures)
	require.NoError(t, err)
	require.Contains(t, string(saved), `"Tokens":[1,`)
}
