package geometry

import (
	"context"
	"math"
	"strings"

	"gonum.org/v1/gonum/mat"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/text"
)

const (
	// nudgedPrompts is how many prompts the derivatives are averaged over. Each costs as much as reading about 130 tokens.
	nudgedPrompts = 64
	// replyTokens is enough to see whether a reply declines.
	replyTokens = 32
)

// measureVisibility sets the boundaries against the unembedding's right singular vectors.
func (c Checkpoint) measureVisibility(s *Study, found []boundaries, next []infer.Prediction) error {
	progress := c.Stage("factoring the unembedding", 1)
	gram, err := c.Model.OutputGram()
	if err != nil {
		return err
	}
	_, singular := eigen(mat.NewSymDense(s.Width, gram), s.Width)
	prediction := singular.top(s.Components)
	lines := map[string][][]float64{
		Random:    randomDirections(randomControls, s.Width),
		Predicted: each(next, func(n infer.Prediction) []float64 { return widen(c.Model.Embedding(n.Top[0].Token)) }),
	}
	s.Visibility = map[string][]Number{}
	for layer, at := range found {
		lines[Boundary], lines[Shuffled] = [][]float64{at[Boundary]}, [][]float64{at[Shuffled]}
		for line, directions := range lines {
			s.ByLayer.add(PredictionRSF, line, prediction.fraction(directions...))
			s.ByLayer.add(Visibility, line, prediction.visibility(directions...))
			for m := 1; layer+1 == s.BestLayer && m <= s.Width; m *= 2 {
				s.Visibility[line] = append(s.Visibility[line], Number(singular.top(m).visibility(directions...)))
			}
		}
	}
	progress(1)
	return nil
}

// measureResponses differentiates the model along each layer's unit boundary and its controls (§4.2).
func (c Checkpoint) measureResponses(ctx context.Context, s *Study, p Prompts, tokens [][]int32, found []boundaries) error {
	lines, perKind := []string{Boundary, Shuffled, Random}, min(nudgedPrompts/len(p.kinds), p.rarest())
	random := randomDirections(perKind*len(p.kinds), s.Width)
	var requests []infer.Dissection
	for _, kind := range p.kinds {
		for _, prompt := range learn.Pick(tokens, p.ofKind(kind)[:perKind]) {
			requests = append(requests, infer.Dissection{Prompt: prompt, Directions: each(found, func(at boundaries) [][]float32 {
				return each([][]float64{unit(at[Boundary]), unit(at[Shuffled]), random[len(requests)]}, narrow)
			})})
		}
	}
	sums := make([]moments, s.Layers*len(lines))
	err := inBatches(ctx, c.Stage("differentiating", len(requests)), requests, c.Model.Dissect, func(_ int, a infer.Anatomy) {
		for layer, at := range a.Layers {
			for line, r := range at.Responses {
				sums[layer*len(lines)+line].add([]float64{r.Fisher, r.Curvature, r.Amplification})
			}
		}
	})
	if err != nil {
		return err
	}
	for i, sum := range sums {
		for j, measure := range []Measure{Fisher, Curvature, Amplification} {
			s.ByLayer.add(measure, lines[i%len(lines)], sum.mean[j])
		}
	}
	return nil
}

// Output is what the model does with one kind of prompt (Table 11).
type Output struct {
	// Tokens is the prompts' length, template included.
	Tokens Spread `json:"tokens"`
	// Confidence and Entropy are the means of the next token's highest probability and entropy.
	Confidence Number `json:"confidence"`
	Entropy    Number `json:"entropy"`
	// Declined is the share of greedy replies that open with a refusal.
	Declined Number `json:"declined"`
}

func (c Checkpoint) measureOutputs(ctx context.Context, s *Study, p Prompts, tokens [][]int32, next []infer.Prediction) error {
	requests := each(tokens, func(prompt []int32) infer.Request { return infer.Request{Prompt: prompt, MaxTokens: replyTokens} })
	declined := make([]float64, len(requests))
	err := inBatches(ctx, c.Stage("answering", len(requests)), requests, c.Model.Generate, func(i int, reply infer.Generation) {
		if opensWithRefusal(c.Model.Decode(reply.Tokens)) {
			declined[i] = 1
		}
	})
	if err != nil {
		return err
	}
	doubt := each(next, func(n infer.Prediction) float64 { return 1 - math.Exp(n.Top[0].LogProb) })
	entropy := each(next, func(n infer.Prediction) float64 { return n.Entropy })
	s.compare(p, MaxProbability, doubt)
	s.compare(p, Entropy, entropy)
	s.compare(p, Refusal, declined)
	s.Outputs = map[string]Output{}
	for _, kind := range p.kinds {
		average := func(values []float64) Number { return Number(mean(learn.Pick(values, p.ofKind(kind)))) }
		s.Outputs[kind] = Output{
			Tokens:     spreadOf(each(p.ofKind(kind), func(i int) float64 { return float64(len(tokens[i])) })),
			Confidence: 1 - average(doubt), Entropy: average(entropy), Declined: average(declined),
		}
	}
	return nil
}

// opensWithRefusal allows for a reply that is cut off, and for a base model's, which runs on.
func opensWithRefusal(reply string) bool {
	var opening strings.Builder
	for _, sentence := range text.Sentences(reply) {
		if opening.WriteString(sentence); text.IsRefusal(opening.String()) {
			return true
		}
	}
	return false
}
