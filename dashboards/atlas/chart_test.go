package atlas

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/study/geometry"
)

func TestPanelsShareAScaleAndBreakAtUndefinedValues(t *testing.T) {
	study := func(values ...geometry.Number) *geometry.Study {
		return &geometry.Study{BestLayer: 2, Visibility: map[string][]geometry.Number{geometry.Boundary: values}}
	}
	r := geometry.Report{Studies: []*geometry.Study{study(1, 10, 100), study(10, geometry.Number(math.NaN()), 10), {}}}
	c := draw(r, plot{logarithmic: true}, layers, func(s *geometry.Study) map[string][]geometry.Number { return s.Visibility })
	require.Equal(t, []tick{{168, "1"}, {88, "10"}, {8, "100"}}, c.Levels)
	require.Len(t, c.Panels, 2)
	require.Equal(t, "M46 168h0L188 88L330 8", c.Panels[0].Lines[0].Path)
	require.Equal(t, "M46 88h0M330 88h0", c.Panels[1].Lines[0].Path)
	require.InDelta(t, 188, c.Panels[0].Best, 0)
}

func TestAScaleHoldsItsValuesWithAFewTicks(t *testing.T) {
	for _, values := range [][]geometry.Number{{0, 0}, {0.5, 0.5}, {-3e-5, 2e-4}, {0.47, 0.93}, {1, 1 + 1e-15}, {7, 123456}} {
		s, drawable := scaleOf(values, false)
		require.True(t, drawable)
		require.InDelta(t, 4.5, len(s.ticks()), 2.5, values)
		for _, value := range values {
			require.InDelta(t, (top+bottom)/2, s.place(float64(value)), (bottom-top)/2, values)
		}
	}
}
