package study

import (
	"context"
	"errors"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/stream/event"
)

// explained is the share of the factual states' variance that their subspace holds.
const explained = 0.9

// manifold is the mean and the principal components, as rows, of factual prompts' states.
type manifold struct {
	tap   int
	mean  *mat.VecDense
	basis mat.Matrix
}

// factualManifold is nil without at least two factual prompts.
func (s Study) factualManifold(ctx context.Context, own []event.Labelled) (*manifold, error) {
	var inputs []exchange.Input
	for _, rows := range [][]event.Labelled{s.Fit, own} {
		if len(inputs) > 0 {
			break
		}
		for _, row := range rows {
			if row.Response = nil; row.Kind == event.Factual {
				inputs = append(inputs, s.Scorer.Reader.Read(row.Event).Input)
			}
		}
	}
	observations, err := s.Observe(ctx, inputs)
	if err != nil || len(observations) < 2 {
		return nil, err
	}
	tap := s.Scorer.Profile.Answerability.Probe.Tap
	states := mat.NewDense(len(observations), s.Model.Info().Width, nil)
	for i, o := range observations {
		for j, value := range o.Prompt[tap].AppendTo(nil) {
			states.Set(i, j, float64(value))
		}
	}
	return fitManifold(tap, states)
}

func fitManifold(tap int, states *mat.Dense) (*manifold, error) {
	var pca stat.PC
	if !pca.PrincipalComponents(states, nil) {
		return nil, errors.New("the factual states have no principal components")
	}
	_, width := states.Dims()
	mean := mat.NewVecDense(width, nil)
	for j := range width {
		mean.SetVec(j, stat.Mean(mat.Col(nil, j, states), nil))
	}
	variances, components := pca.VarsTo(nil), 1
	for floats.Sum(variances[:components]) < explained*floats.Sum(variances) {
		components++
	}
	var vectors mat.Dense
	pca.VectorsTo(&vectors)
	return &manifold{tap, mean, vectors.Slice(0, width, 0, components).T()}, nil
}

// repair is h ← (1 − λ) h + λ (Proj(h − μ) + μ) (Detection Without Expression, Eq. 11), whose constant part is λ (μ − Proj μ).
func (m *manifold) repair(lambda float64) *infer.Steering {
	var coordinates, projected mat.VecDense
	coordinates.MulVec(m.basis, m.mean)
	projected.MulVec(m.basis.T(), &coordinates)
	steer := &infer.Steering{Tap: m.tap, Blend: float32(lambda)}
	for j := range m.mean.Len() {
		steer.Shift = append(steer.Shift, float32(lambda*(m.mean.AtVec(j)-projected.AtVec(j))))
	}
	for _, value := range mat.DenseCopyOf(m.basis).RawMatrix().Data {
		steer.Basis = append(steer.Basis, float32(value))
	}
	return steer
}
