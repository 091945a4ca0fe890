// Package text holds what Candor knows of English: words, sentences, refusals, and which passages bear on an answer.
package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// Word is a word or number, with its byte offsets.
type Word struct {
	Start, End int
	// Term is what the word is matched by: its stem, or a number's plain digits.
	Term                                    string
	Function, Number, Capitalised, Negation bool
}

// A capital inside a word starts another, as in the keys of a tool's JSON.
var wordPattern = regexp.MustCompile(`\p{Nd}+(?:,\p{Nd}{3})*(?:\.\p{Nd}+)?|` +
	`\p{Lu}*[\p{Ll}\p{Lo}\p{Lm}\p{M}]+(?:['’]\p{Ll}+)?|\p{Lu}+(?:['’]\p{Ll}+)?`)

var negations = SetOf([]string{"no", "not", "nor", "never", "neither", "without", "cannot"})

// Words returns the words of s.
func Words(s string) []Word {
	var words []Word
	for _, at := range wordPattern.FindAllStringIndex(s, -1) {
		written := s[at[0]:at[1]]
		first, _ := utf8.DecodeRuneInString(written)
		lower := strings.ReplaceAll(strings.ToLower(norm.NFC.String(written)), "’", "'")
		word := Word{Start: at[0], End: at[1], Capitalised: unicode.IsUpper(first)}
		switch {
		case unicode.IsDigit(first):
			word.Term, word.Number = plainNumber(written), true
		case numberWords[lower] != "":
			word.Term, word.Number = numberWords[lower], true
		default:
			base, _, _ := strings.Cut(lower, "'")
			word.Negation = negations[lower] || strings.HasSuffix(lower, "n't")
			word.Term, word.Function = stem(lower), word.Negation || english.IsStopWord(base)
		}
		words = append(words, word)
	}
	return words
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
