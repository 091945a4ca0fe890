package model

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"
)

// table is a matrix in the type that it was saved in. A vector is a table of one row.
type table struct {
	rows, width int
	// row writes one row out as float32.
	row func(index int, into []float32)
}

// weightSource returns the tensor of a name, which must have the given shape. It is called concurrently.
type weightSource func(name string, shape ...int) (table, error)

func layerPrefix(layer int) string { return fmt.Sprintf("model.layers.%d.", layer) }

// decoderWeights reads the layers and the final norm.
func (c config) decoderWeights(ctx context.Context, read weightSource, precision Precision) (*mlmodel.Store, error) {
	store := mlmodel.NewStore()
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	add := func(name string, shape ...int) {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			t, err := read(name, shape...)
			if err != nil {
				return err
			}
			var tensor *tensors.Tensor
			if len(shape) == 1 {
				vector := make([]float32, t.width)
				t.row(0, vector)
				tensor = tensors.FromValue(vector)
			} else {
				tensor = precision.matrix(t)
			}
			mu.Lock()
			defer mu.Unlock()
			store.VariableWithValue("/"+name, tensor)
			return nil
		})
	}
	for layer := range c.Layers {
		prefix := layerPrefix(layer)
		add(prefix+"input_layernorm.weight", c.Width)
		add(prefix+"post_attention_layernorm.weight", c.Width)
		if c.normsHeads() {
			add(prefix+"self_attn.q_norm.weight", c.HeadWidth)
			add(prefix+"self_attn.k_norm.weight", c.HeadWidth)
		}
		for _, p := range c.projections() {
			add(prefix+p.name+".weight", p.rows, p.columns)
			if p.bias {
				add(prefix+p.name+".bias", p.rows)
			}
		}
	}
	add("model.norm.weight", c.Width)
	return store, group.Wait()
}

// readEmbeddings keeps both tables on the host, and returns the output head's weights.
func (m *Model) readEmbeddings(read weightSource, precision Precision) (head *mlmodel.Store, err error) {
	c := m.config
	if m.inputEmbeddings, err = read("model.embed_tokens.weight", c.Vocabulary, c.Width); err != nil {
		return nil, err
	}
	if m.outputEmbeddings = m.inputEmbeddings; !c.TiedHead {
		if m.outputEmbeddings, err = read("lm_head.weight", c.Vocabulary, c.Width); err != nil {
			return nil, err
		}
	}
	m.meanOutputEmbedding = make([]float32, c.Width)
	row := make([]float32, c.Width)
	for token := range c.Vocabulary {
		m.outputEmbeddings.row(token, row)
		for i, value := range row {
			m.meanOutputEmbedding[i] += value / float32(c.Vocabulary)
		}
	}
	head = mlmodel.NewStore()
	head.VariableWithValue("/head", precision.matrix(m.outputEmbeddings))
	return head, nil
}

// Embedding returns a token's output embedding, centred on the vocabulary's mean.
func (m *Model) Embedding(token int32) []float32 {
	centred := make([]float32, m.config.Width)
	m.outputEmbeddings.row(int(token), centred)
	for i, mean := range m.meanOutputEmbedding {
		centred[i] -= mean
	}
	return centred
}
