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
			require.True(t, strings.HasPrefix(text, a.Settled()))
		}
		require.Equal(t, text, *a.Into(event.Event{}).Response)
	}
}

func TestAScoreIsDueAfterEachSentenceAndNeverOnHalfANumber(t *testing.T) {
	var a assembly.Assembly
	var due []string
	for _, chunk := range chunksOf("It opens", " at 9", ".", "30", " daily", ".", " Entry is 1", "1.", " Dogs", " may come.") {
		if a.Add([]event.Chunk{chunk}, time.Now()); a.Due {
			due = append(due, a.Settled())
		}
	}
	require.Equal(t, []string{"It opens at 9.30 daily.", "It opens at 9.30 daily. Entry is 11."}, due)
}

func TestSettledEndsWithTheLastFinishedSentenceOrLine(t *testing.T) {
	// The bar marks the end of what is settled.
	for _, marked := range []string{
		"|", "| \n\n", "|It opens at", "|" + strings.Repeat("on and ", 50), "|...",
		"It opens.|", "It opens.| It sh", "Open? Yes!| And", "It doesn't.| But", "In the 1990s.| It",
		"|It costs 3.", "|It costs 3.50 a", "It costs 3.50.| And", "It opens at 9.| ", "|See example.com or a?b=1 for",
		"|Pets, e.", "|Pets, e.g.", "|Pets (e.g. dogs", "|At 9 a.m. on", "|The U.S. Army", "|By J. R. Tolkien",
		"Ask us.| Dr.", "|Ask Prof. Ada and 'Mrs. Lee", "|Room No. 5", "|It takes approx. ten", "|Well... it",
		`He said "go."| Then`, "(It is shut.)| But", "**It is shut.**| But",
		"Hours|\r\n9 to", "Steps:|\n1. Open", "|1. ", "Steps:|\n  **2.** Open", "1. Open it.|\n2.",
		"九時に開きます。|入場は", "开门吗？|是", "「开门！」|他", "यह खुला है।| और", "|价格是3.5元",
	} {
		want, rest, _ := strings.Cut(marked, "|")
		require.Equal(t, want, (&assembly.Assembly{Text: want + rest}).Settled(), marked)
	}
}

func TestAScoreIsDueOnlyWhenTheSettledTextGrows(t *testing.T) {
	for name, c := range map[string]struct{ deltas, want []string }{
		"blank lines":         {[]string{"", "\n", " \n"}, nil},
		"a long sentence":     {slices.Repeat([]string{"on and on "}, 50), nil},
		"a title":             {[]string{"Ask Dr", ".", " Lee", "."}, []string{"Ask Dr. Lee."}},
		"space after the end": {[]string{"Yes.", " ", "\n\n", "It"}, []string{"Yes."}},
		"lines":               {[]string{"- a", "\n- b", "\n"}, []string{"- a", "- a\n- b"}},
	} {
		var a assembly.Assembly
		var due []string
		for _, chunk := range chunksOf(append(c.deltas, " the end.")...) {
			if a.Add([]event.Chunk{chunk}, time.Now()); a.Due {
				due = append(due, a.Settled())
			}
		}
		require.Equal(t, c.want, due, name)
	}
}

func TestSettledTakesLinearTime(t *testing.T) {
	start := time.Now()
	for _, unit := range []string{".", "a. ", "1.", ".)x", "Dr. ", "!a", "x"} {
		require.Empty(t, (&assembly.Assembly{Text: strings.Repeat(unit, assembly.MaxBytes)}).Settled(), unit)
	}
	require.Less(t, time.Since(start), 20*time.Second)
}

func TestAResponsePastTheLimitEndsAsTooLongAndHoldsNoText(t *testing.T) {
	var a assembly.Assembly
	a.Add(chunksOf(slices.Repeat([]string{strings.Repeat("x", assembly.MaxBytes/3)}, 9)...), time.Now())
	require.True(t, a.Complete())
	require.Equal(t, event.TooLong, a.Into(event.Event{}).StatedReason())
	require.Empty(t, a.Text)
}
