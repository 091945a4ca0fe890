// Package deberta runs and tunes DeBERTa-v2 and v3 sequence classifiers as entailment models.
package deberta

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/gomlx/compute/dtypes"
	"github.com/gomlx/gomlx/core/graph"
	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// Model is an infer.Classifier.
type Model struct {
	config
	options    weights.Options
	info       infer.Checkpoint
	classes    [infer.Classes]int
	tokenizer  *tokenizer.Unigram
	embeddings weights.Table
	// lower runs the frozen layers, and upper the rest with the classifier.
	lower, upper *device.Step
	// adapter is nil for the checkpoint as it was published.
	adapter       *tensors.Tensor
	adapterDigest digest

	// Traffic repeats itself, so these hold the latest results. All adapters of a checkpoint share them.
	logits *memo[infer.Logits]
	means  *memo[[]float32]
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options weights.Options) (*Model, error) {
	options.Precision = options.Device.Resolve(options.Precision)
	m := &Model{config: defaultConfig(), options: options, logits: newMemo[infer.Logits](), means: newMemo[[]float32]()}
	if err := weights.ReadJSON(ctx, options, weights.ConfigFile, &m.config); err != nil {
		return nil, err
	}
	err := m.validate()
	if err != nil {
		return nil, err
	}
	if m.classes, err = m.classRows(); err != nil {
		return nil, err
	}
	if m.tokenizer, err = tokenizer.FetchUnigram(ctx, options.Hub, options.Name); err != nil {
		return nil, err
	}
	if m.tokenizer.Size > m.Vocabulary {
		return nil, errors.New("its tokenizer has more tokens than its weights")
	}
	checkpoint, err := weights.Open(ctx, options.Hub, options.Name)
	if err != nil {
		return nil, err
	}
	defer checkpoint.Close()
	m.info = infer.Checkpoint{Name: options.Name, Precision: string(options.Precision)}
	if m.info.Weights, err = checkpoint.Hash(); err != nil {
		return nil, err
	}
	lower, upper := m.newLoader(checkpoint), m.newLoader(checkpoint)
	m.embeddings = lower.table("deberta.embeddings.word_embeddings.weight", m.Vocabulary, m.Width)
	lower.lower()
	upper.upper(m.classes)
	if err := errors.Join(lower.err, upper.err); err != nil {
		return nil, err
	}
	// Both take a batch's inputs, and then its states.
	stateType := options.Device.StateType(options.Precision)
	m.lower = options.Device.CompileStep(lower.store, func(scope *mlmodel.Scope, in []*graph.Node) (states, _ []*graph.Node) {
		x := newNetwork(m.config, scope, in).lower(graph.ConvertDType(in[batchInputs], stateType))
		return []*graph.Node{graph.ConvertDType(x, dtypes.Float32)}, nil
	})
	m.upper = options.Device.CompileStep(upper.store, func(scope *mlmodel.Scope, in []*graph.Node) (_, logits []*graph.Node) {
		n := newNetwork(m.config, scope, in)
		if len(in) > batchInputs+1 {
			n.adapt(graph.ConvertDType(in[batchInputs+1], stateType))
		}
		return nil, []*graph.Node{n.upper(graph.ConvertDType(in[batchInputs], stateType))}
	})
	// The first call packs the weights, which two calls at once must not do.
	_, err = m.Classify(ctx, []infer.Pair{{}})
	return m, err
}

func (m *Model) newLoader(checkpoint *weights.Checkpoint) *loader {
	return &loader{config: m.config, options: m.options, read: checkpoint.Read, store: mlmodel.NewStore()}
}

// Info identifies the checkpoint.
func (m *Model) Info() infer.Checkpoint { return m.info }

// CountTokens returns the number of tokens in text.
func (m *Model) CountTokens(text string) int { return len(m.tokenizer.Encode(text)) }

// Adapted returns the model with an adapter that Tune made for the same checkpoint.
func (m *Model) Adapted(adapter infer.Adapter) (infer.Classifier, error) {
	values := m.newAdapter()
	if len(adapter) != 2*len(values) {
		return nil, fmt.Errorf("the adapter has %d weights, and %s takes %d", len(adapter)/2, m.info.Name, len(values))
	}
	fromHalves(values, adapter)
	adapted := *m
	adapted.adapterDigest = sha256.Sum256(adapter)
	var err error
	adapted.adapter, err = m.options.Device.Place(tensors.FromFlatDataAndDimensions(values, len(values)))
	return &adapted, err
}

// Forget drops the results that the model has kept, so that a benchmark may repeat its input.
func (m *Model) Forget() {
	m.logits.latest.Purge()
	m.means.latest.Purge()
}
