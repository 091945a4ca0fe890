package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/bench"
	"candor/model"
)

func TestParityPassesRoundingAndFailsOtherArithmetic(t *testing.T) {
	device, err := model.Open(model.CPU)
	require.NoError(t, err)
	seeded := func(precision model.Precision, layers int) *model.Model {
		m, err := model.Seeded(t.Context(), model.Options{Name: "135M", Device: device, Precision: precision}, layers)
		require.NoError(t, err)
		t.Cleanup(m.Close)
		return m
	}
	reference := seeded(model.F32, 2)
	differences, err := bench.Compare(t.Context(), seeded(model.BF16, 2), reference)
	require.NoError(t, err)
	for _, d := range differences {
		require.Positive(t, d.Error, d.Output)
	}
	_, err = bench.Compare(t.Context(), seeded(model.F32, 3), reference)
	require.ErrorContains(t, err, "are off by")
}
