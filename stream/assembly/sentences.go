package assembly

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// spacedStops end a sentence only before a space, or at the end of the text. plainStops have no other use.
	spacedStops = ".!?"
	plainStops  = "。！？｡؟۔।"
	// closers may follow a stop, and belong to its sentence.
	closers = `"')]*_”’»」』）`
)

// abbreviations may also end a sentence. That one is then scored with the next.
var abbreviations = strings.Fields(`Mr Mrs Ms Dr Prof St Mt Jr Sr Gen Col Capt Lt Sgt Rev Sen Gov Inc Ltd Co Corp Ave Rd
	No Fig Vol Sec Art Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec vs etc cf al approx ca incl pp`)

// lastSentenceEnd returns the offset after the last finished sentence or line, or 0.
// It takes linear time: each stop looks no further than the word before it and the closers after it.
func lastSentenceEnd(text string) int {
	for rest := text; ; {
		at := strings.LastIndexAny(rest, "\n"+spacedStops+plainStops)
		if at < 0 {
			return 0
		}
		stop, size := utf8.DecodeRuneInString(text[at:])
		if stop == '\n' {
			return at
		}
		after := strings.TrimLeft(text[at+size:], closers)
		next, _ := utf8.DecodeRuneInString(after)
		spaced := after == "" || unicode.IsSpace(next)
		if strings.ContainsRune(plainStops, stop) || spaced && (stop != '.' || isFullStop(text[:at], at+size == len(text))) {
			return len(text) - len(after)
		}
		rest = text[:at]
	}
}

// isFullStop reports whether a dot after the given text ends a sentence. atEnd says that nothing follows the dot yet.
func isFullStop(before string, atEnd bool) bool {
	rest := strings.TrimRightFunc(before, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '\'' || r == '’' })
	word := strings.TrimLeft(before[len(rest):], "'’")
	last, size := utf8.DecodeLastRuneInString(word)
	switch {
	case word == "": // An ellipsis is no end, but a bracket or a per cent sign may come before one.
		return before != "" && !strings.HasSuffix(before, ".")
	case unicode.IsDigit(last): // It may be a decimal point, or follow a list's number.
		indent := strings.TrimRight(rest, " \t#*")
		startsLine := indent == "" || strings.HasSuffix(indent, "\n")
		return !atEnd && (!startsLine || strings.ContainsFunc(word, unicode.IsLetter))
	case size == len(word): // An initial, or the last letter of "e.g." or "U.S."
		return !unicode.IsUpper(last) && !unicode.IsLower(last)
	}
	return !slices.Contains(abbreviations, word)
}
