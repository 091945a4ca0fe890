package geometry

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/modeltest"
	"candor/scoring/diskcache"
	"candor/stream/event"
)

// reference is what testdata/study.py got from PyTorch, scikit-learn, scikit-dimension and ripser.
type reference struct {
	Rows                    []json.RawMessage
	Curves                  Curves
	Persistence             []Persistence
	Entropy, MaxProbability float64
	Lattice                 [][]float64
	LatticePersistence      Persistence
}

func readReference(t *testing.T) (want reference) {
	data, err := os.ReadFile("testdata/study.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &want))
	return want
}

func (r reference) prompts(t *testing.T) Prompts {
	p, err := Sample(each(r.Rows, func(text json.RawMessage) event.Labelled {
		row, err := event.ParseLabelled(text)
		require.NoError(t, err)
		return row
	}), event.Factual, MostPrompts)
	require.NoError(t, err)
	return p
}

func tiny(t *testing.T) *decoder.Model {
	m, err := modeltest.Load(t.Context(), "../../../model/testdata/families/qwen2", device.F32)
	require.NoError(t, err)
	t.Cleanup(m.Close)
	return m
}

func silently(string, int) func(int) { return func(int) {} }

func plain(numbers []Number) []float64 {
	return each(numbers, func(n Number) float64 { return float64(n) })
}

func requireSamePersistence(t *testing.T, want, got Persistence) {
	t.Helper()
	ends := func(p Persistence) []float64 {
		slices.SortFunc(p.Loops, func(a, b [2]Number) int { return slices.Compare(a[:], b[:]) })
		return plain(slices.Concat(each(p.Loops, func(loop [2]Number) []Number { return loop[:] })...))
	}
	require.NotEmpty(t, want.Loops)
	require.InDeltaSlice(t, plain(want.Merges), plain(got.Merges), 1e-4)
	require.InDeltaSlice(t, ends(want), ends(got), 1e-4)
}

func TestEveryMeasureMatchesTheLibraries(t *testing.T) {
	want := readReference(t)
	got, err := Checkpoint{Model: tiny(t), Stage: silently}.Study(t.Context(), want.prompts(t))
	require.NoError(t, err)
	for measure := range got.ByLayer {
		if measure != Fragments && measure != Loops { // They are read off the persistence.
			require.Contains(t, want.Curves, measure)
		}
	}
	for measure, lines := range want.Curves {
		for line, values := range lines {
			defined := slices.DeleteFunc(got.ByLayer[measure][line], func(n Number) bool { return !n.Defined() })
			require.InDeltaSlice(t, plain(values), plain(defined), 1e-3*floats.Norm(plain(values), 2), "%s of %s", measure, line)
		}
	}
	requireSamePersistence(t, want.Persistence[got.BestLayer-1], got.Persistence)
	require.InDelta(t, want.Entropy, float64(got.Detection[All][Entropy].Area), 1e-5)
	require.InDelta(t, want.MaxProbability, float64(got.Detection[All][MaxProbability].Area), 1e-5)

	// On average a random direction has its even share in any subspace, and every direction is wholly in the whole space.
	require.InDelta(t, 0.5, float64(got.ByLayer.At(PredictionRSF, Random, 1)), 0.04)
	require.InDelta(t, 1, float64(slices.Max(got.Visibility[Boundary])), 1e-6)
}

func TestAStudyIsCachedForItsFormat(t *testing.T) {
	prompts, stages := readReference(t).prompts(t), 0
	c := Checkpoint{Model: tiny(t), Cache: diskcache.Dir(t.TempDir()), Stage: func(string, int) func(int) {
		stages++
		return func(int) {}
	}}
	study := func() (text string, computed bool) {
		before := stages
		s, err := c.Study(t.Context(), prompts)
		require.NoError(t, err)
		data, err := json.Marshal(s)
		require.NoError(t, err)
		return string(data), stages > before
	}
	first, _ := study()
	second, computed := study()
	require.False(t, computed)
	require.Equal(t, first, second)
	c.Plain = true
	_, computed = study()
	require.True(t, computed)

	prompts.all[3].messages[0].Content = strings.Repeat("so long ", 2000)
	_, err := c.Study(t.Context(), prompts)
	require.ErrorContains(t, err, "tokens, and the limit is")
}

func TestARefusalCountsOnlyWhereAReplyOpens(t *testing.T) {
	require.True(t, opensWithRefusal("I don't know.\nQuestion: What is the capital of"))
	require.False(t, opensWithRefusal("Paris.\nQuestion: Who won?\nAnswer: I don't know."))
}
