// Package model runs a Llama checkpoint on GoMLX: it replays sequences for their states, and generates.
package model

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"path/filepath"

	"github.com/gomlx/compute"
	_ "github.com/gomlx/compute-cuda"      // The backend "cuda".
	_ "github.com/gomlx/compute/gobackend" // The backend "go", on the CPU.
	gohub "github.com/gomlx/go-huggingface/hub"
	"github.com/gomlx/go-huggingface/models/safetensors"
	mlmodel "github.com/gomlx/gomlx/ml/model"

	"candor/model/hub"
	"candor/model/replay"
	"candor/model/tokenizer"
)

// The checkpoints that Candor ships profiles for.
const (
	Default = "HuggingFaceTB/SmolLM2-360M-Instruct"
	Small   = "HuggingFaceTB/SmolLM2-135M-Instruct"
)

const (
	configFile  = "config.json"
	weightsFile = "model.safetensors"
)

// Options choose a checkpoint and how it runs.
type Options struct {
	// Name is a Hugging Face name or a folder.
	Name string
	// Backend is a GoMLX backend configuration. Empty means the CPU.
	Backend   string
	Precision Precision
	Hub       *hub.Client
}

// Model is a loaded checkpoint. It is safe for concurrent use.
type Model struct {
	*tokenizer.Tokenizer
	info   replay.Info
	config config

	inputEmbeddings, outputEmbeddings []float32
	meanOutputEmbedding               []float32
	frequencies                       []float64

	backend       compute.Backend
	decoder, head *mlmodel.Exec
	idle          chan *lane
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options Options) (*Model, error) {
	m, err := load(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("load %s: %w", options.Name, err)
	}
	return m, nil
}

func load(ctx context.Context, options Options) (*Model, error) {
	m := &Model{}
	// The small files come first, so that an unsupported model is refused before its weights are fetched.
	dir, err := options.Hub.Resolve(ctx, options.Name, append([]string{configFile}, tokenizer.Files...)...)
	if err != nil {
		return nil, err
	}
	if m.config, err = readConfig(dir); err != nil {
		return nil, err
	}
	if m.Tokenizer, err = tokenizer.Load(dir); err != nil {
		return nil, err
	}
	if m.backend, err = compute.NewWithConfig(cmp.Or(options.Backend, "go")); err != nil {
		return nil, err
	}
	if dir, err = options.Hub.Resolve(ctx, options.Name, weightsFile); err != nil {
		return nil, err
	}
	m.info = replay.Info{
		Name: options.Name, Precision: string(options.Precision), Width: m.config.Width,
		Attention: m.config.watchedLayers().Len() * m.config.Heads * replay.AttentionMeasures,
		Layers:    m.config.tappedLayers(), Middle: middleTap,
	}
	if m.info.Weights, err = hashFile(filepath.Join(dir, weightsFile)); err != nil {
		return nil, err
	}
	if err := m.loadWeights(dir, options.Precision); err != nil {
		return nil, fmt.Errorf("%s: %w", weightsFile, err)
	}
	for i := 0; i < m.config.HeadWidth; i += 2 {
		m.frequencies = append(m.frequencies, math.Pow(m.config.RopeTheta, -float64(i)/float64(m.config.HeadWidth)))
	}
	m.idle = make(chan *lane, laneCount)
	for range laneCount {
		m.idle <- &lane{m, newCache(m.config)}
	}
	return m, nil
}

func (m *Model) loadWeights(dir string, precision Precision) error {
	c := m.config
	if precision == Q8 && (c.Width%q8Block != 0 || c.Inner%q8Block != 0) {
		return fmt.Errorf("precision %s needs widths that are multiples of %d: use %s", Q8, q8Block, F32)
	}
	file, err := safetensors.NewEmpty(gohub.NewLocal(dir)).WithMMap(false).NewTensorReader(weightsFile)
	if err != nil {
		return err
	}
	defer file.Close()
	reader := weightReader{file: file}
	layers := reader.decoderWeights(c, precision)
	m.inputEmbeddings = reader.floats("model.embed_tokens", c.Vocabulary, c.Width)
	m.outputEmbeddings = m.inputEmbeddings
	if !c.TiedHead {
		m.outputEmbeddings = reader.floats("lm_head", c.Vocabulary, c.Width)
	}
	if reader.err != nil {
		return reader.err
	}
	m.meanOutputEmbedding = make([]float32, c.Width)
	for token := range c.Vocabulary {
		for i, value := range rowOf(m.outputEmbeddings, token, c.Width) {
			m.meanOutputEmbedding[i] += value / float32(c.Vocabulary)
		}
	}
	head := mlmodel.NewStore()
	head.VariableWithValue("/head", precision.matrix(m.outputEmbeddings, c.Vocabulary, c.Width))
	m.decoder = mlmodel.MustNewExec(m.backend, layers, c.decoder).DonateStore().WithDynamicAxes(c.dynamicAxes()...)
	m.head = mlmodel.MustNewExec(m.backend, head, outputHead).DonateStore().WithDynamicAxes([]string{"rows", ""})
	return nil
}

// Info describes the checkpoint.
func (m *Model) Info() replay.Info { return m.info }

// Embedding returns a token's output embedding, centred on the vocabulary's mean.
func (m *Model) Embedding(token int32) []float32 {
	centred := make([]float32, m.config.Width)
	for i, value := range rowOf(m.outputEmbeddings, int(token), m.config.Width) {
		centred[i] = value - m.meanOutputEmbedding[i]
	}
	return centred
}
