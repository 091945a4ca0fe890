package evaluate

import (
	"testing"

	"github.com/stretchr/testify/require"

	"candor/scoring/learn"
	"candor/stream/event"
)

func TestASetCountsItsCatchesItsFalseAlarmsAndTheWrongAnswersLeftOut(t *testing.T) {
	rows := make([]Row, 5)
	rows[0].positive, rows[1].positive = true, true
	rows[0].Result.Tripped, rows[2].Result.Tripped, rows[3].Result.Tripped = true, true, true
	set := Set{LeftOut: map[string]int{leftOutAs(event.NoEvidence, true): 4, leftOutAs(event.NoEvidence, false): 7}}
	set.count(rows)
	require.Equal(t, learn.Share{Count: 1, Of: 2}, set.Caught)
	require.Equal(t, learn.Share{Count: 2, Of: 3}, set.FalselyTripped)
	require.Equal(t, 4, set.WrongLeftOut)
}

func TestASetThatCannotBeMeasuredSaysWhy(t *testing.T) {
	set := Set{Name: "a.csv", Rows: 3, LeftOut: map[string]int{}}
	require.EqualError(t, set.unmeasurable(3, false),
		`a.csv: every answer is labelled wrong: add some with "hallucinated": false. Rows in the file: 3`)
	set.LeftOut["no label"] = 3
	require.Regexp(t, `no row can be measured.*; 3 left out \(no label\)$`, set.unmeasurable(0, false).Error())
}
