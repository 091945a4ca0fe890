package spectral_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"

	"candor/scoring/distortion"
	"candor/scoring/spectral"
)

// The expected values come from an independent NumPy implementation.
func TestDistortionAndEnergyMatchNumPy(t *testing.T) {
	var cases []struct {
		distortion.Kernel
		Points      [][]float64
		Counts      []float64
		Admissible  []bool
		Temperature float64
		Blocks      []spectral.Block
		X           int
		Want        struct {
			DSem                []float64 `json:"d_sem"`
			Nearest             int
			Degree, Eigenvalues []float64
			Curve               []struct{ Tau, Lower, Energy, Upper float64 }
		}
	}
	data, err := os.ReadFile("testdata/scores.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		floats.Scale(1/floats.Sum(c.Counts), c.Counts)
		support := distortion.Support{Mass: c.Counts, Admissible: c.Admissible}
		cosines := make([][]float64, len(c.Points))
		for i, a := range c.Points {
			for _, b := range c.Points {
				cosines[i] = append(cosines[i], floats.Dot(a, b)/floats.Norm(a, 2)/floats.Norm(b, 2))
			}
		}
		var delta []float64
		for x, row := range cosines {
			delta = append(delta, c.Distortion(support, row, cosines[support.Nearest(x, row)]))
		}
		require.InDeltaSlice(t, c.Want.DSem, delta, 1e-9)
		require.Equal(t, c.Want.Nearest, support.Nearest(c.X, cosines[c.X]))

		spectrum, err := spectral.New(delta, c.Blocks, c.Temperature)
		require.NoError(t, err)
		require.InDeltaSlice(t, c.Want.Degree, spectrum.Degrees, 1e-9)
		require.InDeltaSlice(t, c.Want.Eigenvalues, spectrum.Eigenvalues, 1e-9)
		for _, want := range c.Want.Curve {
			got := spectrum.Contrast(c.X, c.Want.Nearest).At(want.Tau)
			require.InDeltaSlice(t, []float64{want.Lower, want.Energy, want.Upper}, []float64{got.Lower, got.Value, got.Upper}, 1e-9*(1+want.Upper))
		}
	}
}

func TestEnergyKeepsItsBoundsAtAnyTemperature(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		n := 2 + random.IntN(20)
		delta := make([]float64, n)
		block := spectral.Block{Coefficient: 1, Eta: 1}
		for i := range delta {
			delta[i] = 12 * random.Float64()
			block.Edges = append(block.Edges, []int{i, (i + 1 + random.IntN(n-1)) % n})
		}
		spectrum, err := spectral.New(delta, []spectral.Block{block}, math.Pow(10, 1-4*random.Float64()))
		require.NoError(t, err)
		require.Zero(t, spectrum.Contrast(0, 0).At(1), "an admissible node has no energy")

		contrast, tau := spectrum.Contrast(0, 1), 0.01+3*random.Float64()
		e, scale := contrast.At(tau), contrast.At(0).Value
		require.GreaterOrEqual(t, e.Value, e.Lower-1e-9*scale)
		require.LessOrEqual(t, e.Value, e.Upper+1e-9*scale)
		require.InDelta(t, (contrast.At(tau+1e-5).Value-contrast.At(tau-1e-5).Value)/2e-5, e.Slope, 1e-6*scale)

		floor := scale * random.Float64()
		limited := contrast.LimitTau(tau, floor)
		require.GreaterOrEqual(t, contrast.At(limited).Lower, floor*(1-1e-9))
		if limited < tau {
			require.InEpsilon(t, floor, contrast.At(limited).Lower, 1e-6, "τ is lowered no further than Eq. 20 demands")
		}
		require.Zero(t, contrast.LimitTau(tau, 2*scale))
	}
}
