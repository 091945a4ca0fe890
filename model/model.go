// Package model runs a decoder checkpoint on GoMLX: it replays sequences for their states, and generates.
package model

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"

	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"

	"candor/model/hub"
	"candor/model/replay"
	"candor/model/tokenizer"
)

// Checkpoints that Candor ships profiles for.
const (
	Default = "HuggingFaceTB/SmolLM2-360M-Instruct"
	Small   = "HuggingFaceTB/SmolLM2-135M-Instruct"
)

// Options choose a checkpoint and how it runs.
type Options struct {
	// Name is a Hugging Face name or a folder.
	Name      string
	Device    *Device
	Precision Precision
	Hub       *hub.Client
	// AllowBase accepts a checkpoint that has no chat template.
	AllowBase bool
}

// Model is a loaded checkpoint. It is safe for concurrent use.
type Model struct {
	*tokenizer.Tokenizer
	info   replay.Info
	config config

	inputEmbeddings, outputEmbeddings table
	meanOutputEmbedding, cos, sin     []float32

	device        *Device
	decoder, head *program
	anatomy       *program
	idle          [replay.Priorities]chan *lane
	cacheSlots    int
	noPrefixCache bool
	halvings      atomic.Int32
	operations    atomic.Int64
}

// Load reads a checkpoint, downloading it first if need be.
func Load(ctx context.Context, options Options) (*Model, error) {
	m, err := load(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("load %s: %w", options.Name, err)
	}
	return m, nil
}

// load reads the small files first, so that a model which can't run is refused before its weights are fetched.
func load(ctx context.Context, options Options) (*Model, error) {
	dir, err := options.Hub.Resolve(ctx, options.Name, configFile)
	if err != nil {
		return nil, err
	}
	c, err := readConfig(dir)
	if err != nil {
		return nil, err
	}
	m, err := newModel(c, options)
	if err != nil {
		return nil, err
	}
	if m.Tokenizer, err = tokenizer.Fetch(ctx, options.Hub, options.Name); err != nil {
		return nil, err
	}
	if m.IsBase() && !options.AllowBase {
		return nil, tokenizer.ErrBase
	}
	m.config.EndTokens = append(m.config.EndTokens, m.EndTokens()...)
	files, err := openCheckpoint(ctx, options.Hub, options.Name)
	if err != nil {
		return nil, err
	}
	defer files.close()
	var group errgroup.Group
	group.Go(func() (err error) {
		m.info.Weights, err = files.hash()
		return err
	})
	group.Go(func() error { return m.build(ctx, files.read) })
	return m, group.Wait()
}

func newModel(c config, options Options) (*Model, error) {
	precision := options.Precision
	blocks := !slices.ContainsFunc(c.projections(), func(p projection) bool { return p.columns%q8Block != 0 })
	switch {
	case precision == Fastest && options.Device.gpu:
		precision = BF16
	case precision == Fastest && blocks:
		precision = Q8
	case precision == Fastest:
		precision = F32
	case precision == Q8 && !blocks:
		return nil, fmt.Errorf("precision %s needs widths that are multiples of %d: use %s", Q8, q8Block, F32)
	}
	m := &Model{config: c, device: options.Device, cacheSlots: options.Device.cacheSlots, info: replay.Info{
		Name: options.Name, Backend: options.Device.Name(), Precision: string(precision),
		MaxTokens: c.maxTokens(), Vocabulary: c.Vocabulary, Width: c.Width,
		Attention: c.watchedLayers().Len() * c.Heads * replay.AttentionMeasures, Layers: c.tappedLayers(), Middle: middleTap,
	}}
	for priority, count := range laneCounts {
		m.idle[priority] = make(chan *lane, count)
		for range count {
			m.idle[priority] <- &lane{Model: m}
		}
	}
	return m, c.checkMemory(options.Device, precision)
}

// build compiles the graphs and runs them once, so that the weights are packed and a broken device shows before work starts.
func (m *Model) build(ctx context.Context, read weightSource) error {
	c, precision := m.config, Precision(m.info.Precision)
	head, err := m.readEmbeddings(read, precision)
	if err != nil {
		return err
	}
	layers, err := c.decoderWeights(ctx, read, precision)
	if err != nil {
		return err
	}
	m.cos, m.sin = c.Rope.tables(c.maxTokens(), c.HeadWidth)
	m.decoder = newProgram(!m.device.gpu, func() *mlmodel.Exec {
		return mlmodel.MustNewExec(m.device.backend, layers, c.decoder).DonateStore().WithDynamicAxes(c.dynamicAxes()...)
	})
	m.head = newProgram(false, func() *mlmodel.Exec { // It has few shapes, and they are small.
		return mlmodel.MustNewExec(m.device.backend, head, m.outputHead).DonateStore().WithDynamicAxes([]string{"rows", ""}, []string{"rows", ""})
	})
	m.anatomy = newProgram(false, func() *mlmodel.Exec { return mlmodel.MustNewExec(m.device.backend, layers, c.anatomy).DonateStore() })
	_, err = m.Replay(ctx, []replay.Sequence{{Tokens: []int32{0, 0}, From: 1, Evidence: replay.Range{End: 1}}})
	debug.FreeOSMemory() // The weights as they were read.
	return err
}

// Info describes the checkpoint.
func (m *Model) Info() replay.Info { return m.info }

// ResetPrefixCache empties the prefix cache and turns it on or off, to measure what it saves. No call may be under way.
func (m *Model) ResetPrefixCache(on bool) {
	m.noPrefixCache = !on
	m.eachCache((*cache).clear)
}

// Close frees the device's memory. No call may be under way or follow.
func (m *Model) Close() {
	m.eachCache((*cache).release)
	m.decoder.close()
	m.anatomy.close()
	m.head.close()
	debug.FreeOSMemory()
}

func (m *Model) eachCache(do func(*cache)) {
	for _, lanes := range m.idle {
		for range cap(lanes) {
			l := <-lanes
			if l.cache != nil {
				do(l.cache)
			}
			lanes <- l
		}
	}
}

// Operations counts the multiplications and additions of the products with weights so far, padding aside.
func (m *Model) Operations() int64 { return m.operations.Load() }
