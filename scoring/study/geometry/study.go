// Package geometry measures whether a model's states tell the prompts to abstain on from the rest, and whether that
// reaches its output. Equations are those of Detection Without Expression. docs/geometry.md defines each measure.
package geometry

import (
	"math"
	"strconv"
)

// Version rises when the same input would give another Study.
const Version = 1

// Report is what `candor geometry` writes.
type Report struct {
	Version int `json:"version"`
	// Source names the prompts. The first of Kinds is the answerable one, and the others are uncertain.
	Source  string   `json:"source"`
	Kinds   []Kind   `json:"kinds"`
	Studies []*Study `json:"studies"`
}

// Study is one checkpoint, or one file of activations.
type Study struct {
	Name string `json:"name"`
	// Weights, Precision and Format are empty for supplied activations.
	Weights   string `json:"weights,omitempty"`
	Precision string `json:"precision,omitempty"`
	Format    string `json:"format,omitempty"`
	Answer    Answer `json:"answer"`
	Layers    int    `json:"layers"`
	Width     int    `json:"width"`
	// Components is the dimension of the input and prediction subspaces.
	Components int `json:"components"`
	// Layers count from 1. BestLayer has the best probe, and OnsetLayer is the first that is nearly as good.
	// RuleLayer is the paper's choice (§3.2), or 0 if no layer meets its rule.
	BestLayer  int `json:"best_layer"`
	OnsetLayer int `json:"onset_layer"`
	RuleLayer  int `json:"rule_layer"`
	// Detection holds each method's AUROC against the answerable prompts, for All the others and for each kind.
	Detection map[string]map[Method]AUROC `json:"detection"`
	ByLayer   Curves                      `json:"by_layer"`
	// Persistence is the homology at the best layer, in units of the median distance between its points.
	Persistence Persistence `json:"persistence"`
	// The rest need a model. Visibility is at the best layer, by line, onto the top 1, 2, 4… directions.
	Visibility map[string][]Number `json:"visibility,omitempty"`
	Outputs    map[string]Output   `json:"outputs,omitempty"`
	Selective  map[Measure][]Unit  `json:"selective,omitempty"`
}

// Number is null in JSON where it is undefined.
type Number float64

// MarshalJSON implements json.Marshaler.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Defined() {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, float64(n), 'g', 5, 64), nil
}

// Defined reports whether n is finite.
func (n Number) Defined() bool { return math.Abs(float64(n)) <= math.MaxFloat64 }

// Measure is something that has a value at each layer.
type Measure string

// The measures of states alone.
const (
	ProbeAUROC          Measure = "probe_auroc"
	BoundaryNorm        Measure = "boundary_norm"
	Separation          Measure = "separation"
	Stability           Measure = "stability"
	InputRSF            Measure = "rsf_input"
	LID                 Measure = "lid"
	Isotropy            Measure = "isotropy"
	SpectralEntropy     Measure = "spectral_entropy"
	PrincipalComponents Measure = "components_for_90"
	Fragments           Measure = "betti_0"
	Loops               Measure = "betti_1"
	ResidualNorm        Measure = "residual_norm"
	Kurtosis            Measure = "kurtosis"
)

// The measures that need the model.
const (
	PredictionRSF      Measure = "rsf_prediction"
	Visibility         Measure = "visibility"
	Fisher             Measure = "fisher"
	Curvature          Measure = "hessian"
	Amplification      Measure = "jacobian"
	AttentionEntropy   Measure = "attention_entropy"
	SinkMass           Measure = "sink_mass"
	MLPAlignment       Measure = "mlp_alignment"
	AttentionAlignment Measure = "attention_alignment"
	Written            Measure = "boundary_written"
	Selectivity        Measure = "neuron_selectivity"
)

// The lines that a measure may have, beside the kinds of prompt.
const (
	// All is the answerable prompts against all the others.
	All = "all"
	// Boundary is Eq. 5's direction, Shuffled is the same after shuffling the labels, and Random a random direction.
	Boundary = "boundary"
	Shuffled = "shuffled"
	Random   = "random"
	// Predicted is the output embeddings of the likeliest tokens.
	Predicted = "predicted"
	// FixedScale is one distance for all layers, and OwnScale is in proportion to each layer's distances.
	FixedScale = "fixed_scale"
	OwnScale   = "own_scale"
	Peak       = "peak"
	MLP        = "mlp"
	Attention  = "attention"
)

// Curves holds each measure's lines, from the first layer to the last.
type Curves map[Measure]map[string][]Number

// add continues a line to the next layer.
func (c Curves) add(measure Measure, line string, value float64) {
	if c[measure] == nil {
		c[measure] = map[string][]Number{}
	}
	c[measure][line] = append(c[measure][line], Number(value))
}

// At returns a line's value at a layer, which is NaN if it was not measured.
func (c Curves) At(measure Measure, line string, layer int) Number {
	if values := c[measure][line]; layer >= 1 && layer <= len(values) {
		return values[layer-1]
	}
	return Number(math.NaN())
}

// mean leaves out the values that are undefined.
func mean(values []float64) float64 {
	var sum, count float64
	for _, value := range values {
		if Number(value).Defined() {
			sum, count = sum+value, count+1
		}
	}
	return sum / count
}

func each[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

func widen(values []float32) []float64 {
	return each(values, func(x float32) float64 { return float64(x) })
}
func narrow(values []float64) []float32 {
	return each(values, func(x float64) float32 { return float32(x) })
}
