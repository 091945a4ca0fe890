package decoder

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"candor/model/device"
	"candor/model/weights"

	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"
)

func layerPrefix(layer int) string { return fmt.Sprintf("model.layers.%d.", layer) }

// decoderWeights reads the layers and the final norm.
func (c Config) decoderWeights(ctx context.Context, read weights.Source, precision device.Precision) (*mlmodel.Store, error) {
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
				tensor = t.Vector()
			} else {
				tensor = t.Matrix(precision)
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
func (m *Model) readEmbeddings(read weights.Source, precision device.Precision) (head *mlmodel.Store, err error) {
	c := m.config
	if m.inputEmbeddings, err = read("model.embed_tokens.weight", c.Vocabulary, c.Width); err != nil {
		return nil, err
	}
	m.outputEmbeddings = m.inputEmbeddings
	if !c.TiedHead {
		if m.outputEmbeddings, err = read("lm_head.weight", c.Vocabulary, c.Width); err != nil {
			return nil, err
		}
	}
	m.meanOutputEmbedding = make([]float32, c.Width)
	row := make([]float32, c.Width)
	for token := range c.Vocabulary {
		m.outputEmbeddings.Row(token, row)
		for i, value := range row {
			m.meanOutputEmbedding[i] += value / float32(c.Vocabulary)
		}
	}
	head = mlmodel.NewStore()
	head.VariableWithValue("/head", m.outputEmbeddings.Matrix(precision))
	return head, nil
}

// Embedding returns a token's output embedding, centred on the vocabulary's mean.
func (m *Model) Embedding(token int32) []float32 {
	centred := make([]float32, m.config.Width)
	m.outputEmbeddings.Row(int(token), centred)
	for i, mean := range m.meanOutputEmbedding {
		centred[i] -= mean
	}
	return centred
}
