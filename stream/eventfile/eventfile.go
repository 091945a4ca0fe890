// Package eventfile reads files of events: JSON Lines, JSON or CSV, gzipped or not.
package eventfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"candor/stream/event"
)

// Record is one event's JSON, not yet validated.
type Record struct {
	// Where is the record's place in its file, such as "line 3".
	Where string
	JSON  []byte
	// Err is set if this record could not be read. Later ones still can be.
	Err error
}

var errNotUTF8 = errors.New("the text is not UTF-8: save the file as UTF-8")

// Open yields the records of the file at path, or of standard input for "-". An error ends the sequence.
func Open(path string) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		file := os.Stdin
		if path != "-" {
			var err error
			if file, err = os.Open(path); err != nil {
				yield(Record{}, err)
				return
			}
			defer file.Close()
		}
		if err := Read(file, func(record Record) bool { return yield(record, nil) }); err != nil {
			yield(Record{}, fmt.Errorf("%s: %w", path, err))
		}
	}
}

// Read passes each record to visit, as soon as it has arrived, until visit returns false.
func Read(source io.Reader, visit func(Record) bool) error {
	raw := bufio.NewReader(source)
	source = raw
	if magic, _ := raw.Peek(2); string(magic) == "\x1f\x8b" {
		var err error
		if source, err = gzip.NewReader(raw); err != nil {
			return err
		}
	}
	input := bufio.NewReader(&newlines{source: transform.NewReader(source, unicode.BOMOverride(transform.Nop))})
	var head, first []byte
	for len(first) == 0 {
		line, err := readLine(input)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		head, first = append(head, line...), bytes.TrimSpace(line)
		if err != nil && len(first) == 0 {
			return nil
		}
	}
	whole := bufio.NewReader(io.MultiReader(bytes.NewReader(head), input))
	switch {
	case first[0] == '[' || string(first) == "{":
		return readValues(whole, first[0] == '[', visit)
	case first[0] == '{':
		return readLines(whole, visit)
	}
	return readTable(whole, visit)
}

// newlines ends every line with \n, where Windows has \r\n and Excel's "CSV (Macintosh)" has \r.
type newlines struct {
	source  io.Reader
	afterCR bool
}

func (n *newlines) Read(buffer []byte) (int, error) {
	count, err := n.source.Read(buffer)
	kept := buffer[:0]
	for _, b := range buffer[:count] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !n.afterCR {
			kept = append(kept, b)
		}
		n.afterCR = b == '\r'
	}
	return len(kept), err
}

// readLine returns the next line with its newline, keeping of a long one only enough to show that it is too long.
func readLine(input *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		part, err := input.ReadSlice('\n')
		if len(line) <= event.MaxBytes+len("\n") {
			line = append(line, part...)
		} else if err == nil {
			line = append(line, '\n')
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}

func record(unit string, number int, data []byte) Record {
	r := Record{Where: fmt.Sprintf("%s %d", unit, number), JSON: data}
	if len(data) > event.MaxBytes {
		r.Err = event.ErrTooLarge
	} else if !utf8.Valid(data) {
		r.Err = errNotUTF8
	}
	return r
}

func readLines(input *bufio.Reader, visit func(Record) bool) error {
	for number := 1; ; number++ {
		line, err := readLine(input)
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("line %d: %w", number, err)
		}
		// Files that were joined carry a byte-order mark at each seam.
		if line = bytes.Trim(line, " \t\r\n\ufeff"); len(line) > 0 && !visit(record("line", number, line)) || err != nil {
			return nil
		}
	}
}

// readValues reads an array of events, or indented events one after another.
func readValues(input io.Reader, array bool, visit func(Record) bool) error {
	decoder := json.NewDecoder(input)
	if array {
		if _, err := decoder.Token(); err != nil {
			return err
		}
	}
	for number := 1; decoder.More(); number++ {
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return fmt.Errorf("item %d: %w", number, event.Explain(err))
		}
		if !visit(record("item", number, value)) {
			return nil
		}
	}
	if array {
		if _, err := decoder.Token(); err != nil {
			return errors.New("the JSON array is not closed")
		}
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("unexpected text after byte %d", decoder.InputOffset())
	}
	return nil
}
