package media_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/scoring/distortion"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/stream/event"
)

func TestBothEnergiesMatchNumPy(t *testing.T) {
	var want struct {
		Said                   [][]float32
		Evidence               map[event.Modality][][][]float32
		MeanText               []float32 `json:"mean_text"`
		MeanImage              []float32 `json:"mean_image"`
		DSem                   []float64 `json:"d_sem"`
		Energy                 []float64
		Residual, Lower, Upper float64
	}
	data, err := os.ReadFile("testdata/energies.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &want))
	percept := &media.Percept{
		Evidence: want.Evidence, Parts: []media.Part{{Against: event.Modalities, Statements: []media.Statement{{Vectors: want.Said}}}},
	}
	detector := media.ImageDetector{MeanImage: want.MeanImage, MeanText: want.MeanText}
	got, err := detector.Geometry(percept, observe.Settings{
		Kernel: distortion.Kernel{Epsilon: 0.01, Bandwidth: 0.6}, Eta: 0.7, Temperature: 1.5, Tau: 0.8,
	})
	require.NoError(t, err)
	require.InDeltaSlice(t, []float64{want.Residual, want.Lower, want.Upper},
		[]float64{got.Residual, got.Energy.Lower, got.Energy.Upper}, 1e-5)
	for i, modality := range event.Modalities {
		require.InDelta(t, want.DSem[i], got.ByModality[modality].DSem, 1e-5)
		require.InDelta(t, want.Energy[i], got.ByModality[modality].Energy.Value, 1e-5)
	}
}

func TestTheResidualEnergyIsZeroOnTheEvidenceAndPositiveOffIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	onCircle := func(count int) (vectors [][]float32) {
		for range count {
			sin, cos := math.Sincos(2 * math.Pi * random.Float64())
			vectors = append(vectors, []float32{float32(sin), float32(cos)})
		}
		return vectors
	}
	for trial := range 300 {
		phi, psi := onCircle(1+trial%3), onCircle(1+trial%3)
		require.InDelta(t, 0, media.Residual(psi, psi), 1e-5)
		require.Positive(t, media.Residual(phi, psi))
	}
}

// The examples are model-written.
func TestEachStatementRestsOnTheEvidenceThatItSpeaksOf(t *testing.T) {
	both := []event.Modality{event.ImageModality, event.AudioModality}
	for _, c := range []struct {
		question, answer string
		want             []string
	}{
		{
			"What?", "Sure! Here it is:\n1. The image shows a bus, and the speaker says two.",
			[]string{"[image] a bus", "[audio] the speaker says two."},
		},
		{"What?", "A dog runs. It is brown. The caller says hi.", []string{"[image] A dog runs. It is brown.", "[audio] The caller says hi."}},
		{"Describe the photo.", "A dog runs.", []string{"[image] A dog runs."}},
		{"What?", "A dog runs. It barks. I hope this helps!", []string{"[image audio] A dog runs.", "[image audio] It barks."}},
	} {
		var got []string
		for _, part := range media.Split(c.question, c.answer, both) {
			got = append(got, fmt.Sprint(part.Against, " ", c.answer[part.Start:part.End]))
		}
		require.Equal(t, c.want, got)
	}
}

func FuzzUnitsLieWithinTheirPart(f *testing.F) {
	f.Add("- The picture shows a café; I hear “two”, while the photo is of it.\r\n\r\n")
	f.Fuzz(func(t *testing.T, answer string) {
		for _, part := range media.Split("", answer, event.Modalities) {
			for _, statement := range part.Statements {
				for _, unit := range statement.Units {
					require.True(t, slices.IsSorted([]int{0, part.Start, unit.Start, unit.Start + 1, unit.End, part.End, len(answer)}))
				}
			}
			media.Speech{}.Doubts("", answer, part)
		}
	})
}

func TestAWordIsDoubtedByHowUnlikelyItWasHeard(t *testing.T) {
	speech := media.NewSpeech([]infer.Transcript{{Text: "Room 42, bye.", Guesses: [][]infer.Guess{{
		{Text: " bye", Probability: 0.5}, {Text: " pie", Probability: 0.1},
		{Text: " Five", Probability: 0.02}, {Text: "5", Probability: 0.01}, {Text: " one", Probability: 0.01},
	}}}})
	for answer, want := range map[string]struct {
		doubt      float64
		paraphrase bool
	}{
		"The speaker says five.":          {-math.Log(0.75) - math.Log(0.03)/4, false},
		"One.":                            {-math.Log(0.25) - math.Log(0.01)/4, false},
		"The food is pie.":                {-math.Log(0.1), false},
		"I hear a zebra.":                 {12, false},
		"Room forty-two, bye":             {0, false},
		"They are staying in room 42.":    {0, true},
		`They sign off with "ciao ciao".`: {12, true},
		"They leave without complaining.": {math.Inf(-1), true},
	} {
		doubts, paraphrase := speech.Doubts("Which food?", answer, media.Split("", answer, []event.Modality{event.AudioModality})[0])
		require.Equal(t, want.paraphrase, paraphrase, answer)
		require.InDelta(t, math.Exp(want.doubt), math.Exp(media.Worst(doubts)), 1e-6, answer)
	}
}
