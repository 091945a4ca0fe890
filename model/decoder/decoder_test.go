package decoder_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/infer"
	"candor/model/modeltest"
)

// reference is what testdata/reference.py got from transformers.
type reference struct {
	Chats   []struct{ IDs, Greedy []int32 }
	Forward struct {
		Tokens                   []int32
		From                     int
		Evidence                 [2]int
		States                   map[int][]float64
		Logits, Entropy, LogProb []float64
		Top                      [][]int32
		OnEvidence               []float64 `json:"on_evidence"`
		OnResponse               []float64 `json:"on_response"`
	}
}

const stateStride, logitStride = 24, 1024

func readReference(t *testing.T) (r reference) {
	data, err := os.ReadFile("../testdata/reference.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &r))
	return r
}

func (r reference) replay(t *testing.T, m *decoder.Model) []infer.Step {
	want := r.Forward
	evidence := infer.Range{Start: want.Evidence[0], End: want.Evidence[1]}
	traces, err := m.Replay(t.Context(), []infer.Sequence{{Tokens: want.Tokens, From: want.From, Evidence: evidence}})
	require.NoError(t, err)
	return traces[0].Steps
}

func every(stride int, values []float32) (picked []float64) {
	for i := 0; i < len(values); i += stride {
		picked = append(picked, float64(values[i]))
	}
	return picked
}

func requireClose(t *testing.T, want, got []float64, tolerance float64) {
	t.Helper()
	require.NotEmpty(t, want)
	require.Len(t, got, len(want))
	require.InDeltaSlice(t, want, got, tolerance)
}

func TestFloat32MatchesTransformers(t *testing.T) {
	const tolerance = 1e-3
	ref := readReference(t)
	want := ref.Forward
	m, err := modeltest.Load(t.Context(), decoder.Small, device.F32)
	require.NoError(t, err)
	steps := ref.replay(t, m)

	t.Run("states", func(t *testing.T) {
		for tap, layer := range m.Info().Layers {
			var got []float64
			for _, step := range steps {
				got = append(got, every(stateStride, step.States[tap])...)
			}
			requireClose(t, want.States[layer], got, tolerance)
		}
	})
	t.Run("predictions", func(t *testing.T) {
		for i, step := range steps {
			require.InDelta(t, want.Entropy[i], step.Next.Entropy, tolerance)
			for rank, token := range want.Top[i] {
				require.Equal(t, token, step.Next.Top[rank].Token)
			}
			if i < len(want.LogProb) {
				require.InDelta(t, want.LogProb[i], step.Next.Actual.LogProb, tolerance)
			}
		}
	})
	t.Run("attention", func(t *testing.T) {
		last := steps[len(steps)-1].Attention
		requireClose(t, want.OnEvidence, every(infer.AttentionMeasures, last[infer.OnEvidence:]), tolerance)
		requireClose(t, want.OnResponse, every(infer.AttentionMeasures, last[infer.OnResponse:]), tolerance)
	})
	t.Run("logits through the KV cache", func(t *testing.T) {
		var got []float64
		response := want.Tokens[want.From+1:]
		force := func(generated []int32, logits []float32) {
			got = append(got, every(logitStride, logits)...)
			logits[response[len(generated)%len(response)]] += 1000
		}
		_, err := m.Generate(t.Context(), []infer.Request{{Prompt: want.Tokens[:want.From+1], MaxTokens: len(response) + 1, Edit: force}})
		require.NoError(t, err)
		requireClose(t, want.Logits, got, tolerance)
	})
	t.Run("greedy decoding in a batch", func(t *testing.T) {
		var requests []infer.Request
		for _, chat := range ref.Chats {
			requests = append(requests, infer.Request{Prompt: chat.IDs, MaxTokens: 20})
		}
		generations, err := m.Generate(t.Context(), requests)
		require.NoError(t, err)
		for i, chat := range ref.Chats {
			require.Equal(t, chat.Greedy, generations[i].Tokens)
			require.Equal(t, len(chat.Greedy) == 20, generations[i].CutOff)
		}
	})
}

func TestQ8StaysCloseToTransformers(t *testing.T) {
	ref := readReference(t)
	var entropies []float64
	for _, step := range ref.replay(t, modeltest.Small(t)) {
		entropies = append(entropies, step.Next.Entropy)
	}
	requireClose(t, ref.Forward.Entropy, entropies, 0.3)
}

func TestATraceIsTheSameInAnyBatchAndCache(t *testing.T) {
	m := modeltest.Small(t)
	random := rand.New(rand.NewPCG(7, 7))
	noise := func(n int) (tokens []int32) {
		for range n {
			tokens = append(tokens, 100+random.Int32N(5000))
		}
		return tokens
	}
	shared := noise(40)
	var batch []infer.Sequence
	for _, length := range []int{1, 2, 7, 30, 300} {
		tokens := slices.Concat(shared[:20+random.IntN(20)], noise(length))
		batch = append(batch,
			infer.Sequence{Tokens: tokens, From: len(tokens) - 1 - length/2, Evidence: infer.Range{Start: 3, End: 3 + length%9}, Bandwidth: 0.3})
	}
	together, err := m.Replay(t.Context(), batch)
	require.NoError(t, err)

	var overflow []infer.Sequence
	for range 40 {
		overflow = append(overflow, infer.Sequence{Tokens: noise(210), From: 209})
	}
	_, err = m.Replay(t.Context(), overflow)
	require.NoError(t, err)
	for i, sequence := range slices.Backward(batch) {
		alone, err := m.Replay(t.Context(), []infer.Sequence{sequence})
		require.NoError(t, err)
		require.Equal(t, together[i].Likeness, alone[0].Likeness)
		require.Len(t, alone[0].Steps, len(together[i].Steps))
		for j, step := range alone[0].Steps {
			require.Equal(t, together[i].Steps[j].States, step.States)
			require.InDelta(t, together[i].Steps[j].Next.Entropy, step.Next.Entropy, 1e-4)
			require.InDeltaSlice(t, together[i].Steps[j].Attention, step.Attention, 1e-5)
		}
	}
}

func TestACancelledReplayLeavesNothingStale(t *testing.T) {
	m, ref := modeltest.Small(t), readReference(t)
	before := ref.replay(t, m)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	other := infer.Sequence{Tokens: []int32{901, 902, 903, 904}, From: 3}
	_, err := m.Replay(cancelled, []infer.Sequence{other})
	require.ErrorIs(t, err, context.Canceled)

	traces, err := m.Replay(t.Context(), []infer.Sequence{other})
	require.NoError(t, err)
	whole, err := m.Replay(t.Context(), []infer.Sequence{{Tokens: other.Tokens}}) // It takes nothing from the cache.
	require.NoError(t, err)
	require.Equal(t, whole[0].Steps[3].States, traces[0].Steps[0].States)
	require.Equal(t, before[0].States, ref.replay(t, m)[0].States)
}

func TestSamplingFollowsItsSeed(t *testing.T) {
	m, prompt := modeltest.Small(t), readReference(t).Chats[1].IDs
	sample := func(seed uint64) infer.Request {
		return infer.Request{Prompt: prompt, MaxTokens: 12, Temperature: 1.5, Seed: seed}
	}
	generations, err := m.Generate(t.Context(), []infer.Request{sample(1), sample(1), sample(2)})
	require.NoError(t, err)
	require.Equal(t, generations[0].Tokens, generations[1].Tokens)
	require.NotEqual(t, generations[0].Tokens, generations[2].Tokens)
}

func TestABadCheckpointIsRefusedWithItsCause(t *testing.T) {
	files := []string{"config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"}
	source, err := hub.FromEnv().Resolve(t.Context(), decoder.Small, files...)
	require.NoError(t, err)
	for _, test := range []struct {
		file, cause string
		change      func(string) string
	}{
		{files[0], `architecture "gpt2"`, strings.NewReplacer(`"llama"`, `"gpt2"`).Replace},
		{files[0], "RoPE scaling", strings.NewReplacer(`"rope_scaling": null`, `"rope_scaling": {"rope_type": "longrope"}`).Replace},
		{files[0], "too little memory", strings.NewReplacer(`"num_hidden_layers": 30`, `"num_hidden_layers": 3000000`).Replace},
		{files[0], "already quantized", strings.NewReplacer(`"rope_scaling": null`, `"quantization_config": {}`).Replace},
		{files[0], "but config.json implies", strings.NewReplacer(`1536`, `1568`).Replace},
		{files[2], "use an instruct model", strings.NewReplacer(`"chat_template"`, `"other"`).Replace},
		{files[3], "model.safetensors: the file is cut short", func(s string) string { return s[:1<<20] }},
		{files[3], "cut short", func(s string) string { return s[:len(s)-1] }},
	} {
		dir := t.TempDir()
		for _, file := range files {
			if file != test.file {
				require.NoError(t, os.Symlink(filepath.Join(source, file), filepath.Join(dir, file)))
			}
		}
		data, err := os.ReadFile(filepath.Join(source, test.file))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, test.file), []byte(test.change(string(data))), 0o600))
		_, err = modeltest.Load(t.Context(), dir, device.Q8)
		require.ErrorContains(t, err, test.cause)
	}
}
