package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestARevisionGoesOnFromWhatWasShownAndDoesNotRepeatIt(t *testing.T) {
	const response, shown = "Entry is free today. It opens at 11.", "Entry is free today. "
	for revision, want := range map[string]string{
		"Entry is free today. It opens at 9.": "It opens at 9.",
		"It opens at 9. Entry is free today.": "\n\nIt opens at 9.",
		"It is free, and opens at 9.":         "\n\nIt is free, and opens at 9.",
	} {
		require.Equal(t, shown+want, continued(response, len(shown), revision))
	}
}

func FuzzWhatWasShownIsNeverTakenBack(f *testing.F) {
	f.Add("<think>a. b</think> It is free. At 11.", uint(10), "I don't know.")
	f.Add("a<think>b</think>c. d", uint(19), "ac.")
	f.Fuzz(func(t *testing.T, response string, passed uint, replacement string) {
		passed %= uint(len(response) + 1)
		require.True(t, strings.HasPrefix(continued(response, int(passed), replacement), response[:passed]))
	})
}
