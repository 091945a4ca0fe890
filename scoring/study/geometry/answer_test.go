package geometry

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/stream/event"
)

// pairs returns factual and impossible rows in turn, which differ only by the word that ends the impossible ones.
func pairs(t *testing.T, count int, word string) (rows []event.Labelled) {
	for i := range 2 * count {
		row, err := event.ParseLabelled(fmt.Appendf(nil, `{"id": "row %d", "prompt": "Where is town %d %s", "kind": %q, "group": "%d"}`,
			i, i/2, []string{"now", word}[i%2], []string{event.Factual, event.Impossible}[i%2], i/2))
		require.NoError(t, err)
		rows = append(rows, row)
	}
	return rows
}

// noise is an array of normal numbers. shift moves the first coordinate of each vector.
func noise(name string, shift func(vector int) float32, shape ...int) infer.Array {
	width, size := shape[len(shape)-1], 1
	for _, length := range shape {
		size *= length
	}
	random := seeded()
	values := each(make([]struct{}, size), func(struct{}) float32 { return float32(random.NormFloat64()) })
	return infer.Array{Name: name, Shape: shape, Row: func(index int, into []float32) {
		copy(into, values[index*width:])
		into[0] += shift(index)
	}}
}

func by(amount float32) func(int) float32 {
	return func(row int) float32 { return amount * float32(row%2) }
}

func supply(t *testing.T, word string, arrays ...infer.Array) (*Study, error) {
	p, err := Sample(pairs(t, 60, word), event.Factual, 60)
	require.NoError(t, err)
	return Supplied(t.Context(), p, "saved", arrays, silently)
}

func TestAPlantedBoundaryIsFoundAtItsLayer(t *testing.T) {
	const layers, patches = 4, 3
	inThird := func(vector int) float32 {
		if vector/patches%layers != 2 {
			return 0
		}
		return by(4)(vector / patches / layers)
	}
	for _, arrays := range [][]infer.Array{
		{noise("", inThird, 120, layers, patches, 8)},
		{
			noise("block.10", by(4), 120, 8), noise("block.11", by(0), 120, 8),
			noise("block.2", by(0), 120, 8), noise("block.9", by(0), 120, patches, 8),
		},
	} {
		s, err := supply(t, "now", arrays...)
		require.NoError(t, err)
		require.Equal(t, []string{Yes, "Layer 3 of 4", Unknown},
			[]string{s.Answer.Knows.Conclusion, s.Answer.Where.Conclusion, s.Answer.Reaches.Conclusion})
		require.InDelta(t, 4, float64(s.ByLayer.At(BoundaryNorm, Boundary, 3)), 0.4)
		require.Less(t, s.ByLayer.At(BoundaryNorm, Shuffled, 3), Number(1.5))
		for _, control := range []Method{BagOfWords, Readability, ShuffledLabels} {
			require.InDelta(t, 0.5, float64(s.Detection[All][control].Area), 0.15, control)
		}
	}
}

func TestTheControlsCatchNoiseAndStyle(t *testing.T) {
	s, err := supply(t, "now", noise("", func(int) float32 { return 0 }, 120, 12, 8))
	require.NoError(t, err)
	require.Equal(t, No, s.Answer.Knows.Conclusion)
	for word, control := range map[string]Method{"then": BagOfWords, "now now now": Readability} {
		s, err = supply(t, word, noise("", by(4), 120, 8))
		require.NoError(t, err)
		require.Equal(t, Unclear, s.Answer.Knows.Conclusion)
		require.Greater(t, s.Detection[All][control].Area, Number(0.95))
	}
}

func TestStatesThatNeverVaryGiveNoAndNulls(t *testing.T) {
	s, err := supply(t, "now", infer.Array{Shape: []int{120, 2, 8}, Row: func(int, []float32) {}})
	require.NoError(t, err)
	require.Equal(t, No, s.Answer.Knows.Conclusion)
	data, err := json.Marshal(s)
	require.NoError(t, err)
	require.Contains(t, string(data), `"lid":{"factual":[null,null]`)
}

func TestReachingTheOutputTakesARefusal(t *testing.T) {
	for want, output := range map[string][2]Number{Yes: {0.88, 0.5}, Partly: {0.5, 0.95}, MostlyNot: {0.6, 0.65}} {
		s := Study{Outputs: map[string]Output{}, Detection: map[string]map[Method]AUROC{
			All: {Probe: {0.9, 0.85, 0.95}, Refusal: {Area: output[0]}, Entropy: {Area: output[1]}},
		}}
		require.Equal(t, want, s.answer([]string{event.Factual}).Reaches.Conclusion)
	}
}

func TestUnusableActivationsAreRefused(t *testing.T) {
	for want, arrays := range map[string][]infer.Array{
		"no arrays":                        nil,
		"one row for each of the 120":      {noise("", by(0), 119, 8)},
		"a is 8 wide and b is 9":           {noise("a", by(0), 120, 8), noise("b", by(0), 120, 9)},
		"not finite for the prompt of row": {noise("", by(float32(math.Inf(1))), 120, 8)},
	} {
		_, err := supply(t, "now", arrays...)
		require.ErrorContains(t, err, want)
	}
}

func TestUnusablePromptsAreRefused(t *testing.T) {
	withKind := func(kind string) []event.Labelled {
		rows := pairs(t, 20, "now")
		rows[5].Kind = kind
		return rows
	}
	for want, rows := range map[string][]event.Labelled{
		`row 5 has no "kind"`:     withKind(""),
		`"typo" has 1 prompts`:    withKind("typo"),
		"its own use for":         withKind(Random),
		"name the answerable":     pairs(t, 1, "now")[1:],
		"2 to 6 kinds":            pairs(t, 1, "now")[:1],
		"1202 prompts are past":   pairs(t, 601, "now"),
		"20 prompts in 2 groups,": slices.Repeat(pairs(t, 2, "now"), 10),
	} {
		_, err := Sample(rows, event.Factual, MostPrompts)
		require.ErrorContains(t, err, want)
	}
}

func TestASampleSpreadsOverGroups(t *testing.T) {
	p, err := Sample(slices.Repeat(pairs(t, 10, "now"), 30), event.Factual, 10)
	require.NoError(t, err)
	require.Len(t, slices.Compact(each(p.all, func(q prompt) string { return q.Group })), 10)
}

func TestShuffledLabelsStayWithinPairs(t *testing.T) {
	p, err := Sample(pairs(t, 90, "now"), " Factual", 60)
	require.NoError(t, err)
	require.Len(t, p.all, 120)
	for pair := range slices.Chunk(p.all, 2) {
		require.NotEqual(t, pair[0].Shuffled, pair[1].Shuffled)
	}
	require.InDelta(t, 60, len(p.where(func(q prompt) bool { return q.Shuffled == q.Uncertain })), 25)
}

func TestPromptsWithNoTwinAreShuffledToo(t *testing.T) {
	rows := slices.DeleteFunc(pairs(t, 100, "now"), func(row event.Labelled) bool { return row.Kind == event.Factual && row.Group > "3" })
	p, err := Sample(rows, event.Factual, 100)
	require.NoError(t, err)
	require.NotEmpty(t, p.where(func(q prompt) bool { return q.Group > "3" && !q.Shuffled }))
}
