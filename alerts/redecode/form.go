package redecode

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"candor/scoring/text"
)

// Loops reports whether s has degenerated: it repeats a sentence, or one run of words or characters again and again.
func Loops(s string) bool {
	const shortestSentence = 4
	said := map[string]bool{}
	for _, sentence := range text.Sentences(s) {
		terms := text.Words(sentence)
		key := strings.ToLower(strings.TrimSpace(sentence))
		if len(terms) >= shortestSentence && said[key] {
			return true
		}
		said[key] = true
	}
	words := strings.Fields(strings.ToLower(s))
	for i, word := range words {
		words[i] = cmp.Or(strings.TrimFunc(word, unicode.IsPunct), word)
	}
	visible := slices.DeleteFunc([]rune(s), func(r rune) bool { return strings.ContainsRune(" -=", r) }) // Indents and rules are no loops.
	return repeats(words, 3) || repeats(visible, 24)
}

func endsSentence(s string) bool { return strings.TrimRight(s, ".!?") != s }

// surplus returns where s goes on past a count of whole sentences, or −1 if it doesn't.
func surplus(s string, count int) int {
	end := 0
	for _, sentence := range text.Sentences(s) {
		if count <= 0 {
			return end
		}
		sentence = strings.TrimSpace(sentence)
		end += strings.Index(s[end:], sentence) + len(sentence)
		if endsSentence(sentence) && !text.IsFragment(sentence) {
			count--
		}
	}
	return -1
}

// repeats reports whether a pattern comes three times in a row, with at least fewest items after its first time.
func repeats[T comparable](items []T, fewest int) bool {
	const longestPattern = 32
	for period := 1; period <= longestPattern; period++ {
		run := 0
		for i := period; i < len(items); i++ {
			if run++; items[i] != items[i-period] {
				run = 0
			}
			if run >= max(2*period, fewest) {
				return true
			}
		}
	}
	return false
}
