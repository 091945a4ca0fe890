package redecode

import (
	"regexp"
	"slices"
	"strings"

	"candor/alerts/policy"
	"candor/stream/event"
	"candor/stream/providers"
)

// edit trims or flags a response's doubted claims, if that is the policy. It needs no model.
// It leaves the task undone if nothing sound would be left, or if the response is JSON, which either would break.
func edit(rules policy.Policy, t task) {
	doubted := t.Doubted(rules)
	if len(doubted) == 0 || len(doubted) == len(t.Claims) || providers.StartsAsJSON(t.Response) {
		return
	}
	switch rules.Action {
	case policy.Trim:
		t.Method, t.Outcome, t.Text = event.NoMethod, event.Trimmed, Trim(t.Response, doubted)+"\n\n"+rules.TrimNotice(t.Language)
		for _, claim := range t.Claims {
			if !slices.Contains(doubted, claim) {
				t.RiskAfter = max(t.RiskAfter, claim.Risk)
			}
		}
	case policy.Flag:
		lines := []string{t.Response, "", rules.FlagNotice(t.Language)}
		for _, claim := range doubted {
			lines = append(lines, "- "+strings.Join(strings.Fields(t.Response[claim.Start:claim.End]), " "))
		}
		t.Method, t.Outcome, t.Text, t.RiskAfter = event.NoMethod, event.Flagged, strings.Join(lines, "\n"), t.Risk
	}
}

// cutMark stands where a claim was, until its line has been tidied. Valid UTF-8 never holds it.
const cutMark = "\xff"

var (
	// onlyMarks matches a line with nothing left but its bullet, its number or its table's borders.
	onlyMarks = regexp.MustCompile(`^[\s>#|*_+•◦▪-]*(?:\d+[.)])?[\s|*_]*$`)
	// leadsIn matches a heading, a line that ends in a colon, and the rule below a table's header.
	leadsIn   = regexp.MustCompile(`^\s*#+ |[:：][*\s]*$|^\s*\*\*[^*]+\*\*\s*$|` + tableRule.String())
	tableRule = regexp.MustCompile(`^[\s|:]*-[\s|:-]*\|[\s|:-]*$`)
)

// Trim returns a response without some of its claims, which are in order, and without the lines that only led into them.
func Trim(response string, claims []Claim) string {
	var marked strings.Builder
	from := 0
	for _, claim := range claims {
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
