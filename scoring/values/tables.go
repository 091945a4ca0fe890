package values

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"candor/scoring/text"
)

// Table is some records with the same fields. A row has a cell for each column, which may be empty.
type Table struct {
	Columns []string
	Rows    [][]string
}

// maxCells bounds the work of one claim on all the tables.
const maxCells = 20_000

// columnar is a Table by column.
type columnar struct {
	rows int
	// names tell the rows apart, kinds sort them into groups, and amounts are numbers.
	names, kinds, amounts []*field
}

type field struct {
	name  string
	terms []string
	cells []string
	// spelled has the cells as spelledOut writes them, and numbers their values, or nil where a cell has none.
	spelled []string
	numbers []*value
}

var totalRow = regexp.MustCompile(`(?i)^\W*(?:grand |sub)?total\b`)

// AddTable lets claims be checked against a table's rows as a whole: for the highest and the lowest, for counts and totals,
// and for a value that belongs to another row.
func (e *Evidence) AddTable(t Table) {
	rows := slices.DeleteFunc(slices.Clone(t.Rows), func(row []string) bool { return slices.ContainsFunc(row, totalRow.MatchString) })
	if len(rows) < 2 || e.cells+len(rows)*len(t.Columns) > maxCells {
		return
	}
	e.cells += len(rows) * len(t.Columns)
	read := &columnar{rows: len(rows)}
	for i, name := range t.Columns {
		name = strings.TrimSpace(name)
		f, numeric, distinct := &field{name: name, terms: text.Terms(name)}, 0, map[string]bool{}
		for _, row := range rows {
			cell := strings.TrimSpace(row[i])
			number := numberIn(cell, name)
			if number != nil {
				numeric++
			}
			f.cells, f.spelled, f.numbers = append(f.cells, cell), append(f.spelled, spelledOut(cell)), append(f.numbers, number)
			distinct[cell] = true
		}
		switch mostlyNumbers := 2*numeric > len(rows); {
		case mostlyNumbers && !namesRecord.MatchString(name):
			read.amounts = append(read.amounts, f)
		case len(distinct) == len(rows) && !slices.ContainsFunc(f.cells, isTruth.MatchString):
			read.names = append(read.names, f)
		case len(distinct) > 1:
			read.kinds = append(read.kinds, f)
		}
	}
	e.tables = append(e.tables, read)
}

var (
	namesRecord = regexp.MustCompile(`(?i)(?:^| )(?:id|no|number|ref|code|order|invoice|ticket|room|sku|year)$|[a-z]Id$`)
	isTruth     = regexp.MustCompile(`(?i)^(?:(yes|true)|no|false)$`)
)

// numberIn returns a cell's number, if that is nearly all that it holds.
func numberIn(cell, column string) *value {
	const mostOtherBytes = 8
	var found []value
	if len(cell) < window {
		scan(cell, func(v value) { found = append(found, v) })
	}
	if len(found) != 1 || found[0].kind != Number || found[0].idiom || len(cell)-len(found[0].text) > mostOtherBytes ||
		strings.ContainsFunc(cell[:found[0].start], unicode.IsLetter) {
		return nil
	}
	v := &found[0]
	if v.field = column; v.unit.dim == "" {
		v.unit, _ = fieldUnit(column, v.text)
	}
	return v
}

// spelledOut returns the words of s in lower case, each between spaces, so that one text can be looked for in another.
func spelledOut(s string) string {
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) })
	return " " + strings.Join(words, " ") + " "
}

// mentions reports whether a text, as spelledOut writes it, holds a row's cell.
func (f *field) mentions(spelled string, row int) bool {
	const fewestLetters = 3
	return len(f.spelled[row]) >= fewestLetters+2 && strings.Contains(spelled, f.spelled[row])
}

// base is a number in its dimension's own unit.
func (v *value) base() float64 {
	if v.unit.dim == "" {
		return v.n
	}
	return (v.n + v.unit.offset) * v.unit.factor
}

// namedIn returns the rows that a text names: in full or, failing that, by a first word that is a name.
func (t *columnar) namedIn(s string) (rows []int) {
	spelled, capitalised := spelledOut(s), text.SetOf(strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) }))
	for _, names := range []func(f *field, row int) bool{
		func(f *field, row int) bool { return f.mentions(spelled, row) },
		func(f *field, row int) bool {
			first := word(f.cells[row])
			return len(first) > len("An") && first != "The" && capitalised[first] && first != strings.ToLower(first)
		},
	} {
		for row := range t.rows {
			if slices.ContainsFunc(t.names, func(f *field) bool { return names(f, row) }) {
				rows = append(rows, row)
			}
		}
		if rows != nil {
			break
		}
	}
	return rows
}

// nameOf prefers a name in words to an id.
func (t *columnar) nameOf(row int) string {
	inWords := slices.IndexFunc(t.names, func(f *field) bool {
		return !strings.ContainsFunc(f.cells[row], isDigit) && len(f.cells[row]) < window
	})
	name := t.names[max(inWords, 0)].cells[row]
	return strings.ToValidUTF8(name[:min(len(name), window)], "")
}

// group is the rows that have one value in a column.
type group struct {
	label string
	rows  []int
}

// groupsIn returns the groups that a text mentions: by their value or, in a column of yes and no, by the column's name.
func (t *columnar) groupsIn(s string) (groups []group) {
	const most = 8
	spelled, terms := spelledOut(s), text.SetOf(text.Terms(s))
	for _, f := range t.kinds {
		at := map[string]int{}
		for row, cell := range f.cells {
			if isTruth.MatchString(cell) && terms.Share(f.terms) < 1 || !isTruth.MatchString(cell) && !f.mentions(spelled, row) {
				continue
			}
			if _, known := at[cell]; !known {
				at[cell], groups = len(groups), append(groups, group{label: f.name + ": " + cell})
			}
			groups[at[cell]].rows = append(groups[at[cell]].rows, row)
		}
	}
	return groups[:min(len(groups), most)]
}

// groupTotals returns the sums of the groups that a claim mentions, for derivations.
func (c *checker) groupTotals() (totals []value) {
	for _, t := range c.tables {
		for _, g := range t.groupsIn(c.claim) {
			for _, f := range t.amounts {
				total := value{kind: Number, field: f.name, text: sumSign + f.name + " (" + g.label + ")"}
				for _, row := range g.rows {
					if v := f.numbers[row]; v != nil {
						total.n, total.unit = total.n+v.n, v.unit
					}
				}
				if len(g.rows) > 1 && len(totals) < maxOperands {
					totals = append(totals, total)
				}
			}
		}
	}
	return totals
}

// misplaced returns a finding if a claim names one row, and gives it a number that only other rows have.
func (c *checker) misplaced(v value) (Finding, bool) {
	holds := func(o *value) bool { return o != nil && o.n == v.n }
	asked := text.SetOf(text.Terms(c.claim + " " + c.question))
	var wrong []Finding
	for _, t := range c.tables {
		rows := t.namedIn(c.claim)
		if len(rows) == 0 {
			continue
		}
		for _, f := range t.amounts {
			if slices.ContainsFunc(rows, func(row int) bool { return holds(f.numbers[row]) }) {
				return Finding{}, false
			}
			own := f.numbers[rows[0]]
			if len(rows) > 1 || own == nil || !slices.ContainsFunc(f.numbers, holds) || !strings.ContainsFunc(v.text, isDigit) {
				continue
			}
			alike := v.unit.dim == own.unit.dim && (v.unit.dim != "" || asked.Share(f.terms) > 0) || v.unit.dim == money && own.unit.dim == ""
			if alike && !strings.Contains(t.nameOf(rows[0]), v.text) {
				wrong = append(wrong, Finding{Kind: Row, Status: Missing, Note: t.nameOf(rows[0]) + " has " + f.name + ": " + f.cells[rows[0]]})
			}
		}
	}
	if len(wrong) != 1 {
		return Finding{}, false
	}
	return wrong[0], true
}
