package assembly_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"candor/stream/assembly"
	"candor/stream/event"
)

func chunksOf(deltas ...string) (chunks []event.Chunk) {
	for seq, delta := range deltas {
		chunks = append(chunks, event.Chunk{Piece: event.Piece{Seq: seq, Delta: delta, Final: seq == len(deltas)-1}})
	}
	chunks[0].Prompt = "p"
	return chunks
}

func TestAnyOrderAndAnyRepeatsGiveTheSameResponse(t *testing.T) {
	const text = "It opens at 9. Entry is 3.50 € on weekdays, and free on Sundays!"
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var deltas []string
		for piece := range slices.Chunk([]rune(text), 1+random.IntN(9)) {
			deltas = append(deltas, string(piece))
		}
		chunks := chunksOf(deltas...)
		chunks = append(chunks, chunks[random.IntN(len(chunks)):]...)
		random.Shuffle(len(chunks), func(i, j int) { chunks[i], chunks[j] = chunks[j], chunks[i] })
		shared, seen := []byte("{}"), map[int]bool{}
		var a assembly.Assembly
		for _, chunk := range chunks {
			a = assembly.Assembly{} // Each chunk may go to another worker.
			require.NoError(t, json.Unmarshal(shared, &a))
			a.Add([]event.Chunk{chunk}, time.Now())
			shared, _ = json.Marshal(a)
			seen[chunk.Seq] = true
			require.Equal(t, len(seen) == len(deltas), a.Complete())
			require.True(t, strings.HasPrefix(text, a.Text))
		}
		require.Equal(t, text, *a.Into(event.Event{}).Response)
	}
}

func TestAResponsePastTheLimitEndsAsTooLongAndHoldsNoText(t *testing.T) {
	var a assembly.Assembly
	a.Add(chunksOf(slices.Repeat([]string{strings.Repeat("x", assembly.MaxBytes/3)}, 9)...), time.Now())
	require.True(t, a.Complete())
	require.Equal(t, event.TooLong, a.Into(event.Event{}).StatedReason())
	require.Empty(t, a.Text)
}
