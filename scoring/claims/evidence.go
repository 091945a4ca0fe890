package claims

import (
	"context"
	"encoding/csv"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/scoring/values"
	"candor/stream/event"
)

const (
	// maxUnitBytes is the size of the longest unit.
	maxUnitBytes = 440
	// shortestJSONBytes keeps a mark such as [2] at the end of a line from being read as JSON.
	shortestJSONBytes = 16
)

// unit is the smallest part of the evidence that is searched for: a sentence, a row or a record.
type unit struct {
	source int
	// start and end are bytes of the source.
	start, end int
	// text is for the model, and raw for the value checker, which reads JSON and tables itself.
	text, raw string
	// label is the number by which it is cited, if any.
	label string
	// tokens is counted on first use.
	tokens int
}

// evidence is an exchange's sources, cut up and indexed. It is not safe for concurrent use.
type evidence struct {
	sources []exchange.Source
	units   []unit
	labels  map[string]bool
	index   *text.Index
	values  *values.Evidence
	tables  []values.Table
	// copyables has the tables once a long table has been looked for in them.
	copyables []*copyable
	// objects has the JSON objects that each tool returned.
	objects map[string][]gjson.Result
	// bare has each source's letters and digits, once a reference has been looked for.
	bare  []string
	count func(text string) int
	// introduce says who wrote a source.
	introduce func(exchange.Source) string
}

// whenEmpty has what stands for a source with no words, where that tells something.
var whenEmpty = map[exchange.SourceKind]string{
	exchange.ToolCall: "none", exchange.ToolResult: "none.", exchange.NothingFound: "The search found nothing.",
}

// newEvidence takes seconds on the largest events, so each of its loops stops when ctx ends.
func newEvidence(ctx context.Context, sources []exchange.Source, countTokens func(string) int) (*evidence, error) {
	e := &evidence{sources: sources, count: countTokens, introduce: introduce, objects: map[string][]gjson.Result{}}
	for i, source := range sources {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before := len(e.units)
		if isJSON(source.Text) {
			e.addJSON(i, 0, source.Text)
		} else {
			e.addLines(ctx, i)
		}
		if said := whenEmpty[source.Kind]; said != "" && len(e.units) == before {
			e.units = append(e.units, unit{source: i, text: said})
		}
	}
	raws := make([]string, len(e.units))
	e.index = text.NewIndex(nil)
	for i, u := range e.units {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if raws[i] = u.raw; sources[u.source].Kind == exchange.ToolCall {
			u.text = spellName(tail(sources[u.source].Tool, maxFrameBytes)) + " " + u.text
		}
		e.index.Add(u.text)
	}
	if e.values = values.Index(ctx, raws); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for _, tool := range slices.Sorted(maps.Keys(e.objects)) {
		e.addRecords(e.objects[tool])
	}
	for _, t := range e.tables {
		e.values.AddTable(t)
	}
	e.numberDocuments()
	return e, nil
}

// addJSON adds JSON that begins at an offset of a source, in records. Neighbouring fields are joined while they fit a unit.
func (e *evidence) addJSON(source, offset int, written string) {
	e.noteRecords(source, gjson.Parse(written))
	fits := func(value gjson.Result, _ int) bool { return len(value.Raw) <= maxUnitBytes }
	// A short list of records is cut up all the same, so that a claim's evidence is one record.
	whole := func(value gjson.Result, depth int) bool {
		return fits(value, depth) && (depth > 0 || !value.IsArray() || !value.Get("0").IsObject())
	}
	joinable := false
	walkJSON(gjson.Parse(written), "", 0, whole, func(r record) {
		raw := written[r.start:r.end]
		named := func(s string) string { return strings.TrimPrefix(r.path+": "+s, ": ") }
		if len(r.text) > maxUnitBytes {
			at := r.start + 1
			for _, part := range text.Chunks(r.text, maxUnitBytes/2) {
				start, end := r.start, r.end
				if raw[0] == '"' {
					start, end = at, at+escapedLength(written[at:r.end-1], part)
					at = end
				}
				e.units = append(e.units, unit{source: source, start: offset + start, end: offset + end, text: named(part), raw: part})
			}
			joinable = false
			return
		}
		if r.path != "" && raw[0] != '{' {
			raw = `"` + strings.ReplaceAll(r.path, " ", "_") + `": ` + raw
		}
		scalar := written[r.start] != '{' && written[r.start] != '['
		if last := len(e.units) - 1; scalar && joinable && len(e.units[last].text)+len(r.text) < maxUnitBytes/2 {
			u := &e.units[last]
			u.end, u.text, u.raw = offset+r.end, strings.TrimSuffix(u.text, ".")+", "+named(r.text)+".", u.raw+", "+raw
			return
		}
		e.units = append(e.units, unit{source: source, start: offset + r.start, end: offset + r.end, text: named(r.text) + ".", raw: raw})
		joinable = scalar
	})
}

// addLines adds a source in prose, by sentences. The rows of a table in it are named by their columns, and a line may end in JSON.
func (e *evidence) addLines(ctx context.Context, source int) {
	lines := strings.SplitAfter(e.sources[source].Text, "\n")
	var names []string
	var delimiter rune
	heading, end := "", 0
	for i, line := range lines {
		start := end
		end += len(line)
		if !hasWords(line) || ctx.Err() != nil {
			continue
		}
		if at := strings.IndexAny(line, "{["); at >= 0 && len(line)-at > shortestJSONBytes && isJSON(line[at:]) {
			e.addSentences(source, start, line[:at])
			e.addJSON(source, start+at, line[at:])
			continue
		}
		if cells := cellsOf(line, delimiter); len(names) > 0 && len(cells) == len(names) {
			row := unit{source: source, start: start, end: start + len(strings.TrimRight(line, "\r\n")), raw: heading + line}
			row.text = plain(namedCells(names, cells)) + "."
			e.addRow(names, cells, heading != "")
			heading = ""
			e.units = append(e.units, row)
			continue
		}
		if names, delimiter = columnsOf(line, lines[i+1:min(i+3, len(lines))]); names != nil {
			heading = line
			continue
		}
		e.addSentences(source, start, line)
	}
}

func (e *evidence) addSentences(source, start int, line string) {
	for _, sentence := range sentences(line, maxUnitBytes) {
		if trimmed := strings.TrimSpace(sentence); hasWords(trimmed) {
			at := start + strings.Index(sentence, trimmed)
			e.units = append(e.units, unit{source: source, start: at, end: at + len(trimmed), text: stopped(trimmed), raw: trimmed})
		}
		start += len(sentence)
	}
}

// stopped removes a sentence's markup and ends it with a stop, since the model's tokens do not show where a line ends.
func stopped(sentence string) string {
	sentence = plain(sentence)
	if last, _ := utf8.DecodeLastRuneInString(sentence); hasWords(string(last)) {
		return sentence + "."
	}
	return sentence
}

// columnsOf returns the names in a line, if it heads a table whose first row is among the next lines.
func columnsOf(line string, next []string) (names []string, delimiter rune) {
	row := slices.IndexFunc(next, hasWords)
	for _, delimiter := range "|\t,;" {
		if row < 0 || !strings.ContainsRune(line, delimiter) || delimiter != '|' && strings.Contains(line, string(delimiter)+" ") {
			continue
		}
		names := cellsOf(line, delimiter)
		isName := func(cell string) bool { return isFragment(cell) && !strings.ContainsAny(cell, ":={") }
		if len(names) > 1 && len(cellsOf(next[row], delimiter)) == len(names) && !slices.ContainsFunc(names, not(isName)) {
			for i := range names {
				names[i] = spellName(names[i])
			}
			return names, delimiter
		}
	}
	return nil, 0
}

func not(test func(string) bool) func(string) bool { return func(s string) bool { return !test(s) } }

func cellsOf(line string, delimiter rune) []string {
	if delimiter == 0 || len(line) > maxUnitBytes {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(strings.TrimSuffix(strings.TrimPrefix(strings.Trim(line, " \r\n"), "|"), "|")))
	reader.Comma, reader.LazyQuotes = delimiter, true
	cells, _ := reader.Read() // A line that is no row has no cells.
	return cells
}

func (e *evidence) locateAll(units []int) (all []event.Location) {
	for _, unit := range units {
		if e.sources[e.units[unit].source].Kind != exchange.NothingFound {
			all = append(all, *e.locate(unit))
		}
	}
	return all
}

// locate returns where in the event a unit is.
func (e *evidence) locate(index int) *event.Location {
	u := e.units[index]
	source := e.sources[u.source]
	location := &event.Location{Field: source.Field, Index: source.Index}
	if source.Field != event.InToolCalls && source.Field != event.InReferences {
		location.Start = utf8.RuneCountInString(source.Text[:u.start])
		location.End = location.Start + utf8.RuneCountInString(source.Text[u.start:u.end])
	}
	return location
}
