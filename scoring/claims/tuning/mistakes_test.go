package tuning_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/claims/tuning"
)

func TestAMistakeInAFileOfExamplesIsNamed(t *testing.T) {
	for written, cause := range map[string]string{
		"- prompt: When?\n  context:\n    - Hours: 9 to 5": "line 3: item 1 of context takes text",
		"- answers: At 9.":                     `line 1: answers takes a list of texts, such as [one, two], not "At 9."`,
		"- tools: [{result: {open: 9}}]":       "line 1: result takes text",
		"- tools: [hours]":                     `line 1: item 1 of tools takes "name: value" pairs`,
		"- question: When?":                    "line 1: there is no setting question here",
		"prompt: When?":                        "line 1: the file takes a list",
		"- prompt: When?\n---\n- prompt: Who?": "more than one YAML document",
		"":                                     "the file has no examples",
	} {
		_, err := tuning.ReadExamples("test", strings.NewReader(written))
		require.ErrorContains(t, err, cause)
	}
}
