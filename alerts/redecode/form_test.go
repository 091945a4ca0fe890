package redecode_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/alerts/redecode"
)

func TestLoops(t *testing.T) {
	for _, looping := range []string{
		"I cannot cannot cannot cannot", "It is in the the end the end the end", "It opens at nine. We are near. It opens at nine.",
		"The year is 19" + strings.Repeat("9", 30), strings.Repeat("東京は", 10),
	} {
		require.True(t, redecode.Loops(looping), looping)
	}
	for _, sound := range []string{
		"", "It was very, very, very cold.", "New York, New York is a song.", "About 1000000000000 stars.", "Yes. No. Yes.",
		"Hours\n" + strings.Repeat("-", 40) + "\n" + strings.Repeat(" ", 40) + "9 to 17",
	} {
		require.False(t, redecode.Loops(sound), sound)
	}
}
