// Package decoder runs Llama, Mistral and Qwen checkpoints: it replays sequences for their states, and generates.
package decoder

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"candor/model/device"
	"candor/model/infer"
	"candor/model/kvcache"
	"candor/model/tokenizer"
	"candor/model/weights"
)

// Checkpoints that Candor ships profiles for.
const (
	Default = "HuggingFaceTB/SmolLM2-360M-Instruct"
	Small   = "HuggingFaceTB/SmolLM2-135M-Instruct"
)

// Model is a loaded checkpoint. It is safe for concurrent use.
type Model struct {
	*tokenizer.Tokenizer
	info   infer.Info
	config Config

	inputEmbeddings, outputEmbeddings weights.Table
	meanOutputEmbedding, cos, sin     []float32

	device        *device.Device
	decoder, head *device.Program
	// Only the studies call these two, so serving never builds their graphs.
	anatomy, repair *device.Program

	idle          [infer.Priorities]chan *lane
	cacheSlots    int
	noPrefixCache bool
	halvings      atomic.Int32
	operations    atomic.Int64
}

// Load reads an instruct checkpoint, downloading it first if need be.
func Load(ctx context.Context, options weights.Options) (*Model, error) {
	return load(ctx, options, false)
}

// LoadAllowingBase is like Load, but also accepts a checkpoint that has no chat template.
func LoadAllowingBase(ctx context.Context, options weights.Options) (*Model, error) {
	return load(ctx, options, true)
}

func load(ctx context.Context, options weights.Options, allowBase bool) (*Model, error) {
	m, err := readCheckpoint(ctx, options, allowBase)
	if err != nil {
		return nil, fmt.Errorf("load %s: %w", options.Name, err)
	}
	return m, nil
}

// readCheckpoint reads the small files first, so that a model which can't run is refused before its weights are fetched.
func readCheckpoint(ctx context.Context, options weights.Options, allowBase bool) (*Model, error) {
	dir, err := options.Hub.Resolve(ctx, options.Name, weights.ConfigFile)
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
	if m.IsBase() && !allowBase {
		return nil, tokenizer.ErrBase
	}
	m.config.EndTokens = append(m.config.EndTokens, m.EndTokens()...)
	files, err := weights.Open(ctx, options.Hub, options.Name)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	var group errgroup.Group
	group.Go(func() (err error) {
		m.info.Weights, err = files.Hash()
		return err
	})
	group.Go(func() error { return m.build(ctx, files.Read) })
	return m, group.Wait()
}

func newModel(c Config, options weights.Options) (*Model, error) {
	precision := options.Precision
	blocks := !slices.ContainsFunc(c.projections(), func(p projection) bool { return p.columns%weights.Q8Block != 0 })
	switch {
	case precision == device.Fastest && options.Device.GPU:
		precision = device.BF16
	case precision == device.Fastest && blocks:
		precision = device.Q8
	case precision == device.Fastest:
		precision = device.F32
	case precision == device.Q8 && !blocks:
		return nil, fmt.Errorf("precision %s needs widths that are multiples of %d: use %s", device.Q8, weights.Q8Block, device.F32)
	}
	m := &Model{config: c, device: options.Device, cacheSlots: options.Device.CacheSlots, info: infer.Info{
		Name: options.Name, Backend: options.Device.Name(), Precision: string(precision),
		MaxTokens: c.maxTokens(), BatchEvents: options.Device.BatchEvents, Vocabulary: c.Vocabulary, Width: c.Width,
		Attention: c.watchedLayers().Len() * c.Heads * infer.AttentionMeasures, Layers: c.tappedLayers(), Middle: middleTap,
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
func (m *Model) build(ctx context.Context, read weights.Source) error {
	c, precision := m.config, device.Precision(m.info.Precision)
	head, err := m.readEmbeddings(read, precision)
	if err != nil {
		return err
	}
	layers, err := c.decoderWeights(ctx, read, precision)
	if err != nil {
		return err
	}
	m.cos, m.sin = c.Rope.tables(c.maxTokens(), c.HeadWidth)
	m.decoder = m.device.CompileForManyShapes(layers, c.servingGraph, c.dynamicAxes()...)
	m.head = m.device.Compile(head, m.outputHead, []string{"rows", ""}, []string{"rows", ""}) // It has few shapes, and they are small.
	m.anatomy = m.device.Compile(layers, c.anatomyGraph)
	m.repair = m.device.CompileForManyShapes(layers, c.repairGraph, c.repairAxes()...)
	_, err = m.Replay(ctx, []infer.Sequence{{Tokens: []int32{0, 0}, From: 1, Evidence: infer.Range{End: 1}}})
	debug.FreeOSMemory() // The weights as they were read.
	return err
}

// Info describes the checkpoint.
func (m *Model) Info() infer.Info { return m.info }

// ResetPrefixCache empties the prefix cache and turns it on or off, to measure what it saves. No call may be under way.
func (m *Model) ResetPrefixCache(on bool) {
	m.noPrefixCache = !on
	m.eachCache((*kvcache.Cache).Clear)
}

// Close frees the device's memory. No call may be under way or follow.
func (m *Model) Close() {
	m.eachCache((*kvcache.Cache).Close)
	m.decoder.Close()
	m.anatomy.Close()
	m.repair.Close()
	m.head.Close()
	debug.FreeOSMemory()
}

func (m *Model) eachCache(do func(*kvcache.Cache)) {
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
