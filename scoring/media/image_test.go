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
	"candor/scoring/vector"
	"candor/stream/event"
)

// noise is an image model whose vectors mean nothing. Embedding the reference captions with a real one takes too long for a test.
type noise struct{ *rand.Rand }

func (n noise) near(centre []float32) []float32 {
	noisy := make([]float32, 32)
	copy(noisy, centre)
	for i := range noisy {
		noisy[i] += float32(n.NormFloat64() / 6)
	}
	return vector.Directions([][]float32{noisy}, nil).Data
}

type noisyImageModel struct {
	infer.ImageModel
	noise
}

func (noisyImageModel) Info() infer.Checkpoint { return infer.Checkpoint{Weights: "noise"} }

func (s noisyImageModel) EmbedTexts(_ context.Context, texts []string) (vectors [][]float32, _ error) {
	for range texts {
		vectors = append(vectors, s.near(nil))
	}
	return vectors, nil
}

type noisyModels struct {
	media.Models
	imageModel noisyImageModel
}

func (s noisyModels) ImageModel(context.Context) (infer.ImageModel, error) { return s.imageModel, nil }

func TestAnImageDetectorIsFittedAndScoredOutOfFold(t *testing.T) {
	n := noise{rand.New(rand.NewPCG(3, 4))}
	var percepts []*media.Percept
	var truths, coins []learn.Point
	for i := range 200 {
		image, wrong := n.near(nil), i%2 == 0
		parts := media.Split("", "A cat.", []event.Modality{event.ImageModality})
		said := map[bool][]float32{false: image}[wrong]
		parts[0].Statements[0].Vectors = [][]float32{n.near(said), n.near(said)}
		percepts = append(percepts, &media.Percept{
			Answer: "A cat.", Parts: parts, Evidence: map[event.Modality][][][]float32{"image": {{image}}},
		})
		truths = append(truths, learn.Point{Positive: wrong, Group: fmt.Sprint(i)})
		coins = append(coins, learn.Point{Positive: i%4 < 2, Group: fmt.Sprint(i)})
	}
	perceiver := media.Perceiver{Models: noisyModels{imageModel: noisyImageModel{noise: n}}}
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
