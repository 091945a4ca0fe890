package decoder_test

import (
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gomlx/gomlx/core/graph"
	"github.com/stretchr/testify/require"

	"candor/model/device"
	"candor/model/infer"
)

func cpu(t *testing.T) *device.Device {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	return dev
}

// asGPU makes a CPU device build the graphs and batches that a GPU would.
func asGPU(dev *device.Device) *device.Device {
	dev.Layout = device.GPULayout
	return dev
}

func TestTheGPUsGraphsMatchTransformersOnTheCPU(t *testing.T) {
	eachFamily(t, func(t *testing.T, f family) {
		m := f.load(t, asGPU(cpu(t)), device.F32)
		f.requireDecoding(t, m)
		f.requireReplay(t, m, 1e-3)
		f.requireReplay(t, f.load(t, asGPU(cpu(t)), device.BF16), 0.4)
	})
}

// A GPU cuts long sequences into rows, and pads rows, keys and tokens.
func TestTheGPUsStepsGiveTheCPUsTraces(t *testing.T) {
	f, random := readFamily(t, "qwen2"), rand.New(rand.NewPCG(5, 5))
	onCPU, asOnGPU := f.load(t, cpu(t), device.F32), f.load(t, asGPU(cpu(t)), device.F32)
	var sequences []infer.Sequence
	for _, length := range []int{3, 20, 65, 130, 330, 500} {
		tokens := randomTokens(random, length, onCPU.Info().Vocabulary)
		sequences = append(sequences, infer.Sequence{Tokens: tokens, From: length / 2, Evidence: infer.Range{End: length / 4}})
		for _, shared := range []int{length / 3, length * 3 / 4, length - 1} { // These take their beginnings from rows not yet read.
			branch := slices.Concat(tokens[:shared], randomTokens(random, 10, onCPU.Info().Vocabulary))
			sequences = append(sequences, infer.Sequence{Tokens: branch, From: shared + random.IntN(9)})
		}
	}
	onCPU.ResetPrefixCache(false)
	want, err := onCPU.Replay(t.Context(), sequences)
	require.NoError(t, err)
	got, err := asOnGPU.Replay(t.Context(), sequences)
	require.NoError(t, err)
	for i, trace := range want {
		for j, step := range trace.Steps {
			other := got[i].Steps[j]
			require.InDeltaSlice(t, slices.Concat(step.States...), slices.Concat(other.States...), 1e-3)
			require.InDeltaSlice(t, step.Attention, other.Attention, 1e-4)
			require.InDelta(t, step.Next.Actual.LogProb, other.Next.Actual.LogProb, 1e-3)
		}
	}
}

func TestALongContextIsReadOnce(t *testing.T) {
	f, random := readFamily(t, "qwen3"), rand.New(rand.NewPCG(6, 6))
	m := f.load(t, cpu(t), device.F32)
	tokens := func(count int) []int32 { return randomTokens(random, count, m.Info().Vocabulary) }
	cost := func(context []int32, answers int) int64 {
		var sequences []infer.Sequence
		for range answers {
			sequences = append(sequences, infer.Sequence{Tokens: slices.Concat(context, tokens(50)), From: len(context)})
		}
		before := m.Operations()
		replay(t, m, sequences)
		return m.Operations() - before
	}
	answer := cost(nil, 1)

	t.Run("in whichever lane holds it", func(t *testing.T) {
		contexts := [][]int32{tokens(300), tokens(300)}
		replay(t, m, []infer.Sequence{{Tokens: contexts[0], From: 299}, {Tokens: contexts[1], From: 299}})
		for _, context := range slices.Concat(contexts, contexts) {
			require.Equal(t, answer, cost(context, 1))
		}
	})
	t.Run("when the cache fills between its answers", func(t *testing.T) {
		m.ResetPrefixCache(true)
		first := cost(tokens(400), 6)
		for range 7 { // The sixth starts with room for its context, and not for all its answers.
			require.LessOrEqual(t, cost(tokens(400), 6), first+answer)
		}
	})
}

// cudaCapabilities reads what the CUDA backend declares from its source, because only an open device would tell.
func cudaCapabilities(t *testing.T) (names []string) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/gomlx/compute-cuda").Output()
	require.NoError(t, err)
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "backend.go"))
	require.NoError(t, err)
	for _, match := range regexp.MustCompile(`(?:compute\.OpType|dtypes\.)(\w+): +true`).FindAllStringSubmatch(string(source), -1) {
		names = append(names, match[1])
	}
	return names
}

func TestTheGraphsUseOnlyWhatCUDASupports(t *testing.T) {
	var mu sync.Mutex
	used := map[string]bool{}
	eachFamily(t, func(t *testing.T, f family) {
		for _, precision := range []device.Precision{device.Fastest, device.Q8, device.F32} {
			m := f.load(t, asGPU(cpu(t)), precision)
			m.Intercept(func(g *graph.Graph) error {
				mu.Lock()
				defer mu.Unlock()
				for _, node := range g.Nodes() {
					used[node.Type().String()] = true
					if node.NumOutputs() == 1 {
						used[node.DType().String()] = true
					}
				}
				return nil
			})
			_, err := m.Replay(t.Context(), []infer.Sequence{{Tokens: f.prompt(), From: 8, Evidence: infer.Range{End: 5}, Bandwidth: 1}})
			require.NoError(t, err)
			_, err = m.Generate(t.Context(), []infer.Request{{Prompt: f.prompt(), MaxTokens: 2, Steer: &infer.Steering{Shift: f.Shift}}})
			require.NoError(t, err)
			_, err = m.Dissect(t.Context(), []infer.Dissection{{Prompt: f.prompt(), Directions: f.anatomy(t).Directions}})
			require.NoError(t, err)
		}
	})
	require.Subset(t, used, []string{"BFloat16", "FusedScaledDotProductAttention", "FusedQuantizedDense", "DynamicUpdateSlice"})
	used["Sort"], used["FusedTopK"] = used["NodeType(1001)"], true // GoMLX has no name for the first, which stands in for the second here.
	delete(used, "NodeType(1001)")
	supported := append(cudaCapabilities(t), "SplitNode") // That only picks one of an operation's outputs.
	var lacking []string
	for name := range used {
		if !slices.Contains(supported, name) {
			lacking = append(lacking, name)
		}
	}
	require.Empty(t, lacking)
}

func TestNewShapesDoNotGrowTheHeap(t *testing.T) {
	f := readFamily(t, "qwen3")
	m := f.load(t, cpu(t), device.F32)
	heapAfter := func(first, last int) int64 {
		for length := first; length < last; length++ {
			_, err := m.Replay(t.Context(), []infer.Sequence{{Tokens: make([]int32, 20+length%40), From: length / 40}})
			require.NoError(t, err)
			m.ResetPrefixCache(true)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heapAfter(0, 128)
	require.Less(t, heapAfter(128, 768)-before, int64(8<<20))
	f.requireReplay(t, m, 1e-3)
}

func TestLowerWorkPausesWhileHigherWorkRuns(t *testing.T) {
	for _, pair := range [][2]infer.Priority{{infer.Background, infer.Normal}, {infer.Normal, infer.Urgent}} {
		f := readFamily(t, "qwen3")
		m := f.load(t, cpu(t), device.F32)
		var order []infer.Priority
		var mu sync.Mutex
		write := func(priority infer.Priority, onFirst func()) {
			_, err := m.Generate(infer.WithPriority(context.Background(), priority), []infer.Request{{
				Prompt: f.prompt(), MaxTokens: 200, Edit: func(generated []int32, logits []float32) {
					if logits[7] = 1000; len(generated) == 0 {
						onFirst()
					}
					mu.Lock()
					defer mu.Unlock()
					order = append(order, priority)
				},
			}})
			require.NoError(t, err)
		}
		var higher sync.WaitGroup
		write(pair[0], func() {
			began := make(chan struct{})
			higher.Go(func() { write(pair[1], func() { close(began) }) })
			<-began
		})
		higher.Wait()
		share := map[infer.Priority]int{infer.Normal: 21}[pair[0]] // It has a step after every ten urgent ones.
		require.Equal(t, slices.Repeat([]infer.Priority{pair[0]}, 199-share), order[201+share:])
	}
}
