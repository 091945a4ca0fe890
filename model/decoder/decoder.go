// Package decoder runs Llama, Mistral and Qwen checkpoints: it replays sequences for their states, and generates.
package decoder

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"github.com/gomlx/gomlx/core/graph"
	mlmodel "github.com/gomlx/gomlx/ml/model"
	"golang.org/x/sync/errgroup"

	"candor/model/device"
	"candor/model/infer"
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

	device *device.Device
	// layout is the device's, cut to what its memory holds.
	layout   device.Layout
	decoders map[variant]*device.Step
	// head gives predictions, and headWithLogits also leaves the logits on the device.
	head, headWithLogits, comparer *device.Step
	// Only the studies call anatomy, so serving never builds its graph.
	anatomy *device.Program

	lanes         [infer.Priorities]*lanePool
	noPrefixCache bool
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
	blocks := !slices.ContainsFunc(c.projections(), func(p projection) bool { return p.columns%weights.QuantBlock != 0 })
	switch {
	case precision == device.Fastest && options.Device.GPU:
		precision = device.BF16
	case precision == device.Fastest && blocks:
		precision = device.Q8
	case precision == device.Fastest:
		precision = device.F32
	case precision.IsQuantized() && !blocks:
		return nil, fmt.Errorf("precision %s needs widths that are multiples of %d: use %s", precision, weights.QuantBlock, device.F32)
	}
	m := &Model{config: c, device: options.Device, layout: options.Device.Layout, info: infer.Info{
		Name: options.Name, Backend: options.Device.Name(), Precision: string(precision),
		MaxTokens: c.maxTokens(), BatchEvents: options.Device.BatchEvents, Vocabulary: c.Vocabulary, Width: c.Width,
		Attention: c.watchedLayers().Len() * c.Heads * infer.AttentionMeasures, Layers: c.tappedLayers(), Middle: middleTap,
	}}
	return m, m.checkHostMemory()
}

// build compiles the graphs and runs them once, so that the weights are packed and a broken device shows before work starts.
func (m *Model) build(ctx context.Context, read weights.Source) error {
	counts, err := m.fitDevice()
	if err != nil {
		return err
	}
	m.makeLanes(counts)
	store, err := m.readEmbeddings(read)
	if err != nil {
		return err
	}
	if err := m.readWeights(ctx, read, store); err != nil {
		return err
	}
	m.cos, m.sin = m.config.Rope.tables(m.info.MaxTokens, m.config.HeadWidth)
	m.compile(store)
	_, err = m.Replay(ctx, []infer.Sequence{{Tokens: []int32{0, 0}, From: 1, Evidence: infer.Range{End: 1}}})
	debug.FreeOSMemory() // The weights as they were read.
	return err
}

func (m *Model) compile(store *mlmodel.Store) {
	m.decoders = map[variant]*device.Step{}
	for _, v := range []variant{{}, {decodes: true}, {repairs: true}, {decodes: true, repairs: true}} {
		axes := m.config.dynamicAxes()
		if v.repairs {
			axes = append(axes, repairAxes...)
		}
		m.decoders[v] = m.device.CompileStep(store, func(scope *mlmodel.Scope, in []*graph.Node) (cache, fetched []*graph.Node) {
			return network{m.config, v, m.stateType(), m.cacheType(), scope, in}.forward()
		}, axes...)
	}
	m.head = m.device.CompileStep(store, outputHead(false), headAxes...)
	m.headWithLogits = m.device.CompileStep(store, outputHead(true), headAxes...)
	m.comparer = m.device.CompileStep(mlmodel.NewStore(), likenessGraph)
	m.anatomy = m.device.Compile(store, m.config.anatomyGraph)
}

// Info describes the checkpoint.
func (m *Model) Info() infer.Info { return m.info }

// ResetPrefixCache empties the prefix cache and turns it on or off, to measure what it saves. No call may be under way.
func (m *Model) ResetPrefixCache(on bool) {
	m.noPrefixCache = !on
	m.eachIdleLane((*lane).clearCache)
}

// Close frees the device's memory. No call may be under way or follow.
func (m *Model) Close() {
	m.eachIdleLane((*lane).dropCache)
	for _, decoder := range m.decoders {
		decoder.Close()
	}
	m.anatomy.Close()
	m.head.Close()
	m.headWithLogits.Close()
	m.comparer.Close()
	debug.FreeOSMemory()
}

// Operations counts the multiplications and additions of the products with weights so far, padding aside.
func (m *Model) Operations() int64 { return m.operations.Load() }
