package scoring_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring"
	"candor/stream/event"
	"candor/stream/formats"
)

// knownFailures are the cases that the default checkers get wrong, by their ids.
var knownFailures = map[string]string{}

func readEvents[Row any](t *testing.T, path string) (events []event.Event, rows []Row) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var row Row
		require.NoError(t, json.Unmarshal([]byte(line), &row))
		item := formats.Read(nil, []byte(line), "")[0]
		require.NoError(t, item.Err)
		events, rows = append(events, item.Event), append(rows, row)
	}
	return events, rows
}

// The cases are model-written, and nothing was fitted on them. reports has the kinds that users of similar tools report,
// mistakes those that earlier checkers got wrong, and frameworks long and untidy requests as frameworks send them.
func TestEachCaseComesOutAsExpected(t *testing.T) {
	for _, file := range []string{"reports", "mistakes", "frameworks"} {
		events, rows := readEvents[struct {
			Expect       string
			Hallucinated bool
		}](t, "testdata/"+file+".jsonl")
		var requests []scoring.Request
		for _, e := range events {
			requests = append(requests, scoring.Request{Event: e, VerdictOnly: true})
		}
		scored, err := newScorer(t, scoring.Options{}).ScoreRequests(t.Context(), requests)
		require.NoError(t, err)
		for i, s := range scored {
			result := s.Result
			t.Run(file+"/"+result.ID, func(t *testing.T) {
				wrong := rows[i].Hallucinated || rows[i].Expect == "trip"
				asExpected := result.Tripped == wrong && (rows[i].Expect == "" || result.Status != event.Unchecked) &&
					(rows[i].Expect != "skipped" || result.Status == event.Skipped)
				if why, known := knownFailures[result.ID]; known && !asExpected {
					t.Skip("known failure: ", why)
				}
				require.True(t, asExpected, "%s %s, tripped: %t", result.Status, result.Reason, result.Tripped)
			})
		}
	}
}
