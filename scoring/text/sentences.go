package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/sentences"
)

// abbreviations end in a full stop that doesn't end a sentence. Sentences reads on only past those marked true:
// the built-in profiles were fitted with a break after the others, so marking one takes a refit.
var abbreviations = map[string]bool{
	"Mr": true, "Mrs": true, "Ms": true, "Dr": true, "St": true, "Mt": true, "Jr": true, "Sr": true, "No": true, "vs": true,
	"Prof": false, "Gen": false, "Col": false, "Capt": false, "Lt": false, "Sgt": false, "Rev": false, "Sen": false, "Gov": false,
}

var (
	lastWord   = regexp.MustCompile(`\b(\w+)\.$`)
	shortForm  = regexp.MustCompile(`(?:^|[\s.(])(?:(\p{Lu})|(\w+))\. *$`)
	listNumber = regexp.MustCompile(`^\d+\.$`)
)

// continues reports whether s ends in an initial, or in an abbreviation that Sentences reads on past.
func continues(s string) bool {
	match := shortForm.FindStringSubmatch(s)
	return match != nil && (match[1] != "" || abbreviations[match[2]])
}

// IsFragment reports whether one of Sentences, trimmed, only looks like a sentence: it is a list's number, or ends in a title.
func IsFragment(sentence string) bool {
	match := lastWord.FindStringSubmatch(sentence)
	if match == nil {
		return false
	}
	readOn, known := abbreviations[match[1]]
	return known && !readOn || listNumber.MatchString(sentence)
}

// Sentences splits s into sentences and lines, which together are s.
func Sentences(s string) []string {
	var all []string
	short, gaps := withShortRuns(s)
	start, omitted := 0, 0
	for segments := sentences.FromString(short); segments.Next(); {
		for ; len(gaps) > 0 && gaps[0].at <= segments.End(); gaps = gaps[1:] {
			omitted += gaps[0].bytes
		}
		if end := segments.End() + omitted; end == len(s) || !continues(s[max(start, end-8):end]) {
			all, start = append(all, s[start:end]), end
		}
	}
	return all
}

// gap is some bytes that were left out of a text, and where.
type gap struct{ at, bytes int }

// withShortRuns leaves out the rest of each long run of spaces, or of quotes and brackets. No sentence ends inside one,
// and after a full stop the segmenter would read ahead from each of its characters, in quadratic time.
func withShortRuns(s string) (string, []gap) {
	const longest = 4
	var short strings.Builder
	var gaps []gap
	run, length, copied := noRun, 0, 0
	for i, r := range s {
		if kind := runOf(r); kind != run && kind != anyRun {
			run, length = kind, 0
		}
		if length++; run == noRun || length <= longest {
			continue
		}
		if i > copied {
			short.WriteString(s[copied:i])
			gaps = append(gaps, gap{at: short.Len()})
		}
		gaps[len(gaps)-1].bytes += utf8.RuneLen(r)
		copied = i + utf8.RuneLen(r)
	}
	if gaps == nil {
		return s, nil
	}
	return short.String() + s[copied:], gaps
}

// The kinds of run. They follow Unicode's Sentence_Break classes: Sp, Close, and Extend and Format, which continue any run.
const (
	noRun = iota
	spaceRun
	closeRun
	anyRun
)

func runOf(r rune) int {
	switch {
	case unicode.IsSpace(r) && !strings.ContainsRune("\n\r\u0085\u2028\u2029", r):
		return spaceRun
	case r < utf8.RuneSelf && !strings.ContainsRune(`"'()[]{}`, r):
		return noRun
	case unicode.In(r, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf) || strings.ContainsRune(`"'❛❜❝❞❟❠⸀⸁⸆⸇⸈⸋🙶🙷🙸`, r):
		return closeRun
	case unicode.In(r, unicode.M, unicode.Cf, unicode.Other_Grapheme_Extend) && !unicode.Is(unicode.Prepended_Concatenation_Mark, r):
		return anyRun
	}
	return noRun
}
