package deberta_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/cudatest"
	"candor/model/device"
	"candor/model/infer"
)

func TestTheCheckerOnAGPU(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		o := options(t, "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", device.Fastest)
		var err error
		o.Device, err = device.Open("cuda:device=1")
		require.NoError(t, err)
		m, err := open(t, o).Classifier(t.Context(), nil)
		require.NoError(t, err)
		random := rand.New(rand.NewPCG(1, 1))
		read := func(count, longest int) error {
			readings := make([]infer.Reading, count)
			for i := range readings {
				r := &readings[i]
				for range random.IntN(longest) / 20 {
					r.Evidence = append(r.Evidence, infer.Unit{Text: strings.Repeat("red ", 1+random.IntN(40))})
				}
				for range 1 + random.IntN(8) {
					r.Claims = append(r.Claims, infer.Claim{Hypothesis: strings.Repeat("blue ", 1+random.IntN(60))})
				}
			}
			_, err := m.Read(t.Context(), readings)
			return err
		}

		ample := driver.TotalBytes.Swap(driver.UsedBytes.Load())
		require.ErrorContains(t, read(4, 300), "too little memory for even the smallest batch")
		require.True(t, o.Device.ShortOfMemory())
		driver.TotalBytes.Store(ample)
		for o.Device.ShortOfMemory() {
			require.NoError(t, read(0, 0))
		}

		require.NoError(t, read(300, 1500))
		counts := cudatest.Growth(func() { require.NoError(t, read(100, 1500)) }, &driver.Launches, &driver.Kernels)
		t.Log("launches and kernels:", counts)
		require.Less(t, counts[0], counts[1]/2, "most batches replay a recorded graph")
		require.Zero(t, driver.ScalarAttention.Load())

		driver.Lost.Store(1)
		require.ErrorIs(t, read(2, 100), infer.ErrDeviceLost)
	})
}
