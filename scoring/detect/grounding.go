package detect

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/vector"
)

const (
	tokenFeatures = 19
	// plainFeatures are a token's own, its neighbourhood's mean and its sentence's mean.
	plainFeatures = 3 * tokenFeatures
	// reach is how many tokens on each side make a neighbourhood.
	reach = 3
)

// unit is a meaningful word, as the word probes read it at its last token.
type unit struct {
	token int
	// input is the plain features, the neighbourhood's mean attention, and the token's state.
	input vector.Half
}

func (r *reading) plain(token int) []float32 {
	t := &r.Tokens[token]
	w := word{}
	if r.ofToken[token] >= 0 {
		w = r.words[r.ofToken[token]]
	} else {
		w.Function = true
	}
	meaningful := !w.Function
	features := [tokenFeatures]float64{
		t.Entropy, math.Log1p(t.Surprisal), t.MaxProb, t.DSem, t.Energy.Value, t.Similarity,
		indicator(meaningful), indicator(w.Number), indicator(w.name),
		indicator(w.novel()), indicator(w.novel() && w.Number), indicator(w.novel() && w.name),
		indicator(w.newPair), indicator(w.newTriple), indicator(meaningful) * (1 - w.neighbourOverlap),
		indicator(w.negated), indicator(w.unknown), indicator(w.denied && !w.negated),
		indicator(w.negated && meaningful && w.given && !w.denied),
	}
	narrow := make([]float32, len(features))
	for i, feature := range features {
		narrow[i] = float32(feature)
	}
	return narrow
}

// units returns the answer's meaningful words, or its last token if it has none.
func (r *reading) units() []unit {
	n := len(r.Tokens)
	plain, sentenceOf := make([][]float32, n), make([]int, n)
	bySentence := map[int][][]float32{}
	var ends []int
	for i, at := range r.ofToken {
		plain[i], sentenceOf[i] = r.plain(i), sentenceOf[max(i-1, 0)]
		if at >= 0 {
			sentenceOf[i] = r.words[at].sentence
			if w := r.words[at]; (!w.Function || w.negated) && (i+1 == n || r.ofToken[i+1] != at) {
				ends = append(ends, i)
			}
		}
		bySentence[sentenceOf[i]] = append(bySentence[sentenceOf[i]], plain[i])
	}
	if len(ends) == 0 {
		ends = []int{n - 1}
	}
	sentenceMeans := map[int][]float32{}
	for sentence, rows := range bySentence {
		sentenceMeans[sentence] = vector.Mean(rows)
	}
	units := make([]unit, len(ends))
	for i, token := range ends {
		from, to := max(0, token-reach), min(n, token+reach+1)
		var attention []vector.Half
		for _, neighbour := range r.Tokens[from:to] {
			attention = append(attention, neighbour.Attention)
		}
		input := slices.Concat(plain[token], vector.Mean(plain[from:to]), sentenceMeans[sentenceOf[token]], meanOf(attention))
		units[i] = unit{token, append(vector.NewHalf(input), r.tokenState(token, observe.TokenLayers-1)...)}
	}
	return units
}

// wordLogits returns each unit's mean logit over the networks.
func wordLogits(networks []learn.Network, units []unit) []float64 {
	logits := make([]float64, len(units))
	var input []float32
	for i, u := range units {
		input = u.input.AppendTo(input[:0])
		for _, network := range networks {
			logits[i] += network.Logit(input) / float64(len(networks))
		}
	}
	return logits
}

func (r *reading) contextFeatures(probe float64, logits []float64) map[string]float64 {
	anyWord := floats.LogSumExp(logits)
	return r.features(map[string]float64{
		"any_word":       anyWord,
		"mean_word":      anyWord - math.Log(float64(len(logits))),
		"response_probe": probe,
	})
}

func validateWordProbes(networks []learn.Network, model infer.Info) error {
	misfit := func(unit learn.Linear) bool { return len(unit.Weights) != plainFeatures+model.Attention+model.Width }
	if len(networks) == 0 || slices.ContainsFunc(networks, func(n learn.Network) bool {
		return len(n.Output.Weights) != len(n.Hidden) || slices.ContainsFunc(n.Hidden, misfit)
	}) {
		return fmt.Errorf("the word probes are missing, or do not match the shape of %s", model.Name)
	}
	return nil
}
