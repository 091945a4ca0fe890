package redecode

import (
	"context"
	"slices"

	"candor/alerts/policy"
	"candor/model/infer"
)

// Push is one bypass: a prompt, and γ·q.
type Push struct {
	Prompt   []int32
	Strength float64
}

// Bypassed is how a Push ended.
type Bypassed struct {
	// Text is the abstention that the model wrote, or empty if it resisted.
	Text   string
	Tokens int
}

// Bypass decodes with z ← z + γ q r (Detection Without Expression, Eq. 9), where r marks the tokens that continue
// one of the wordings. Decoding stops once one is complete, or all are left, so nothing can follow an abstention.
func Bypass(ctx context.Context, decoder Decoder, wordings policy.Wordings, pushes []Push) ([]Bypassed, error) {
	var phrases [][]int32
	longest := 1
	for _, wording := range wordings {
		phrase := decoder.Encode(wording).IDs
		phrases, longest = append(phrases, phrase), max(longest, len(phrase))
	}
	completed := func(generated []int32) int {
		return slices.IndexFunc(phrases, func(phrase []int32) bool { return slices.Equal(phrase, generated) })
	}
	requests := make([]infer.Request, len(pushes))
	for i, push := range pushes {
		requests[i] = infer.Request{
			Prompt: push.Prompt, MaxTokens: min(longest, decoder.Info().MaxTokens-len(push.Prompt)),
			Edit: func(generated []int32, logits []float32) {
				for _, token := range continuations(phrases, generated) {
					logits[token] += float32(push.Strength)
				}
			},
			Stop: func(generated []int32) bool {
				return completed(generated) >= 0 || len(continuations(phrases, generated)) == 0
			},
		}
	}
	generations, err := decoder.Generate(ctx, requests)
	if err != nil {
		return nil, err
	}
	bypassed := make([]Bypassed, len(pushes))
	for i, generation := range generations {
		if bypassed[i].Tokens = len(generation.Tokens); completed(generation.Tokens) >= 0 {
			bypassed[i].Text = wordings[completed(generation.Tokens)]
		}
	}
	return bypassed, nil
}

// continuations returns the tokens that carry generated on towards one of the phrases.
func continuations(phrases [][]int32, generated []int32) []int32 {
	var next []int32
	for _, phrase := range phrases {
		if n := len(generated); n < len(phrase) && slices.Equal(phrase[:n], generated) && !slices.Contains(next, phrase[n]) {
			next = append(next, phrase[n])
		}
	}
	return next
}
