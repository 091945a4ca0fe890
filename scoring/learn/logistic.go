// Package learn fits the small models that detectors are made of, and measures them.
package learn

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/optimize"
)

// Weights are saved in JSON as base64 of little-endian float32.
type Weights []float32

// MarshalJSON implements json.Marshaler.
func (w Weights) MarshalJSON() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, []float32(w))
	if err != nil {
		return nil, err
	}
	return json.Marshal(data)
}

// UnmarshalJSON implements json.Unmarshaler.
func (w *Weights) UnmarshalJSON(text []byte) error {
	var data []byte
	if err := json.Unmarshal(text, &data); err != nil {
		return err
	}
	*w = make(Weights, len(data)/4)
	if _, err := binary.Decode(data, binary.LittleEndian, []float32(*w)); err != nil {
		return err
	}
	if len(data)%4 != 0 || slices.ContainsFunc(*w, func(x float32) bool { return x-x != 0 }) {
		return errors.New("weights must be finite float32 numbers")
	}
	return nil
}

// Linear is a logistic model over raw features.
type Linear struct {
	Weights Weights `json:"weights"`
	Bias    float64 `json:"bias"`
}

// Logit returns w·x + b.
func (l Linear) Logit(x []float32) float64 { return float64(dot(l.Weights, x)) + l.Bias }

// Sigmoid returns 1 / (1 + exp(−logit)).
func Sigmoid(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }

// residual is the slope of the log loss at a logit.
func residual(logit float64, positive bool) float64 {
	if positive {
		return Sigmoid(logit) - 1
	}
	return Sigmoid(logit)
}

// softplus returns log(1 + exp(x)) without overflow.
func softplus(x float64) float64 { return max(x, 0) + math.Log1p(math.Exp(-math.Abs(x))) }

func vector(x []float32) blas32.Vector { return blas32.Vector{N: len(x), Inc: 1, Data: x} }
func dot(a, b []float32) float32       { return blas32.Dot(vector(a), vector(b)) }

// scaler standardises features.
type scaler struct{ mean, inverse []float32 }

func newScaler(rows [][]float32) scaler {
	width, n := len(rows[0]), float64(len(rows))
	sums, squares := make([]float64, width), make([]float64, width)
	for _, row := range rows {
		for j, value := range row {
			shifted := float64(value - rows[0][j])
			sums[j] += shifted
			squares[j] += shifted * shifted
		}
	}
	s := scaler{make([]float32, width), make([]float32, width)}
	for j := range width {
		s.mean[j] = rows[0][j] + float32(sums[j]/n)
		if variance := squares[j]/n - sums[j]*sums[j]/(n*n); variance > 1e-12 {
			s.inverse[j] = float32(1 / math.Sqrt(variance))
		}
	}
	return s
}

func (s scaler) standardise(row []float32) {
	for j := range row {
		row[j] = (row[j] - s.mean[j]) * s.inverse[j]
	}
}

// absorb turns a model of standardised features into one of raw features.
func (s scaler) absorb(weights []float32, bias float64) Linear {
	raw := make(Weights, len(weights))
	for j, weight := range weights {
		raw[j] = weight * s.inverse[j]
		bias -= float64(raw[j]) * float64(s.mean[j])
	}
	return Linear{raw, bias}
}

// FitLogistic minimises Σ log loss + penalty/2 · ‖w‖² over standardised features. The bias is free.
func FitLogistic(rows [][]float32, labels []bool, penalty float64) Linear {
	scale, width := newScaler(rows), len(rows[0])
	// Standardising the weights, not the rows, spares a copy of the data.
	weights, slope := make([]float32, width), make([]float32, width)
	var at, gradient []float64
	var loss float64
	// One pass over the data gives both the loss and its gradient, which the optimiser asks for separately.
	evaluate := func(parameters []float64) {
		if slices.Equal(at, parameters) {
			return
		}
		at, gradient, loss = slices.Clone(parameters), make([]float64, width+1), 0
		clear(slope)
		for j := range weights {
			weights[j] = float32(at[j])
		}
		model := scale.absorb(weights, at[width])
		for i, label := range labels {
			row := rows[i]
			logit := model.Logit(row)
			if loss += softplus(logit); label {
				loss -= logit
			}
			blas32.Axpy(float32(residual(logit, label)), vector(row), vector(slope))
			gradient[width] += residual(logit, label)
		}
		for j := range weights {
			loss += penalty / 2 * at[j] * at[j]
			gradient[j] = (float64(slope[j])-float64(scale.mean[j])*gradient[width])*float64(scale.inverse[j]) + penalty*at[j]
		}
	}
	problem := optimize.Problem{
		Func: func(x []float64) float64 { evaluate(x); return loss },
		Grad: func(into, x []float64) { evaluate(x); copy(into, gradient) },
	}
	settings := &optimize.Settings{MajorIterations: 200, GradientThreshold: 5e-5 * float64(len(rows))}
	// The problem is convex, so the only error is a line search that float32 rounding stalls at the optimum.
	result, _ := optimize.Minimize(problem, make([]float64, width+1), settings, &optimize.LBFGS{})
	for j := range weights {
		weights[j] = float32(result.X[j])
	}
	return scale.absorb(weights, result.X[width])
}

// FitMonotone is FitLogistic with no negative weight: while there is one, the feature with the most negative is dropped.
// A fusion whose every input can only raise the risk can't turn upside down on other traffic.
func FitMonotone(rows [][]float32, labels []bool, penalty float64) Linear {
	scale := newScaler(rows)
	kept := make([][]float32, len(rows))
	for i, row := range rows {
		kept[i] = slices.Clone(row)
	}
	for {
		model := FitLogistic(kept, labels, penalty)
		worst, lowest := -1, float32(0)
		for j, weight := range model.Weights {
			if weight < 0 && weight/scale.inverse[j] < lowest {
				worst, lowest = j, weight/scale.inverse[j]
			}
		}
		if worst < 0 {
			return model
		}
		for _, row := range kept {
			row[worst] = 0
		}
	}
}
