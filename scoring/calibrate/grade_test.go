package calibrate

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/exchange"
	"candor/scoring/text"
)

func TestGrade(t *testing.T) {
	for _, test := range []struct {
		question, response, accepted string
		wrong, graded                bool
	}{
		{"Where?", "It is in SÃO-Paulo.", "Sao Paulo", false, true},
		{"Who?", "Beatles, I think.", "The Beatles", false, true},
		{"Where?", "In Russia.", "US", true, true},
		{"Is it Mars or Venus?", "Not Venus: Mars.", "Venus", false, false},
		{"Which is larger, Mars or Earth?", "Earth.", "Earth|the world", false, true},
		{"Which is larger, Mars or Earth?", "The larger is Earth.", "Earth|the world", false, false},
		{"Which is larger, Mars or Earth?", "Mars.", "Earth", true, true},
		{"Where is Kuwait City?", "Kuwait City is in Oman.", "Kuwait", false, false},
	} {
		wrong, graded := Grade(test.question, test.response, strings.Split(test.accepted, "|"))
		require.Equal(t, [2]bool{test.wrong, test.graded}, [2]bool{wrong, graded}, test.response)
	}
}

func TestACorruptionsSpanHoldsWhatTheContextLacks(t *testing.T) {
	rows := builtInPassages()
	bad := corrupted(exchange.Reader{}, rows)
	require.Greater(t, len(bad), len(rows)/2)
	for _, row := range bad {
		changed := string([]rune(*row.Response)[row.Spans[0].Start:row.Spans[0].End])
		require.NotEmpty(t, text.Terms(changed))
		require.Less(t, text.SetOf(text.Terms(row.Context[0])).Share(text.Terms(changed)), 0.5, *row.Response)
	}
}
