package values

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Evidence is an index of the values in some passages.
type Evidence struct {
	passages []passage
	byKey    map[key][]*value
	tables   []*columnar
	cells    int // of all the tables
}

type passage struct {
	values  []*value // the first maxPassageValues
	columns []*column
	lists   []int // the lengths of its lists
}

// column is the values of one field in consecutive records.
type column struct {
	field    string
	unit     unit
	sum      float64
	count    int
	passages []int // the first maxNear
	last     int
}

const (
	maxPassageValues = 96
	maxPerKey        = 8
	sumSign          = "Σ "
)

var (
	fieldPattern = regexp.MustCompile(`([A-Za-z][\w ()%°-]*)\\?["']?: ?[\["'\\]*$`)
	fieldWords   = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+|[%$€£]`)
	listPattern  = regexp.MustCompile(`\[[^\[\]{}]+\]|(?:, [^,.:;]{1,40})+,? (?:and|or|y|und|et) `)
)

// Index reads the values of passages, in time linear in their size. A passage is prose, JSON, or rows of a table, whose heading may be
// in an earlier passage.
// It stops early if ctx ends.
func Index(ctx context.Context, passages []string) *Evidence {
	x := indexer{Evidence: &Evidence{passages: make([]passage, len(passages)), byKey: map[key][]*value{}}, columns: map[string]*column{}}
	for i, text := range passages {
		if ctx.Err() != nil {
			break
		}
		x.at = []int{i}
		for line := range strings.Lines(text) {
			x.line(strings.TrimSpace(line))
		}
		head := text[:min(len(text), maxClaimBytes)]
		for _, list := range listPattern.FindAllString(head, 4) {
			length := strings.Count(strings.Replace(list, ", and ", " ", 1), ",") + 2
			if list[0] == '[' {
				length--
			}
			x.passages[i].lists = append(x.passages[i].lists, length)
		}
	}
	return x.Evidence
}

type indexer struct {
	*Evidence
	at        []int // the current passage
	columns   map[string]*column
	heading   []string
	delimiter rune
}

func (x *indexer) line(line string) {
	if strings.Trim(line, "-+|: ") == "" {
		return
	}
	if cells := split(line, x.delimiter); len(x.heading) > 1 && len(cells) == len(x.heading) {
		x.count("", value{})
		for i, cell := range cells {
			scan(cell, func(v value) { x.add(v, x.heading[i], "") })
		}
		return
	}
	x.heading = nil
	for _, delimiter := range "|\t;," {
		prose := strings.ContainsAny(line, "{[") || strings.Contains(line, ", ") && delimiter == ',' || strings.Contains(line, "; ")
		if cells := split(line, delimiter); len(cells) > 1 && !prose && !slices.ContainsFunc(cells, startsWithDigit) {
			x.heading, x.delimiter = cells, delimiter
			delete(x.columns, "")
			break
		}
	}
	for _, m := range keyPattern.FindAllString(line, -1) {
		x.count(m, value{})
	}
	var field string
	var end int
	scan(line, func(v value) {
		gap := line[max(end, v.start-window):v.start]
		if strings.Trim(gap, ", ") != "" { // otherwise an array goes on
			field = ""
			if m := fieldPattern.FindStringSubmatch(gap); m != nil && v.noun == "" {
				field = m[1]
			}
		}
		end = v.end
		x.add(v, field, gap)
	})
}

// keyPattern matches the opening of a JSON record. Records with the same first key are counted together.
var keyPattern = regexp.MustCompile(`\{\s*"\w+"`)

// split returns the cells of a row. A delimiter within quotes is part of its cell.
func split(row string, delimiter rune) []string {
	var cells []string
	quoted, start := false, 0
	for i, r := range row {
		if quoted = quoted != (r == '"'); r == delimiter && !quoted {
			cells, start = append(cells, strings.TrimSpace(row[start:i])), i+1
		}
	}
	return append(cells, strings.TrimSpace(row[start:]))
}

func (x *indexer) add(v value, field, before string) {
	v.passages, v.field = x.at, field[:min(len(field), window)]
	if v.kind == Number && field != "" && !v.idiom {
		if v.step == .001 {
			v.others = nil // records use a decimal point
		}
		if v.unit.dim == "" {
			v.unit, v.text = fieldUnit(v.field, v.text)
		}
		x.count(field, v)
	}
	digits := v.end - v.start
	seconds := v.n / math.Pow10(digits-10) // as a Unix time
	if v.kind == Number && (digits == 10 || digits == 13) && v.step == 1 && seconds >= 1e9 && seconds < 3e9 {
		v.others = []value{{kind: Date, date: dateOf(time.Unix(int64(seconds), 0).UTC())}, {kind: Time, n: math.Mod(seconds, day)}}
	}
	p := &x.passages[x.at[0]]
	if len(p.values) < maxPassageValues {
		p.values = append(p.values, &v)
	}
	for _, k := range v.keys(before) {
		held := x.byKey[k]
		alike := func(o *value) bool { return o.unit == v.unit && o.date == v.date && o.n == v.n && o.code == v.code }
		if len(held) < maxPerKey && !slices.ContainsFunc(held, alike) {
			x.byKey[k] = append(held, &v)
		}
	}
}

// count adds v to the column of its field, or starts a new column if the field has not been seen lately.
func (x *indexer) count(field string, v value) {
	at, c := x.at[0], x.columns[field]
	if c == nil || at-c.last > 2 || c.unit != v.unit {
		c = &column{field: v.field, unit: v.unit, last: -1}
		x.columns[field] = c
	}
	if p := &x.passages[at]; c.last != at && len(p.columns) < maxPassageValues {
		p.columns = append(p.columns, c)
		if len(c.passages) < maxNear {
			c.passages = append(c.passages, at)
		}
	}
	c.sum, c.count, c.last = c.sum+v.n, c.count+1, at
}

// fieldUnit returns the unit that a field such as water_temp_c names, and text with that unit.
func fieldUnit(field, text string) (unit, string) {
	words := fieldWords.FindAllString(field, -1)
	for i, name := range slices.Backward(words) {
		name = strings.ToLower(name)
		last := i == len(words)-1 && i > 0
		if last && (name == "c" || name == "f") {
			name = "°" + strings.ToUpper(name)
		} else if last && name == "in" {
			name = "inches"
		}
		u, ok := unitNamed(strings.ToLower(name))
		// "day": 3 and "min_age": 18 are no durations, and nor is "price_per_month".
		abbreviated := last && slices.Contains([]string{"min", "sec", "h", "hr"}, name)
		singular := u.dim == duration && !strings.HasSuffix(name, "s") && !abbreviated
		placed := i == 0 && len(name) > 1 || last && !strings.EqualFold(words[i-1], "per")
		if ok && !singular && placed {
			return u, text + " " + name
		}
	}
	return unit{}, text
}

// gather collects what derivations may take from the passages near.
func (c *checker) gather(near []int) {
	var columns []*column
	for _, i := range near {
		if i < 0 || i >= len(c.passages) {
			continue
		}
		for _, v := range c.passages[i].values {
			if len(c.near) < maxNearValues {
				c.near = append(c.near, v.operands()...)
			}
		}
		if c.nearest == 0 {
			c.nearest = len(c.near)
		}
		for _, length := range c.passages[i].lists {
			c.totals = append(c.totals, value{kind: Number, n: float64(length), noun: "item", text: "#", passages: []int{i}})
		}
		for _, col := range c.passages[i].columns {
			if col.count > 1 && len(columns) < maxOperands && !slices.Contains(columns, col) {
				columns = append(columns, col)
			}
		}
	}
	for _, col := range columns {
		total := value{kind: Number, n: float64(col.count), noun: "item", text: "#", passages: col.passages}
		if col.field != "" {
			total.n, total.unit, total.noun, total.text = col.sum, col.unit, "", sumSign+col.field
			c.sums = append(c.sums, total)
			total.n, total.text = col.sum/float64(col.count), total.text+" ÷ "+strconv.Itoa(col.count)
		}
		c.totals = append(c.totals, total)
	}
}

// operands returns the readings of v that a derivation may use.
func (v value) operands() []value {
	if v.unit.dim != "" && v.step != .001 && v.n < 1e9 || v.kind == Date || v.kind == Time {
		return v.readings()[:1]
	}
	return v.readings()
}
