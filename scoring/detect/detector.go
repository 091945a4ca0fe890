// Package detect turns an observation into a score for the whole answer and a risk for each token.
package detect

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"candor/model/replay"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Detector scores the answers of one case. Its score is a weighted sum of a few features, of which the first come from probes.
type Detector struct {
	// Memory reads answers without context, and Grounding those with it.
	Memory    *Probe     `json:"memory,omitempty"`
	Grounding *Grounding `json:"grounding,omitempty"`
	Inputs    []Input    `json:"inputs"`
	// SpanThreshold is the token risk from which a word is part of a span.
	SpanThreshold float64 `json:"span_threshold"`
}

// Input is a feature with its weight in the score.
type Input struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
}

// Finding is what a detector makes of one answer.
type Finding struct {
	Score    float64
	Features map[string]float64

	wording wording
	tokens  []observe.Token
	// tokenRisks has a number from 0 to 1 for each token. If relative, it is a share of the whole answer's risk.
	tokenRisks []float64
	relative   bool
}

// Detect reads an answer that has at least one token.
func (d *Detector) Detect(x *exchange.Exchange, o *observe.Observation) Finding {
	r := newReading(x, o)
	finding := Finding{wording: r.wording, tokens: o.Tokens, relative: d.Grounding == nil}
	if d.Grounding != nil {
		finding.tokenRisks = r.tokenRisks(d.Grounding.Tap, d.Grounding.Networks)
		finding.Features = r.contextFeatures(finding.tokenRisks)
	} else {
		finding.tokenRisks = r.blame(d.Memory)
		finding.Features = r.memoryFeatures(d.Memory.Logit(r.states(d.Memory.Tap)))
	}
	finding.Score = d.score(finding.Features)
	return finding
}

func (d *Detector) score(features map[string]float64) (sum float64) {
	for _, input := range d.Inputs {
		sum += input.Weight * features[input.Name]
	}
	return sum
}

// String describes the detector in a line.
func (d *Detector) String() string {
	var terms []string
	for _, input := range d.Inputs {
		terms = append(terms, fmt.Sprintf("%.2f %s", input.Weight, input.Name))
	}
	if d.Grounding != nil {
		return fmt.Sprintf("layer %d, score = %s", d.Grounding.Layer, strings.Join(terms, " + "))
	}
	return fmt.Sprintf("layer %d, score = %s", d.Memory.Layer, strings.Join(terms, " + "))
}

// Validate returns an error unless the detector suits the case and matches the model.
func (d *Detector) Validate(c event.Case, model replay.Info) error {
	if d == nil || (d.Grounding != nil) != (c == event.WithContext) {
		return fmt.Errorf("case %s has no detector of its kind", c)
	}
	known := memoryInputs
	if d.Grounding != nil {
		known = contextInputs
	}
	for _, input := range d.Inputs {
		if !slices.Contains(known, input.Name) {
			return fmt.Errorf("case %s uses the unknown feature %q", c, input.Name)
		}
	}
	if d.Grounding != nil {
		return d.Grounding.validate(model)
	}
	return d.Memory.validate(model, memoryStates)
}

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
func Fit(ctx context.Context, model replay.Info, c event.Case, examples []Example, stage func(total int) func(done int)) (*Detector, []float64, error) {
	readings := make([]*reading, len(examples))
	points := make([]learn.Point, len(examples))
	for i, e := range examples {
		readings[i], points[i] = newReading(e.Exchange, e.Observation), learn.Point{Positive: e.Wrong, Group: e.Group}
	}
	d := &Detector{SpanThreshold: 0.5}
	features := make([]map[string]float64, len(examples))
	candidates := memoryInputs
	if c == event.WithContext {
		var risks [][]float64
		d.Grounding, risks, d.SpanThreshold = fitGrounding(ctx, model, examples, readings, points, stage(learn.Folds))
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		for i, r := range readings {
			features[i] = r.contextFeatures(risks[i])
		}
		candidates = contextInputs
	} else {
		var scored []learn.Point
		d.Memory, scored = fitProbe(model, points, func(i, tap int) []float32 { return readings[i].states(tap) }, stage(len(model.Layers)))
		for i, r := range readings {
			features[i] = r.memoryFeatures(scored[i].Score)
		}
	}
	if d.Inputs = fuse(candidates, features, examples); len(d.Inputs) == 0 {
		return nil, nil, errors.New("no feature tells the wrong answers from the good ones: check the labels")
	}
	scores := make([]float64, len(examples))
	for i := range scores {
		scores[i] = d.score(features[i])
	}
	return d, scores, ctx.Err()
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

// reading is an answer with all that features are computed from.
type reading struct {
	*observe.Observation
	wording
}

func newReading(x *exchange.Exchange, o *observe.Observation) *reading {
	return &reading{o, readWording(x, o.Tokens)}
}
