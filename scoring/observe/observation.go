// Package observe replays exchanges through a model and reduces what it sees to what detectors read.
// Nothing here is fitted, so an Observation can be cached and reused by any number of fits.
package observe

import (
	"candor/scoring/distortion"
	"candor/scoring/vector"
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

// Observation is what the model showed while it read one exchange. Each list of states has one for each tapped layer.
type Observation struct {
	// Prompt is the state at the prompt's last token.
	Prompt []vector.Half
	// Without context, the response is summed up by the state at its last token, by the mean state
	// weighted by entropy, and by the state after a question on whether it was right.
	Last, Mean, FollowUp []vector.Half
	Tokens               []Token
	Decay                []event.Decay
	// Shortened is true if the prompt, the context or the answer did not fit, and part of it was selected.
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
	States []vector.Half
	// Similarity is the cosine to the nearest token of the context.
	Similarity float64
	// Attention is laid out as infer.Step's, and only with context.
	Attention vector.Half
}

// Energy is log(1 + E), with the same of its bounds.
type Energy struct{ Value, Lower, Upper float64 }

// MeanOf returns the mean of a measure over the tokens.
func (o *Observation) MeanOf(measure func(*Token) float64) float64 {
	sum := 0.0
	for i := range o.Tokens {
		sum += measure(&o.Tokens[i])
	}
	return sum / float64(len(o.Tokens))
}
