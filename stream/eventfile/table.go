package eventfile

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"candor/stream/event"
	"candor/stream/pyliteral"
)

// headerWithin is how many lines may come before the header: titles, notes, or Excel's "sep=;".
const headerWithin = 20

// readTable reads CSV. Its header is the first line that, with some separator, names a prompt or messages column.
// Without such a line, the input is taken for JSON Lines with a bad start, provided that any of it is JSON.
func readTable(input *bufio.Reader, visit func(Record) bool) error {
	var skipped []byte
	for number := 1; number <= headerWithin; number++ {
		line, err := readLine(input)
		skipped = append(skipped, line...)
		if bytes.HasPrefix(line, []byte(`{"`)) {
			return readObjects(bufio.NewReader(io.MultiReader(bytes.NewReader(skipped), input)), visit)
		}
		for _, separator := range ",;\t|" {
			header, _ := newCSV(bytes.NewReader(line), separator).Read() // A line that isn't CSV is no header.
			for i, name := range header {
				header[i] = strings.Join(strings.Fields(strings.ToLower(name)), "_")
			}
			// Another tool's name for the prompt counts only beside a response: alone, it may be a word of a title.
			ours := slices.Contains(header, "prompt") || slices.Contains(header, "messages")
			if header = withOurNames(header); ours || slices.Contains(header, "prompt") && slices.Contains(header, "response") {
				return readRows(newCSV(input, separator), header, number, visit)
			}
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return errors.New(`this is neither JSON Lines nor CSV with a "prompt" or "messages" column, or Ragas's or DeepEval's columns`)
}

func newCSV(input io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(input)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func readRows(reader *csv.Reader, header []string, headerLine int, visit func(Record) bool) error {
	for i, name := range header {
		if name != "" && slices.Index(header, name) != i {
			return fmt.Errorf("line %d: the column %q appears twice", headerLine, name)
		}
	}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("line %d: %w", headerLine+bad.StartLine, bad.Err)
		} else if err != nil {
			return err
		}
		if strings.TrimSpace(strings.Join(cells, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		data, err := rowJSON(header, cells)
		row := record("line", headerLine+line, data)
		if err != nil {
			row.Err = err
		}
		if !visit(row) {
			return nil
		}
	}
}

func rowJSON(header, cells []string) ([]byte, error) {
	fields := map[string]any{}
	for i, cell := range cells {
		blank := strings.TrimSpace(cell) == ""
		switch {
		case !utf8.ValidString(cell):
			return nil, errNotUTF8
		case blank:
		case i >= len(header):
			return nil, fmt.Errorf("the row has %d cells and the header %d: quote cells that hold the separator", len(cells), len(header))
		case header[i] == "response": // Spans count its spaces.
			fields[header[i]] = cell
		default:
			fields[header[i]] = cellValue(header[i], strings.TrimSpace(cell))
		}
	}
	return json.Marshal(fields)
}

// missing is how pandas, R and SQL spell a cell with no value.
var missing = []string{"nan", "NaN", "None", "null", "NULL", "NA", "<NA>"}

// cellValue gives a cell the JSON type that its column calls for. What doesn't convert is left for the event's parser.
func cellValue(column, cell string) any {
	switch column {
	case "messages", "context", "contexts", "retrieved_contexts", "retrieval_context",
		"samples", "answers", "spans", "logprobs", "tool_calls", "image", "audio":
		if list := event.WithoutNaN([]byte(cell)); cell[0] == '[' && json.Valid(list) {
			return json.RawMessage(list)
		}
		if list, ok := pyliteral.ToJSON(cell); ok && cell[0] == '[' {
			return json.RawMessage(list)
		}
		if column == "answers" {
			return strings.Split(cell, "|")
		}
		if slices.Contains(missing, cell) {
			return nil
		}
	}
	return cell
}
