package decoder_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/infer"
	"candor/model/modeltest"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// family is a tiny checkpoint with what testdata/families.py got from transformers for it.
type family struct {
	dir   string
	Texts []struct {
		Text string
		IDs  []int32
	}
	Chats []struct {
		Messages []tokenizer.Message
		IDs      []int32
	}
	States                               [][]float64
	LogProb                              []float64
	Shift, Basis                         []float32
	Greedy, Steered, Blended, Contrasted []int32
}

func readFamily(t *testing.T, name string) family {
	f := family{dir: filepath.Join("../testdata", "families", name)}
	data, err := os.ReadFile(filepath.Join(f.dir, "expected.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &f))
	return f
}

func eachFamily(t *testing.T, test func(*testing.T, family)) {
	for _, name := range []string{"llama2", "llama3", "mistral", "qwen2", "qwen3"} {
		t.Run(name, func(t *testing.T) { test(t, readFamily(t, name)) })
	}
}

func (f family) prompt() []int32 { return f.Chats[len(f.Chats)-1].IDs }

func (f family) load(t *testing.T, dev *device.Device, precision device.Precision) *decoder.Model {
	m, err := decoder.Load(t.Context(), weights.Options{Name: f.dir, Device: dev, Precision: precision, Hub: hub.FromEnv()})
	require.NoError(t, err)
	return m
}

func (f family) requireReplay(t *testing.T, m *decoder.Model, tolerance float64) {
	t.Helper()
	traces, err := m.Replay(t.Context(), []infer.Sequence{{Tokens: f.prompt()}})
	require.NoError(t, err)
	states := make([][]float64, len(f.States))
	var logProbs []float64
	for _, step := range traces[0].Steps {
		for tap, state := range step.States {
			states[tap] = append(states[tap], every(8, state)...)
		}
		logProbs = append(logProbs, step.Next.Actual.LogProb)
	}
	requireClose(t, slices.Concat(f.States...), slices.Concat(states...), tolerance)
	requireClose(t, f.LogProb, logProbs[:len(logProbs)-1], tolerance)
}

// requireDecoding asks for the plain continuation last and again: an edited state must not reach it through the cache.
func (f family) requireDecoding(t *testing.T, m *decoder.Model) {
	t.Helper()
	const tokens = 12
	lastTap := len(m.Info().Layers) - 1
	generations, err := m.Generate(t.Context(), []infer.Request{
		{Prompt: f.prompt(), MaxTokens: tokens, Steer: &infer.Steering{Tap: lastTap, Shift: f.Shift}},
		{Prompt: f.prompt(), MaxTokens: tokens, Steer: &infer.Steering{Tap: lastTap, Shift: f.Shift, Blend: 0.75, Basis: f.Basis}},
		{Prompt: f.prompt(), MaxTokens: tokens, Contrast: f.Chats[0].IDs, ContrastGain: 1.5},
		{Prompt: f.prompt(), MaxTokens: tokens},
		{Prompt: slices.Concat(f.prompt(), f.Greedy[:1]), MaxTokens: tokens - 1},
	})
	require.NoError(t, err)
	for i, want := range [][]int32{f.Steered, f.Blended, f.Contrasted, f.Greedy, f.Greedy[1:]} {
		require.Equal(t, want, generations[i].Tokens, "request %d", i)
	}
	require.NotContains(t, [][]int32{f.Steered, f.Blended, f.Contrasted}, f.Greedy)

	// With no basis in the batch, the serving graph applies the shift.
	shifted := infer.Request{Prompt: f.prompt(), MaxTokens: tokens, Steer: &infer.Steering{Tap: lastTap, Shift: f.Shift}}
	generations, err = m.Generate(t.Context(), []infer.Request{shifted})
	require.NoError(t, err)
	require.Equal(t, f.Steered, generations[0].Tokens)
}

func TestEachFamilyMatchesTransformers(t *testing.T) {
	eachFamily(t, func(t *testing.T, f family) {
		m, err := modeltest.Load(t.Context(), f.dir, device.F32)
		require.NoError(t, err)
		f.requireDecoding(t, m)
		f.requireReplay(t, m, 1e-3)
		for _, precision := range []device.Precision{device.BF16, device.Q8} {
			rounded, err := modeltest.Load(t.Context(), f.dir, precision)
			require.NoError(t, err)
			f.requireReplay(t, rounded, 0.4)
		}
	})
}

func TestShardsAndATemplateFileAreDownloadedOnce(t *testing.T) {
	f := readFamily(t, "llama3")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		data, err := os.ReadFile(filepath.Join(f.dir, path.Base(r.URL.Path)))
		switch {
		case strings.HasPrefix(r.URL.Path, "/owner/gated/"):
			w.WriteHeader(http.StatusForbidden)
		case err != nil:
			http.NotFound(w, r)
		default:
			w.Header().Set("X-Repo-Commit", strings.Repeat("c", 40))
			w.Header().Set("Etag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
		}
	}))
	defer server.Close()
	options := weights.Options{Name: "owner/gated", Device: cpu(t), Precision: device.F32,
		Hub: &hub.Client{Endpoint: server.URL, CacheDir: t.TempDir()}}
	_, err := decoder.Load(t.Context(), options)
	require.ErrorContains(t, err, "gated or private, get access on its page and set HF_TOKEN")

	options.Name = "owner/sharded"
	for range 2 {
		m, err := decoder.Load(t.Context(), options)
		require.NoError(t, err)
		f.requireReplay(t, m, 1e-3)
		server.Close()
	}
}

func TestEachFamilysTokensMatchTransformers(t *testing.T) {
	eachFamily(t, func(t *testing.T, f family) {
		tokens, err := tokenizer.Fetch(t.Context(), hub.FromEnv(), f.dir)
		require.NoError(t, err)
		for _, want := range f.Texts {
			got := tokens.Encode(want.Text)
			require.Equal(t, want.IDs, append([]int32{}, got.IDs...), "%q", want.Text)
			require.True(t, slices.IsSorted(got.Ends))
			require.Equal(t, len(want.Text), slices.Max(append(got.Ends, 0)))
		}
		sample := f.Texts[8].Text
		require.Equal(t, norm.NFC.String(sample), norm.NFC.String(tokens.Decode(tokens.Encode(sample).IDs)))
		for _, want := range f.Chats {
			got, err := tokens.EncodeChat(want.Messages)
			require.NoError(t, err)
			require.Equal(t, want.IDs, got.IDs, "%q", got.Text)
		}

		// A user's text that spells the template's own tokens yields none, and any order of turns can be read.
		plain, err := tokens.EncodeChat(f.Chats[2].Messages)
		require.NoError(t, err)
		require.NotContains(t, tokens.Encode(plain.Text).IDs, tokens.EndTokens()[0])
		chat, err := tokens.EncodeChat([]tokenizer.Message{{Role: "system", Content: "Be brief."}, {Role: "user", Content: "One"},
			{Role: "user", Content: plain.Text}})
		require.NoError(t, err)
		require.Regexp(t, `(?s)Be brief\..*One`, chat.Text)
		require.NotSubset(t, chat.IDs[len(chat.IDs)/2:len(chat.IDs)-40], tokens.EndTokens())
	})
}
