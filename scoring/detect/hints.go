package detect

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/scoring/exchange"
	"candor/scoring/text"
)

// Hint is evidence on an answer that an event may bring along. Higher is riskier.
type Hint struct {
	Name string
	// Read returns the hint's value, if the exchange has it.
	Read func(x *exchange.Exchange) (value float64, ok bool)
}

// Hints are in order of preference.
var Hints = []*Hint{SamplesHint, LogProbsHint, BriefHint}

// SamplesHint is the answer's disagreement with other samples of it. One that contradicts it agrees in nothing.
var SamplesHint = &Hint{"samples", func(x *exchange.Exchange) (float64, bool) {
	if len(x.Samples) == 0 {
		return 0, false
	}
	agreement := 0.0
	for i := range x.Samples {
		if i >= len(x.Contradicting) || !x.Contradicting[i] {
			agreement += Agreement(x.Question, x.Answer, x.Samples[i:i+1])
		}
	}
	return 1 - agreement/float64(len(x.Samples)), true
}}

// LogProbsHint is the generator's own surprise at its least likely tokens.
var LogProbsHint = &Hint{"logprobs", func(x *exchange.Exchange) (float64, bool) {
	const tokens, unlikeliest = 3, -20 // OpenAI reports −9999 for a very unlikely token.
	if len(x.LogProbs) == 0 {
		return 0, false
	}
	least := slices.Sorted(slices.Values(x.LogProbs))[:min(tokens, len(x.LogProbs))]
	return math.Log1p(-max(floats.Sum(least)/float64(len(least)), unlikeliest)), true
}}

// BriefHint has no value. It gives a sentence or two with context a calibration apart from long answers,
// whose good ones score differently: one threshold for both would not keep its rate on each.
var BriefHint = &Hint{"brief", func(x *exchange.Exchange) (float64, bool) {
	const briefBytes = 200
	return 0, len(x.Evidence) > 0 && len(x.Answer) < briefBytes
}}

// Agreement is how far other answers to a question make the same claim, from 0 to 1.
func Agreement(question, answer string, others []string) float64 {
	asked := text.SetOf(text.Terms(question))
	ours, ourTerms := claim(asked, answer), text.SetOf(text.Terms(answer))
	sum := 0.0
	for _, other := range others {
		theirs := claim(asked, other)
		if len(ours)+len(theirs) == 0 {
			sum++
		}
		// Either may say more than the other, so it is enough that one's claim is found in the other.
		sum += max(text.SetOf(text.Terms(other)).Share(ours), ourTerms.Share(theirs))
	}
	return sum / float64(len(others))
}

// claim returns the terms of the words that carry an answer.
func claim(asked text.Set, answer string) []string {
	words := readWords(answer, asked, nil)
	var terms []string
	for _, i := range claimWords(words) {
		terms = append(terms, words[i].Term)
	}
	return terms
}
