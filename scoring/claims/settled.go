package claims

import (
	"regexp"
	"strings"
	"unicode"
)

// Settled returns the statements of an unfinished answer that no further text will change, and the length of the text that holds them.
// A statement is settled once the next has begun. A fenced block is settled as a whole, since all of it decides whether it is code.
func Settled(answer string) (statements []Statement, length int) {
	statements = Split("", answer)
	count := len(statements) - 1
	if count > 0 && openMark.MatchString(answer[statements[count].Start:]) {
		count--
	}
	for count > 0 && statements[count].Fenced && statements[count-1].Fenced {
		count--
	}
	if count <= 0 {
		return nil, 0
	}
	return statements[:count], EndOf(answer, statements[count-1].End, statements[count].Start)
}

// openMark matches what may become a citation mark of the statement before it.
var openMark = regexp.MustCompile(`^[\[(【][^\])】]*$`)

// EndOf returns where the markup and the space after a statement end, given its own end and the start of the next.
// The next one's bullet is no part of that.
func EndOf(answer string, end, next int) int {
	lineEnd := strings.IndexByte(answer[end:max(end, next)], '\n')
	if lineEnd < 0 {
		return max(end, next)
	}
	rest := answer[end+lineEnd : next]
	blank := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsSpace))]
	return end + lineEnd + strings.LastIndexByte(blank, '\n') + 1
}

// doubtfulStop matches a last full stop that may be a decimal point, or part of an ellipsis or of "e.g.".
var doubtfulStop = regexp.MustCompile(`(?:[\d.]|\b\pL)\.$`)

// Finished returns a text up to the end of its last finished sentence or line. Unlike Settled, it doesn't wait for the next to begin.
func Finished(text string) string {
	const nextWord, longestLine = " Then", 4 * maxStatementBytes
	start := strings.LastIndexByte(text, '\n') + 1
	from := max(start, len(text)-longestLine)
	line := text[from:]
	if !doubtfulStop.MatchString(line) {
		line = strings.TrimRight(line, " ") + nextWord
	}
	end := start
	if all := sentences(line, len(line)); len(all) > 1 {
		end = min(from+len(line)-len(all[len(all)-1]), len(text))
	}
	return strings.TrimRightFunc(text[:end], unicode.IsSpace)
}
