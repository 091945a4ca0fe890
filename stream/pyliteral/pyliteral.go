// Package pyliteral reads lists and dictionaries as Python prints them, which is how pandas writes them into a cell.
package pyliteral

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

// token matches a string, a name or a number, NumPy's wrapping of an array, or punctuation.
var token = regexp.MustCompile(`(?s)^\s*('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|array\(|,\s*dtype=[^()]*\)|[\w.+-]+|[\[\](){},:])\s*`)

var names = map[string]string{"None": "null", "nan": "null", "inf": "null", "-inf": "null", "True": "true", "False": "false"}

// ToJSON returns a list, a tuple or a dictionary as JSON, and whether s is one. NumPy's lists, which have no commas, count.
func ToJSON(s string) ([]byte, bool) {
	var data []byte
	afterValue := false
	for s != "" {
		match := token.FindStringSubmatch(s)
		if match == nil {
			return nil, false
		}
		s = s[len(match[0]):]
		word := match[1]
		switch c := word[0]; {
		case c == ',' || word == "array(": // Commas are written before the next value, so a last one is dropped.
			continue
		case c == ':':
			data, afterValue = append(data, c), false
			continue
		case c == ')' || c == ']' || c == '}':
			data, afterValue = append(data, strings.Replace(word, ")", "]", 1)...), true
			continue
		case afterValue:
			data = append(data, ',')
		}
		value, ok := valueOf(word)
		if !ok {
			return nil, false
		}
		data, afterValue = append(data, value...), value != "[" && value != "{"
	}
	return data, json.Valid(data) && (data[0] == '[' || data[0] == '{')
}

// valueOf returns the JSON of a scalar or of an opening bracket.
func valueOf(word string) (string, bool) {
	switch {
	case word == "(":
		return "[", true
	case names[word] != "":
		return names[word], true
	case word[0] != '\'' && word[0] != '"':
		return word, true
	}
	var text strings.Builder
	for rest := word[1 : len(word)-1]; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, word[0])
		if err != nil {
			return "", false
		}
		text.WriteRune(r)
		rest = tail
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false) // A passage that is a dictionary is read as its JSON is written.
	err := encoder.Encode(text.String())
	return strings.TrimSpace(quoted.String()), err == nil
}
