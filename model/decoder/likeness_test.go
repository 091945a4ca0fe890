package decoder_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

// directionsOf returns each position's state at half depth, less the mean of some of them, as a unit vector.
func directionsOf(m *decoder.Model, trace infer.Trace, centred infer.Range) (all [][]float64) {
	centre := make([]float64, m.Info().Width)
	for position, step := range trace.Steps {
		if all = append(all, every(1, step.States[m.Info().Middle])); centred.Contains(position) {
			floats.AddScaled(centre, 1/float64(centred.Len()), all[position])
		}
	}
	for _, state := range all {
		floats.Sub(state, centre)
		floats.Scale(1/floats.Norm(state, 2), state)
	}
	return all
}

func TestALikenessIsWhatTheStatesGive(t *testing.T) {
	const bandwidth, from = 0.5, 160
	f, evidence := readFamily(t, "llama3"), infer.Range{Start: 4, End: 150}
	for _, dev := range []*device.Device{cpu(t), asGPU(cpu(t))} {
		m := f.load(t, dev, device.F32)
		tokens := randomTokens(rand.New(rand.NewPCG(8, 8)), from+1+2*infer.WindowTokens+5, m.Info().Vocabulary)
		traces, err := m.Replay(t.Context(), []infer.Sequence{
			{Tokens: tokens}, {Tokens: tokens, From: from, Evidence: evidence, Bandwidth: bandwidth, Brief: true},
		})
		require.NoError(t, err)
		whole, brief := traces[0], traces[1]
		directions := directionsOf(m, whole, evidence)
		toEvidence := func(x []float64) (cosines []float64, density float64) {
			for _, e := range directions[evidence.Start:evidence.End] {
				cosines, density = append(cosines, floats.Dot(x, e)), density+math.Exp((floats.Dot(x, e)-1)/(bandwidth*bandwidth))
			}
			return cosines, density
		}
		require.Len(t, brief.Likeness.Tokens, len(tokens)-from-1)
		require.Len(t, brief.Likeness.Windows, 3)
		for i, got := range brief.Likeness.Tokens {
			own, first := directions[from+1+i], directions[from+1+i-i%infer.WindowTokens]
			cosines, density := toEvidence(own)
			require.Equal(t, floats.MaxIdx(cosines), got.Nearest)
			nearest := directions[evidence.Start+got.Nearest]
			_, nearestDensity := toEvidence(nearest)
			firstRow := brief.Likeness.Windows[i/infer.WindowTokens][i%infer.WindowTokens:]
			requireClose(t, []float64{floats.Max(cosines), density, nearestDensity, floats.Dot(first, own), floats.Dot(first, nearest)},
				every(1, []float32{got.Cosine, got.Density, got.NearestDensity, firstRow[0], firstRow[infer.WindowTokens]}), 1e-3)
		}
		require.InDeltaSlice(t, slices.Concat(whole.Steps[from].States...), slices.Concat(brief.Steps[0].States...), 1e-3)
		for i, step := range brief.Steps[1:] {
			require.True(t, step.States == nil && step.Attention == nil)
			require.InDelta(t, whole.Steps[from+1+i].Next.Entropy, step.Next.Entropy, 1e-3)
		}
	}
}

// The vocabulary must be large for the head to search it by blocks.
func TestTheLikeliestTokensAreThoseOfTheWholeVocabulary(t *testing.T) {
	c := decoder.Config{Type: "llama", Layers: 4, Width: 32, Inner: 32, Heads: 2, KVHeads: 1, HeadWidth: 16, Vocabulary: 8192, Positions: 512}
	for _, dev := range []*device.Device{cpu(t), asGPU(cpu(t))} {
		m, err := decoder.NewTextModel(t.Context(), weights.Options{Device: dev, Precision: device.F32}, c, weights.Seeded(), 1024)
		require.NoError(t, err)
		tokens := randomTokens(rand.New(rand.NewPCG(9, 9)), 20, c.Vocabulary)
		traces, err := m.Replay(t.Context(), []infer.Sequence{{Tokens: tokens}})
		require.NoError(t, err)
		for position, step := range traces[0].Steps {
			order := make([]int32, c.Vocabulary)
			for i := range order {
				order[i] = int32(i)
			}
			rank := func(_ []int32, logits []float32) {
				slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(logits[b], logits[a]) })
			}
			_, err := m.Generate(t.Context(), []infer.Request{{Prompt: tokens[:position+1], MaxTokens: 1, Edit: rank}})
			require.NoError(t, err)
			for i, candidate := range step.Next.Top {
				require.Equal(t, order[i], candidate.Token)
			}
		}
	}
}
