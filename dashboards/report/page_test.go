package report_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/dashboards/report"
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
