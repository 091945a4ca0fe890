package claims

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"candor/scoring/text"
)

// textFences are the languages of fenced blocks that hold prose or data.
var textFences = []string{"text", "txt", "plain", "plaintext", "markdown", "md", "email", "yaml", "yml", "json", "jsonl", "csv", "tsv"}

var (
	// commandLine matches what text.IsCode misses: a call, an assignment, a command, a flag, a tag, a path or a formula.
	commandLine = regexp.MustCompile(`^\s*(?:[$>=@^/~]|[.#]/|#!|\*[ /]|[a-z][\w.-]* [-\w./"'$]+(?: [-\w./"'$=:@]+)*$|[A-Z]{3,} [\w./*])|` +
		`\w\([^)]*\)|\w ?[:+]?= ?\S|\s--?[a-z]|</?\w+[ >]|=>|\\\w`)
	sentenceLine = regexp.MustCompile(`^\s*[-*\d. ]*\p{Lu}\S*(?: [^\s=;{}]+){2,}[.!?]\s*$`)
	fieldLine    = regexp.MustCompile(`^[\s-]*"?[\w. -]{1,40}"?:(?:\s|$)`)
	closingFence = regexp.MustCompile("^[\\s>]*(?:```|~~~)")
)

// line is a stretch of the answer.
type line struct {
	start, end int
	text       string
}

// addFence adds a fenced block as data, prose or code, by what it holds. Of code whose fence is never closed, the sentences are prose.
func (s *splitter) addFence(fence *ast.FencedCodeBlock, frame string) {
	var lines []line
	for i := range fence.Lines().Len() {
		if at := fence.Lines().At(i); hasWords(s.answer[at.Start:at.Stop]) {
			lines = append(lines, line{at.Start, at.Stop, strings.TrimRight(s.answer[at.Start:at.Stop], " \r\n")})
		}
	}
	if len(lines) == 0 {
		return
	}
	defer func(first int) {
		for i := range s.statements[first:] {
			s.statements[first+i].Fenced = true
		}
	}(len(s.statements))
	start, end := fence.Lines().At(0).Start, fence.Lines().At(fence.Lines().Len()-1).Stop
	mostly := func(share int, is func(string) bool) bool {
		return share*len(slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !is(l.text) })) > len(lines)
	}
	isCode := func(s string) bool {
		return !sentenceLine.MatchString(s) && (text.IsCode(s) || commandLine.MatchString(s))
	}
	language := strings.ToLower(string(fence.Language([]byte(s.answer))))
	switch {
	case isJSON(s.answer[start:end]):
		s.addJSON(start, end)
	case slices.Contains(textFences, language) || language == "" && !mostly(3, isCode) || mostly(2, sentenceLine.MatchString):
		s.addText(lines, frame, mostly(2, fieldLine.MatchString))
	default:
		closed := closingFence.MatchString(s.answer[end:])
		for _, l := range lines {
			if last := len(s.statements) - 1; !closed && sentenceLine.MatchString(l.text) {
				s.addProse(l.start, l.end, frame)
			} else if last >= 0 && s.statements[last].Code && s.statements[last].Start >= start {
				s.statements[last].End = l.start + len(l.text)
			} else {
				s.statements = append(s.statements, Statement{Start: l.start, End: l.start + len(l.text), Code: true})
			}
		}
	}
}

// addText adds lines of prose, the rows of a table, or fields. A field stays with those that are nested in it.
func (s *splitter) addText(lines []line, frame string, fields bool) {
	const recordBytes = 200
	var names []string
	var delimiter rune
	if len(lines) > 1 {
		names, delimiter = columnsOf(lines[0].text, []string{lines[1].text})
	}
	if names != nil {
		lines = lines[1:]
	}
	for i, l := range lines {
		said := strings.TrimLeft(l.text, " \t-")
		datum := Statement{Start: l.start + len(l.text) - len(said), End: l.start + len(l.text), Text: spellName(said), Data: true}
		last := len(s.statements) - 1
		switch cells := cellsOf(l.text, delimiter); {
		case names != nil && len(cells) == len(names):
			datum.Text = namedCells(names, cells)
			s.add(datum)
		case !fields || len(said) > recordBytes:
			s.addProse(l.start, l.end, frame)
		case i > 0 && said != l.text && last >= 0 && s.statements[last].Data && datum.End-s.statements[last].Start < recordBytes:
			s.statements[last].End, s.statements[last].Text = datum.End, s.statements[last].Text+", "+plain(datum.Text)
			s.statements[last].Text = strings.ReplaceAll(s.statements[last].Text, ":, ", ": ")
		default:
			s.add(datum)
		}
	}
}
