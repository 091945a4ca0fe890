// Package infer holds the plain types that callers give to a model and get back. It does not import GoMLX.
package infer

import "errors"

// ErrDeviceLost marks a fault after which every call to the GPU fails. Only a new process can use the GPU again.
var ErrDeviceLost = errors.New("the GPU has failed, and only a restart recovers it")

// The bounds of Info.MaxTokens.
const (
	FewestPositions = 512
	MaxTokens       = 3072
)

// TopTokens is how many candidates a Prediction lists.
const TopTokens = 24

// Info describes a loaded checkpoint.
type Info struct {
	// Name is the Hugging Face name or folder that it was loaded from.
	Name string
	// Weights is the SHA-256 of its weights.
	Weights string
	// Backend is what it runs on, and Precision the number format that it runs in.
	Backend, Precision string
	// MaxTokens is the longest sequence, prompt and continuation together, that it accepts.
	MaxTokens int
	// BatchEvents is how many events, scored together, keep its device busy.
	BatchEvents int
	Vocabulary  int
	// Width is the length of a state, and Attention that of a Step's attention.
	Width, Attention int
	// Layers lists the residual streams that a Trace reports, each as the count of decoder layers before it.
	Layers []int
	// Middle is the index into Layers of the stream at half depth.
	Middle int
}

// Range is the positions from Start up to but not including End.
type Range struct{ Start, End int }

// Len is the number of positions.
func (r Range) Len() int { return r.End - r.Start }

// Contains reports whether position lies in the range.
func (r Range) Contains(position int) bool { return position >= r.Start && position < r.End }

// Sequence is tokens to read.
type Sequence struct {
	Tokens []int32
	// From is the first position to report, usually the prompt's last.
	From int
	// Evidence, unless empty, is the part before From that the rest should rest on.
	Evidence Range
	// Unpredicted is how many of the last positions need their states but no Prediction.
	Unpredicted int
	// Bandwidth, unless 0, asks for a Likeness, if there is Evidence and a position after From.
	Bandwidth float64
	// Brief leaves out the States of every step but the first, and all Attention.
	Brief bool
}

// Trace is what the model computed for a Sequence.
type Trace struct {
	// Steps has one entry for each position from Sequence.From on.
	Steps    []Step
	Likeness *Likeness
}

// WindowTokens is how many consecutive positions a Likeness compares with each other.
const WindowTokens = 48

// Likeness compares the positions after Sequence.From with the evidence, by their states at half depth, less the evidence's mean.
type Likeness struct {
	Tokens []TokenLikeness
	// Windows has a square matrix of cosines for each WindowTokens of them. Its first WindowTokens rows are those positions,
	// padded in the last window, and as many more are their nearest tokens of the evidence.
	Windows [][]float32
}

// TokenLikeness is one position's.
type TokenLikeness struct {
	// Nearest is the token with the greatest Cosine to it, counted from the start of the evidence.
	Nearest int
	Cosine  float32
	// Density is the sum of exp((cosine − 1) / Bandwidth²) over the evidence, and NearestDensity the same from the Nearest.
	Density, NearestDensity float32
}

// Step is the model at one position, having read that position's token.
type Step struct {
	// States holds one vector for each of Info.Layers.
	States [][]float32
	Next   Prediction
	// Attention holds AttentionMeasures numbers for each watched head. It is nil without evidence.
	Attention []float32
}

// What Step.Attention measures for a head, as shares of its attention.
const (
	// OnEvidence is the share on the evidence.
	OnEvidence = iota
	// OnResponse is the share on positions after Sequence.From.
	OnResponse
	// OnCopies estimates the share on evidence tokens equal to the sequence's next token.
	OnCopies
	// AttentionMeasures is their count.
	AttentionMeasures
)

// Prediction summarises the distribution of the next token.
type Prediction struct {
	// Top lists the likeliest tokens, likeliest first.
	Top []Candidate
	// Actual is the token that does come next. It is zero at a sequence's last position.
	Actual  Candidate
	Entropy float64
}

// Candidate is a token with its log probability.
type Candidate struct {
	Token   int32
	LogProb float64
}

// Request asks for a continuation of Prompt.
type Request struct {
	Prompt    []int32
	MaxTokens int
	// Temperature 0 is greedy. Above it, tokens are drawn from the TopTokens likeliest, seeded by Seed.
	Temperature float64
	Seed        uint64
	// Steer, if set, edits the residual stream at the prompt's last token and at every generated one.
	Steer *Steering
	// Contrast, if set, is another prompt, which is continued with the same tokens. The logits become
	// z + ContrastGain·(z − z′), which favours what only Prompt makes likely.
	Contrast     []int32
	ContrastGain float64
	// Edit, if set, may change the logits before each token is chosen.
	Edit func(generated []int32, logits []float32)
	// Stop, if set, ends the continuation once it returns true.
	Stop func(generated []int32) bool
}

// Steering is h ← (1 − Blend)·h + Blend·Proj(h) + Shift, at one of Info.Layers.
type Steering struct {
	Tap   int
	Shift []float32
	Blend float32
	// Basis holds the orthonormal rows that Proj projects onto. The requests of one call may use only one.
	Basis []float32
}

// Generation answers a Request.
type Generation struct {
	Tokens []int32
	// LogProbs are the tokens' log probabilities, before any Edit.
	LogProbs []float64
	// CutOff is true when MaxTokens ended it.
	CutOff bool
}
