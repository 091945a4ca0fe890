package redecode

import (
	"context"
	"slices"

	"candor/model/infer"
)

// Push is one bypass: a prompt, the abstentions to push towards, and γ·q.
type Push struct {
	Prompt   []int32
	Wordings []string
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
func Bypass(ctx context.Context, decoder Decoder, pushes []Push) ([]Bypassed, error) {
	requests, phrases := make([]infer.Request, len(pushes)), make([][][]int32, len(pushes))
	completed := func(push int, generated []int32) int {
		return slices.IndexFunc(phrases[push], func(phrase []int32) bool { return slices.Equal(phrase, generated) })
	}
	for i, push := range pushes {
		longest := 1
		for _, wording := range push.Wordings {
			phrase := decoder.Encode(wording).IDs
			phrases[i], longest = append(phrases[i], phrase), max(longest, len(phrase))
		}
		requests[i] = infer.Request{
			Prompt: push.Prompt, MaxTokens: min(longest, decoder.Info().MaxTokens-len(push.Prompt)),
			Edit: func(generated []int32, logits []float32) {
				for _, token := range continuations(phrases[i], generated) {
					logits[token] += float32(push.Strength)
				}
			},
			Stop: func(generated []int32) bool {
				return completed(i, generated) >= 0 || len(continuations(phrases[i], generated)) == 0
			},
		}
	}
	generations, err := decoder.Generate(ctx, requests)
	if err != nil {
		return nil, err
	}
	bypassed := make([]Bypassed, len(pushes))
	for i, generation := range generations {
		bypassed[i].Tokens = len(generation.Tokens)
		if at := completed(i, generation.Tokens); at >= 0 {
			bypassed[i].Text = pushes[i].Wordings[at]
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
