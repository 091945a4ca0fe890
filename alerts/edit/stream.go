package edit

import (
	"slices"
	"strings"
	"unicode"

	"candor/scoring/text"
)

// Releasable returns how many of the first statements of an unfinished answer may be shown, given that all have passed.
// It holds back those that Trim would remove along with a later claim.
func Releasable(answer string, statements []Statement) (count int) {
	waitsForClaim := false
	for i, s := range statements {
		switch {
		case s.is(completion, answer):
			return count
		case s.is(assent, answer) || onlyLeadsIn(lineOf(answer, s)):
			waitsForClaim = true
		case !s.Aside || !waitsForClaim:
			count, waitsForClaim = i+1, false
		}
	}
	return count
}

func lineOf(answer string, s Statement) string {
	rest, _, _ := strings.Cut(answer[s.End:], "\n")
	return answer[strings.LastIndexByte(answer[:s.Start], '\n')+1:s.End] + rest
}

// Continue returns the text that was shown, followed by what a replacement says beyond that.
func Continue(shown, replacement string) string {
	said := strings.TrimRightFunc(shown, unicode.IsSpace)
	spacing := shown[len(said):]
	if rest, repeats := strings.CutPrefix(replacement, said); repeats {
		for spacing != "" && rest != "" && spacing[0] == rest[0] {
			spacing, rest = spacing[1:], rest[1:]
		}
		return shown + rest
	}
	unsaid := slices.DeleteFunc(text.Sentences(replacement), func(sentence string) bool {
		sentence = strings.TrimSpace(sentence)
		return sentence != "" && !text.IsFragment(sentence) && strings.Contains(said, sentence)
	})
	rest := strings.TrimSpace(strings.Join(unsaid, ""))
	if rest == "" {
		return shown
	}
	return shown + strings.Repeat("\n", max(2-strings.Count(spacing, "\n"), 0)) + rest
}
