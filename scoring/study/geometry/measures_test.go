package geometry

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestHomologyMatchesRipserWhereDistancesTie(t *testing.T) {
	want := readReference(t)
	got, _ := persistence(each(want.Lattice, func(a []float64) []float64 {
		return each(want.Lattice, func(b []float64) float64 {
			return math.Sqrt((a[0]-b[0])*(a[0]-b[0]) + (a[1]-b[1])*(a[1]-b[1]) + (a[2]-b[2])*(a[2]-b[2]))
		})
	}))
	requireSamePersistence(t, want.LatticePersistence, got)
}

func TestThreeCirclesHaveThreeComponentsAndThreeLoops(t *testing.T) {
	var points [][]float64
	for i := range 3 * 12 {
		y, x := math.Sincos(2 * math.Pi * float64(i) / 12)
		points = append(points, []float64{x + 10*float64(i/12), y})
	}
	p, _ := persistence(newCloud(points).distances())
	for scale, want := range map[Number][2]int{0.5: {36, 0}, 0.6: {3, 3}, 1.7: {3, 3}, 1.8: {3, 0}, 12: {1, 0}} {
		components, loops := p.Betti(scale)
		require.Equal(t, want, [2]int{components, loops}, scale)
	}
	require.Equal(t, 3, p.mostLoops())

	s := Study{BestLayer: 1, ByLayer: Curves{}}
	s.countFragments([]Persistence{p, p.inUnitsOf(0.1)}, []Number{1, 10})
	require.Equal(t, []Number{3, 3}, s.ByLayer[Fragments][OwnScale], "a layer that only grows has no more fragments")
	require.Less(t, s.ByLayer.At(Fragments, FixedScale, 1), s.ByLayer.At(Fragments, FixedScale, 2))
}

func TestIntrinsicDimensionIsThatOfTheSphereAndIgnoresDuplicates(t *testing.T) {
	for _, dimension := range []int{1, 2, 4} {
		points := each(randomDirections(600, dimension+1), func(u []float64) []float64 { return append(u, 7, 7, 7) })
		// With k = 20, Eq. 8 overestimates by k/(k − 2).
		require.InEpsilon(t, float64(dimension)*20/18, newCloud(points).intrinsicDimension(), 0.06)
	}
	require.True(t, math.IsNaN(newCloud([][]float64{{1, 2}, {1, 2}, {1, 2}, {1, 2}}).intrinsicDimension()))
}

func TestSpectrumAndSubspacesOfACross(t *testing.T) {
	cross := newCloud([][]float64{{2, 0, 5}, {-2, 0, 5}, {0, 1, 5}, {0, -1, 5}}) // Its variances are as 4 to 1 to 0.
	isotropy, entropy, components := cross.spectrum()
	require.InDeltaSlice(t, []float64{0.25, math.Pow(0.8, -0.8) * math.Pow(0.2, -0.2), 2}, []float64{isotropy, entropy, components}, 1e-9)
	require.InDelta(t, 0.36, cross.principal(1).fraction([]float64{3, 4, 0}), 1e-9)
	require.InDelta(t, 0.6, cross.principal(3).visibility([]float64{0, 3, 4}), 1e-9)
}

func TestKurtosisOfNormalAndOfSparseStates(t *testing.T) {
	require.InDelta(t, 3, kurtosis(randomDirections(1, 50_000)[0]), 0.1)
	require.InDelta(t, 50, kurtosis(append(make([]float64, 98), 1, -1)), 1e-9)
}

func TestSelectivityPassesOverNeuronsThatNeverVary(t *testing.T) {
	var c classes
	for _, x := range []float32{-1, 0, 1} {
		c.add(false, []float32{x, 4, 9 + x})
		c.add(true, []float32{1 + x, 4, 3 + 2*x})
	}
	require.Equal(t, []Unit{{7, 2, 9, 3, -2}, {7, 0, 0, 1, 0.5}}, c.mostSelective(7))
}

func TestTheRuleWantsAStableBoundaryAndSustainedGrowth(t *testing.T) {
	fragments := []Number{1, 2, 3, 4, 4, 5, 6, 7}
	require.Equal(t, 2, ruleLayer([]Number{1, 1, 1, 1, 1, 1, 1, 1}, fragments))
	require.Equal(t, 6, ruleLayer([]Number{0, 0, 1, 1, 1, 1, 1, 1}, fragments))
	require.Zero(t, ruleLayer([]Number{0, 0, 1, 1, 1, 0, 1, 1}, fragments))
}

func TestReadabilityFollowsFlesch(t *testing.T) {
	s := surfaceOf("The little cat walked home. Was it wanted?") // 8 words in 2 sentences, with 10 syllables.
	require.InDeltaSlice(t, []float64{8, 0.72, 97.025}, []float64{s.words, s.grade, s.ease}, 1e-9)
}
