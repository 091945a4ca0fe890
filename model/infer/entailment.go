package infer

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// MaxClaimTokens is the most that a Classifier reads of a Claim. It cuts the premise first, from the end.
const MaxClaimTokens = 768

// Reading is some claims with the evidence that they share. Claims don't see each other.
type Reading struct {
	// Evidence is encoded once, in blocks that see only themselves. Only a model that was tuned for that can use it.
	// Any other is given none, and each claim's evidence as its Premise.
	Evidence []Unit
	Claims   []Claim
}

// Unit is a sentence, row or record of the evidence.
type Unit struct {
	Text string
	// Intro says who wrote it. It is read where a block or another Source begins.
	Intro  string
	Source int
}

// Claim asks whether the evidence and the premise support the hypothesis.
type Claim struct {
	Premise, Hypothesis string
	// Hidden lists the units of the evidence that it does not see.
	Hidden []int
}

// The outputs of a Classifier. The first three are the classes, and the others are log odds that only a tuned model gives.
const (
	Entailed = iota
	Neutral
	Contradicted
	// AssertsNothing is for a greeting, a question or an offer.
	AssertsNothing
	// NeedsNoEvidence is for those, and for advice and general knowledge.
	NeedsNoEvidence
	Outputs
	Classes = AssertsNothing
)

// Logits has one logit for each output. A model with two labels gives Neutral and Contradicted the same.
type Logits [Outputs]float32

// Finding is what a Classifier makes of a claim.
type Finding struct {
	Logits Logits
	// Attention has how much the hypothesis attended to each unit of the evidence.
	Attention []float32
}

// Pretrained is an entailment model's checkpoint. It is safe for concurrent use.
type Pretrained interface {
	Info() Checkpoint
	CountTokens(text string) int
	// Classifier loads the weights with an adapter merged into them. The adapter may be nil.
	Classifier(ctx context.Context, adapter Adapter) (Classifier, error)
	// Trainer prepares to tune an adapter's top layers. With 0 layers, the device decides how many.
	Trainer(ctx context.Context, adapter Adapter, layers int) (Trainer, error)
}

// ErrNoRoom says that the memory for evidence is taken by other calls of Keep.
var ErrNoRoom = errors.New("there is no room to keep the evidence")

// Classifier is an entailment model. It is safe for concurrent use.
type Classifier interface {
	// Read returns a Finding for each claim of each reading. The caller must not change them.
	Read(ctx context.Context, readings []Reading) ([][]Finding, error)
	// Keep encodes evidence before its claims exist, and keeps it until release is called. It may fail with ErrNoRoom.
	Keep(ctx context.Context, evidence []Unit) (release func(), err error)
	// Forget drops what is kept of earlier readings.
	Forget()
	// Close frees the weights. No call may be under way or follow.
	Close()
}

// Trainer tunes an adapter. It is safe for concurrent use.
type Trainer interface {
	// FrozenDigest identifies the lower layers that tuning leaves alone, with the adapter's changes to them.
	FrozenDigest() string
	// Freeze runs those layers, so that tuning need not run them again.
	Freeze(ctx context.Context, readings []Reading) ([]Frozen, error)
	// Tune returns the matrices that replace the adapter's own.
	Tune(ctx context.Context, examples []Example, tuning Tuning) (Adapter, error)
	Close()
}

// Frozen holds the state of each token of a Reading below the layers that are tuned, as little-endian float16.
type Frozen struct {
	Width          int
	Blocks, Claims [][]byte
}

// Example is a reading to learn from, with a Lesson for each claim.
type Example struct {
	Reading
	Frozen  Frozen
	Lessons []Lesson
	// Group is shared by near copies with different labels. They teach most when they are in one step.
	Group uint64
}

// Lesson is what is known of a claim.
type Lesson struct {
	// Allowed marks the classes that count as right. With none, the class is not taught.
	Allowed                         [Classes]bool
	AssertsNothing, NeedsNoEvidence Truth
}

// Truth is a label that may be unknown.
type Truth int8

// The truths.
const (
	No Truth = iota - 1
	Unknown
	Yes
)

// Tuning says how an Adapter is fitted.
type Tuning struct {
	Epochs       int
	LearningRate float64
	// Progress, if set, is called after each step with its mean loss.
	Progress func(step, steps int, loss float64)
}

// Adapter holds changes to one checkpoint's matrices, by name, as little-endian float16.
// NAME.up times NAME.down is added to the matrix NAME. classifier.weight and classifier.bias replace the checkpoint's.
type Adapter map[string][]byte

// FlatAdapter is the one name in an adapter that was stored as a single string: all of its matrices, one after another.
const FlatAdapter = "flat"

// UnmarshalJSON implements json.Unmarshaler.
func (a *Adapter) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*map[string][]byte)(a))
	}
	var flat []byte
	err := json.Unmarshal(data, &flat)
	*a = Adapter{FlatAdapter: flat}
	return err
}

// With returns the adapter with some of its matrices replaced or added.
func (a Adapter) With(changed Adapter) Adapter {
	all := Adapter{}
	maps.Copy(all, a)
	maps.Copy(all, changed)
	return all
}

// Digest identifies the adapter's weights.
func (a Adapter) Digest() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(a)) {
		fmt.Fprintln(sum, name, len(a[name]))
		sum.Write(a[name])
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
