package detect

import (
	"context"
	"errors"
	"slices"

	"candor/model/replay"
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
	// Drill marks a made-up example. Probes learn from it, but it has no say in how they are weighed.
	Drill bool
}

// Fit returns a detector for the examples' case, and each example's score by probes that were fitted without its group.
func Fit(ctx context.Context, model replay.Info, c event.Case, examples []Example, stage func(label string, total int) func(done int)) (*Detector, []float64, error) {
	readings := make([]*reading, len(examples))
	points := make([]learn.Point, len(examples))
	for i, e := range examples {
		readings[i], points[i] = newReading(e.Exchange, e.Observation), learn.Point{Positive: e.Wrong, Group: e.Group}
	}
	d := &Detector{SpanThreshold: 0.5}
	var probed []learn.Point
	d.Probe, probed = fitProbe(model, points, func(i, tap int) []float32 { return readings[i].states(tap) }, stage("response probe", len(model.Layers)))
	var logits [][]float64
	if c == event.WithContext {
		logits = d.fitWordProbes(ctx, examples, readings, points, stage("word probes", learn.Folds))
	}
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	features := make([]map[string]float64, len(examples))
	for i, r := range readings {
		if r.grounded {
			features[i] = r.contextFeatures(probed[i].Score, logits[i])
		} else {
			features[i] = r.memoryFeatures(probed[i].Score)
		}
	}
	if d.Inputs = fuse(candidateInputs[c], features, examples); len(d.Inputs) == 0 {
		return nil, nil, errors.New("no feature tells the wrong answers from the good ones: check the labels")
	}
	scores := make([]float64, len(examples))
	for i := range scores {
		scores[i] = d.score(features[i])
	}
	return d, scores, nil
}

// fuse weighs the candidate features, and returns those that raise the risk.
func fuse(candidates []string, features []map[string]float64, examples []Example) (inputs []Input) {
	const penalty = 10
	var rows [][]float32
	var labels []bool
	for i, e := range examples {
		if !e.Drill {
			row := make([]float32, len(candidates))
			for j, name := range candidates {
				row[j] = float32(features[i][name])
			}
			rows, labels = append(rows, row), append(labels, e.Wrong)
		}
	}
	for j, weight := range learn.FitMonotone(rows, labels, penalty).Weights {
		if weight > 0 {
			inputs = append(inputs, Input{candidates[j], float64(weight)})
		}
	}
	return inputs
}

// fitWordProbes fits one network for each fold, and the span threshold. It returns each example's out-of-fold logits.
func (d *Detector) fitWordProbes(ctx context.Context, examples []Example, readings []*reading, points []learn.Point, progress func(int)) [][]float64 {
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

	var words []learn.Point
	for i, bag := range bags {
		for j := range min(len(bag.Labels), len(logits[i])) {
			words = append(words, learn.Point{Score: learn.Sigmoid(logits[i][j]), Positive: bag.Labels[j]})
		}
	}
	_, d.SpanThreshold = learn.BestF1(words)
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
