package deberta_test

import (
	"context"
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

func (c tiny) adapter(t *testing.T) infer.Adapter {
	adapter, err := os.ReadFile(filepath.Join(c.dir, "adapter.f16"))
	require.NoError(t, err)
	return adapter
}

func adapted(t *testing.T, m infer.Classifier, adapter infer.Adapter) infer.Classifier {
	m, err := m.Adapted(adapter)
	require.NoError(t, err)
	return m
}

func examplesOf(t *testing.T, m infer.Classifier, pairs []infer.Pair, allowed [][infer.Classes]bool) []infer.Example {
	frozen, err := m.Freeze(t.Context(), pairs)
	require.NoError(t, err)
	examples := make([]infer.Example, len(pairs))
	for i := range examples {
		examples[i] = infer.Example{Pair: frozen[i], Allowed: allowed[i], Group: uint64(i)}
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
	m, pairs := load(t, c.dir, device.F32), c.Pairs[:len(c.Adapted.Logits)]
	requireLogits(t, c.Adapted.Logits, classify(t, adapted(t, m, c.adapter(t)), pairs...), exact)
	requireLogits(t, c.Logits[:len(pairs)], classify(t, m, pairs...), exact)
}

func TestAnAdapterOfAnotherSizeIsRefused(t *testing.T) {
	_, err := load(t, readTiny(t, "v2").dir, device.F32).Adapted(readTiny(t, "v3").adapter(t))
	require.ErrorContains(t, err, "the adapter has 15920 weights, and testdata/tiny/v2 takes 8752")
}

func TestTheGradientMatchesTorch(t *testing.T) {
	const savedStride = 13 // As in tiny.py.
	c := readTiny(t, "v3")
	m := load(t, c.dir, device.F32)
	examples := examplesOf(t, m, c.Pairs[:len(c.Adapted.Allowed)], c.Adapted.Allowed)
	gradient, loss, err := adapted(t, m, c.adapter(t)).(*deberta.Model).Gradient(t.Context(), examples)
	require.NoError(t, err)
	require.InDelta(t, c.Adapted.Loss, loss, halved)
	require.Len(t, gradient, len(c.Adapted.Gradient))
	for name, saved := range c.Adapted.Gradient {
		want := every(1, saved)
		require.Less(t, floats.Distance(want, every(savedStride, gradient[name]), 2)/floats.Norm(want, 2), 0.005, name)
	}

	// At q8 the gradient passes through the transposed weights.
	quantized, _, err := adapted(t, load(t, c.dir, device.Q8), c.adapter(t)).(*deberta.Model).Gradient(t.Context(), examples)
	require.NoError(t, err)
	for name := range gradient {
		want, got := every(1, gradient[name]), every(1, quantized[name])
		require.Greater(t, floats.Dot(want, got)/floats.Norm(want, 2)/floats.Norm(got, 2), 0.99, name)
		require.InEpsilon(t, floats.Norm(want, 2), floats.Norm(got, 2), 0.1, name)
	}
}

// toyRule returns pairs whose class is given by the hypothesis alone.
func toyRule(seed uint64, count int) (pairs []infer.Pair, allowed [][infer.Classes]bool) {
	random, words := rand.New(rand.NewPCG(seed, 1)), strings.Fields("the a museum shop train opens closes at on nine ten")
	allowed = make([][infer.Classes]bool, count)
	for i := range count {
		premise := make([]string, 3+random.IntN(6))
		for j := range premise {
			premise[j] = words[random.IntN(len(words))]
		}
		class := i % infer.Classes
		pairs = append(pairs, infer.Pair{Premise: strings.Join(premise, " "), Hypothesis: []string{"yes yes", "red red", "no no"}[class]})
		allowed[i][class] = true
	}
	return pairs, allowed
}

func accuracy(logits []infer.Logits, allowed [][infer.Classes]bool) float64 {
	var right float64
	for i, row := range logits {
		if allowed[i][slices.Index(row[:], slices.Max(row[:]))] {
			right++
		}
	}
	return right / float64(len(logits))
}

func TestTuningLearnsAToyRule(t *testing.T) {
	m := load(t, readTiny(t, "v3").dir, device.Q8)
	pairs, allowed := toyRule(1, 256)
	examples := examplesOf(t, m, pairs, allowed)
	var losses []float64
	tuning := infer.Tuning{Epochs: 12, LearningRate: 0.01, Progress: func(step, steps int, loss float64) {
		losses = append(losses, loss)
		require.Len(t, losses, step)
		require.LessOrEqual(t, step, steps)
	}}
	adapter, err := m.Tune(t.Context(), examples, tuning)
	require.NoError(t, err)
	require.Less(t, losses[len(losses)-1], losses[0]/10)

	tuned := adapted(t, m, adapter)
	unseen, answers := toyRule(2, 64)
	require.Less(t, accuracy(classify(t, m, unseen...), answers), 0.6)
	require.Greater(t, accuracy(classify(t, tuned, unseen...), answers), 0.9)

	// Tuning continues from the classifier's adapter, and needs no Progress.
	same, err := tuned.Tune(t.Context(), examples[:8], infer.Tuning{Epochs: 1})
	require.NoError(t, err)
	require.Equal(t, adapter, same)
}

func TestANewAdapterChangesNothing(t *testing.T) {
	c := readTiny(t, "two-labels")
	m := load(t, c.dir, device.F32)
	adapter, err := m.Tune(t.Context(), nil, infer.Tuning{Epochs: 1})
	require.NoError(t, err)
	requireLogits(t, c.Logits[:1], classify(t, adapted(t, m, adapter), c.Pairs[0]), exact)
}

func TestACancelledContextStopsTuning(t *testing.T) {
	m := load(t, readTiny(t, "v2").dir, device.F32)
	pairs, allowed := toyRule(1, 8)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var done int
	tuning := infer.Tuning{Epochs: 1000, LearningRate: 0.01, Progress: func(step, _ int, _ float64) {
		if done = step; step == 2 {
			cancel()
		}
	}}
	_, err := m.Tune(ctx, examplesOf(t, m, pairs, allowed), tuning)
	require.ErrorIs(t, err, context.Canceled)
	require.Equal(t, 2, done)
}
