package decoder

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"candor/model/device"
	"candor/model/weights"

	"github.com/gomlx/gomlx/core/tensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"
)

func layerPrefix(layer int) string { return fmt.Sprintf("model.layers.%d.", layer) }

// The names of the output head among the weights, and of the embeddings, which only a GPU holds there.
const headName, embeddingsName = "head", "embeddings"

// readWeights reads the layers and the final norm into the store.
func (m *Model) readWeights(ctx context.Context, read weights.Source, store *mlmodel.Store) error {
	c, precision := m.config, m.precision()
	var mu sync.Mutex
	readers, ctx := errgroup.WithContext(ctx)
	readers.SetLimit(runtime.GOMAXPROCS(0))
	// add stores the parts, one below the other. A part with no columns is a vector.
	add := func(name, prefix, suffix string, parts ...projection) {
		readers.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			tensor, err := readJoined(read, prefix, suffix, parts, precision)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			store.VariableWithValue("/"+prefix+name+suffix, tensor)
			return nil
		})
	}
	norm := func(prefix, name string, width int) {
		add(name, prefix, ".weight", projection{name: name, rows: width})
	}
	matrix := func(prefix, name string, parts ...projection) {
		add(name, prefix, ".weight", parts...)
		if parts[0].bias {
			add(name, prefix, ".bias", parts...)
		}
	}
	for layer := range c.Layers {
		prefix := layerPrefix(layer)
		norm(prefix, "input_layernorm", c.Width)
		norm(prefix, "post_attention_layernorm", c.Width)
		if c.normsHeads() {
			norm(prefix, "self_attn.q_norm", c.HeadWidth)
			norm(prefix, "self_attn.k_norm", c.HeadWidth)
		}
		apart := c.projections()
		if m.layout.GPU {
			for _, g := range []group{mlpInputs, attentionInputs} { // The later first, so that deleting it leaves the other's indices.
				matrix(prefix, g.name, c.projections()[g.Start:g.End]...)
				apart = slices.Delete(apart, g.Start, g.End)
			}
		}
		for _, p := range apart {
			matrix(prefix, p.name, p)
		}
	}
	norm("", "model.norm", c.Width)
	return readers.Wait()
}

func readJoined(read weights.Source, prefix, suffix string, parts []projection, precision device.Precision) (*tensors.Tensor, error) {
	isVector := suffix == ".bias" || parts[0].columns == 0
	var tables []weights.Table
	for _, p := range parts {
		shape := []int{p.rows, p.columns}
		if isVector {
			shape = shape[:1]
		}
		table, err := read(prefix+p.name+suffix, shape...)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	if isVector {
		return weights.Vector(tables...), nil
	}
	return weights.Stack(tables).Matrix(precision), nil
}

// readEmbeddings keeps both tables on the host, and returns a store with the output head.
func (m *Model) readEmbeddings(read weights.Source) (store *mlmodel.Store, err error) {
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
	store = mlmodel.NewStore()
	precision := m.precision()
	if precision == device.Q5 { // The head is a small part of the work, and its rounding goes straight into the signals.
		precision = device.Q8
	}
	store.VariableWithValue("/"+headName, m.outputEmbeddings.Matrix(precision))
	if m.layout.GPU {
		store.VariableWithValue("/"+embeddingsName, m.inputEmbeddings.States(m.stateType()))
	}
	return store, nil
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
