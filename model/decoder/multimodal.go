package decoder

import (
	"context"

	"candor/model/infer"
	"candor/model/weights"
)

// Embeddings are input vectors for a range of positions, used in place of their tokens' embeddings.
type Embeddings struct {
	infer.Range
	// Vectors is [positions, width].
	Vectors []float32
}

// NewTextModel builds the text part of a multimodal checkpoint, with KV caches of cacheSlots tokens. It has no tokenizer.
func NewTextModel(ctx context.Context, options weights.Options, c Config, read weights.Source, cacheSlots int) (*Model, error) {
	if err := c.complete(); err != nil {
		return nil, err
	}
	m, err := newModel(c, options)
	if err != nil {
		return nil, err
	}
	m.layout.CacheSlots = cacheSlots
	return m, m.build(ctx, read)
}

// FinalStates returns the normalised final state at each prompt's last token. Prompts must fit Info().MaxTokens.
// The cache identifies a position by its token, so the tokens under given must be unique to those vectors.
func (m *Model) FinalStates(ctx context.Context, prompts [][]int32, given Embeddings) ([][]float32, error) {
	return retrySmaller(m, func() ([][]float32, error) {
		cursors := make([]*cursor, len(prompts))
		for i, prompt := range prompts {
			cursors[i] = &cursor{Sequence: infer.Sequence{Tokens: prompt, From: len(prompt) - 1, Unpredicted: 1}, given: given, keepsFinal: true}
		}
		err := m.distribute(ctx, cursors, func(ctx context.Context, l *lane, share []*cursor) error {
			return l.read(ctx, share, func(*reading, distribution) {}, nil)
		})
		states := make([][]float32, len(cursors))
		for i, s := range cursors {
			states[i] = s.final
		}
		return states, err
	})
}
