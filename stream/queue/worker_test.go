package queue

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAJobThatCrashesItsWorkerTakesNoOtherWithIt(t *testing.T) {
	for position := range 6 {
		held := []*Job{{}, {}, {}, {}, {}, {}}
		culprit := held[position]
		for !culprit.Exhausted() {
			for _, job := range held {
				job.deliveries++
			}
			for _, batch := range isolateSuspects(held) {
				if slices.Contains(batch, culprit) {
					break // The crash.
				}
				held = slices.DeleteFunc(held, func(job *Job) bool { return slices.Contains(batch, job) })
			}
		}
		require.Equal(t, []*Job{culprit}, held)
	}
}
