package deberta_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/cudatest"
	"candor/model/deberta"
	"candor/model/device"
	"candor/model/infer"
)

func TestTheCheckerOnAGPU(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		o := options(t, "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", device.Fastest)
		var err error
		o.Device, err = device.Open("cuda:device=1")
		require.NoError(t, err)
		m, err := deberta.Load(t.Context(), o)
		require.NoError(t, err)
		random := rand.New(rand.NewPCG(1, 1))
		read := func(count, longest int) error {
			pairs := make([]infer.Pair, count)
			for i := range pairs {
				pairs[i] = infer.Pair{Premise: strings.Repeat("red ", random.IntN(longest)), Hypothesis: strings.Repeat("blue ", 1+random.IntN(30))}
			}
			_, err := m.Classify(t.Context(), pairs)
			return err
		}

		ample := driver.TotalBytes.Swap(driver.UsedBytes.Load())
		require.ErrorContains(t, read(4, 300), "too little memory for even the smallest batch")
		require.True(t, o.Device.ShortOfMemory())
		driver.TotalBytes.Store(ample)
		for o.Device.ShortOfMemory() {
			require.NoError(t, read(0, 0))
		}

		require.NoError(t, read(400, 800))
		counts := cudatest.Growth(func() { require.NoError(t, read(200, 800)) }, &driver.Launches, &driver.Kernels)
		t.Log("launches and kernels:", counts)
		require.Less(t, counts[0], counts[1]/2, "most batches replay a recorded graph")
		require.Less(t, driver.ScalarAttention.Load(), driver.Attention.Load()/1000, "only the last layer's one query")

		driver.Lost.Store(1)
		require.ErrorIs(t, read(2, 100), infer.ErrDeviceLost)
	})
}
