package decoder_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"candor/model/cudatest"
	"candor/model/decoder"
	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

const vocabulary = 512

// onGPU has the 8B shape's heads and depth, which decide the launches and the size of attention and caches. Its matrices are small.
func onGPU(t *testing.T, backend string, precision device.Precision) (*decoder.Model, error) {
	dev, err := device.Open(backend)
	require.NoError(t, err)
	c := decoder.Config{
		Type: "llama", Layers: 32, Width: 64, Inner: 128, Heads: 32, KVHeads: 8, HeadWidth: 16, Vocabulary: vocabulary, Positions: 4096,
	}
	return decoder.NewTextModel(t.Context(), weights.Options{Device: dev, Precision: precision}, c, weights.Seeded(), dev.CacheSlots)
}

func mustOnGPU(t *testing.T, precision device.Precision) *decoder.Model {
	m, err := onGPU(t, device.GPU, precision)
	require.NoError(t, err)
	return m
}

func randomTokens(random *rand.Rand, count, vocabulary int) []int32 {
	tokens := make([]int32, count)
	for i := range tokens {
		tokens[i] = int32(random.IntN(vocabulary))
	}
	return tokens
}

// mixedTraffic has short answers from memory, and every fourth a long one with a context of up to 2,600 tokens.
func mixedTraffic(random *rand.Rand, count int) (sequences []infer.Sequence) {
	for i := range count {
		prompt, answer, evidence := 20+random.IntN(30), 5+random.IntN(60), infer.Range{}
		if i%4 == 0 {
			prompt, answer = 200+random.IntN(2400), 50+random.IntN(350)
			evidence.End = prompt - 20
		}
		tokens := randomTokens(random, prompt+answer, vocabulary)
		sequences = append(sequences, infer.Sequence{Tokens: tokens, From: prompt - 1, Evidence: evidence})
	}
	return sequences
}

func replay(t *testing.T, m *decoder.Model, sequences []infer.Sequence) {
	t.Helper()
	_, err := m.Replay(t.Context(), sequences)
	require.NoError(t, err)
}

func generate(t *testing.T, m *decoder.Model, rows, prompt, tokens int) error {
	random, requests := rand.New(rand.NewPCG(1, 1)), make([]infer.Request, rows)
	for i := range requests {
		requests[i] = infer.Request{Prompt: randomTokens(random, prompt, vocabulary), MaxTokens: tokens}
	}
	_, err := m.Generate(t.Context(), requests)
	return err
}

func TestOnAGPUAllAttentionGoesToCuBLASAndF32IsNotTF32(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		for _, precision := range []device.Precision{device.BF16, device.F32} {
			m := mustOnGPU(t, precision)
			replay(t, m, mixedTraffic(rand.New(rand.NewPCG(1, 1)), 8))
			require.NoError(t, generate(t, m, 8, 100, 2))
		}
		require.Positive(t, driver.Attention.Load())
		require.Zero(t, driver.ScalarAttention.Load())
		require.Zero(t, driver.TF32Products.Load())
	})
}

func TestOnAGPUNewTrafficReplaysRecordedGraphs(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		m, random := mustOnGPU(t, device.Fastest), rand.New(rand.NewPCG(2, 2))
		replay(t, m, mixedTraffic(random, 192))
		counts := cudatest.Growth(func() { replay(t, m, mixedTraffic(random, 64)) },
			&driver.Replays, &driver.Launches, &driver.Kernels, &driver.Conversions)
		steps, launches, kernels, conversions := counts[0], counts[1], counts[2], counts[3]
		t.Logf("a step: %d launches, %d kernels, %d conversions", launches/steps, kernels/steps, conversions/steps)
		require.Less(t, launches/steps, int64(400))
		require.Less(t, kernels/steps, int64(650))
		require.Less(t, conversions/steps, int64(48), "a conversion in each layer would add 32")
	})
}

func TestOnAGPUFewScoresLiePastTheirQuery(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		m, random := mustOnGPU(t, device.Fastest), rand.New(rand.NewPCG(5, 5))
		var sequences []infer.Sequence
		needed := 0
		for range 48 {
			length := 400 + random.IntN(1200)
			sequences, needed = append(sequences, infer.Sequence{Tokens: randomTokens(random, length, vocabulary), From: length - 150}),
				needed+length*(length+1)/2
		}
		const layers, heads = 32, 32
		ratio := float64(cudatest.Growth(func() { replay(t, m, sequences) }, &driver.Attention)[0]) / float64(needed*layers*heads)
		t.Logf("%.2f scores for each that causal attention needs", ratio)
		require.Less(t, ratio, 1.8)
	})
}

func TestOnAGPUADecodedTokenWaitsThreeTimes(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		m := mustOnGPU(t, device.Fastest)
		cost := func(tokens int) []int64 {
			return cudatest.Growth(func() { require.NoError(t, generate(t, m, 1, 20, tokens)) }, &driver.Syncs, &driver.Launches)
		}
		cost(10)
		cost(10)
		short, long := cost(10), cost(30)
		require.EqualValues(t, 3*20, long[0]-short[0])
		require.EqualValues(t, 20, long[1]-short[1])
	})
}

func TestAModelLoadsOnTheSecondGPU(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		m, err := onGPU(t, "cuda:device=1", device.Fastest)
		require.NoError(t, err)
		require.NoError(t, generate(t, m, 1, 5, 2))
		require.EqualValues(t, 1, driver.Device.Load())
	})
}

func TestEveryCallSaysThatTheGPUIsLost(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		m, prompt := mustOnGPU(t, device.Fastest), []int32{1, 2, 3}
		lose := func([]int32, []float32) { driver.Lost.Store(1) }
		_, err := m.Generate(t.Context(), []infer.Request{{Prompt: prompt, MaxTokens: 5, Edit: lose}})
		require.ErrorIs(t, err, infer.ErrDeviceLost)
		for priority := range infer.Priorities {
			_, err = m.Replay(infer.WithPriority(t.Context(), priority), []infer.Sequence{{Tokens: prompt}})
			require.ErrorIs(t, err, infer.ErrDeviceLost)
		}
		m.Close()
	})
}

func TestCachesAreSizedToTheGPUsFreeMemory(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		driver.TotalBytes.Store(500 << 20)
		_, err := onGPU(t, device.GPU, device.Fastest)
		require.ErrorContains(t, err, "too little GPU memory")

		// Six caches of the usual size would take 1.7 GB.
		driver.TotalBytes.Store(driver.UsedBytes.Load() + 1000<<20)
		m := mustOnGPU(t, device.Fastest)
		var all errgroup.Group
		for priority := range infer.Priorities {
			all.Go(func() error {
				_, err := m.Replay(infer.WithPriority(t.Context(), priority), mixedTraffic(rand.New(rand.NewPCG(3, 3)), 5))
				return err
			})
		}
		require.NoError(t, all.Wait())
		require.False(t, m.Device().ShortOfMemory())
	})
}

func TestStepsShrinkWhileTheGPUIsShortOfMemoryAndGrowAgain(t *testing.T) {
	cudatest.Machine{}.Run(t, func(driver *cudatest.Driver) {
		m, random := mustOnGPU(t, device.Fastest), rand.New(rand.NewPCG(4, 4))
		ample := driver.TotalBytes.Swap(driver.UsedBytes.Load() + 30<<20) // Another process has taken the rest.
		replay(t, m, mixedTraffic(random, 4))
		require.True(t, m.Device().ShortOfMemory())

		driver.TotalBytes.Store(0)
		_, err := m.Replay(t.Context(), mixedTraffic(random, 1))
		require.ErrorContains(t, err, "too little memory for even the smallest batch")

		driver.TotalBytes.Store(ample)
		for range 7 * 16 {
			replay(t, m, []infer.Sequence{{Tokens: []int32{1, 2}}})
		}
		require.False(t, m.Device().ShortOfMemory())
	})
}
