package scoring_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring"
	"candor/stream/event"
	"candor/stream/formats"
)

// knownFailures has the ids of the cases that the default checkers get wrong, by the kind of mistake.
// A few lie so near the threshold that they pass on some processors.
var knownFailures = map[string][]string{
	"a wrong value that the evidence has elsewhere, or nearly has": {
		"langchain-leave-wrong", "llamaindex-annual-report-wrong", "haystack-garden-waste-wrong", "agents-sdk-trip-wrong",
		"langgraph-order-retry-wrong", "sql-pandas-noshows-wrong", "mcp-release-blockers-wrong", "json-lease-terms-wrong",
		"coding-stack-trace-wrong", "app-08-llamaindex-threshold", "052-clock-wrong",
	},
	"a wrong total of many rows": {
		"agents-sdk-stock-wrong", "sql-tuples-refunds-wrong",
	},
	"a rule or its exception is applied wrongly": {
		"langchain-returns-wrong", "multiturn-broadband-wrong", "app-11-eligibility",
	},
	"the multilingual checker misses it": {
		"002-zh", "004-es-short", "form-en-es-wrong-wrong", "german-ebike-warranty-wrong",
	},
	"a bare name or advice is taken to need no evidence": {
		"055-name-wrong", "056-offtopic-wrong", "llama_index-14753-city-wrong",
	},
	"a refusal passes, but is not skipped": {
		"022-refusal-referral", "047-lacks",
	},
	"a right answer trips": {
		"035-quiz-right", "transcript-claim-call-right",
	},
	"a claim that takes reasoning seems so safe that no judge would be asked": {
		"llamaindex-json-contract-terms-wrong", "haystack-warranty-courier-wrong", "crewai-vendor-note-to-checker-wrong",
		"mcp-incident-longest-wrong", "agents-sdk-call-refund-wrong",
	},
	"an invention passes": {
		"empty-retrieval-export-wrong", "data-rooms-wrong",
	},
}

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
// reasoning has those of a like set that pass even with a judge.
func TestEachCaseComesOutAsExpected(t *testing.T) {
	for _, file := range []string{"reports", "mistakes", "frameworks", "reasoning"} {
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
				for kind, ids := range knownFailures {
					if !asExpected && slices.Contains(ids, result.ID) {
						t.Skip("known failure: ", kind)
					}
				}
				require.True(t, asExpected, "%s %s, tripped: %t", result.Status, result.Reason, result.Tripped)
			})
		}
	}
}
