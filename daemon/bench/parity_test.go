package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"candor/daemon/bench"
	"candor/model/deberta"
	"candor/model/decoder"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/infer"
	"candor/model/weights"
)

func TestParityPassesRoundingAndFailsOtherArithmetic(t *testing.T) {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	seeded := func(precision device.Precision, layers int) *decoder.Model {
		m, err := decoder.Seeded(t.Context(), weights.Options{Name: "135M", Device: dev, Precision: precision}, layers)
		require.NoError(t, err)
		t.Cleanup(m.Close)
		return m
	}
	reference := seeded(device.F32, 2)
	differences, err := bench.Compare(t.Context(), seeded(device.BF16, 2), reference)
	require.NoError(t, err)
	for _, d := range differences {
		require.Positive(t, d.Error, d.Output)
	}
	_, err = bench.Compare(t.Context(), seeded(device.F32, 3), reference)
	require.ErrorContains(t, err, "are off by")
}

func TestCheckerParityPassesRoundingAndFailsOtherArithmetic(t *testing.T) {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	tiny := func(name string, precision device.Precision) infer.Classifier {
		options := weights.Options{Name: "../../model/deberta/testdata/tiny/" + name, Device: dev, Precision: precision, Hub: hub.FromEnv()}
		checkpoint, err := deberta.Open(t.Context(), options, 1<<20)
		require.NoError(t, err)
		m, err := checkpoint.Classifier(t.Context(), nil)
		require.NoError(t, err)
		t.Cleanup(m.Close)
		return m
	}
	reference := tiny("v3", device.F32)
	differences, err := bench.CompareCheckers(t.Context(), tiny("v3", device.BF16), reference)
	require.NoError(t, err)
	for _, d := range differences {
		require.Positive(t, d.Error, d.Output)
	}
	_, err = bench.CompareCheckers(t.Context(), tiny("v2", device.F32), reference)
	require.ErrorContains(t, err, "are off by")
}
