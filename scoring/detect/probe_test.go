package detect_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/model/infer"
	"candor/scoring/detect"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/vector"
)

func TestTheProbeFindsTheLayerAndBoundaryThatWerePlanted(t *testing.T) {
	model := infer.Info{Width: 3, Layers: []int{4, 8, 12}}
	planted := []float32{2, 0, -1}
	random := rand.New(rand.NewPCG(9, 9))
	var prompts []*observe.Observation
	var points []learn.Point
	for i := range 2000 {
		impossible, prompt := i%2 == 0, &observe.Observation{}
		for _, layer := range model.Layers {
			state := make([]float32, model.Width)
			for j := range state {
				if state[j] = float32(5 + random.NormFloat64()); impossible && layer == 8 {
					state[j] += planted[j]
				}
			}
			prompt.Prompt = append(prompt.Prompt, vector.NewHalf(state))
		}
		prompts, points = append(prompts, prompt), append(points, learn.Point{Positive: impossible, Group: fmt.Sprint(i)})
	}
	fitted, scored := detect.FitPromptProbe(model, prompts, points)
	require.Equal(t, 8, fitted.Probe.Layer)
	require.InDeltaSlice(t, planted, fitted.Boundary(), 0.15)
	require.InDelta(t, 0.943, learn.AUROC(scored), 0.02, "Φ(‖boundary‖ / √2)")
}
