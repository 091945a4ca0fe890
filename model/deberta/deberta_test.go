package deberta_test

import (
	"context"
	"encoding/json"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/deberta"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/infer"
	"candor/model/weights"
)

const (
	// exact is what float32 rounds off a logit.
	exact = 1e-4
	// halved is what storing the frozen states as float16 adds to that.
	halved = 2e-3
)

// cacheBytes holds any test's evidence.
const cacheBytes = 1 << 30

// pair is a claim with no shared evidence.
type pair = infer.Claim

// tiny is a seeded checkpoint with what testdata/tiny.py got from transformers for it.
type tiny struct {
	dir       string
	Pairs     []pair
	Logits    []infer.Logits
	Text      string
	Embedding []float32
	// Adapted has the results with the folder's adapter, for all but the last pair.
	Adapted struct {
		Logits   []infer.Logits
		Allowed  [][infer.Classes]bool
		Loss     float64
		Gradient map[string][]float32
	}
}

func readJSON(t *testing.T, path string, into any) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, into))
}

func readTiny(t *testing.T, name string) tiny {
	c := tiny{dir: filepath.Join("testdata", "tiny", name)}
	readJSON(t, filepath.Join(c.dir, "expected.json"), &c)
	return c
}

func options(t *testing.T, name string, precision device.Precision) weights.Options {
	dev, err := device.Open(device.CPU)
	require.NoError(t, err)
	return weights.Options{Name: name, Device: dev, Precision: precision, Hub: hub.FromEnv()}
}

func open(t *testing.T, options weights.Options) *deberta.Pretrained {
	p, err := deberta.Open(t.Context(), options, cacheBytes)
	require.NoError(t, err)
	return p
}

func classifierOf(t *testing.T, p *deberta.Pretrained, adapter infer.Adapter) infer.Classifier {
	m, err := p.Classifier(t.Context(), adapter)
	require.NoError(t, err)
	t.Cleanup(m.Close)
	return m
}

func load(t *testing.T, name string, precision device.Precision) infer.Classifier {
	return classifierOf(t, open(t, options(t, name, precision)), nil)
}

func loadError(t *testing.T, name string) error {
	p, err := deberta.Open(t.Context(), options(t, name, device.Q8), 0)
	if err == nil {
		_, err = p.Classifier(t.Context(), nil)
	}
	return err
}

// edited returns a copy of the checkpoint's folder with some fields of its configuration replaced.
func (c tiny) edited(t *testing.T, fields string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(c.dir)))
	var config, changes map[string]any
	readJSON(t, filepath.Join(dir, weights.ConfigFile), &config)
	require.NoError(t, json.Unmarshal([]byte("{"+fields+"}"), &changes))
	maps.Copy(config, changes)
	data, err := json.Marshal(config)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, weights.ConfigFile), data, 0o600))
	return dir
}

func classify(t *testing.T, m infer.Classifier, pairs ...pair) []infer.Logits {
	return read(t, m, infer.Reading{Claims: pairs})
}

func read(t *testing.T, m infer.Classifier, readings ...infer.Reading) (logits []infer.Logits) {
	findings, err := m.Read(t.Context(), readings)
	require.NoError(t, err)
	for _, finding := range slices.Concat(findings...) {
		logits = append(logits, finding.Logits)
	}
	return logits
}

func requireLogits(t *testing.T, want, got []infer.Logits, tolerance float64) {
	t.Helper()
	require.Len(t, got, len(want))
	var largest float64
	for i := range want {
		for output := range infer.Outputs {
			largest = max(largest, math.Abs(float64(want[i][output]-got[i][output])))
		}
	}
	t.Logf("largest error %.2g", largest)
	require.True(t, largest <= tolerance, "want %v\ngot  %v", want, got)
}

func TestEachKindMatchesTransformers(t *testing.T) {
	for _, name := range []string{"v3", "two-labels", "v2"} {
		t.Run(name, func(t *testing.T) {
			c := readTiny(t, name)
			m := load(t, c.dir, device.F32)
			requireLogits(t, c.Logits, classify(t, m, c.Pairs...), exact)

			var alone []infer.Logits
			for _, pair := range c.Pairs[:len(c.Pairs)-1] { // The last is too long to have shared a batch.
				m.Forget()
				alone = append(alone, classify(t, m, pair)...)
			}
			requireLogits(t, c.Logits[:len(alone)], alone, exact)

			frozen := freeze(t, trainerOf(t, open(t, options(t, c.dir, device.F32)), nil, 0), infer.Reading{Claims: []pair{{Hypothesis: c.Text}}})
			states, mean := deberta.FloatsOf(frozen.Claims[0]), make([]float32, frozen.Width)
			for i, value := range states {
				mean[i%len(mean)] += value * float32(len(mean)) / float32(len(states))
			}
			require.InDeltaSlice(t, c.Embedding, mean, halved)

			for _, precision := range []device.Precision{device.BF16, device.Q8} {
				requireLogits(t, c.Logits[:8], classify(t, load(t, c.dir, precision), c.Pairs[:8]...), 0.1)
			}
		})
	}
}

func TestPublishedCheckpointsMatchTransformers(t *testing.T) {
	// The logits span about ±5. At q8 they were off by at most 0.24, and rounding differs between processors.
	const q8Tolerance = 0.4
	var published map[string]struct {
		Pairs  []pair
		Logits []infer.Logits
	}
	readJSON(t, "testdata/published.json", &published)
	require.Len(t, published, 2)
	for name, want := range published {
		t.Run(filepath.Base(name), func(t *testing.T) {
			requireLogits(t, want.Logits, classify(t, load(t, name, device.Q8), want.Pairs...), q8Tolerance)
		})
	}
}

func TestOfTwoUnnamedLabelsTheSecondMeansEntailed(t *testing.T) {
	c := readTiny(t, "two-labels")
	named := c.Logits[0]
	other := named[infer.Entailed] - math.Ln2
	want := []infer.Logits{{named[infer.Neutral] + math.Ln2, other, other}}
	for _, labels := range []string{`null`, `{"0": "LABEL_0", "1": "LABEL_1"}`} {
		requireLogits(t, want, classify(t, load(t, c.edited(t, `"id2label": `+labels), device.F32), c.Pairs[0]), exact)
	}
}

func TestALongHypothesisIsCutToHalfThePair(t *testing.T) {
	p := open(t, options(t, readTiny(t, "v2").dir, device.F32))
	m := classifierOf(t, p, nil)
	kept := strings.Repeat("red ", infer.MaxClaimTokens/2)
	require.Equal(t, infer.MaxClaimTokens/2, p.CountTokens(kept))
	logits := classify(t, m, pair{Premise: "blue", Hypothesis: kept}, pair{Premise: "blue", Hypothesis: kept + kept + "no"})
	requireLogits(t, logits[:1], logits[1:], exact)
}

// A program is recompiled after 64 shapes, and must keep its weights.
func TestManyShapesGiveTheSameLogits(t *testing.T) {
	c := readTiny(t, "v2")
	o := options(t, c.dir, device.Q8)
	o.Device.StepTokens = 2048 // Room for all of them in one step.
	m := classifierOf(t, open(t, o), nil)
	before := classify(t, m, c.Pairs[:8]...)
	for length := 16; length <= 14*16; length += 16 {
		for count := 1; count <= 7; count++ {
			var pairs []pair
			for spaces := range count { // They read alike.
				pairs = append(pairs, pair{Premise: strings.Repeat("red ", length-4) + strings.Repeat(" ", spaces)})
			}
			m.Forget()
			logits := classify(t, m, pairs...)
			requireLogits(t, slices.Repeat(logits[:1], len(logits)), logits, exact)
		}
	}
	m.Forget()
	require.Equal(t, before, classify(t, m, c.Pairs[:8]...))
}

func TestWhatWasReadBeforeIsNotReadAgain(t *testing.T) {
	c := readTiny(t, "v3")
	m := load(t, c.dir, device.F32)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel() // Only a call that runs the model notices.
	classify(t, m, c.Pairs[1], c.Pairs[0])
	found, err := m.Read(cancelled, []infer.Reading{{Claims: c.Pairs[:2]}, {Claims: c.Pairs[:1]}})
	require.NoError(t, err)
	requireLogits(t, []infer.Logits{c.Logits[1], c.Logits[0]}, []infer.Logits{found[0][1].Logits, found[1][0].Logits}, exact)
	requireLogits(t, c.Logits[:4], classify(t, m, c.Pairs[:4]...), exact)

	classify(t, m, pair{Premise: "red", Hypothesis: "blue"})
	_, err = m.Read(cancelled, []infer.Reading{{Claims: []pair{{Premise: "redb", Hypothesis: "lue"}}}})
	require.ErrorIs(t, err, context.Canceled)
}

// The CPU computes here what a GPU would: batches of unequal lengths, with rows of padding.
func TestTheGPUsBatchesMatchTransformersOnTheCPU(t *testing.T) {
	for _, name := range []string{"v3", "v2"} {
		c := readTiny(t, name)
		for precision, tolerance := range map[device.Precision]float64{device.F32: exact, device.BF16: 0.15} {
			o := options(t, c.dir, precision)
			o.Device.Layout = device.GPULayout
			m := classifierOf(t, open(t, o), nil)
			requireLogits(t, c.Logits, classify(t, m, c.Pairs...), tolerance)
		}
	}
}

func TestNoPairsAndACancelledContext(t *testing.T) {
	c := readTiny(t, "v2")
	m := load(t, c.dir, device.F32)
	require.Empty(t, classify(t, m))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := m.Read(ctx, []infer.Reading{{Claims: c.Pairs}})
	require.ErrorIs(t, err, context.Canceled)
}

func TestUnusableCheckpointsAreExplained(t *testing.T) {
	c := readTiny(t, "v3")
	for fields, want := range map[string]string{
		`"model_type": "bert"`:                                         `its model_type is "bert"`,
		`"id2label": {"0": "negative", "1": "positive"}`:               `its labels are ["negative" "positive"]`,
		`"id2label": {"0": "LABEL_0", "1": "LABEL_1", "2": "LABEL_2"}`: "one must be entailment",
		`"id2label": {"0": "entailment"}`:                              "needs two or three",
		`"id2label": {"0": "entailment", "1": "not_entailment"}`:       "classifier.weight has shape [3 32]",
		`"num_hidden_layers": 4`:                                       "the weights lack deberta.encoder.layer.3.",
		`"share_att_key": false`:                                       ".attention.self.pos_",
		`"conv_kernel_size": 3`:                                        "the weights lack deberta.encoder.conv.conv.weight",
		`"num_attention_heads": 5`:                                     "do not fit together",
		`"position_biased_input": true`:                                "only relative positions",
		`"vocab_size": 10`:                                             "more tokens than its weights",
		`"hidden_act": "unheard_of"`:                                   "unheard_of",
	} {
		require.ErrorContains(t, loadError(t, c.edited(t, fields)), want, fields)
	}
	for file, want := range map[string]string{"model.safetensors": "only safetensors weights", "tokenizer.json": "tokenizer.json"} {
		dir := c.edited(t, "")
		require.NoError(t, os.Remove(filepath.Join(dir, file)))
		require.ErrorContains(t, loadError(t, dir), want)
	}
}
