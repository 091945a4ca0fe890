package edit

import (
	"regexp"
	"strings"
	"unicode"

	"candor/stream/event"
)

// Statement is a sentence, item or row of an answer. Its span is in bytes.
type Statement struct {
	event.Span
	Verdict event.Verdict `json:"verdict"`
	// Aside is true of one that asserts nothing, such as a greeting.
	Aside bool `json:"aside,omitempty"`
}

// An assent announces the next claim, and a completion all that follow it. Both match a whole statement, in lower case and without marks.
var (
	assent = regexp.MustCompile(`^(?:(?:unfortunately|sadly|sorry|well|in short|short answer|that s) )*` +
		`(?:yes|yeah|yep|no|nope|not (?:quite|really|at all|yet)|not|sure|absolutely|certainly|definitely|of course|correct|right|exactly|` +
		`indeed|(?:good|great|bad) news|sí|si|claro|oui|non|ja|nein|nee|sì|sim|não|да|нет|はい|いいえ|是|是的|不是|不|可以|不可以|对)` +
		`(?: (?:absolutely|certainly|definitely|of course|indeed|not))?` +
		`(?: (?:i|we|you|he|she|it|they|there|that) (?:is|are|was|were|do|does|did|has|have|can|could|will|may|won|s|re)(?: not|n? t|not)?)?$`)
	completion = regexp.MustCompile(`^(?:(?:all|it s|that s|you re|you re all|consider it|ok|okay|great|perfect) )*` +
		`(?:done|set|sorted|success|complete|completed|finished|confirmed|booked|sent|` +
		`listo|hecho|c est fait|fait|erledigt|fertig|fatto|feito|pronto|klaar|gedaan|готово|完了|完了しました|完成|完成了|已完成)$`)
)

func (s Statement) is(kind *regexp.Regexp, answer string) bool {
	const longestBytes = 80
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return s.End-s.Start <= longestBytes &&
		kind.MatchString(strings.Join(strings.FieldsFunc(strings.ToLower(answer[s.Start:s.End]), notLetter), " "))
}

func (s Statement) announces(answer string) bool {
	return s.is(assent, answer) || s.is(completion, answer)
}

// Doubted returns the statements in doubt, with each "Yes!", "No." or "Done!" that announces one. It also returns the sound claims.
func Doubted(answer string, statements []Statement) (doubted, sound []Statement) {
	goes := make([]bool, len(statements))
	nextInDoubt, anyInDoubt := false, false
	for i := len(statements) - 1; i >= 0; i-- {
		s := statements[i]
		goes[i] = s.Verdict.InDoubt() || nextInDoubt && s.is(assent, answer) || anyInDoubt && s.is(completion, answer)
		if anyInDoubt = anyInDoubt || goes[i]; !s.Aside && !s.announces(answer) {
			nextInDoubt = goes[i]
		}
	}
	for i, s := range statements {
		if goes[i] {
			doubted = append(doubted, s)
		} else if !s.Aside {
			sound = append(sound, s)
		}
	}
	return doubted, sound
}

// Flag returns an answer followed by a notice and a list of some of its statements, which are located in original.
func Flag(answer, notice, original string, statements []Statement) string {
	lines := []string{answer, "", notice}
	for _, s := range statements {
		lines = append(lines, "- "+strings.Join(strings.Fields(original[s.Start:s.End]), " "))
	}
	return strings.Join(lines, "\n")
}
