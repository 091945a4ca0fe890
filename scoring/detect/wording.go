package detect

import (
	"slices"
	"strings"

	"candor/scoring/exchange"
	"candor/scoring/observe"
	"candor/scoring/text"
)

// word is a word of the answer, set against the question and the evidence.
type word struct {
	text.Word
	sentence int
	// name is true for a capital that doesn't just open a sentence.
	name bool
	// asked and given say whether the question and the evidence hold the word.
	asked, given bool
	// newPair and newTriple say that the evidence lacks the word together with the one or two before it.
	newPair, newTriple bool
	// company is the greatest share of the word's neighbours that one place in the evidence has beside it too.
	company float64
}

// novel reports whether the answer brings a meaningful word of its own.
func (w *word) novel() bool { return !w.Function && !w.asked && !w.given }

// wording is an answer's words, with the word that each token begins in or -1.
type wording struct {
	words   []word
	ofToken []int
}

func readWording(x *exchange.Exchange, tokens []observe.Token) wording {
	asked := text.SetOf(text.Terms(x.Question))
	evidence := text.Words(strings.Join(x.Evidence, "\n"))
	runs := text.Set{}
	for i := range evidence {
		for length := 1; length <= 3; length++ {
			runs[run(evidence, i, length)] = true
		}
	}
	var w wording
	offset := 0
	for number, sentence := range text.Sentences(x.Answer) {
		words := text.Words(sentence)
		if len(words) > 0 && isListNumber(sentence, words[0]) {
			words = words[1:]
		}
		for i, found := range words {
			found.Start, found.End = found.Start+offset, found.End+offset
			w.words = append(w.words, word{
				Word: found, sentence: number, name: found.Capitalised && i > 0 && !found.Function,
				asked: asked[found.Term], given: runs[found.Term],
				newPair: !runs[run(words, i, 2)], newTriple: !runs[run(words, i, 3)],
			})
		}
		offset += len(sentence)
	}
	w.findCompany(evidence)

	next := 0
	for _, token := range tokens {
		for next < len(w.words) && w.words[next].End <= token.Start {
			next++
		}
		if next < len(w.words) && w.words[next].Start < token.End {
			w.ofToken = append(w.ofToken, next)
		} else {
			w.ofToken = append(w.ofToken, -1)
		}
	}
	return w
}

// isListNumber recognises the "1." of a list, which claims nothing.
func isListNumber(sentence string, first text.Word) bool {
	rest := sentence[first.End:]
	return first.Number && first.End-first.Start <= 2 && strings.TrimSpace(sentence[:first.Start]) == "" &&
		(strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") "))
}

// run joins the terms of up to length words that end at last.
func run(words []text.Word, last, length int) string {
	joined := words[last].Term
	for _, before := range slices.Backward(words[max(0, last-length+1):last]) {
		joined = before.Term + " " + joined
	}
	return joined
}

// findCompany catches a word that the evidence has, but says of something else.
func (w *wording) findCompany(evidence []text.Word) {
	const (
		inAnswer   = 3
		inEvidence = 8
		mostPlaces = 64 // A word as common as that keeps every company.
	)
	var terms []string
	places := map[string][]int{}
	for _, given := range evidence {
		if !given.Function {
			places[given.Term] = append(places[given.Term], len(terms))
			terms = append(terms, given.Term)
		}
	}
	var meaningful []*word
	for i := range w.words {
		if !w.words[i].Function {
			meaningful = append(meaningful, &w.words[i])
		}
	}
	for i, said := range meaningful {
		at := places[said.Term]
		for _, place := range at[:min(len(at), mostPlaces)] {
			beside := terms[max(0, place-inEvidence):min(len(terms), place+inEvidence+1)]
			found, total := 0.0, 0.0
			for _, neighbour := range meaningful[max(0, i-inAnswer):min(len(meaningful), i+inAnswer+1)] {
				if neighbour.sentence == said.sentence {
					found, total = found+indicator(slices.Contains(beside, neighbour.Term)), total+1
				}
			}
			said.company = max(said.company, found/total)
		}
	}
}

func indicator(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
