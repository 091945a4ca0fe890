// Package edit changes an answer's text by its statements, with no model: it trims, flags, and carries on from what a stream has shown.
package edit

import (
	"regexp"
	"slices"
	"strings"
)

// cutMark stands where a claim was, until its line has been tidied. Valid UTF-8 never holds it.
const cutMark = "\xff"

var (
	// onlyMarks matches a line with nothing left but its bullet, its number, its table's borders or emoji.
	onlyMarks = regexp.MustCompile(`^[\s>#|*_+•◦▪-]*(?:(?:Step )?\d+[.):])?[\s|*_\p{So}\x{FE0F}]*$`)
	// leadsIn matches a heading, a line that ends in a colon, and the rule below a table's header.
	leadsIn   = regexp.MustCompile(`^\s*#+ |[:：][*\s]*$|^\s*\*\*[^*]+\*\*\s*$|` + tableRule.String())
	tableRule = regexp.MustCompile(`^[\s|:]*-[\s|:-]*\|[\s|:-]*$`)
)

// Trim returns a response without some of its claims, which are in order, and without the lines that only led into them.
// Numbered lists are numbered anew.
func Trim(response string, claims []Statement) string {
	var marked strings.Builder
	from := 0
	for _, claim := range claims {
		if claim.Start == 0 || response[claim.Start-1] == '\n' { // Its number stays for now, to renumber by.
			claim.Start += len(numbered.FindString(response[claim.Start:claim.End]))
		}
		marked.WriteString(response[from:max(from, claim.Start)] + cutMark)
		from = max(from, claim.End)
		from = len(response) - len(strings.TrimLeft(response[from:], " \t"))
	}
	lines := strings.Split(marked.String()+response[from:], "\n")
	dropped := make([]bool, len(lines))
	// Going backwards, emptied says that all from the line below to the end of its block has been dropped.
	emptied, blockEnded := false, true
	for i, line := range slices.Backward(lines) {
		left := strings.ReplaceAll(line, cutMark, "")
		if strings.TrimSpace(line) == "" {
			blockEnded = true
			continue
		}
		if left != line {
			lines[i] = strings.TrimRight(left, " \t")
		}
		headsEmptyTable := i+1 < len(lines) && dropped[i+1] && tableRule.MatchString(lines[i+1])
		dropped[i] = left != line && onlyMarks.MatchString(left) || emptied && onlyLeadsIn(left) || headsEmptyTable
		if emptied = dropped[i] && (emptied || blockEnded); strings.HasPrefix(line, "#") && dropped[i] {
			emptied = false
		}
		blockEnded = strings.HasPrefix(line, "#")
	}
	renumber(lines, dropped)
	var kept []string
	afterDrop := false
	for i, line := range lines {
		blank := strings.TrimSpace(line) == ""
		if doubled := afterDrop && blank && len(kept) > 0 && strings.TrimSpace(kept[len(kept)-1]) == ""; !dropped[i] && !doubled {
			kept = append(kept, line)
		}
		afterDrop = dropped[i]
	}
	return strings.TrimSpace(strings.Join(kept, "\n"))
}

var sentenceEnd = regexp.MustCompile(`\pL[.!?。]\s*\pL`)

// onlyLeadsIn is false of a line that has a sentence before its lead-in, since that may be a sound claim.
func onlyLeadsIn(line string) bool {
	return leadsIn.MatchString(line) && !sentenceEnd.MatchString(line)
}
