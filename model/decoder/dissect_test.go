package decoder_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/modeltest"
)

// anatomy is what testdata/anatomy.py got from transformers and autograd.
type anatomy struct {
	Directions     [][][]float32
	Layers         []infer.Layer
	SingularValues []float64
}

func (f family) anatomy(t *testing.T) anatomy {
	data, err := os.ReadFile(filepath.Join("../testdata", "anatomy.json"))
	require.NoError(t, err)
	var all map[string]anatomy
	require.NoError(t, json.Unmarshal(data, &all))
	return all[filepath.Base(f.dir)]
}

func parts(l infer.Layer) []float64 {
	return every(1, slices.Concat(l.State, l.Attention, l.MLP, l.Neurons, l.HeadEntropy, l.SinkMass))
}

func TestDissectionMatchesAutograd(t *testing.T) {
	eachFamily(t, func(t *testing.T, f family) {
		want, m := f.anatomy(t), f.load(t, cpu(t), device.F32)
		defer m.Close()
		got, err := m.Dissect(t.Context(),
			[]infer.Dissection{{Prompt: f.prompt(), Directions: want.Directions}, {Prompt: f.Chats[0].IDs}, {Prompt: f.prompt()}})
		require.NoError(t, err)
		require.Equal(t, f.Greedy[0], got[0].Next.Top[0].Token)
		for i, layer := range want.Layers {
			requireClose(t, parts(layer), parts(got[0].Layers[i]), 1e-3)
			requireClose(t, parts(layer), parts(got[2].Layers[i]), 1e-3)
			for j, response := range layer.Responses {
				ours := got[0].Layers[i].Responses[j]
				require.InEpsilon(t, response.Fisher, ours.Fisher, 1e-3)
				require.InEpsilon(t, response.Curvature, ours.Curvature, 1e-3)
				if i+1 < len(want.Layers) {
					require.InEpsilon(t, response.Amplification, ours.Amplification, 1e-3)
				} else {
					require.True(t, math.IsNaN(ours.Amplification))
				}
			}
		}
		f.requireReplay(t, m, 1e-3) // The two graphs share their weights and the cache.

		_, err = m.Dissect(t.Context(), []infer.Dissection{{Prompt: f.prompt(), Directions: want.Directions[1:]}})
		require.ErrorContains(t, err, "do not match")
	})
}

// The final norm undoes a change of scale, so the output can't respond to a move along the last state itself.
func TestTheOutputIsBlindToTheScaleOfTheLastState(t *testing.T) {
	m := modeltest.Small(t)
	request := []infer.Dissection{{Prompt: m.Encode("The capital of Norway is").IDs}}
	plain, err := m.Dissect(t.Context(), request)
	require.NoError(t, err)
	for _, layer := range plain[0].Layers {
		request[0].Directions = append(request[0].Directions, [][]float32{layer.State, layer.MLP})
	}
	moved, err := m.Dissect(t.Context(), request)
	require.NoError(t, err)
	last := moved[0].Layers[len(moved[0].Layers)-1].Responses
	require.Less(t, last[0].Fisher, last[1].Fisher/100)
}

func TestOutputGramHasTheSquaredSingularValues(t *testing.T) {
	eachFamily(t, func(t *testing.T, f family) {
		m := f.load(t, cpu(t), device.F32)
		gram, err := m.OutputGram()
		require.NoError(t, err)
		var eigen mat.EigenSym
		require.True(t, eigen.Factorize(mat.NewSymDense(m.Info().Width, gram), false))
		values := eigen.Values(nil)
		for i, want := range f.anatomy(t).SingularValues {
			require.InEpsilon(t, want*want, values[len(values)-1-i], 1e-4)
		}
	})
}
