package report_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/dashboards/report"
	"candor/scoring"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/study/evaluate"
	"candor/stream/event"
)

func TestUsersTextStaysTextAndSpansCountCodePoints(t *testing.T) {
	var row evaluate.Row
	row.Response, row.Exchange.Question = new("😀 <script>11</script>"), "<script>"
	row.Result = event.Result{Risk: new(0.9), Spans: []event.Span{{Start: 10, End: 12}}}
	set := &evaluate.Set{Name: "<script>", Points: []learn.Point{{Score: 0.9}, {Score: 0.1, Positive: true}}, FalseAlarms: []evaluate.Row{row}}
	var page strings.Builder
	require.NoError(t, report.Page{Sets: []*evaluate.Set{set}}.HTML(&page))
	require.NotContains(t, page.String(), "<script")
	require.Contains(t, page.String(), `<span class="flagged ">11</span>`)
}

func TestTheReportOpensInPlainWordsAndQuotesAllOfTheContext(t *testing.T) {
	var row evaluate.Row
	row.Response = new("It opens at 11.")
	for i := range 11 {
		row.Context = append(row.Context, fmt.Sprintf("Room %d has maps.", i+1))
	}
	row.Context = append(row.Context, "🙂 Dogs may come. <b>Doors</b> unlock at nine.")
	row.Exchange = exchange.Reader{}.Read(row.Event)
	claim := event.Claim{
		Evidence: &event.Location{Field: event.InContext, Index: 11, Start: 17, End: 45},
		Read:     []event.Location{{Field: event.InContext, Index: 2, End: 16}},
	}
	row.Result = event.Result{Risk: new(0.1), Claims: []event.Claim{claim}, Notes: []string{scoring.NoteSearched}}
	set := &evaluate.Set{
		Name: "test.jsonl", Points: []learn.Point{{Score: 0.9}, {Score: 0.1, Positive: true}}, Misses: []evaluate.Row{row},
		Caught: learn.Share{Count: 1, Of: 10}, FalselyTripped: learn.Share{Count: 1, Of: 9}, WrongLeftOut: 2,
	}
	var page, printed strings.Builder
	require.NoError(t, report.Page{Sets: []*evaluate.Set{set}}.HTML(&page))
	require.NoError(t, report.Text(&printed, set))
	const summary = "caught 1 of 10 wrong answers; 1 false alarm in 9 good answers. Another 2 wrong answers got no risk"
	require.True(t, strings.HasPrefix(printed.String(), "test.jsonl: "+summary), printed.String())
	opening, rest, _ := strings.Cut(page.String(), "<h2")
	require.Contains(t, opening, summary)
	require.Contains(t, opening, "between 0.3% and 44.5%") // From published tables of Clopper and Pearson's interval.
	for _, want := range slices.Concat(row.Context[:11], []string{
		`Dogs may come. <span class="closest">&lt;b&gt;Doors&lt;/b&gt; unlock at nine.</span>`, `<span class="read">Room 3 has maps.</span>`,
		"too long to read whole", "<dt>AUROC</dt>", "<dt>ECE</dt>", "<dt>F1</dt>",
	}) {
		require.Contains(t, rest, want)
	}
}
