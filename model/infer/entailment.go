package infer

import "context"

// MaxPairTokens is the most that a Classifier reads of a pair. It cuts the premise first, from the end.
const MaxPairTokens = 768

// Pair asks whether the premise supports the hypothesis.
type Pair struct{ Premise, Hypothesis string }

// The classes of a pair.
const (
	Entailed = iota
	Neutral
	Contradicted
	Classes
)

// Logits has one logit for each class. A model with two labels gives Neutral and Contradicted the same.
type Logits [Classes]float32

// Adapter holds low-rank changes to a Classifier's top layers, as little-endian float16. It belongs to one checkpoint.
type Adapter []byte

// Classifier is an entailment model. It is safe for concurrent use.
type Classifier interface {
	Info() Checkpoint
	CountTokens(text string) int
	Classify(ctx context.Context, pairs []Pair) ([]Logits, error)
	// Embed returns the mean state of each text's tokens below the layers that an Adapter changes.
	Embed(ctx context.Context, texts []string) ([][]float32, error)
	// Adapted returns the classifier with an adapter. The two share their weights.
	Adapted(adapter Adapter) (Classifier, error)

	// Freeze runs the layers that an Adapter leaves alone, so that tuning need not run them again.
	Freeze(ctx context.Context, pairs []Pair) ([]FrozenPair, error)
	ClassifyFrozen(ctx context.Context, pairs []FrozenPair) ([]Logits, error)
	// Tune continues from the classifier's adapter, or starts one.
	Tune(ctx context.Context, examples []Example, tuning Tuning) (Adapter, error)
}

// FrozenPair holds each token's state below the layers that an Adapter changes, as little-endian float16.
type FrozenPair []byte

// Example is a pair to learn from.
type Example struct {
	Pair FrozenPair
	// Allowed marks the classes that count as right.
	Allowed [Classes]bool
	// Group is shared by near copies with different labels. They teach most when they are in one step.
	Group uint64
}

// Tuning says how an Adapter is fitted.
type Tuning struct {
	Epochs       int
	LearningRate float64
	// Progress, if set, is called after each step with its mean loss.
	Progress func(step, steps int, loss float64)
}
