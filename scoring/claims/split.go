package claims

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"candor/scoring/text"
)

const (
	// maxStatements bounds the model's work on one answer. Past it, neighbours are checked together.
	maxStatements = 96
	// maxStatementBytes keeps a statement within what the model reads.
	maxStatementBytes = 900
	maxFrameBytes     = 160
)

// Statement is a sentence, list item, table row or JSON record of an answer. It is a claim if it needs evidence.
type Statement struct {
	// Start and End are bytes of the answer.
	Start, End int
	// Text is what it says, without markup or citation marks.
	Text string
	// Frame is what it needs to make sense: its heading, the line that leads into its list, or the question.
	Frame string
	// Previous is the sentence before it in its paragraph, which its pronouns may refer to.
	Previous string
	// Cites has the labels of its citation marks.
	Cites []string
	// Data is true of table rows and JSON, and Fenced of all in a fenced block. Code is a program, which has no Text.
	Data, Fenced, Code bool
	// Rows has the cells of a table's row, or of several that are checked together.
	Rows [][]string
	// Call is true of a tool's name with its arguments. References are those of them that must have been copied from the evidence.
	Call       bool
	References []string
}

// Framed returns the statement as the model reads it.
func (s Statement) Framed() string { return strings.TrimSpace(s.Frame + " " + s.Text) }

// Split returns the statements of an answer, in order.
func Split(question, answer string) []Statement {
	s := splitter{answer: answer}
	if isJSON(answer) {
		s.addJSON(0, len(answer))
	} else {
		s.addMarkdown()
	}
	asked := sync.OnceValue(func() string { return tail(plain(question), maxFrameBytes) })
	for i, statement := range s.statements {
		if statement.Frame != "" || statement.Previous != "" || statement.Code || !isFragment(statement.Text) {
			continue
		}
		// A name under "Kind regards," is no answer to the question.
		if s.statements[i].Frame = asked(); i > 1 && strings.HasSuffix(s.statements[i-1].Text, ",") && isFragment(s.statements[i-1].Text) {
			s.statements[i].Frame = s.statements[i-1].Text
		}
	}
	return merged(s.statements)
}

type splitter struct {
	answer     string
	statements []Statement
}

// addProse adds the sentences of one line.
func (s *splitter) addProse(start, end int, frame string) {
	previous := ""
	for _, sentence := range sentences(s.answer[start:end], maxStatementBytes) {
		trimmed := strings.TrimSpace(sentence)
		at := start + strings.Index(sentence, trimmed)
		start += len(sentence)
		if s.add(Statement{Start: at, End: at + len(trimmed), Text: trimmed, Frame: frame, Previous: previous}) {
			previous = s.statements[len(s.statements)-1].Text
		}
	}
}

// add takes the marks out of a statement's text, and adds it if any words are left.
func (s *splitter) add(statement Statement) bool {
	statement.Text, statement.Cites = withoutCitations(withoutCitingLinks(statement.Text, statement.Frame))
	if statement.Text = plain(statement.Text); hasWords(statement.Text) {
		s.statements = append(s.statements, statement)
		return true
	}
	if last := len(s.statements) - 1; last >= 0 {
		s.statements[last].Cites = append(s.statements[last].Cites, statement.Cites...)
	}
	return false
}

var (
	// leadingMarks are what the sentence splitter leaves at the start of the next sentence.
	leadingMarks = regexp.MustCompile(`^(?:\*+(?:\s|$)|\s*` + citationMark + `)+`)
	// unfinished matches a sentence that ends in a title, an ordinal or an abbreviation, or inside a link.
	unfinished = regexp.MustCompile(`(?:\b(?:Mrs?|Prof|Gen|Capt|Sgt|Sen|Gov|Rev|Sra?|Dra|Nr|Mme|Avda|Av|Dott|Sig|approx|ca|bzw|incl|` +
		`Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\. ` +
		`|(?:^|\b(?:am|vom|zum|dem|den|der|bis|ab|seit) )\d\d?\. |\*\*\d\d?\.(?:\*\* )?|://\S+[?!]|[a-z]\?)$`)
	endsInHour = regexp.MustCompile(`\b[ap]\.m\. $`)
	dayOrZone  = regexp.MustCompile(`^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{1,3}T|UTC|Eastern|Central|Pacific)\b` +
		`(?: [^a-z]|[^ ]| (?:and|to|through|until|or|at|time)\b|$)`)
	startsWithNo = regexp.MustCompile(`^[\s*]?No\. \D`)
)

// sentences cuts a line into sentences of at most size bytes, which together are the line.
func sentences(line string, size int) []string {
	var ends []int
	end := 0
	for _, sentence := range text.Sentences(line) {
		// A bare "No." is a sentence, where "No. 5" is not.
		if startsWithNo.MatchString(sentence) {
			ends = append(ends, end+strings.Index(sentence, ". ")+2)
		}
		end += len(sentence)
		if end == len(line) {
			break
		}
		before := line[max(end-80, 0):end]
		if goesOn := endsInHour.MatchString(before) && dayOrZone.MatchString(line[end:]); !goesOn && !unfinished.MatchString(before) {
			ends = append(ends, end+len(leadingMarks.FindString(line[end:min(end+80, len(line))])))
		}
	}
	var all []string
	start := 0
	for _, end := range append(outsideLinks(line, ends), len(line)) {
		switch {
		case end-start > size:
			all = append(all, text.Chunks(line[start:end], size)...)
		case end > start:
			all = append(all, line[start:end])
		}
		start = max(start, end)
	}
	return all
}

var (
	inlineLink = regexp.MustCompile(`!?\[([^\[\]]*)\]\(([^()\s]*)\)`)
	emphasis   = regexp.MustCompile(`(^|[\s(])[*_]([^\s*_](?:[^*_]*[^\s*_])?)[*_]`)
	markup     = regexp.MustCompile("\\*\\*+|`+|~~|" +
		"</?(?:b|i|u|em|strong|p|br|ul|ol|li|div|span|pre|code|blockquote|table|t[rdh]|thead|tbody|h\\d) ?/?>|^[•◦▪] ?")
)

// plain removes inline markup.
func plain(s string) string {
	if strings.ContainsAny(s, "[*_`~<•◦▪") {
		s = emphasis.ReplaceAllString(markup.ReplaceAllString(inlineLink.ReplaceAllString(s, "$1 ($2)"), ""), "$1$2")
	}
	return strings.Join(strings.Fields(s), " ")
}

func hasWords(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// isFragment reports whether s is too short to stand without the question, as "No." or a name is.
func isFragment(s string) bool {
	const mostWords, mostBytes = 4, 40
	return len(s) <= mostBytes && len(strings.Fields(s)) <= mostWords
}

// tail returns the last bytes of s, from the start of a word where there is one.
func tail(s string, bytes int) string {
	if len(s) <= bytes {
		return s
	}
	s = s[len(s)-bytes:]
	if _, after, found := strings.Cut(s, " "); found {
		return after
	}
	for s != "" && !utf8.RuneStart(s[0]) {
		s = s[1:]
	}
	return s
}

// merged joins the statements past maxStatements with their neighbours, in ever longer runs.
// No statement depends on the text after its run, so those of a stream stay the same as it grows.
func merged(statements []Statement) []Statement {
	const firstBytes, growthBytes = 120, 4
	if len(statements) <= maxStatements {
		return statements
	}
	joined := statements[:maxStatements]
	for _, next := range statements[maxStatements:] {
		last, size := &joined[len(joined)-1], min(firstBytes+growthBytes*(len(joined)-maxStatements), maxStatementBytes)
		if next.End-last.Start > size {
			joined = append(joined, next)
			continue
		}
		last.End, last.Text, last.Cites, last.Data = next.End, last.Text+" "+next.Text, nil, true
		last.Code = last.Code && next.Code
		if last.Rows != nil && next.Rows != nil {
			last.Rows = append(last.Rows, next.Rows...)
		} else {
			last.Rows = nil
		}
	}
	return joined
}
