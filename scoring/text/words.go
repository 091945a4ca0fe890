// Package text holds what Candor knows of English: words, sentences, refusals, and which passages bear on an answer.
package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/sentences"
	"github.com/kljensen/snowball/english"
)

// Word is a word or number, with its byte offsets.
type Word struct {
	Start, End int
	// Term is what the word is matched by: its stem, or a number's plain digits.
	Term                                    string
	Function, Number, Capitalised, Negation bool
}

// A capital inside a word starts another, as in the keys of a tool's JSON.
var wordPattern = regexp.MustCompile(`\p{Nd}+(?:,\p{Nd}{3})*(?:\.\p{Nd}+)?|\p{Lu}*[\p{Ll}\p{Lo}\p{Lm}\p{M}]+(?:['’]\p{Ll}+)?|\p{Lu}+(?:['’]\p{Ll}+)?`)

var numberWords = map[string]string{
	"zero": "0", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8",
	"nine": "9", "ten": "10", "eleven": "11", "twelve": "12", "thirteen": "13", "fourteen": "14", "fifteen": "15",
	"sixteen": "16", "seventeen": "17", "eighteen": "18", "nineteen": "19", "twenty": "20", "thirty": "30",
	"forty": "40", "fifty": "50", "sixty": "60", "seventy": "70", "eighty": "80", "ninety": "90",
}

var negations = SetOf([]string{"no", "not", "nor", "never", "neither", "without", "cannot"})

// Words returns the words of s.
func Words(s string) []Word {
	var words []Word
	for _, at := range wordPattern.FindAllStringIndex(s, -1) {
		written := s[at[0]:at[1]]
		first, _ := utf8.DecodeRuneInString(written)
		lower := strings.ReplaceAll(strings.ToLower(written), "’", "'")
		word := Word{Start: at[0], End: at[1], Capitalised: unicode.IsUpper(first)}
		switch {
		case unicode.IsDigit(first):
			word.Term, word.Number = plainNumber(written), true
		case numberWords[lower] != "":
			word.Term, word.Number = numberWords[lower], true
		default:
			base, _, _ := strings.Cut(lower, "'")
			word.Negation = negations[lower] || strings.HasSuffix(lower, "n't")
			word.Term, word.Function = english.Stem(lower, false), word.Negation || english.IsStopWord(base)
		}
		words = append(words, word)
	}
	return words
}

// plainNumber makes 1,250.00 and 1250, or 09 and 9, the same term.
func plainNumber(written string) string {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(written, ",", ""), ".")
	if whole = strings.TrimLeft(whole, "0"); whole == "" {
		whole = "0"
	}
	return strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
}

// Terms returns the terms of the words that carry meaning, in order.
func Terms(s string) []string {
	var terms []string
	for _, word := range Words(s) {
		if !word.Function {
			terms = append(terms, word.Term)
		}
	}
	return terms
}

// Set is a set of terms.
type Set map[string]bool

// SetOf returns the set of terms.
func SetOf(terms []string) Set {
	set := make(Set, len(terms))
	for _, term := range terms {
		set[term] = true
	}
	return set
}

// Share is the share of terms that are in the set, or 0 of none.
func (s Set) Share(terms []string) float64 {
	found := 0
	for _, term := range terms {
		if s[term] {
			found++
		}
	}
	return float64(found) / float64(max(len(terms), 1))
}

var abbreviation = regexp.MustCompile(`(?:^|[\s.(])(?:\p{Lu}|Mrs?|Ms|Dr|St|Mt|Jr|Sr|No|vs)\. *$`)

// Sentences splits s into sentences and lines, which together are s.
func Sentences(s string) []string {
	var all []string
	start := 0
	for segments := sentences.FromString(s); segments.Next(); {
		if end := segments.End(); end == len(s) || !abbreviation.MatchString(s[max(start, end-8):end]) {
			all, start = append(all, s[start:end]), end
		}
	}
	return all
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// Paragraphs splits texts at blank lines and trims each part.
func Paragraphs(texts ...string) []string {
	var paragraphs []string
	for _, s := range texts {
		for _, paragraph := range blankLine.Split(s, -1) {
			if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
				paragraphs = append(paragraphs, paragraph)
			}
		}
	}
	return paragraphs
}
