package claims

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// maxJSONDepth bounds the work on nested JSON, each level of which is scanned again.
const maxJSONDepth = 12

func isJSON(s string) bool {
	s = strings.TrimSpace(s)
	return s != "" && (s[0] == '{' || s[0] == '[') && json.Valid([]byte(s))
}

// record is a stretch of JSON, written out as words.
type record struct {
	start, end int
	// path names the fields that lead to it.
	path, text string
}

// walkJSON visits a value in stretches. whole says whether an object or array is one stretch.
// A scalar is visited with its path, and with offsets that include its quotes.
func walkJSON(value gjson.Result, path string, depth int, whole func(value gjson.Result, depth int) bool, visit func(record)) {
	if value.Type != gjson.JSON || depth == maxJSONDepth || whole(value, depth) {
		visit(record{value.Index, value.Index + len(strings.TrimSpace(value.Raw)), path, spell(value, depth)})
		return
	}
	value.ForEach(func(key, inner gjson.Result) bool {
		walkJSON(inner, tail(strings.TrimSpace(path+" "+spellName(key.Str)), maxFrameBytes), depth+1, whole, visit)
		return true
	})
}

// jsonEscape matches one character that a JSON string has escaped, which may take a surrogate pair.
var jsonEscape = regexp.MustCompile(`^\\(?:u[dD][89a-fA-F]..\\u....|u....|.)`)

// escapedLength returns how many of the first bytes inside a JSON string stand for a text.
func escapedLength(escaped, text string) (length int) {
	for range text {
		_, size := utf8.DecodeRuneInString(escaped[length:])
		if strings.HasPrefix(escaped[length:], `\`) {
			size = len(jsonEscape.FindString(escaped[length:]))
		}
		length += size
	}
	return length
}

var identifier = regexp.MustCompile(`^[a-zA-Z]+(?:_[a-zA-Z]+)+$`)

func spellName(name string) string { return strings.ReplaceAll(name, "_", " ") }

// spell writes JSON as "name: value, name: (name: value)", which an encoder reads better, and in fewer tokens.
func spell(value gjson.Result, depth int) string {
	switch {
	case value.Type == gjson.String && identifier.MatchString(value.Str):
		return spellName(value.Str)
	case value.Type == gjson.String && value.Str != "":
		return value.Str
	case value.Type != gjson.JSON || depth >= maxJSONDepth:
		return value.Raw
	}
	var parts []string
	value.ForEach(func(key, inner gjson.Result) bool {
		part := spell(inner, depth+1)
		if inner.Type == gjson.JSON {
			part = "(" + part + ")"
		}
		parts = append(parts, strings.TrimPrefix(spellName(key.Str)+": "+part, ": "))
		return true
	})
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, ", ")
}

// addJSON adds each field of an answer in JSON. A short record inside it stays whole, since its fields describe one thing.
func (s *splitter) addJSON(start, end int) {
	const recordBytes = 300
	isRecord := func(value gjson.Result, depth int) bool {
		return depth > 0 && value.IsObject() && len(value.Raw) <= recordBytes
	}
	walkJSON(gjson.Parse(s.answer[start:end]), "", 0, isRecord, func(r record) {
		frame := ""
		if r.path != "" {
			frame = r.path + ":"
		}
		if s.answer[start+r.start] == '"' && !isFragment(r.text) {
			s.addProse(start+r.start+1, start+r.end-1, frame)
			return
		}
		for _, part := range sentences(r.text, maxStatementBytes) {
			if r.text != "null" {
				s.add(Statement{Start: start + r.start, End: start + r.end, Text: part, Frame: frame, Data: true})
			}
		}
	})
}
