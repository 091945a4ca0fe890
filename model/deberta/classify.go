package deberta

import (
	"context"
	"slices"

	"github.com/gomlx/gomlx/core/tensors"
	"gonum.org/v1/gonum/blas/blas32"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/weights"
)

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
	return m.logits.through(m.adapterDigest, pairs, func(pairs []infer.Pair) ([]infer.Logits, error) { return m.classifyAnew(ctx, pairs) })
}

func (m *Model) classifyAnew(ctx context.Context, pairs []infer.Pair) ([]infer.Logits, error) {
	s, logits := m.embedded(pairs), make([]infer.Logits, len(pairs))
	return logits, m.eachBatch(ctx, s, func(b batch) error {
		frozen, _, err := m.lower.Run(append(m.inputs(s, b), m.states(s, b)))
		if err != nil {
			return err
		}
		return m.classify(s, b, frozen[0], logits)
	})
}

// ClassifyFrozen is Classify for the results of Freeze.
func (m *Model) ClassifyFrozen(ctx context.Context, pairs []infer.FrozenPair) ([]infer.Logits, error) {
	s, logits := m.thawed(pairs), make([]infer.Logits, len(pairs))
	return logits, m.eachBatch(ctx, s, func(b batch) error { return m.classify(s, b, m.states(s, b), logits) })
}

// classify frees the states.
func (m *Model) classify(s sequences, b batch, states *tensors.Tensor, into []infer.Logits) error {
	defer device.Free(states)
	kept := []any{states}
	if m.adapter != nil {
		kept = append(kept, m.adapter)
	}
	_, logits, err := m.upper.Run(m.inputs(s, b), kept...)
	if err != nil {
		return err
	}
	for row, member := range b.members {
		into[member] = infer.Logits(weights.RowOf(logits[0], row, infer.Classes))
	}
	return nil
}

// Freeze returns each pair's states below the adapted layers.
func (m *Model) Freeze(ctx context.Context, pairs []infer.Pair) ([]infer.FrozenPair, error) {
	frozen := make([]infer.FrozenPair, len(pairs))
	return frozen, m.eachFrozen(ctx, pairs, func(index int, states []float32) { frozen[index] = toHalves(states) })
}

// Embed returns the mean state of each text's tokens below the adapted layers. The caller must not change them.
func (m *Model) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	pairs := make([]infer.Pair, len(texts))
	for i, text := range texts {
		pairs[i].Hypothesis = text
	}
	return m.means.through(digest{}, pairs, func(pairs []infer.Pair) ([][]float32, error) { return m.embedAnew(ctx, pairs) })
}

func (m *Model) embedAnew(ctx context.Context, pairs []infer.Pair) ([][]float32, error) {
	means := make([][]float32, len(pairs))
	return means, m.eachFrozen(ctx, pairs, func(index int, states []float32) {
		means[index] = make([]float32, m.Width)
		share := float32(m.Width) / float32(len(states))
		for state := range slices.Chunk(states, m.Width) {
			blas32.Axpy(share, vector(state), vector(means[index]))
		}
	})
}

func (m *Model) eachFrozen(ctx context.Context, pairs []infer.Pair, use func(index int, states []float32)) error {
	s := m.embedded(pairs)
	return m.eachBatch(ctx, s, func(b batch) error {
		frozen, _, err := m.lower.Run(append(m.inputs(s, b), m.states(s, b)))
		if err != nil {
			return err
		}
		states, err := m.options.Device.Take(frozen[0])
		if err != nil {
			return err
		}
		for row, member := range b.members {
			use(member, weights.RowOf(states, row, b.length*m.Width)[:s.lengths[member]*m.Width])
		}
		return nil
	})
}
