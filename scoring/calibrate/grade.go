package calibrate

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Grade reports whether response holds none of the accepted answers, as whole words.
// One that the question holds too may be a mere echo. It is right only if the question offers a choice and the response opens with it.
// If it comes later in a reply to a choice, or there is no other to go by, the response can't be graded.
func Grade(question, response string, accepted []string) (wrong, graded bool) {
	question, response = plain(question), plain(response)
	echoed := false
	for _, answer := range accepted {
		answer = plain(answer)
		switch {
		case strings.TrimSpace(answer) == "":
		case !strings.Contains(response, answer):
			graded = true
		case !strings.Contains(question, answer), strings.Contains(question, " or ") && strings.HasPrefix(response, answer):
			return false, true
		default:
			echoed = echoed || strings.Contains(question, " or ")
		}
	}
	return graded && !echoed, graded && !echoed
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
