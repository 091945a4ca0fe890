package media_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/media"
	"candor/scoring/observe"
	"candor/stream/event"
)

// noise is an image model whose vectors mean nothing. Embedding the sights with a real one takes too long for a test.
type noise struct{ *rand.Rand }

func (n noise) near(centre []float32) []float32 {
	vector := make([]float32, 32)
	copy(vector, centre)
	for i := range vector {
		vector[i] += float32(n.NormFloat64() / 6)
	}
	return observe.Directions([][]float32{vector}, nil).Data
}

type noisySight struct {
	infer.ImageModel
	noise
}

func (noisySight) Info() infer.Checkpoint { return infer.Checkpoint{Weights: "noise"} }

func (s noisySight) EmbedTexts(_ context.Context, texts []string) (vectors [][]float32, _ error) {
	for range texts {
		vectors = append(vectors, s.near(nil))
	}
	return vectors, nil
}

type noisySenses struct {
	media.Senses
	sight noisySight
}

func (s noisySenses) ImageModel(context.Context) (infer.ImageModel, error) { return s.sight, nil }

func TestAnImageDetectorIsFittedAndScoredOutOfFold(t *testing.T) {
	n := noise{rand.New(rand.NewPCG(3, 4))}
	var percepts []*media.Percept
	var truths, coins []learn.Point
	for i := range 200 {
		image, wrong := n.near(nil), i%2 == 0
		parts := media.Split("", "A cat.", []event.Modality{event.ImageModality})
		said := map[bool][]float32{false: image}[wrong]
		parts[0].Statements[0].Vectors = [][]float32{n.near(said), n.near(said)}
		percepts = append(percepts, &media.Percept{Answer: "A cat.", Parts: parts, Evidence: map[event.Modality][][][]float32{"image": {{image}}}})
		truths = append(truths, learn.Point{Positive: wrong, Group: fmt.Sprint(i)})
		coins = append(coins, learn.Point{Positive: i%4 < 2, Group: fmt.Sprint(i)})
	}
	perceiver := media.Perceiver{Senses: noisySenses{sight: noisySight{noise: n}}}
	detector, scored, err := perceiver.FitImages(t.Context(), percepts, truths)
	require.NoError(t, err)
	require.NoError(t, detector.Validate())
	require.Greater(t, learn.AUROC(scored), 0.98)

	_, scored, err = perceiver.FitImages(t.Context(), percepts, coins)
	require.NoError(t, err)
	require.Less(t, learn.AUROC(scored), 0.6)

	_, _, err = perceiver.FitImages(t.Context(), percepts[:2], make([]learn.Point, 2))
	require.ErrorContains(t, err, "too few images or groups")
}
