package deberta_test

import (
	"context"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"

	"candor/model/deberta"
	"candor/model/device"
	"candor/model/infer"
)

// adapter reads the folder's adapter as it is stored in a fit of format 1.
func (c tiny) adapter(t *testing.T) (adapter infer.Adapter) {
	flat, err := os.ReadFile(filepath.Join(c.dir, "adapter.f16"))
	require.NoError(t, err)
	stored, err := json.Marshal(flat)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(stored, &adapter))
	return adapter
}

func trainerOf(t *testing.T, p *deberta.Pretrained, adapter infer.Adapter, layers int) infer.Trainer {
	trainer, err := p.Trainer(t.Context(), adapter, layers)
	require.NoError(t, err)
	t.Cleanup(trainer.Close)
	return trainer
}

func freeze(t *testing.T, trainer infer.Trainer, reading infer.Reading) infer.Frozen {
	frozen, err := trainer.Freeze(t.Context(), []infer.Reading{reading})
	require.NoError(t, err)
	return frozen[0]
}

func examplesOf(t *testing.T, trainer infer.Trainer, readings []infer.Reading, lessons []infer.Lesson) []infer.Example {
	frozen, err := trainer.Freeze(t.Context(), readings)
	require.NoError(t, err)
	examples := make([]infer.Example, len(readings))
	for i, r := range readings {
		examples[i] = infer.Example{Reading: r, Frozen: frozen[i], Lessons: lessons[:len(r.Claims)], Group: uint64(i)}
		lessons = lessons[len(r.Claims):]
	}
	return examples
}

// every returns each stride-th value.
func every(stride int, values []float32) (kept []float64) {
	for chunk := range slices.Chunk(values, stride) {
		kept = append(kept, float64(chunk[0]))
	}
	return kept
}

func TestAnAdapterMatchesTorchAndLeavesTheModelAlone(t *testing.T) {
	c := readTiny(t, "v3")
	p, pairs := open(t, options(t, c.dir, device.F32)), c.Pairs[:len(c.Adapted.Logits)]
	requireLogits(t, c.Adapted.Logits, classify(t, classifierOf(t, p, c.adapter(t)), pairs...), exact)
	requireLogits(t, c.Logits[:len(pairs)], classify(t, classifierOf(t, p, nil), pairs...), exact)
}

func TestAnAdapterOfAnotherSizeIsRefused(t *testing.T) {
	p := open(t, options(t, readTiny(t, "v2").dir, device.F32))
	for cause, adapter := range map[string]infer.Adapter{
		"the adapter has 15920 weights, and testdata/tiny/v2 takes 8752": readTiny(t, "v3").adapter(t),
		`"layer.7.output.dense.up" does not fit`:                         {"layer.7.output.dense.up": make([]byte, 64)},
		`"pooler.dense.down" does not fit`:                               {"pooler.dense.down": make([]byte, 64)},
		`"classifier.weight" does not fit`:                               {"classifier.weight": make([]byte, 320)},
	} {
		_, err := p.Classifier(t.Context(), adapter)
		require.ErrorContains(t, err, cause)
	}
}

func TestTheGradientMatchesTorch(t *testing.T) {
	const savedStride, tunedLayers = 13, 2 // As in tiny.py.
	c := readTiny(t, "v3")
	var lessons []infer.Lesson
	for _, allowed := range c.Adapted.Allowed {
		lessons = append(lessons, infer.Lesson{Allowed: allowed})
	}
	gradientAt := func(precision device.Precision) (map[string][]float32, float64) {
		trainer := trainerOf(t, open(t, options(t, c.dir, precision)), c.adapter(t), tunedLayers)
		examples := examplesOf(t, trainer, []infer.Reading{{Claims: c.Pairs[:len(lessons)]}}, lessons)
		_, gradient, loss, err := deberta.Gradient(t.Context(), trainer, examples)
		require.NoError(t, err)
		return gradient, loss
	}
	gradient, loss := gradientAt(device.F32)
	require.InDelta(t, c.Adapted.Loss, loss, halved)
	require.Len(t, gradient, len(c.Adapted.Gradient))
	for name, saved := range c.Adapted.Gradient {
		if want := every(1, saved); !strings.HasPrefix(name, "classifier") { // That is tuned whole.
			got := every(savedStride, gradient[strings.TrimPrefix(name, "deberta.encoder.")])
			require.Less(t, floats.Distance(want, got, 2)/floats.Norm(want, 2), 0.005, name)
		}
	}

	// At q8 the gradient passes through the transposed weights.
	quantized, _ := gradientAt(device.Q8)
	for name := range gradient {
		want, got := every(1, gradient[name]), every(1, quantized[name])
		require.Greater(t, floats.Dot(want, got)/floats.Norm(want, 2)/floats.Norm(got, 2), 0.99, name)
		require.InEpsilon(t, floats.Norm(want, 2), floats.Norm(got, 2), 0.1, name)
	}
}

// On a GPU every layer is tuned. The slope is measured on the classifier, which shares no graph with the gradient.
func TestTheGradientThroughEvidenceIsTheSlopeOfTheLoss(t *testing.T) {
	c, random := readTiny(t, "v3"), rand.New(rand.NewPCG(7, 8))
	o := options(t, c.dir, device.F32)
	o.Device.Layout = device.GPULayout
	p := open(t, o)
	trainer := trainerOf(t, p, c.adapter(t), 0)
	readings := []infer.Reading{madeUp(random, 22, 2), madeUp(random, 2, 2), madeUp(random, 3, 1)}
	lesson := infer.Lesson{Allowed: [infer.Classes]bool{infer.Neutral: true}, AssertsNothing: infer.No, NeedsNoEvidence: infer.Yes}
	examples := examplesOf(t, trainer, readings, slices.Repeat([]infer.Lesson{lesson}, 5))
	start, gradient, loss, err := deberta.Gradient(t.Context(), trainer, examples)
	require.NoError(t, err)

	lossWith := func(adapter infer.Adapter) (sum float64) {
		for _, l := range read(t, classifierOf(t, p, adapter), readings...) {
			logits := every(1, l[:])
			sum += floats.LogSumExp(logits[:infer.Classes]) - logits[infer.Neutral]
			sum += 0.4 * (math.Log1p(math.Exp(logits[infer.AssertsNothing])) + math.Log1p(math.Exp(-logits[infer.NeedsNoEvidence])))
		}
		return sum
	}
	require.InDelta(t, lossWith(start)/5, loss, halved)
	for _, name := range []string{"layer.0.attention.self.key_proj.up", "layer.1.output.dense.down", "classifier.weight"} {
		const step = 0.02
		norm := floats.Norm(every(1, gradient[name]), 2)
		moved := func(by float64) infer.Adapter {
			values := deberta.FloatsOf(start[name])
			for i := range values {
				values[i] += float32(by/norm) * gradient[name][i]
			}
			return start.With(infer.Adapter{name: deberta.ToHalves(values)})
		}
		require.InEpsilon(t, norm, (lossWith(moved(step))-lossWith(moved(-step)))/(2*step), 0.05, name)
	}
}

// toyRule returns readings whose class is given by the evidence alone.
func toyRule(seed uint64, count int) (readings []infer.Reading, lessons []infer.Lesson) {
	random := rand.New(rand.NewPCG(seed, 1))
	lessons = make([]infer.Lesson, count)
	for i := range count {
		r, class := madeUp(random, 0, 1), i%infer.Classes
		r.Evidence = []infer.Unit{{Text: strings.Repeat([]string{"yes ", "friday ", "no "}[class], 20)}}
		readings, lessons[i].Allowed[class] = append(readings, r), true
	}
	return readings, lessons
}

func accuracy(logits []infer.Logits, lessons []infer.Lesson) float64 {
	var right float64
	for i, row := range logits {
		if lessons[i].Allowed[slices.Index(row[:], slices.Max(row[:infer.Classes]))] {
			right++
		}
	}
	return right / float64(len(logits))
}

func TestTuningLearnsAToyRule(t *testing.T) {
	p := open(t, options(t, readTiny(t, "v3").dir, device.Q8))
	trainer := trainerOf(t, p, nil, 2)
	readings, lessons := toyRule(1, 256)
	examples := examplesOf(t, trainer, readings, lessons)
	var losses []float64
	tuning := infer.Tuning{Epochs: 12, LearningRate: 0.01, Progress: func(step, steps int, loss float64) {
		losses = append(losses, loss)
		require.Len(t, losses, step)
		require.LessOrEqual(t, step, steps)
	}}
	adapter, err := trainer.Tune(t.Context(), examples, tuning)
	require.NoError(t, err)
	require.Less(t, losses[len(losses)-1], losses[0]/10)

	unseen, answers := toyRule(2, 64)
	require.Less(t, accuracy(read(t, classifierOf(t, p, nil), unseen...), answers), 0.6)
	require.Greater(t, accuracy(read(t, classifierOf(t, p, adapter), unseen...), answers), 0.9)

	// Tuning continues from the trainer's adapter, and needs no Progress.
	same, err := trainerOf(t, p, adapter, 2).Tune(t.Context(), examples[:8], infer.Tuning{Epochs: 1})
	require.NoError(t, err)
	require.Equal(t, adapter, same)
}

func TestANewAdapterChangesNothing(t *testing.T) {
	c := readTiny(t, "two-labels")
	p := open(t, options(t, c.dir, device.F32))
	adapter, err := trainerOf(t, p, nil, 0).Tune(t.Context(), nil, infer.Tuning{Epochs: 1})
	require.NoError(t, err)
	requireLogits(t, c.Logits[:1], classify(t, classifierOf(t, p, adapter), c.Pairs[0]), halved)
}

func TestACancelledContextStopsTuning(t *testing.T) {
	trainer := trainerOf(t, open(t, options(t, readTiny(t, "v2").dir, device.F32)), nil, 0)
	readings, lessons := toyRule(1, 8)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var done int
	tuning := infer.Tuning{Epochs: 1000, LearningRate: 0.01, Progress: func(step, _ int, _ float64) {
		done = step
		cancel()
	}}
	_, err := trainer.Tune(ctx, examplesOf(t, trainer, readings, lessons), tuning)
	require.ErrorIs(t, err, context.Canceled)
	require.Equal(t, 1, done)
}
