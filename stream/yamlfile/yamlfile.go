// Package yamlfile reads YAML that people write, and reports a mistake by its line and key, not by a Go type.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Decode reads one document, and refuses unknown fields. An empty file gives the zero value.
func Decode[T any](data []byte) (value T, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&value); err != nil && !errors.Is(err, io.EOF) {
		return value, explain[T](data, err)
	}
	var rest any
	if err := decoder.Decode(&rest); rest != nil || err != nil && !errors.Is(err, io.EOF) {
		return value, errors.New("there is more than one YAML document: remove the --- between them")
	}
	return value, nil
}

var (
	unknownField = regexp.MustCompile(`(?s)field (.*) not found in type .*`)
	repeatedKey  = regexp.MustCompile(`(?s)mapping key (.*) already defined at`)
)

// explain rewords the first mistake that the decoder found.
func explain[T any](data []byte, err error) error {
	mistakes, decoded := errors.AsType[*yaml.TypeError](err)
	if !decoded {
		return explainSyntax(strings.TrimPrefix(err.Error(), "yaml: "))
	}
	first := mistakes.Errors[0]
	if wrongType.MatchString(first) {
		if explained := explainType[T](data); explained != nil {
			return explained
		}
	}
	first = unknownField.ReplaceAllString(first, "there is no setting $1 here")
	return errors.New(repeatedKey.ReplaceAllString(first, "$1 is already defined at"))
}

// syntaxCauses has the usual cause of each of the parser's complaints.
var syntaxCauses = [][2]string{
	{"cannot start any token", "a line is indented with a tab, or a value starts with @, % or `. Indent with spaces, and quote such a value"},
	{"tab character", "a line is indented with a tab. Indent with spaces"},
	{"mapping values are not allowed", "a colon is out of place. Quote any text that holds one, and check the line above and the indentation"},
	{"did not find expected key", "the lines after this one are not indented alike, or text follows a closing quote"},
	{"expected '-' indicator", "the items of the list that starts here are not indented alike"},
	{"could not find expected ':'", "a name lacks the colon and the space before its value"},
	{"unexpected end of stream", "a quote is not closed"},
	{"did not find expected ',' or", "a bracket is not closed, or a comma is missing"},
	{"did not find expected node content", "a bracket is not closed, or a value is missing"},
	{"expected alphabetic or numeric", "a value starts with * or &. Quote it"},
	{"unknown anchor", "a value starts with *, and no anchor has that name. Quote it"},
	{"unknown escape", `a backslash in double quotes starts an escape. Use single quotes`},
	{"UTF-8", "the file is not saved as UTF-8"},
}

var linePrefix = regexp.MustCompile(`^line \d+: `)

func explainSyntax(message string) error {
	for _, cause := range syntaxCauses {
		if strings.Contains(message, cause[0]) {
			return fmt.Errorf("%s%s", linePrefix.FindString(message), cause[1])
		}
	}
	return errors.New(message)
}
