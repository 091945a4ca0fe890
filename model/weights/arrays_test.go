package weights_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/weights"
)

func TestArraysAreReadAsNumPyAndPyTorchSaveThem(t *testing.T) {
	for name, count := range map[string]int{"f16.npy": 1, "f64-by-column.npy": 1, "two.safetensors": 2} {
		arrays, err := weights.ReadArrays(filepath.Join("testdata", "arrays", name))
		require.NoError(t, err)
		require.Len(t, arrays, count)
		for _, array := range arrays {
			row := make([]float32, 4)
			array.Row(4, row)
			require.Equal(t, []int{2, 3, 4}, array.Shape)
			require.Equal(t, []float32{16, 17, 18, 19}, row)
		}

		whole, err := os.ReadFile(filepath.Join("testdata", "arrays", name))
		require.NoError(t, err)
		cut := filepath.Join(t.TempDir(), name)
		for length := 0; length < len(whole); length += 7 {
			require.NoError(t, os.WriteFile(cut, whole[:length], 0o600))
			_, err = weights.ReadArrays(cut)
			require.Error(t, err, "%d bytes of %s", length, name)
		}
	}
	_, err := weights.ReadArrays("testdata/arrays/integers.npy")
	require.ErrorContains(t, err, "save it as floats")
}

func TestAHeaderThatPromisesMoreThanItsFileIsRefusedUnread(t *testing.T) {
	const numPy = "{'descr': '<f4', 'fortran_order': False, 'shape': (294, 4000000000), }\n"
	const safe = `{"a": {"dtype": "F32", "shape": [294, 4000000000], "data_offsets": [0, 4]}}`
	for name, content := range map[string]string{
		"a.npy":         "\x93NUMPY\x01\x00" + string(rune(len(numPy))) + "\x00" + numPy,
		"a.safetensors": string(rune(len(safe))) + "\x00\x00\x00\x00\x00\x00\x00" + safe + "1234",
	} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		_, err := weights.ReadArrays(path)
		require.ErrorContains(t, err, "promises the shape")
	}
}
