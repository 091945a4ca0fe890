package claims

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"candor/scoring/values"
	"candor/stream/event"
)

// A long table in an answer is mostly copied from the evidence. Code compares its rows cell by cell, and the model reads
// only the first few, which show whether the headings and the line above the table are right.
const (
	fewestRows, rowsRead = 16, 4
	// rowTokens is the evidence that the model is given for one such row.
	rowTokens = 100
)

// layout says which of a table's columns each cell of an answer's rows is copied from.
type layout struct {
	*copyable
	frame   string
	columns []int
	// read has the rows in this layout that the model reads.
	read []*Claim
}

// copyable is a table of the evidence with its cells normalised, and the rows that have each.
type copyable struct {
	rows    [][]string
	holders map[string][]int
}

func newCopyable(t values.Table) *copyable {
	c := &copyable{holders: map[string][]int{}}
	for i, row := range t.Rows {
		cells := normalCells(row)
		for _, cell := range slices.Compact(slices.Sorted(slices.Values(cells))) {
			c.holders[cell] = append(c.holders[cell], i)
		}
		c.rows = append(c.rows, cells)
	}
	return c
}

// withoutCopies returns the claims that the model is to read. Each of the others is to follow some of those.
func (e *evidence) withoutCopies(claims []*Claim) (toRead []*Claim) {
	rows := 0
	for _, c := range claims {
		rows, c.follows, c.copied = rows+len(c.Rows), nil, false
	}
	if rows < fewestRows {
		return claims
	}
	for _, t := range e.tables[len(e.copyables):] {
		e.copyables = append(e.copyables, newCopyable(t))
	}
	var layouts []*layout
	for _, c := range claims {
		if len(c.Rows) == 0 || len(c.Cites) > 0 {
			toRead = append(toRead, c)
			continue
		}
		at := slices.IndexFunc(layouts, func(l *layout) bool { return l.frame == c.Frame && all(c.Rows, l.has) })
		if c.copied = at >= 0; c.copied && len(layouts[at].read) == rowsRead {
			c.follows = layouts[at].read
			e.index.Rank(c.Text, nil, func(unit int) bool { c.Evidence = e.locate(unit); return false })
			continue
		}
		toRead = append(toRead, c)
		if c.copied {
			layouts[at].read = append(layouts[at].read, c)
		} else if c.miscopied = slices.ContainsFunc(layouts, func(l *layout) bool { return l.isMiscopied(c) }); c.miscopied {
			c.copied = true
		} else if l := e.layoutOf(c); l != nil {
			layouts, c.copied = append(layouts, l), true
		}
	}
	return toRead
}

func all(rows [][]string, test func([]string) bool) bool {
	return !slices.ContainsFunc(rows, func(row []string) bool { return !test(row) })
}

// layoutOf is nil unless one row of the evidence has all the cells of a claim.
func (e *evidence) layoutOf(c *Claim) *layout {
	cells := normalCells(c.Rows[0])
	for _, t := range e.copyables {
		row := t.keyedBy(cells)
		l := &layout{copyable: t, frame: c.Frame, read: []*Claim{c}}
		for _, cell := range cells {
			l.columns = append(l.columns, slices.Index(row, cell))
		}
		if !slices.Contains(l.columns, -1) && all(c.Rows, l.has) {
			return l
		}
	}
	return nil
}

// keyedBy returns the row that alone has one of the cells, the first such cell deciding.
func (t *copyable) keyedBy(cells []string) []string {
	for _, cell := range cells {
		if holders := t.holders[cell]; cell != "" && len(holders) == 1 {
			return t.rows[holders[0]]
		}
	}
	return nil
}

// differences lists the cells that are not those of the row which they name. It is all of them if they name none.
func (l *layout) differences(cells []string) (differing []int, row []string) {
	row = l.keyedBy(cells)
	for i, cell := range cells {
		if row == nil || len(cells) != len(l.columns) || row[l.columns[i]] != cell {
			differing = append(differing, i)
		}
	}
	return differing, row
}

func (l *layout) has(written []string) bool {
	differing, _ := l.differences(normalCells(written))
	return len(differing) == 0
}

// isMiscopied reports whether a claim has a row that is a copy but for one number, which is no rounding of the right one.
func (l *layout) isMiscopied(c *Claim) bool {
	return l.frame == c.Frame && len(l.read) == rowsRead && slices.ContainsFunc(c.Rows, func(written []string) bool {
		cells := normalCells(written)
		differing, row := l.differences(cells)
		if len(differing) != 1 || len(cells) < 3 {
			return false
		}
		said, err := strconv.ParseFloat(cells[differing[0]], 64)
		given, errGiven := strconv.ParseFloat(row[l.columns[differing[0]]], 64)
		_, decimals, _ := strings.Cut(cells[differing[0]], ".")
		return err == nil && errGiven == nil && math.Abs(said-given) > math.Pow10(-len(decimals))/2
	})
}

var numberMarks = strings.NewReplacer("$", "", "€", "", "£", "", ",", "", " ", "")

// normalCells makes cells equal that differ only in case, markup or the way that a number is written.
func normalCells(written []string) []string {
	const exactDigits = 15 // A longer number is an id, which a float would round.
	cells := make([]string, len(written))
	for i, cell := range written {
		cells[i] = strings.ToLower(spellName(plain(cell)))
		bare := numberMarks.Replace(cells[i])
		if number, err := strconv.ParseFloat(bare, 64); err == nil && len(bare) <= exactDigits {
			cells[i] = strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return cells
}

// follow gives a copied row the findings of the middle one, by risk, of those that the model read.
func (c *Claim) follow() {
	read := slices.SortedFunc(slices.Values(c.follows), func(a, b *Claim) int { return cmp.Compare(a.Logit, b.Logit) })
	middle := read[(len(read)-1)/2]
	c.Standing, c.Features, c.Logit = middle.Standing, maps.Clone(middle.Features), middle.Logit
	c.Fault = cmp.Or(middle.Fault, event.Unsupported)
}
