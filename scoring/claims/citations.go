package claims

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"candor/scoring/exchange"
	"candor/scoring/text"
)

const (
	sourceWord = `(?:doc(?:ument)?|source|passage|ref|chunk|context|result)s?`
	// citationMark matches [1], [^1], [1, 2], [doc2], [Source 3], (source 3) and 【4†source】.
	citationMark = `(?i:\[\^?(?:` + sourceWord + `[ _:#-]*)?\d{1,3}(?:[,;] ?(?:` + sourceWord + ` ?)?\d{1,3})*\]` +
		`|\(` + sourceWord + ` \d{1,3}(?:(?:,| and) \d{1,3})*\)|【[^】]{0,40}†[^】]{0,40}】)`
)

var (
	// A mark is matched with what precedes it, since one that touches a word or code may be an index, as in items[0].
	citation = regexp.MustCompile("`[^`]*`|\\w\\[0\\]|\\s*" + citationMark)
	digits   = regexp.MustCompile(`\d+`)
	// label matches how a passage names itself: "[2]", "Passage 2:", or an id in a tag or in JSON.
	label = regexp.MustCompile(`(?i)^[\s#*]*(?:\[\^?(?:` + sourceWord + `[ _:#-]*)?(\d{1,3})\]|` + sourceWord + `[ _#-]*(\d{1,3})\b)` +
		`|^\s*<\w+ (?:id|index)="?[a-z_]*(\d{1,3})\b|^\s*\{\s*"(?:id|index|ref)":\s*"?(?:` + sourceWord + `_?)?(\d{1,3})\b`)
)

// withoutCitations returns s without its citation marks, and the numbers in them.
func withoutCitations(s string) (rest string, cites []string) {
	rest = citation.ReplaceAllStringFunc(s, func(mark string) string {
		if mark[0] == '`' || strings.HasSuffix(mark, "[0]") && mark[0] != ' ' && len(mark) > 3 {
			return mark
		}
		if !strings.Contains(mark, "†") { // OpenAI's marks number what only OpenAI knows.
			cites = append(cites, digits.FindAllString(mark, -1)...)
		}
		return ""
	})
	return rest, cites
}

// labelOf returns the number by which a passage that starts with s is cited, or "".
func labelOf(s string) string {
	match := label.FindStringSubmatch(s[:min(len(s), 80)])
	if match == nil {
		return ""
	}
	return strings.Join(match[1:], "")
}

// numberDocuments gives each unit the label that cites it. If no passage has one of its own, the context's are numbered from 1.
// One passage alone may be several that were joined, so it is not numbered.
func (e *evidence) numberDocuments() {
	current, source := "", -1
	for i, u := range e.units {
		if u.source != source {
			current, source = "", u.source
		}
		if own := labelOf(u.raw); own != "" {
			current = own
		}
		e.units[i].label = current
	}
	numbered := func(s exchange.Source) bool { return s.Kind == exchange.Document && s.Index > 0 }
	if !slices.ContainsFunc(e.units, func(u unit) bool { return u.label != "" }) && slices.ContainsFunc(e.sources, numbered) {
		for i, u := range e.units {
			if s := e.sources[u.source]; s.Kind == exchange.Document {
				e.units[i].label = strconv.Itoa(s.Index + 1)
			}
		}
	}
	e.labels = map[string]bool{}
	for _, u := range e.units {
		if u.label != "" {
			e.labels[u.label] = true
		}
	}
}

// citable returns the cites that name a passage, and whether any names none. Without labels, marks can't be checked.
func (e *evidence) citable(cites []string) (known []string, dangling bool) {
	for _, cite := range slices.Compact(slices.Sorted(slices.Values(cites))) {
		if e.labels[cite] {
			known = append(known, cite)
		} else {
			dangling = len(e.labels) > 0
		}
	}
	return known, dangling
}

// citesAmiss reports whether a passage that a statement does not cite has most of its words, and those that it cites hardly any.
// The model can't be left to find that: without that passage, it may take the statement for general knowledge.
func (w *window) citesAmiss(statement string) bool {
	const fewestWords, timesCited = 2, 3
	if len(w.cites) == 0 {
		return false
	}
	terms := text.SetOf(text.Terms(statement))
	cited, mostInOne, inPassage := 0, 0, map[string]int{}
	for term := range terms {
		labels := text.Set{}
		for _, unit := range w.index.Holders(term) {
			labels[w.units[unit].label] = true
		}
		if slices.ContainsFunc(w.cites, func(label string) bool { return labels[label] }) {
			cited++
		}
		delete(labels, "")
		for label := range labels {
			inPassage[label]++
			mostInOne = max(mostInOne, inPassage[label])
		}
	}
	return mostInOne >= max(fewestWords, timesCited*cited) && 2*mostInOne > len(terms)
}
