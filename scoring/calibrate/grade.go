package calibrate

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Grade reports whether response holds none of the accepted answers, as whole words.
// An answer that the question itself holds proves nothing; with no other, the response can't be graded.
func Grade(question, response string, accepted []string) (wrong, graded bool) {
	question, response = plain(question), plain(response)
	for _, answer := range accepted {
		answer = plain(answer)
		if strings.TrimSpace(answer) == "" || strings.Contains(question, answer) {
			continue
		}
		if strings.Contains(response, answer) {
			return false, true
		}
		graded = true
	}
	return graded, graded
}

// plain lowers s and drops its accents, punctuation and articles. A space stands before and after every word.
func plain(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(s))
	words := " "
	for word := range strings.FieldsSeq(s) {
		if word != "the" && word != "a" && word != "an" {
			words += word + " "
		}
	}
	return words
}
