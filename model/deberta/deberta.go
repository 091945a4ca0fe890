// Package deberta runs and tunes DeBERTa-v2 and v3 sequence classifiers as entailment models.
package deberta

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	lower, upper *device.Program
	// adapter is nil for the checkpoint as it was published.
	adapter *tensors.Tensor
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options weights.Options) (*Model, error) {
	options.Precision = options.Device.Resolve(options.Precision)
	m := &Model{config: defaultConfig(), options: options}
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
	m.lower = options.Device.CompileForManyShapes(lower.store, func(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
		// The other inputs are passed on, for upper.
		return append([]*graph.Node{newNetwork(m.config, scope, in).lower(in[0])}, in[1:]...)
	})
	m.upper = options.Device.CompileForManyShapes(upper.store, func(scope *mlmodel.Scope, in []*graph.Node) []*graph.Node {
		n := newNetwork(m.config, scope, in)
		if len(in) > batchInputs {
			n.adapt(in[batchInputs])
		}
		return []*graph.Node{n.upper(in[0])}
	})
	// The first call packs the weights, which two calls at once must not do.
	_, err = m.Classify(ctx, []infer.Pair{{}})
	return m, err
}

// batchInputs is how many inputs describe a batch.
const batchInputs = 4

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
	var err error
	adapted.adapter, err = m.options.Device.Shared(values)
	return &adapted, err
}

// encode returns [CLS] premise [SEP] hypothesis [SEP].
func (m *Model) encode(pair infer.Pair) []int32 {
	t := m.tokenizer
	premise, hypothesis := t.Encode(pair.Premise), t.Encode(pair.Hypothesis)
	hypothesis = hypothesis[:min(len(hypothesis), infer.MaxPairTokens/2)]
	premise = premise[:min(len(premise), infer.MaxPairTokens-3-len(hypothesis))]
	return slices.Concat([]int32{t.Start}, premise, []int32{t.Separator}, hypothesis, []int32{t.Separator})
}

func (m *Model) embedded(pairs []infer.Pair) sequences {
	tokens, lengths := make([][]int32, len(pairs)), make([]int, len(pairs))
	for i, pair := range pairs {
		tokens[i] = m.encode(pair)
		lengths[i] = len(tokens[i])
	}
	return sequences{lengths, func(index int, into []float32) {
		for position, token := range tokens[index] {
			m.embeddings.Row(int(token), weights.RowOf(into, position, m.Width))
		}
	}}
}

func (m *Model) thawed(pairs []infer.FrozenPair) sequences {
	lengths := make([]int, len(pairs))
	for i, pair := range pairs {
		lengths[i] = len(pair) / 2 / m.Width
	}
	return sequences{lengths, func(index int, into []float32) { fromHalves(into, pairs[index]) }}
}

// Classify returns each pair's logits.
func (m *Model) Classify(ctx context.Context, pairs []infer.Pair) ([]infer.Logits, error) {
	s, logits := m.embedded(pairs), make([]infer.Logits, len(pairs))
	return logits, m.eachBatch(ctx, s, func(b batch) error {
		frozen, err := m.lower.Call(m.inputs(s, b))
		if err != nil {
			return err
		}
		return m.classify(frozen, b, logits)
	})
}

// ClassifyFrozen is Classify for the results of Freeze.
func (m *Model) ClassifyFrozen(ctx context.Context, pairs []infer.FrozenPair) ([]infer.Logits, error) {
	s, logits := m.thawed(pairs), make([]infer.Logits, len(pairs))
	return logits, m.eachBatch(ctx, s, func(b batch) error { return m.classify(m.inputs(s, b), b, logits) })
}

func (m *Model) classify(inputs []*tensors.Tensor, b batch, into []infer.Logits) error {
	var adapter []any
	if m.adapter != nil {
		adapter = append(adapter, m.adapter)
	}
	outputs, err := m.upper.Call(inputs, adapter...)
	if err != nil {
		return err
	}
	logits := device.Take[float32](outputs[0])
	for row, member := range b.members {
		into[member] = infer.Logits(weights.RowOf(logits, row, infer.Classes))
	}
	return nil
}

// Freeze returns each pair's states below the adapted layers.
func (m *Model) Freeze(ctx context.Context, pairs []infer.Pair) ([]infer.FrozenPair, error) {
	frozen := make([]infer.FrozenPair, len(pairs))
	return frozen, m.eachFrozen(ctx, pairs, func(index int, states []float32) { frozen[index] = toHalves(states) })
}

// Embed returns the mean state of each text's tokens below the adapted layers.
func (m *Model) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	pairs, means := make([]infer.Pair, len(texts)), make([][]float32, len(texts))
	for i, text := range texts {
		pairs[i].Hypothesis = text
	}
	return means, m.eachFrozen(ctx, pairs, func(index int, states []float32) {
		means[index] = make([]float32, m.Width)
		share := float32(m.Width) / float32(len(states))
		for i, state := range states {
			means[index][i%m.Width] += share * state
		}
	})
}

func (m *Model) eachFrozen(ctx context.Context, pairs []infer.Pair, use func(index int, states []float32)) error {
	s := m.embedded(pairs)
	return m.eachBatch(ctx, s, func(b batch) error {
		outputs, err := m.lower.Call(m.inputs(s, b))
		if err != nil {
			return err
		}
		for _, passedOn := range outputs[1:] {
			passedOn.MustFinalizeAll()
		}
		states := device.Take[float32](outputs[0])
		for row, member := range b.members {
			use(member, weights.RowOf(states, row, b.length*m.Width)[:s.lengths[member]*m.Width])
		}
		return nil
	})
}
