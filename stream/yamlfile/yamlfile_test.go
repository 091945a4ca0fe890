package yamlfile_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/stream/yamlfile"
)

type shop struct {
	Name   string
	Open   bool
	Staff  int
	Wait   time.Duration
	Tags   []string
	Prices map[string]float64
	Rooms  []struct{ Name string }
}

var mistakes = map[string]string{
	"name: [a]":                           "line 1: name takes text, not a list",
	"\nopen: maybe":                       `line 2: open takes true or false, not "maybe"`,
	"staff: several of them":              `line 1: staff takes a whole number, not "several of them"`,
	"wait: 30":                            `line 1: wait takes a duration in s, m or h, such as 30s or 5m, not "30"`,
	"tags: a":                             `line 1: tags takes a list of texts, such as [one, two], not "a"`,
	"tags:\n- a\n- Note: b":               `line 3: item 2 of tags takes text, not "name: value" pairs. Quote any text that holds a colon`,
	"prices: {tea: 1, cake: 5%}":          `line 1: cake takes a number, such as 0.05, not "5%"`,
	"prices: {[a]: 1}":                    "line 1: a name in prices takes text, not a list",
	"{prices: {a: 1}, rooms: {name: a}}":  `line 1: rooms takes a list, whose items each start with "- ", not "name: value" pairs`,
	"rooms: [a]":                          `line 1: item 1 of rooms takes "name: value" pairs, not "a"`,
	"name=a":                              `line 1: the file takes "name: value" pairs, not "name=a"`,
	"name: a\nopening time: 9":            "line 2: there is no setting opening time here",
	"name: a\nname: b":                    `line 2: "name" is already defined at line 1`,
	"prices:\n\ttea: 1":                   "line 2: a line is indented with a tab",
	"open: true\nname: Sorry: closed":     "line 2: a colon is out of place",
	"prices:\n  tea: 1\n cake: 2":         "not indented alike",
	"name: a\nopen true\nstaff: 1":        "lacks the colon",
	"name: \"a":                           "a quote is not closed",
	"tags: [a, b\nname: c":                "a bracket is not closed",
	"name: *a*":                           "starts with * or &",
	"name: *a":                            "no anchor has that name",
	`name: "C:\models"`:                   "Use single quotes",
	"name: caf\xe9 au lait":               "not saved as UTF-8",
	"name: a\n---\nname: b":               "more than one YAML document",
	"tags: &list [a]\nname: *list\nno: 1": "takes text, not a list",
}

func TestAMistakeIsNamedByItsLineAndKey(t *testing.T) {
	for written, cause := range mistakes {
		_, err := yamlfile.Decode[shop]([]byte(written))
		require.ErrorContains(t, err, cause, written)
	}
}

func TestASoundOrEmptyFileIsRead(t *testing.T) {
	for written, want := range map[string]shop{
		"": {}, "# Nothing.": {}, "---\nwait: 5m\ntags: [a]\n---\n": {Wait: 5 * time.Minute, Tags: []string{"a"}},
	} {
		got, err := yamlfile.Decode[shop]([]byte(written))
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func FuzzNoErrorNamesAGoType(f *testing.F) {
	for written := range mistakes {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		if _, err := yamlfile.Decode[shop]([]byte(written)); err != nil {
			require.NotRegexp(t, `cannot unmarshal|yamlfile_test\.`, err.Error())
		}
	})
}
