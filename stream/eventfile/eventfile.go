// Package eventfile reads files of events: JSON Lines, JSON or CSV, gzipped or not.
package eventfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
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
	switch first[0] {
	case '[':
		return readArray(whole, visit)
	case '{':
		return readObjects(whole, visit)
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
	switch {
	case len(data) > event.MaxBytes:
		r.Err = event.ErrTooLarge
	case !utf8.Valid(data):
		r.Err = errNotUTF8
	default:
		r.JSON = renameFields(data)
	}
	return r
}
