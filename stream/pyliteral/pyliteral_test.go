package pyliteral_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream/pyliteral"
)

var literals = map[string]string{
	`['a', "it's", 'say "\'é\'"\n\xa0\u200b\\']`: `["a", "it's", "say \"'é'\"\n\u00a0\u200b\\"]`,
	"['a'\n 'b']": `["a", "b"]`,
	`[{'a': None, 'b': (True, -1.5e-07, nan), 'c': ('x',)}, []]`: `[{"a": null, "b": [true, -1.5e-7, null], "c": ["x"]}, []]`,
	"{'a': array(['x', 'y'],\n      dtype=object)}":              `{"a": ["x", "y"]}`,
}

func TestPythonsLiteralsBecomeJSON(t *testing.T) {
	for literal, want := range literals {
		got, ok := pyliteral.ToJSON(literal)
		require.True(t, ok, literal)
		require.JSONEq(t, want, string(got))
	}
	for _, prose := range []string{"", "'a'", "[1] It opens at 9.", "[see below]", "['a'", "[1] [2]", "['a' ... 'z']"} {
		_, ok := pyliteral.ToJSON(prose)
		require.False(t, ok, prose)
	}
}

func FuzzToJSON(f *testing.F) {
	for literal := range literals {
		f.Add(literal)
	}
	f.Fuzz(func(t *testing.T, literal string) {
		if data, ok := pyliteral.ToJSON(literal); ok {
			var value any
			_ = json.Unmarshal(data, &value) // A number may be too large.
			require.NotNil(t, value)
		}
	})
}
