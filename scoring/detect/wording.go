package detect

import (
	"regexp"
	"slices"
	"strconv"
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
	// neighbourOverlap is the greatest share of the word's neighbours that one place in the evidence has beside it too.
	neighbourOverlap float64
	// negated is true after a negation in the word's clause. denied and unknown are true where
	// the evidence, at that same place, negates the word or gives it no value.
	negated, denied, unknown bool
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
	w := wording{words: readWords(x.Answer, asked, runs)}
	w.measureOverlap(evidence)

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

// readWords sets an answer's words against the question's terms and the evidence's runs of up to three.
func readWords(answer string, asked, runs text.Set) []word {
	var all []word
	offset := 0
	for number, sentence := range text.Sentences(answer) {
		words := text.Words(sentence)
		if len(words) > 0 && isListNumber(sentence, words[0]) {
			words = words[1:]
		}
		if text.IsPleasantry(sentence) {
			words = nil
		}
		readClock(sentence, words, runs)
		negated := false
		for i, found := range words {
			negated = found.Negation || negated && found.Term != "but"
			found.Start, found.End = found.Start+offset, found.End+offset
			all = append(all, word{
				Word: found, sentence: number, name: found.Capitalised && i > 0 && !found.Function,
				asked: asked[found.Term], given: runs[found.Term], negated: negated,
				newPair: !runs[run(words, i, 2)], newTriple: !runs[run(words, i, 3)],
			})
		}
		offset += len(sentence)
	}
	return all
}

// claimWords picks the words that carry an answer from memory: the first sentence's new names and numbers,
// or where there are none, its other new words.
func claimWords(words []word) []int {
	for _, carries := range []func(*word) bool{
		func(w *word) bool { return w.novel() && (w.name || w.Number) },
		(*word).novel,
	} {
		var picked []int
		for i := range words {
			if carries(&words[i]) && (len(picked) == 0 || words[i].sentence == words[picked[0]].sentence) {
				picked = append(picked, i)
			}
		}
		if len(picked) > 0 {
			return picked
		}
	}
	return nil
}

// clockTime matches the rest of a time of day after its hour.
var clockTime = regexp.MustCompile(`^(?i)(:\d\d)?( ?([ap])\.?m\b)?`)

// readClock lets "5:00 pm" match the evidence's "17:00", or its "5".
func readClock(sentence string, words []text.Word, given text.Set) {
	for i := range words {
		hour, err := strconv.Atoi(words[i].Term)
		if err != nil || hour > 24 {
			continue
		}
		rest := clockTime.FindStringSubmatch(sentence[words[i].End:])
		if afternoon := strconv.Itoa(hour%12 + 12); strings.EqualFold(rest[3], "p") && given[afternoon] {
			words[i].Term = afternoon
		}
		for j := i + 1; j < len(words) && words[j].End <= words[i].End+len(rest[0]); j++ {
			words[j].Function = !words[j].Number || words[j].Term == "0"
		}
	}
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

// measureOverlap sets neighbourOverlap, which is low for a word that the evidence has but says of something else.
func (w *wording) measureOverlap(evidence []text.Word) {
	const (
		inAnswer       = 3
		inEvidence     = 8
		maxOccurrences = 64 // This bounds the cost of common words.
	)
	var terms []string
	var positions []int
	places := map[string][]int{}
	for position, given := range evidence {
		if !given.Function {
			places[given.Term] = append(places[given.Term], len(terms))
			terms, positions = append(terms, given.Term), append(positions, position)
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
		for _, place := range at[:min(len(at), maxOccurrences)] {
			beside := terms[max(0, place-inEvidence):min(len(terms), place+inEvidence+1)]
			found, total := 0.0, 0.0
			for _, neighbour := range meaningful[max(0, i-inAnswer):min(len(meaningful), i+inAnswer+1)] {
				if neighbour.sentence == said.sentence {
					found, total = found+indicator(slices.Contains(beside, neighbour.Term)), total+1
				}
			}
			if found/total > said.neighbourOverlap {
				said.neighbourOverlap = found / total
				said.denied, said.unknown = polarity(evidence, positions[place])
			}
		}
	}
}

// polarity reads "no parking", and a tool's "parking": false or "parking": null.
func polarity(evidence []text.Word, position int) (denied, unknown bool) {
	const reach = 2
	denied = slices.ContainsFunc(evidence[max(0, position-reach):position], func(w text.Word) bool { return w.Negation })
	for _, after := range evidence[position+1 : min(len(evidence), position+1+reach)] {
		switch after.Term {
		case "true":
			return false, false
		case "fals":
			return true, false
		case "null", "none":
			return false, true
		}
	}
	return denied, false
}

func indicator(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
