package weights_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"

	"candor/model/device"
	"candor/model/weights"
)

// Rounding 32 normal numbers to n levels leaves an error of about 1.2/n of their spread, and the inputs' eight bits add 0.005.
func TestAQuantizedProductIsOffByItsRoundingAlone(t *testing.T) {
	const rows, outputs, width = 24, 40, 96
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(count int) (values []float32) {
		for range count {
			values = append(values, float32(random.NormFloat64()))
		}
		return values
	}
	x, matrix := draw(rows*width), draw(outputs*width)
	for i := range weights.QuantBlock { // One block is all zeros, and one has a single value.
		matrix[i], matrix[width+i] = 0, 0.5
	}
	want := make([]float64, rows*outputs)
	for at := range want {
		for i := range width {
			want[at] += float64(x[at/outputs*width+i] * matrix[at%outputs*width+i])
		}
	}
	table := weights.Table{Rows: outputs, Width: width, Row: func(i int, into []float32) { copy(into, weights.RowOf(matrix, i, width)) }}
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	for precision, most := range map[device.Precision]float64{device.Q8: 0.01, device.Q5: 0.042} {
		product, err := dev.Evaluate(func(in []*graph.Node) *graph.Node { return weights.Linear(in[0], in[1]) },
			tensors.FromFlatDataAndDimensions(x, rows, width), table.Matrix(precision))
		require.NoError(t, err)
		got := make([]float64, len(product))
		for i, value := range product {
			got[i] = float64(value)
		}
		require.Less(t, floats.Distance(got, want, 2)/floats.Norm(want, 2), most, precision)
	}
}
