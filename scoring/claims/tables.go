package claims

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/scoring/exchange"
	"candor/scoring/values"
)

// maxColumns leaves out the rest of a record's fields.
const maxColumns = 48

// noteRecords finds the lists of records in some JSON. The results of a tool that was called several times are such a list too.
func (e *evidence) noteRecords(source int, parsed gjson.Result) {
	s := e.sources[source]
	if s.Kind == exchange.ToolCall {
		return
	}
	if e.findLists(parsed, 0); parsed.IsObject() {
		e.objects[s.Tool] = append(e.objects[s.Tool], parsed)
	}
}

func (e *evidence) findLists(value gjson.Result, depth int) {
	if value.IsArray() && value.Get("0").IsObject() && value.Get("1").IsObject() {
		e.addRecords(value.Array())
	} else if value.Type == gjson.JSON && depth < maxJSONDepth {
		value.ForEach(func(_, inner gjson.Result) bool {
			e.findLists(inner, depth+1)
			return true
		})
	}
}

// addRecords makes a column of each field, those of inner objects too.
func (e *evidence) addRecords(records []gjson.Result) {
	var t values.Table
	isList := func(value gjson.Result, _ int) bool { return value.IsArray() }
	for _, object := range records {
		row := make([]string, len(t.Columns))
		walkJSON(object, "", 0, isList, func(r record) {
			column := slices.Index(t.Columns, r.path)
			if column < 0 && len(t.Columns) < maxColumns {
				column, t.Columns, row = len(t.Columns), append(t.Columns, r.path), append(row, "")
			}
			if column >= 0 && r.text != "null" {
				row[column] = r.text
			}
		})
		t.Rows = append(t.Rows, row)
	}
	for i, row := range t.Rows {
		t.Rows[i] = append(row, make([]string, len(t.Columns)-len(row))...)
	}
	e.tables = append(e.tables, t)
}

// addRow adds a row of a table in text. first says that the table begins with it.
func (e *evidence) addRow(names, cells []string, first bool) {
	if first {
		e.tables = append(e.tables, values.Table{Columns: names})
	}
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " *`")
	}
	t := &e.tables[len(e.tables)-1]
	t.Rows = append(t.Rows, cells)
}
