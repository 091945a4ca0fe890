// Package detect turns an observation into a score for the whole answer and a risk for each token.
package detect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Detector scores the answers of one case. Its score is a weighted sum of a few features, of which the first come from probes.
type Detector struct {
	// Probe reads the whole answer's states. A detector without one takes nothing from the replay.
	Probe *Probe `json:"probe,omitempty"`
	// BlunderProbe reads the same states, without context, for a well-known fact got wrong.
	BlunderProbe learn.Linear `json:"blunder_probe,omitzero"`
	// WordProbes are an ensemble that reads each word against the context. Other cases have none.
	WordProbes []learn.Network `json:"word_probes,omitempty"`
	Inputs     []Input         `json:"inputs"`
	// SpanThreshold is the token risk from which a word is part of a span.
	SpanThreshold float64 `json:"span_threshold"`
}

// Input is a feature with its weight in the score.
type Input struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
}

// Finding is what a detector's probes find in one answer.
type Finding struct {
	Features map[string]float64

	wording wording
	tokens  []observe.Token
	// tokenRisks has, for an answer from memory, each token's share of the whole answer's risk.
	tokenRisks []float64
}

// Detect reads an answer that has at least one token.
func (d *Detector) Detect(x *exchange.Exchange, o *observe.Observation) Finding {
	r := newReading(x, o)
	finding := Finding{wording: r.wording, tokens: o.Tokens}
	states := r.states(d.Probe.Tap)
	probe := d.Probe.Logit(states)
	if r.grounded {
		finding.Features = r.contextFeatures(probe, wordLogits(d.WordProbes, r.units()))
	} else {
		finding.tokenRisks, finding.Features = r.blame(d.Probe), r.memoryFeatures(probe, d.BlunderProbe.Logit(states))
	}
	return finding
}

// Score is the weighted sum of the features that the detector uses.
func (d *Detector) Score(features map[string]float64) (sum float64) {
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
	return fmt.Sprintf("layer %d, score = %s", d.Probe.Layer, strings.Join(terms, " + "))
}

// Validate returns an error unless the detector suits the case and matches the model.
func (d *Detector) Validate(c event.Case, model infer.Info) error {
	if d == nil {
		return fmt.Errorf("case %s has no detector", c)
	}
	for _, input := range d.Inputs {
		if !slices.Contains(candidateInputs[c], input.Name) {
			return fmt.Errorf("case %s uses the unknown feature %q", c, input.Name)
		}
	}
	if c == event.WithContext && d.Probe == nil {
		return nil
	}
	if c == event.WithContext {
		return errors.Join(d.Probe.validate(model, 1), validateWordProbes(d.WordProbes, model))
	}
	if len(d.BlunderProbe.Weights) != memoryStates*model.Width {
		return fmt.Errorf("case %s has no blunder probe of the model's width", c)
	}
	return d.Probe.validate(model, memoryStates)
}

// ClaimsFeature is the claim check's score. It is the one feature that does not come from the replay.
const ClaimsFeature = "claims"

// ClaimsAlone scores an answer with context by its claims, with any replay model.
var ClaimsAlone = &Detector{Inputs: []Input{{ClaimsFeature, 1}}}

// candidateInputs are the features that a case's score may use.
var candidateInputs = map[event.Case][]string{
	event.Own:         memoryInputs,
	event.StandIn:     memoryInputs,
	event.WithContext: {ClaimsFeature, "any_word", "mean_word", "response_probe", "d_sem", "energy"},
}

var memoryInputs = []string{"response_probe", "claim_surprisal", "entropy", "d_sem", "energy"}

// reading is an answer with all that features are computed from.
type reading struct {
	*observe.Observation
	wording
	grounded bool
}

func newReading(x *exchange.Exchange, o *observe.Observation) *reading {
	return &reading{o, readWording(x, o.Tokens), len(x.Evidence) > 0}
}

// features adds the papers' signals to a case's own features.
func (r *reading) features(own map[string]float64) map[string]float64 {
	own["d_sem"] = r.MeanOf(func(t *observe.Token) float64 { return t.DSem })
	own["energy"] = r.MeanOf(func(t *observe.Token) float64 { return t.Energy.Value })
	return own
}
