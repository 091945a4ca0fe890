package model_test

import (
	"encoding/binary"
	"encoding/json"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/floats"

	"candor/model"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/infer"
	"candor/model/mel"
	"candor/model/siglip"
	"candor/model/smolvlm"
	"candor/model/weights"
	"candor/model/whisper"
)

// reference is what testdata/senses.py got from transformers.
type reference struct {
	Texts, Questions                []string
	Tokens                          [][]int
	TextVectors                     [][]float64 `json:"text_vectors"`
	TopRight                        []float64   `json:"top_right"`
	Image, Affirmed, Mel, Likeliest []float64
	Transcript                      string
}

func readReference(t *testing.T) (want reference, speech []float32) {
	data, err := os.ReadFile("testdata/senses.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &want))
	pcm, err := os.ReadFile("testdata/speech.pcm")
	require.NoError(t, err)
	for sample := range slices.Chunk(pcm, 2) {
		speech = append(speech, float32(int16(binary.LittleEndian.Uint16(sample)))/(1<<15))
	}
	return want, speech
}

func cpuOptions(t *testing.T, name string, precision device.Precision) weights.Options {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	return weights.Options{Name: name, Device: dev, Precision: precision, Hub: hub.FromEnv()}
}

func readBoat(t *testing.T) image.Image {
	picture, err := imaging.Open("../daemon/demo/media/boat.png")
	require.NoError(t, err)
	return picture
}

func TestSigLIPMatchesTransformers(t *testing.T) {
	want, _ := readReference(t)
	picture := readBoat(t)
	// An image's error in f32 is that of resizing to whole bytes.
	for precision, within := range map[device.Precision]struct{ text, image float64 }{device.F32: {1e-4, 0.01}, device.Q8: {0.05, 0.05}} {
		m, err := siglip.Load(t.Context(), cpuOptions(t, siglip.Default, precision))
		require.NoError(t, err)
		requireNear := func(want []float64, got []float32, within float64) {
			distance := floats.Distance(want, every(8, got), 2) / floats.Norm(want, 2)
			t.Logf("%s: relative error %.2g", precision, distance)
			require.Less(t, distance, within)
		}
		// Batches of each size at once, as the first events to arrive would make them.
		batches := make([][][]float32, len(want.Texts))
		var group errgroup.Group
		for i := range batches {
			group.Go(func() (err error) {
				batches[i], err = m.EmbedTexts(t.Context(), want.Texts[:i+1])
				return err
			})
		}
		require.NoError(t, group.Wait())
		for i, text := range want.Texts {
			require.Equal(t, want.Tokens[i], m.Tokens(text))
			requireNear(want.TextVectors[i], batches[i][i], within.text)
		}
		seen, err := m.EmbedImage(t.Context(), picture)
		require.NoError(t, err)
		require.Len(t, seen, 10)
		requireNear(want.Image, seen[0], within.image)
		requireNear(want.TopRight, seen[3], within.image)
	}
}

func TestSmolVLMMatchesTransformers(t *testing.T) {
	want, _ := readReference(t)
	boat := readBoat(t)
	for precision, within := range map[device.Precision]float64{device.F32: 1e-3, device.Q8: 1.5} {
		m, err := smolvlm.Load(t.Context(), cpuOptions(t, smolvlm.Default, precision))
		require.NoError(t, err)
		yesOdds := func(picture image.Image, questions ...string) []float64 {
			odds, err := m.YesOdds(t.Context(), picture, questions)
			require.NoError(t, err)
			return odds
		}
		odds := yesOdds(boat, want.Questions...)
		t.Logf("%s: largest error %.2g", precision, floats.Distance(want.Affirmed, odds, math.Inf(1)))
		require.InDeltaSlice(t, want.Affirmed, odds, within)
		if precision == device.Q8 {
			blank := imaging.New(8, 8, color.White)
			require.Negative(t, yesOdds(blank, want.Questions[0])[0], "the cache holds the same question about the boat")
			require.Equal(t, odds[1], yesOdds(boat, strings.Repeat("Too long? ", 500), want.Questions[1])[1])
		}
	}
}

func TestSmolVLMRefusesAnImageLayoutThatItCannotHold(t *testing.T) {
	options := cpuOptions(t, smolvlm.Default, device.Q8)
	cached, err := options.Hub.Resolve(t.Context(), options.Name, "model.safetensors")
	require.NoError(t, err)
	options.Name = t.TempDir()
	require.NoError(t, os.Symlink(filepath.Join(cached, "model.safetensors"), filepath.Join(options.Name, "model.safetensors")))
	for _, layout := range []string{``, `, "scale_factor": 1, "vision_config": {"image_size": 512, "patch_size": 16}`} {
		require.NoError(t, os.WriteFile(filepath.Join(options.Name, "config.json"), []byte(`{"model_type": "idefics3"`+layout+`}`), 0o600))
		_, err := smolvlm.Load(t.Context(), options)
		require.ErrorContains(t, err, "1 to 16 tokens a side")
	}
}

func TestWhisperMatchesTransformers(t *testing.T) {
	want, speech := readReference(t)
	require.InDeltaSlice(t, want.Mel, every(397, mel.Spectrogram(speech, 80)[:300*80]), 1e-4)
	for precision, within := range map[device.Precision]float64{device.F32: 1e-3, device.Q8: 0.08} {
		m, err := whisper.Load(t.Context(), cpuOptions(t, whisper.Default, precision))
		require.NoError(t, err)
		transcript, err := m.Transcribe(t.Context(), speech)
		require.NoError(t, err)
		require.Equal(t, want.Transcript, transcript.Text)
		likeliest := make([]float64, len(transcript.Guesses))
		for i, guesses := range transcript.Guesses {
			for _, guess := range guesses {
				likeliest[i] = max(likeliest[i], guess.Probability)
			}
		}
		t.Logf("%s: largest error %.2g", precision, floats.Distance(want.Likeliest, likeliest, math.Inf(1)))
		require.InDeltaSlice(t, want.Likeliest, likeliest, within)
	}
}

func TestALongRecordingIsCutAtAPauseAndLosesNothing(t *testing.T) {
	samples := slices.Repeat([]float32{0.5}, 70*infer.SampleRate)
	clear(samples[27*infer.SampleRate:][:infer.SampleRate/5])
	windows := mel.Windows(samples)
	require.Len(t, windows, 3)
	require.InDelta(t, 27.1, float64(len(windows[0]))/infer.SampleRate, 0.1)
	require.True(t, slices.Equal(samples, slices.Concat(windows...)))
}

func TestMediaModelsLoadOnceFromAFolder(t *testing.T) {
	options := cpuOptions(t, whisper.Default, device.Q8)
	cached, err := options.Hub.Resolve(t.Context(), options.Name, "config.json", "generation_config.json",
		"tokenizer.json", "model.safetensors")
	require.NoError(t, err)
	folder := filepath.Join(t.TempDir(), "whisper")
	options.Hub = &hub.Client{CacheDir: t.TempDir(), Offline: true}
	media := model.NewMedia(options, folder, folder, folder)
	_, err = media.SpeechModel(t.Context())
	require.ErrorContains(t, err, "neither a folder")

	require.NoError(t, os.Symlink(cached, folder))
	media = model.NewMedia(options, folder, folder, folder)
	speech, err := media.SpeechModel(t.Context())
	require.NoError(t, err)
	again, err := media.SpeechModel(t.Context())
	require.NoError(t, err)
	require.Same(t, speech, again)
	_, err = media.ImageModel(t.Context())
	require.ErrorContains(t, err, `not "siglip"`)
}

func every(stride int, values []float32) (picked []float64) {
	for i := 0; i < len(values); i += stride {
		picked = append(picked, float64(values[i]))
	}
	return picked
}
