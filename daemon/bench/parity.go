package bench

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"candor/model/decoder"
	"candor/model/infer"
)

// ParityLayers is the depth that a shape is cut to for comparison, so that the CPU can hold it in float32.
const ParityLayers = 8

// tolerance is several times what bf16 and q8 round off on the CPU. Wrong arithmetic gives errors near 1.
const tolerance = 0.1

// Difference is how far one kind of output lies from the reference's, relative to the reference's size.
type Difference struct {
	Output string  `json:"output"`
	Error  float64 `json:"error"`
}

// Compare runs the same replays and edited decodes on both models. If they disagree, it returns an error with the differences.
func Compare(ctx context.Context, tested, reference *decoder.Model) ([]Difference, error) {
	got, err := outputs(ctx, tested)
	if err != nil {
		return nil, err
	}
	want, err := outputs(ctx, reference)
	if err != nil {
		return nil, err
	}
	differences, err := compare(got, want, "states", "cosines to the evidence", "attention", "log probabilities", "entropy", "decoded logits")
	if err != nil {
		err = fmt.Errorf("%s on %s: %w", tested.Info().Name, tested.Info().Backend, err)
	}
	return differences, err
}

// CompareCheckers is Compare for two entailment models. It does not cover tuning.
func CompareCheckers(ctx context.Context, tested, reference infer.Classifier) ([]Difference, error) {
	got, err := checkerOutputs(ctx, tested)
	if err != nil {
		return nil, err
	}
	want, err := checkerOutputs(ctx, reference)
	if err != nil {
		return nil, err
	}
	return compare(got, want, "logits", "attention")
}

func compare(got, want map[string][]float32, names ...string) (differences []Difference, err error) {
	for _, output := range names {
		var off, size float64
		for i, value := range want[output][:min(len(got[output]), len(want[output]))] {
			off, size = off+math.Pow(float64(got[output][i]-value), 2), size+math.Pow(float64(value), 2)
		}
		d := Difference{output, math.Sqrt(off / size)}
		if differences = append(differences, d); !(d.Error <= tolerance) {
			err = fmt.Errorf("the %s are off by %.3f, and %v is allowed", output, d.Error, tolerance)
		}
	}
	return differences, err
}

// checkerOutputs exercises packed claims, several blocks, hidden units, and a pair so long that far positions share an embedding.
func checkerOutputs(ctx context.Context, m infer.Classifier) (map[string][]float32, error) {
	readings := []infer.Reading{timetable(1, 2, 2), timetable(2, 50, 3), timetable(3, 0, 2)}
	readings[1].Claims[1].Hidden = []int{1, 2}
	readings[2].Claims[0].Premise = strings.Repeat("The train leaves on Monday at noon. ", 25)
	findings, err := m.Read(ctx, readings)
	all := map[string][]float32{}
	for _, finding := range slices.Concat(findings...) {
		all["logits"], all["attention"] = append(all["logits"], finding.Logits[:]...), append(all["attention"], finding.Attention...)
	}
	return all, err
}

// outputs exercises sequences of unequal length, a shared prefix, evidence, steering and a contrast.
func outputs(ctx context.Context, m *decoder.Model) (map[string][]float32, error) {
	random, all := newNoise(m), map[string][]float32{}
	shared := random.tokens(40)
	var sequences []infer.Sequence
	for _, length := range []int{9, 30, 300} {
		sequences = append(sequences, infer.Sequence{
			Tokens: slices.Concat(shared, random.tokens(length)), From: 40 + length - 8, Evidence: infer.Range{Start: 3, End: 30}, Bandwidth: 0.3,
		})
	}
	traces, err := m.Replay(ctx, sequences)
	if err != nil {
		return nil, err
	}
	add := func(output string, values ...float32) { all[output] = append(all[output], values...) }
	level := math.Log(float64(m.Info().Vocabulary)) // With made-up weights, all predictions lie near a uniform one.
	for _, trace := range traces {
		for _, token := range trace.Likeness.Tokens {
			add("cosines to the evidence", token.Cosine)
		}
		for _, step := range trace.Steps[:len(trace.Steps)-1] {
			add("states", slices.Concat(step.States...)...)
			add("attention", step.Attention...)
			add("log probabilities", float32(step.Next.Actual.LogProb+level), float32(step.Next.Top[0].LogProb+level))
			add("entropy", float32(step.Next.Entropy-level))
		}
	}
	steer := &infer.Steering{Tap: m.Info().Middle, Shift: traces[0].Steps[0].States[m.Info().Middle]}
	requests := []infer.Request{
		{Prompt: shared}, {Prompt: shared, Steer: steer}, {Prompt: shared[:20], Contrast: shared[:9], ContrastGain: 1},
	}
	logits := make([][]float32, len(requests))
	for i := range requests {
		requests[i].MaxTokens, requests[i].Edit = 4, func(generated []int32, next []float32) {
			if i == 2 { // Which tokens a contrast rules out turns on rounding.
				logits[i] = append(logits[i], slices.Max(next))
			} else {
				logits[i] = append(logits[i], next...)
			}
			next[len(generated)] = math.MaxFloat32 // Both models must continue alike.
		}
	}
	_, err = m.Generate(ctx, requests)
	add("decoded logits", slices.Concat(logits...)...)
	return all, err
}
