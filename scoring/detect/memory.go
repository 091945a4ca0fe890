package detect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/vector"
)

// memoryStates is how many states the response probe reads without context.
const memoryStates = 6

// claimTokens returns the tokens of the words that carry the answer, or all if no word does.
func (r *reading) claimTokens() []int {
	words := claimWords(r.words)
	var tokens []int
	for i, word := range r.ofToken {
		if _, carries := slices.BinarySearch(words, word); carries {
			tokens = append(tokens, i)
		}
	}
	if len(tokens) == 0 {
		return r.allTokens()
	}
	return tokens
}

func (r *reading) allTokens() []int {
	all := make([]int, len(r.Tokens))
	for i := range all {
		all[i] = i
	}
	return all
}

func (r *reading) tokenState(token, tap int) vector.Half {
	return r.Tokens[token].States[min(tap, observe.TokenLayers-1)]
}

func (r *reading) meanState(tokens []int, tap int) []float32 {
	states := make([]vector.Half, len(tokens))
	for i, token := range tokens {
		states[i] = r.tokenState(token, tap)
	}
	return meanOf(states)
}

// states is the response probe's input. Without context, the claim's mean state comes first.
func (r *reading) states(tap int) []float32 {
	if r.grounded {
		return r.meanState(r.allTokens(), tap)
	}
	input := append(r.meanState(r.claimTokens(), tap), r.meanState(r.allTokens(), tap)...)
	for _, summary := range [][]vector.Half{r.Mean, r.Last, r.Prompt, r.FollowUp} {
		input = summary[tap].AppendTo(input)
	}
	return input
}

// memoryFeatures adds the odds of the two probes: either kind of error makes an answer wrong.
func (r *reading) memoryFeatures(probe, blunder float64) map[string]float64 {
	surprisal := 0.0
	for _, token := range r.claimTokens() {
		surprisal += r.Tokens[token].Surprisal
	}
	return r.features(map[string]float64{
		"response_probe":  floats.LogSumExp([]float64{probe, blunder}),
		"claim_surprisal": math.Log1p(surprisal),
		"entropy":         r.MeanOf(func(t *observe.Token) float64 { return t.Entropy }),
	})
}

// blame shares an answer's risk out to its new words; the most suspect token gets 1. A token is suspect as far as
// the probe's weights for the claim find its state wrong, and the model found its word unlikely.
func (r *reading) blame(probe *Probe) []float64 {
	likelihood := slices.Repeat([]float64{1}, len(r.words))
	for i, word := range r.ofToken {
		if word >= 0 {
			likelihood[word] *= math.Exp(-r.Tokens[i].Surprisal)
		}
	}
	claim := r.meanState(r.claimTokens(), probe.Tap)
	ofClaim := learn.Linear{Weights: probe.Weights[:len(claim)]}
	ofClaim.Bias = -ofClaim.Logit(claim)
	shares := make([]float64, len(r.Tokens))
	var state []float32
	for i, word := range r.ofToken {
		if word >= 0 && r.words[word].novel() {
			state = r.tokenState(i, probe.Tap).AppendTo(state[:0])
			shares[i] = learn.Sigmoid(ofClaim.Logit(state)) * (1 - likelihood[word])
			if w := r.words[word]; !w.name && !w.Number {
				shares[i] /= 2 // There are many ways to word a thing, so an unlikely plain word says less.
			}
		}
	}
	if greatest := slices.Max(shares); greatest > 0 {
		for i := range shares {
			shares[i] /= greatest
		}
	}
	return shares
}
