package detect

import (
	"context"
	"errors"
	"slices"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Example is a labelled answer.
type Example struct {
	Exchange    *exchange.Exchange
	Observation *observe.Observation
	Wrong       bool
	// Spans, if known, are where a wrong answer is wrong.
	Spans []event.Span
	Group string
	// Claims is the claim check's score of an answer with context.
	Claims float64
}

// Fit returns a detector for the examples' case, and each example's score by probes that were fitted without its group.
// Drills are made-up examples. Probes learn from them, but they have no say in how the probes are weighed.
func Fit(
	ctx context.Context, model infer.Info, c event.Case, examples, drills []Example, stage func(label string, total int) func(done int),
) (*Detector, []float64, error) {
	all := slices.Concat(examples, drills)
	readings := make([]*reading, len(all))
	points := make([]learn.Point, len(all))
	for i, e := range all {
		readings[i], points[i] = newReading(e.Exchange, e.Observation), learn.Point{Positive: e.Wrong, Group: e.Group}
	}
	states := func(i, tap int) []float32 { return readings[i].states(tap) }
	progress := stage("response probe", len(model.Layers))

	d := &Detector{SpanThreshold: 0.5}
	features := make([]map[string]float64, len(examples))
	var probed []learn.Point
	if c == event.WithContext {
		d.Probe, probed = fitProbe(model, points, states, progress)
		logits := d.fitWordProbes(ctx, all, readings, points, stage("word probes", learn.Folds))
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		for i := range features {
			features[i] = readings[i].contextFeatures(probed[i].Score, logits[i])
			features[i][ClaimsFeature] = examples[i].Claims
		}
	} else {
		d.Probe, probed = fitProbe(model, points[:len(examples)], states, progress)
		blunders := d.fitBlunderProbe(readings, points, len(examples))
		for i := range features {
			features[i] = readings[i].memoryFeatures(probed[i].Score, blunders[i])
		}
	}
	if d.Inputs = fuse(candidateInputs[c], features, learn.Labels(points[:len(examples)])); len(d.Inputs) == 0 {
		return nil, nil, errors.New("no feature tells the wrong answers from the good ones: check the labels")
	}
	scores := make([]float64, len(examples))
	for i := range scores {
		scores[i] = d.Score(features[i])
	}
	return d, scores, ctx.Err()
}

// fuse weighs the candidate features, and returns those that raise the risk.
func fuse(candidates []string, features []map[string]float64, labels []bool) (inputs []Input) {
	const penalty = 10
	rows := make([][]float32, len(features))
	for i := range rows {
		for _, name := range candidates {
			rows[i] = append(rows[i], float32(features[i][name]))
		}
	}
	for j, weight := range learn.FitMonotone(rows, labels, penalty).Weights {
		if weight > 0 {
			inputs = append(inputs, Input{candidates[j], float64(weight)})
		}
	}
	return inputs
}

// fitBlunderProbe learns to tell the wrong drills, which follow the genuine examples, from all good answers.
// Real errors are subtle, and one probe for both kinds is worse at each. It returns out-of-fold logits.
func (d *Detector) fitBlunderProbe(readings []*reading, points []learn.Point, genuine int) []float64 {
	rows := make([][]float32, len(readings))
	all := make([]int, len(readings))
	for i, r := range readings {
		rows[i], all[i] = r.states(d.Probe.Tap), i
	}
	fit := func(indices []int) learn.Linear {
		const penaltyPerDimension = 0.02
		indices = slices.DeleteFunc(indices, func(i int) bool { return i < genuine && points[i].Positive })
		return learn.FitLogistic(learn.Pick(rows, indices), learn.Labels(learn.Pick(points, indices)), penaltyPerDimension*float64(len(rows[0])))
	}
	logits := make([]float64, len(rows))
	learn.CrossValidate(points, func(_ int, train, test []int) {
		probe := fit(train)
		for _, i := range test {
			logits[i] = probe.Logit(rows[i])
		}
	})
	d.BlunderProbe = fit(all)
	return logits
}

// fitWordProbes fits one network for each fold. It returns each example's out-of-fold logits.
func (d *Detector) fitWordProbes(
	ctx context.Context, examples []Example, readings []*reading, points []learn.Point, progress func(int),
) [][]float64 {
	const (
		epochs                 = 5
		fewestSteps, mostSteps = 400, 3000
		// The plain features are few and travel well, so the networks are made to lean on them first.
		stateScale = 0.3
	)
	units := make([][]unit, len(examples))
	bags := make([]learn.Bag, len(examples))
	for i, e := range examples {
		units[i] = readings[i].units()
		row := func(j int, into []float32) []float32 { return units[i][j].input.AppendTo(into) }
		bags[i] = learn.Bag{Size: len(units[i]), Positive: e.Wrong, Row: row, Labels: e.unitLabels(units[i])}
	}
	scale := slices.Repeat([]float32{stateScale}, len(bags[0].Row(0, nil)))
	copy(scale, slices.Repeat([]float32{1}, plainFeatures))

	networks := make([]learn.Network, learn.Folds)
	logits := make([][]float64, len(examples))
	learn.CrossValidate(points, func(fold int, train, test []int) {
		if ctx.Err() != nil {
			return
		}
		networks[fold] = learn.FitNetwork(learn.Pick(bags, train), learn.Training{
			Units: 32, Steps: max(fewestSteps, min(epochs*len(train)/learn.BatchBags, mostSteps)),
			Scale: scale, RowWeight: 0.02, Decay: 3, Seed: uint64(fold),
		})
		for _, i := range test {
			logits[i] = wordLogits(networks[fold:fold+1], units[i])
		}
		progress(1)
	})
	d.WordProbes = slices.DeleteFunc(networks, func(n learn.Network) bool { return n.Hidden == nil })
	return logits
}

// unitLabels says which units a span covers. It is nil for a wrong answer with no spans.
func (e Example) unitLabels(units []unit) []bool {
	if e.Wrong && len(e.Spans) == 0 {
		return nil
	}
	codePoints := e.Exchange.CodePoints()
	labels := make([]bool, len(units))
	for i, u := range units {
		start, end := codePoints(e.Observation.Tokens[u.token].Start, e.Observation.Tokens[u.token].End)
		labels[i] = e.Wrong && slices.ContainsFunc(e.Spans, func(s event.Span) bool { return start < s.End && s.Start < end })
	}
	return labels
}
