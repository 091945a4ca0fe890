package tuning_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/claims/tuning"
	"candor/stream/event"
)

func read(answer string) ([]tuning.Row, error) {
	return tuning.ReadExamples("test", strings.NewReader("- prompt: When?\n  context: []\n  answers:\n    - |\n      "+answer+"\n"))
}

func TestAnExampleBecomesAGoodAnswerAndItsTwins(t *testing.T) {
	rows, err := read("<~¡Hola!~> At [[9|!11]] [[[1]|?[2]]].[[|? It is free.]]")
	require.NoError(t, err)
	type twin struct {
		response string
		spans    []event.Span
		verdict  event.Verdict
	}
	var twins []twin
	for _, row := range rows {
		twins = append(twins, twin{*row.Response, row.Spans, row.Verdict})
		require.Equal(t, row.Spans != nil, bool(*row.Hallucinated))
		require.Equal(t, []event.Span{{End: 6}}, row.Asides)
		require.Equal(t, event.Texts{}, row.Context)
	}
	require.Equal(t, []twin{
		{"¡Hola! At 9 [1].", nil, ""},
		{"¡Hola! At 11 [1].", []event.Span{{Start: 10, End: 12}}, event.Contradicted},
		{"¡Hola! At 9 [2].", []event.Span{{Start: 12, End: 15}}, event.Unsupported},
		{"¡Hola! At 9 [1]. It is free.", []event.Span{{Start: 16, End: 28}}, event.Unsupported},
	}, twins)

	_, err = read("At [[9|!11.")
	require.ErrorContains(t, err, "case 1: a mark is not closed")
}

func TestTheShippedExamplesAreWellFormed(t *testing.T) {
	paths, err := filepath.Glob("../examples/*.yaml")
	require.NoError(t, err)
	wrong := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		rows, err := tuning.ReadExamples(path, strings.NewReader(string(data)))
		require.NoError(t, err, path)
		for _, row := range rows {
			wrong += len(row.Spans)
		}
	}
	require.Greater(t, wrong, 5000)
}

func FuzzExamples(f *testing.F) {
	f.Add("<~Hi.~> [[a|!b|?c]] [[[1]|![2]]]")
	f.Fuzz(func(t *testing.T, answer string) {
		rows, _ := read(answer)
		for _, row := range rows {
			for _, span := range append(row.Spans, row.Asides...) {
				require.True(t, span.Start <= span.End && span.End <= len([]rune(*row.Response)))
			}
		}
	})
}
