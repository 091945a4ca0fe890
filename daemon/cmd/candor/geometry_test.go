package main_test

import (
	packing "encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/study/geometry"
)

const tinyCheckpoint = "../../../model/testdata/families/qwen3"

// runGeometry returns what the command prints, and the two files that it writes.
func runGeometry(t *testing.T, args ...string) (printed, page string, report geometry.Report) {
	dir := t.TempDir()
	printed = run(t, "", append([]string{"geometry", "--cache", dir, "--report", filepath.Join(dir, "out.html")}, args...)...)
	html, err := os.ReadFile(filepath.Join(dir, "out.html"))
	require.NoError(t, err)
	data, err := os.ReadFile(filepath.Join(dir, "out.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &report))
	require.NotRegexp(t, `NaN|Inf\b|ZgotmplZ|<script`, string(html))
	return printed, string(html), report
}

func TestGeometrySetsABaseModelBesideItsInstructModel(t *testing.T) {
	base := t.TempDir()
	require.NoError(t, os.CopyFS(base, os.DirFS(tinyCheckpoint)))
	require.NoError(t, os.Remove(filepath.Join(base, "chat_template.jinja")))
	require.Contains(t, fail(t, "bench", "--model", base), "use an instruct model")
	both := []string{"--prompts=12", "--precision=f32", "--model", base, "--model", tinyCheckpoint}

	printed, page, report := runGeometry(t, both...)
	require.Equal(t, 2, strings.Count(printed, "Does that reach its output?"))
	require.Equal(t, []string{geometry.Plain, geometry.Chat}, []string{report.Studies[0].Format, report.Studies[1].Format})
	require.NotEqual(t, report.Studies[0].ByLayer, report.Studies[1].ByLayer)
	require.Contains(t, page, "--plain")
	for measure := range report.Studies[0].ByLayer {
		require.Contains(t, page, fmt.Sprintf(`id="%s"`, measure))
	}

	_, page, report = runGeometry(t, append(both, "--plain")...)
	require.Equal(t, report.Studies[0].ByLayer, report.Studies[1].ByLayer, "the weights are the same, and now the text is too")
	require.NotContains(t, page, "--plain")
}

func TestGeometryStudiesSavedActivations(t *testing.T) {
	dir, table := t.TempDir(), "prompt,kind\n"
	var states []float32 // Two layers of two numbers. Only the second layer knows the kind.
	for i := range 60 {
		table += fmt.Sprintf("Scene %d,%s\n", i, []string{"Feasible", "<script>"}[i%2])
		states = append(states, float32(i%7), float32(i%5), float32(i%7), float32(i%2))
	}
	header := "{'descr': '<f4', 'fortran_order': False, 'shape': (60, 2, 2), }\n"
	npy, err := packing.Append(fmt.Appendf(nil, "\x93NUMPY\x01\x00%c\x00%s", len(header), header), packing.LittleEndian, states)
	require.NoError(t, err)
	prompts, activations := filepath.Join(dir, "scenes.csv"), filepath.Join(dir, "step.npy")
	require.NoError(t, os.WriteFile(prompts, []byte(table), 0o600))
	require.NoError(t, os.WriteFile(activations, npy, 0o600))

	printed, page, report := runGeometry(t, prompts, "--answerable=feasible", "--activations", activations)
	require.Contains(t, printed, "At which layer? Layer 2 of 2.")
	require.Equal(t, geometry.Yes, report.Studies[0].Answer.Knows.Conclusion)
	require.Contains(t, page, "30 feasible, 30 &lt;script&gt;")
	require.NotContains(t, page, "Fisher")

	require.Contains(t, fail(t, "geometry", prompts), "--answerable")
	require.Contains(t, fail(t, "geometry", "--activations", activations), "needs the file of prompts")
	require.Contains(t, fail(t, "geometry", prompts, "--answerable=feasible", "--report", prompts), "would be overwritten")
}
