package detect

import (
	"fmt"
	"slices"

	"candor/model/infer"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/scoring/vector"
)

// Probe is a logistic model of states at one layer.
type Probe struct {
	// Tap indexes the model's tapped layers, and Layer is that layer's number.
	Tap   int `json:"tap"`
	Layer int `json:"layer"`
	learn.Linear
}

func (p *Probe) validate(model infer.Info, states int) error {
	if p == nil || p.Tap < 0 || p.Tap >= len(model.Layers) || model.Layers[p.Tap] != p.Layer || len(p.Weights) != states*model.Width {
		return fmt.Errorf("a probe is missing, or does not match the layers of %s", model.Name)
	}
	return nil
}

// fitProbe picks the layer and then the penalty by cross-validation. It also returns the points with their out-of-fold logits.
func fitProbe(model infer.Info, points []learn.Point, features func(i, tap int) []float32, progress func(int)) (*Probe, []learn.Point) {
	type trial struct {
		tap     int
		penalty float64
		rows    [][]float32
		points  []learn.Point
	}
	var best trial
	try := func(t trial) {
		t.points = learn.OutOfFold(t.rows, points, t.penalty)
		if best.points == nil || learn.AUROC(t.points) > learn.AUROC(best.points) {
			best = t
		}
	}
	for tap := range model.Layers {
		rows := make([][]float32, len(points))
		for i := range rows {
			rows[i] = features(i, tap)
		}
		// States have more dimensions than there are rows, so a probe is held back in proportion to them.
		try(trial{tap: tap, penalty: 0.7 * float64(len(rows[0])), rows: rows})
		progress(1)
	}
	chosen := best
	for _, factor := range []float64{1.0 / 3, 3} {
		try(trial{tap: chosen.tap, penalty: factor * chosen.penalty, rows: chosen.rows})
	}
	return &Probe{best.tap, model.Layers[best.tap], learn.FitLogistic(best.rows, learn.Labels(points), best.penalty)}, best.points
}

// PromptProbe is the probe of Detection Without Expression: from the prompt's last state, is this one to abstain on?
type PromptProbe struct {
	Probe *Probe `json:"probe"`
	// Factual and Uncertain are the two kinds' mean states at the probe's layer.
	Factual   learn.Weights `json:"factual_mean"`
	Uncertain learn.Weights `json:"uncertain_mean"`
}

// FitPromptProbe fits on prompts, of which the positive ones are to abstain on. It also returns their out-of-fold logits.
func FitPromptProbe(model infer.Info, prompts []*observe.Observation, points []learn.Point) (PromptProbe, []learn.Point) {
	probe, scored := fitProbe(model, points, func(i, tap int) []float32 { return prompts[i].Prompt[tap].AppendTo(nil) }, func(int) {})
	var states [2][]vector.Half
	for i, point := range points {
		kind := int(indicator(point.Positive))
		states[kind] = append(states[kind], prompts[i].Prompt[probe.Tap])
	}
	return PromptProbe{probe, meanOf(states[0]), meanOf(states[1])}, scored
}

// Confidence is q, the probability that the prompt is one to abstain on.
func (a PromptProbe) Confidence(o *observe.Observation) float64 {
	return learn.Sigmoid(a.Logit(o))
}

// Logit is the log odds of that.
func (a PromptProbe) Logit(o *observe.Observation) float64 {
	return a.Probe.Logit(o.Prompt[a.Probe.Tap].AppendTo(nil))
}

// Boundary is the boundary vector μᵁ − μᶠ.
func (a PromptProbe) Boundary() []float32 {
	boundary := slices.Clone(a.Uncertain)
	for i := range boundary {
		boundary[i] -= a.Factual[i]
	}
	return boundary
}

// Validate returns an error unless the probe matches the model.
func (a PromptProbe) Validate(model infer.Info) error {
	if len(a.Factual) != model.Width || len(a.Uncertain) != model.Width {
		return fmt.Errorf("the class means do not match the width of %s", model.Name)
	}
	return a.Probe.validate(model, 1)
}

func meanOf(vectors []vector.Half) []float32 {
	mean := make([]float32, vectors[0].Len())
	for _, v := range vectors {
		v.AddTo(mean, 1/float32(len(vectors)))
	}
	return mean
}
