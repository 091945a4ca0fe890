package text

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrases returns the terms of s and each pair of neighbouring terms.
func phrases(s string) []string {
	terms := Terms(s)
	for i := range max(len(terms)-1, 0) {
		terms = append(terms, terms[i]+" "+terms[i+1])
	}
	return terms
}

// Related drops the passages that have nothing to do with an exchange, so that padding can't move its score.
// A passage stays if it is nearly as dense in the exchange's words as the best one, or if it alone holds a phrase of the answer.
func Related(passages []string, question, answer string) []string {
	const nearlyAsDense = 0.3
	if len(passages) < 2 {
		return passages
	}
	claimed := SetOf(phrases(answer))
	wanted := SetOf(phrases(question + "\n" + answer))
	shared := make([]Set, len(passages))
	density := make([]float64, len(passages))
	for i, passage := range passages {
		all := phrases(passage)
		length := len(all)
		shared[i] = SetOf(slices.DeleteFunc(all, func(phrase string) bool { return !wanted[phrase] }))
		density[i] = float64(len(shared[i])) / math.Sqrt(float64(length)+40)
	}
	bar := nearlyAsDense * slices.Max(density)
	for i := range passages {
		if density[i] >= bar {
			for phrase := range shared[i] {
				delete(claimed, phrase)
			}
		}
	}
	var related []string
	for i, passage := range passages {
		keep := density[i] >= bar
		for phrase := range shared[i] {
			keep = keep || claimed[phrase] && strings.Contains(phrase, " ")
		}
		if keep {
			related = append(related, passage)
		}
	}
	return related
}

// Chunks cuts s into parts of at most size bytes, between sentences where it can. Together they are s.
func Chunks(s string, size int) []string {
	var chunks []string
	start, end := 0, 0
	for _, sentence := range Sentences(s) {
		if end > start && end+len(sentence)-start > size {
			chunks, start = append(chunks, s[start:end]), end
		}
		for end += len(sentence); end-start > size; {
			cut := start + size
			for cut > start+1 && !utf8.RuneStart(s[cut]) {
				cut--
			}
			if space := strings.LastIndexByte(s[start:cut], ' '); space > 0 {
				cut = start + space
			}
			chunks, start = append(chunks, s[start:cut]), cut
		}
	}
	if end > start {
		chunks = append(chunks, s[start:end])
	}
	return chunks
}

// chunkBytes is the size of the passages that an Index retrieves.
const chunkBytes = 600

// Index finds the passages of some documents that best cover a text.
type Index struct {
	passages []string
	holders  map[string][]int
}

// NewIndex indexes the documents' paragraphs, cutting up the long ones.
func NewIndex(documents []string) *Index {
	index := &Index{holders: map[string][]int{}}
	for _, paragraph := range Paragraphs(documents...) {
		for _, passage := range Chunks(paragraph, chunkBytes) {
			index.Add(strings.TrimSpace(passage))
		}
	}
	return index
}

// Add indexes a passage as it is.
func (x *Index) Add(passage string) {
	for phrase := range SetOf(phrases(spaceIdeographs(passage))) {
		x.holders[phrase] = append(x.holders[phrase], len(x.passages))
	}
	x.passages = append(x.passages, passage)
}

// spaceIdeographs makes a word of each Chinese or Japanese character, since those scripts mark no words.
func spaceIdeographs(s string) string {
	var spaced strings.Builder
	for _, r := range s {
		if spaced.WriteRune(r); r >= '\u3040' && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			spaced.WriteByte(' ')
		}
	}
	return spaced.String()
}

// Holders lists the passages that have a term, or a pair of neighbouring terms with a space between them. It is nil if none has.
func (x *Index) Holders(phrase string) []int { return x.holders[phrase] }

// Cover returns the passages that Rank picks, in the documents' order.
func (x *Index) Cover(query string, fits func(passage string) bool) []string {
	picked := x.Rank(query, nil, func(passage int) bool { return fits(x.passages[passage]) })
	slices.Sort(picked)
	passages := make([]string, len(picked))
	for i, passage := range picked {
		passages[i] = x.passages[passage]
	}
	return passages
}

// Rank picks passages for query, the best first, while fits accepts them. It passes over any that are excluded, which may be nil.
// A rare phrase counts for most, and for less each time a picked passage holds it, so every part of the query gets its evidence.
func (x *Index) Rank(query string, excluded, fits func(passage int) bool) []int {
	const (
		repeatWorth = 0.25
		worthwhile  = 0.02 // As a share of the first pick's gain.
	)
	wanted := slices.Compact(slices.Sorted(slices.Values(phrases(spaceIdeographs(query)))))
	worth := make([]float64, len(wanted))
	for i, phrase := range wanted {
		worth[i] = math.Log1p(float64(len(x.passages)) / float64(len(x.holders[phrase])+1))
	}
	var picked []int
	gains := make([]float64, len(x.passages))
	for first := 0.0; len(picked) < len(x.passages); {
		clear(gains)
		for i, phrase := range wanted {
			for _, holder := range x.holders[phrase] {
				if excluded == nil || !excluded(holder) {
					gains[holder] += worth[i]
				}
			}
		}
		for _, passage := range picked {
			gains[passage] = 0
		}
		gain := slices.Max(gains)
		best := slices.Index(gains, gain)
		if first = cmp.Or(first, gain); gain <= worthwhile*first || !fits(best) {
			break
		}
		picked = append(picked, best)
		for i, phrase := range wanted {
			if _, holds := slices.BinarySearch(x.holders[phrase], best); holds {
				worth[i] *= repeatWorth
			}
		}
	}
	return picked
}
