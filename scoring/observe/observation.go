// Package observe replays exchanges through a model and reduces what it sees to what detectors read.
// Nothing here is fitted, so an Observation can be cached and reused by any number of fits.
package observe

import (
	"encoding/binary"
	"slices"

	"github.com/x448/float16"

	"candor/scoring/distortion"
	"candor/stream/event"
)

// Settings are the constants of the papers' formulas. A profile stores them.
type Settings struct {
	distortion.Kernel
	Eta         float64 `json:"eta"`
	Temperature float64 `json:"temperature"`
	Tau         float64 `json:"tau"`
}

// DefaultSettings are those of a new profile.
var DefaultSettings = Settings{Kernel: distortion.Kernel{Epsilon: 0.001, Bandwidth: 0.3}, Eta: 1, Temperature: 1, Tau: 1}

// Observation is what the model showed while it read one exchange. Each []Vector has one for each tapped layer.
type Observation struct {
	// Prompt is the state at the prompt's last token.
	Prompt []Vector
	// Without context, the response is summed up by the state at its last token, by the mean state
	// weighted by entropy, and by the state after a question on whether it was right.
	Last, Mean, Verdict []Vector
	Tokens              []Token
	Decay               []event.Decay
	// Shortened is true if the prompt or the context did not fit, and part of it was selected.
	Shortened bool
}

// Token is one token of the answer.
type Token struct {
	// Start and End are byte offsets into the answer.
	Start, End int
	// These four describe the distribution that the token was drawn from.
	Entropy, MaxProb, Margin, Surprisal float64
	DSem                                float64
	// Energy is at the profile's temperature and τ. Timed is at the event's temperature and at Tau.
	Energy, Timed Energy
	Tau           float64
	// States has the state after reading the token, at those layers that token probes may use.
	States []Vector
	// Similarity is the cosine to the nearest token of the context.
	Similarity float64
	// Attention is laid out as infer.Step's, and only with context.
	Attention Vector
}

// Energy is log(1 + E), with the same of its bounds.
type Energy struct{ Value, Lower, Upper float64 }

// Vector is numbers at half precision: a calibration holds hundreds of thousands of them.
type Vector []byte

const largestHalf = 65504

// NewVector rounds values to a Vector.
func NewVector(values []float32) Vector {
	vector := make(Vector, 2*len(values))
	for i, value := range values {
		binary.LittleEndian.PutUint16(vector[2*i:], float16.Fromfloat32(max(-largestHalf, min(value, largestHalf))).Bits())
	}
	return vector
}

var halves = func() (table [1 << 16]float32) {
	for bits := range table {
		table[bits] = float16.Frombits(uint16(bits)).Float32()
	}
	return table
}()

// Len is the count of numbers.
func (v Vector) Len() int { return len(v) / 2 }

func (v Vector) at(i int) float32 { return halves[binary.LittleEndian.Uint16(v[2*i:])] }

// AppendTo appends the vector's numbers to values.
func (v Vector) AppendTo(values []float32) []float32 {
	values = slices.Grow(values, v.Len())
	for i := range v.Len() {
		values = append(values, v.at(i))
	}
	return values
}

// AddTo adds weight times the vector to sum.
func (v Vector) AddTo(sum []float32, weight float32) {
	for i := range sum {
		sum[i] += weight * v.at(i)
	}
}

// MeanOf returns the mean of a measure over the tokens.
func (o *Observation) MeanOf(measure func(*Token) float64) float64 {
	sum := 0.0
	for i := range o.Tokens {
		sum += measure(&o.Tokens[i])
	}
	return sum / float64(len(o.Tokens))
}
