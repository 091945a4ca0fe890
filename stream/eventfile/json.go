package eventfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"candor/stream/event"
)

// lineReader reads numbered lines. As an io.Reader it gives one line at a time, and keeps those that it gave.
type lineReader struct {
	input *bufio.Reader
	// number is the last line's, and again is what is to be read of that line once more.
	number int
	again  []byte
	err    error

	given      [][]byte
	givenBytes int
	rest       []byte
}

// next returns nothing once the input has ended.
func (l *lineReader) next() (line []byte) {
	if line, l.again = l.again, nil; len(line) == 0 && l.err == nil {
		line, l.err = readLine(l.input)
		line = event.WithoutNaN(line)
		l.number++
	}
	return line
}

func (l *lineReader) Read(buffer []byte) (int, error) {
	if len(l.rest) == 0 {
		if l.givenBytes > event.MaxBytes {
			return 0, event.ErrTooLarge
		}
		if l.rest = l.next(); len(l.rest) == 0 {
			return 0, io.EOF
		}
		l.given, l.givenBytes = append(l.given, l.rest), l.givenBytes+len(l.rest)
	}
	n := copy(buffer, l.rest)
	l.rest = l.rest[n:]
	return n, nil
}

// trim also removes the byte-order mark that files which were joined carry at each seam.
func trim(line []byte) []byte { return bytes.Trim(line, " \t\r\n\ufeff") }

func opensObject(line []byte) bool { return bytes.HasPrefix(line, []byte("{")) }

// continuesObject reports whether a line looks like a later one of an object.
func continuesObject(line []byte) bool {
	return len(line) > 0 && bytes.ContainsAny(line[:1], " \t}]\"")
}

// readObjects reads JSON Lines, in which an object may also take several lines.
func readObjects(input *bufio.Reader, visit func(Record) bool) error {
	lines := &lineReader{input: input}
	for line := lines.next(); len(line) > 0; line = lines.next() {
		var records []Record
		if whole := trim(line); opensObject(whole) && len(whole) <= event.MaxBytes && !json.Valid(whole) {
			records = lines.readOn(line[bytes.IndexByte(line, '{'):])
		} else if len(whole) > 0 {
			records = []Record{record("line", lines.number, whole)}
		}
		if slices.ContainsFunc(records, func(r Record) bool { return !visit(r) }) {
			return nil
		}
	}
	if !errors.Is(lines.err, io.EOF) {
		return fmt.Errorf("line %d: %w", lines.number, lines.err)
	}
	return nil
}

// readOn reads the object that a line begins. If that is broken, the whole ones on later lines are still records of their own.
func (l *lineReader) readOn(first []byte) (records []Record) {
	number := l.number
	l.again, l.given, l.givenBytes, l.rest = first, nil, 0, nil
	var object json.RawMessage
	decoder := json.NewDecoder(l)
	if decoder.Decode(&object) == nil {
		last := l.given[len(l.given)-1]
		l.again = bytes.TrimLeft(last[len(last)-(l.givenBytes-int(decoder.InputOffset())):], " \t,")
		return []Record{record("line", number, object)}
	}
	if last := len(l.given) - 1; last > 0 && opensObject(l.given[last]) {
		l.again, l.given = l.given[last], l.given[:last]
	} else if last > 0 {
		line := l.next()
		for continuesObject(line) {
			line = l.next()
		}
		l.again = line
	}
	start := 0
	for end := 1; end <= len(l.given); end++ {
		if end == len(l.given) || opensObject(l.given[end]) {
			records = append(records, record("line", number+start, trim(bytes.Join(l.given[start:end], nil))))
			start = end
		}
	}
	return records
}

// withoutNaN filters JSON as it is read.
type withoutNaN struct {
	input  *bufio.Reader
	filter event.NaNFilter
	rest   []byte
	err    error
}

func (w *withoutNaN) Read(buffer []byte) (int, error) {
	if len(w.rest) == 0 && w.err == nil {
		w.rest, w.err = w.input.ReadBytes(',')
		w.rest = w.filter.Apply(w.rest)
	}
	if len(w.rest) == 0 {
		return 0, w.err
	}
	n := copy(buffer, w.rest)
	w.rest = w.rest[n:]
	return n, nil
}

// readArray reads an array of events.
func readArray(input *bufio.Reader, visit func(Record) bool) error {
	decoder := json.NewDecoder(&withoutNaN{input: input})
	if _, err := decoder.Token(); err != nil {
		return err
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
	if _, err := decoder.Token(); err != nil {
		return errors.New("the JSON array is not closed")
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("unexpected text after byte %d", decoder.InputOffset())
	}
	return nil
}
