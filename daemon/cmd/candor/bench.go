package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/renameio/v2"

	"candor/daemon/app"
	"candor/daemon/bench"
	"candor/model"
	"candor/model/decoder"
	"candor/model/device"
	"candor/model/weights"
	"candor/scoring/claims"
	"candor/stream/event"
)

type benchCommand struct {
	pipelineFlags
	Shapes   []string      `name:"shape" placeholder:"SHAPE" help:"Shapes to time with seeded weights: 135M, 360M, 1.7B or 8B. By default 360M, and on a GPU the last three."`
	Check    bool          `help:"First compare the claim checker's and each shape's results with the CPU's in float32, and fail if they differ. Also time the checker."`
	Quick    bool          `help:"With events, time only their throughput, in one pass."`
	Duration time.Duration `default:"3s" help:"Least time to spend on each of the engine's figures."`
	Load     float64       `default:"0.5" placeholder:"SHARE" help:"Share of the measured throughput to offer while timing latency."`
	JSON     string        `placeholder:"FILE" help:"Also write the figures, and what the models read, as JSON."`
	Files    []string      `arg:"" optional:"" type:"existingfile" help:"Events to time the whole pipeline on, with --model in place of a shape."`
}

type benchFigures struct {
	Engines []bench.Engine `json:"engines"`
	Checker *bench.Checker `json:"checker,omitempty"`
	Traffic *bench.Traffic `json:"traffic,omitempty"`
}

func (c *benchCommand) Validate() error {
	switch {
	case len(c.Files) > 0 && (c.Check || len(c.Shapes) > 0):
		return errors.New("--check and --shape use seeded weights, and take no events")
	case !(c.Load > 0 && c.Load <= 2):
		return errors.New("--load must lie above 0 and at most at 2")
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context) error {
	var output *renameio.PendingFile
	if c.JSON != "" {
		var err error
		if output, err = createOutput(c.JSON, c.Files); err != nil {
			return err
		}
		defer output.Cleanup()
	}
	measure := c.seeded
	if len(c.Files) > 0 || c.Model != "" && !c.Check && len(c.Shapes) == 0 {
		measure = c.checkpoint
	}
	var figures benchFigures
	if err := measure(ctx, &figures); err != nil || c.JSON == "" {
		return err
	}
	if err := json.NewEncoder(output).Encode(figures); err != nil {
		return err
	}
	return output.CloseAtomicallyReplace()
}

func (c *benchCommand) seeded(ctx context.Context, figures *benchFigures) error {
	dev, err := device.Open(c.Backend)
	if err != nil {
		return err
	}
	if len(c.Shapes) == 0 {
		c.Shapes = map[string][]string{device.CPU: {"360M"}, device.GPU: {"360M", "1.7B", "8B"}}[dev.Name()]
	}
	if c.Check && dev.Name() == device.CPU {
		fmt.Println("No GPU is in use: this compares the CPU's precision with its float32.")
	}
	if c.Check {
		if err := c.checkChecker(ctx, dev, figures); err != nil {
			return err
		}
	}
	for _, shape := range c.Shapes {
		options := weights.Options{Name: shape, Device: dev, Precision: device.Precision(c.Precision)}
		if c.Check {
			if err := checkParity(ctx, options); err != nil {
				return err
			}
		}
		m, err := decoder.Seeded(ctx, options, 0)
		if err != nil {
			return err
		}
		dev.RelaxCollector()
		err = c.timeEngine(ctx, m, figures)
		if m.Close(); err != nil {
			return err
		}
	}
	return nil
}

func checkParity(ctx context.Context, options weights.Options) error {
	tested, err := decoder.Seeded(ctx, options, bench.ParityLayers)
	if err != nil {
		return err
	}
	defer tested.Close()
	cpu, err := device.Open(device.CPU)
	if err != nil {
		return err
	}
	reference, err := decoder.Seeded(ctx, weights.Options{Name: options.Name, Device: cpu, Precision: device.F32}, bench.ParityLayers)
	if err != nil {
		return err
	}
	defer reference.Close()
	differences, err := bench.Compare(ctx, tested, reference)
	fmt.Printf("%s at %d layers on %s in %s, relative error against the CPU in f32\n",
		options.Name, bench.ParityLayers, tested.Info().Backend, tested.Info().Precision)
	for _, d := range differences {
		figure(d.Output, "%.5f", d.Error)
	}
	return err
}

func (c *benchCommand) loadChecker(ctx context.Context, dev *device.Device, precision string) (*claims.Checker, error) {
	classifiers := model.Classifiers{Options: deviceFlags{Precision: precision}.options("", dev)}
	return c.english().Load(ctx, classifiers.Open, "")
}

func (c *benchCommand) checkChecker(ctx context.Context, dev *device.Device, figures *benchFigures) error {
	tested, err := c.loadChecker(ctx, dev, c.Precision)
	if err != nil {
		return err
	}
	cpu, err := device.Open(device.CPU)
	if err != nil {
		return err
	}
	reference, err := c.loadChecker(ctx, cpu, string(device.F32))
	if err != nil {
		return err
	}
	differences, err := bench.CompareCheckers(ctx, tested, reference)
	fmt.Printf("%s on %s in %s, relative error against the CPU in f32\n", tested.Info().Name, dev.Name(), tested.Info().Precision)
	for _, d := range differences {
		figure(d.Output, "%.5f", d.Error)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", tested.Info().Name, err)
	}
	timed, err := bench.TimeChecker(ctx, tested, dev.Name(), c.Duration)
	if err != nil {
		return err
	}
	timed.Name, figures.Checker = tested.Info().Name, &timed
	figure("claim check", "%.1f answers/s", timed.Rate)
	return nil
}

func (c *benchCommand) checkpoint(ctx context.Context, figures *benchFigures) error {
	rows, err := readAllLabelled(c.Files)
	if err != nil {
		return err
	}
	if len(rows) == 0 {
		m, err := c.load(ctx)
		if err != nil {
			return err
		}
		return c.timeEngine(ctx, m, figures)
	}
	events := make([]event.Event, len(rows))
	for i, row := range rows {
		events[i] = row.Event
	}
	standIn, err := c.scoring().LoadStandIn(ctx)
	if err != nil {
		return err
	}
	if err := app.WarmUp(ctx, standIn); err != nil {
		return err
	}
	p, err := bench.NewPlayer(ctx, standIn, events)
	if err != nil {
		return err
	}
	figures.Traffic = &p.Traffic
	fmt.Printf("%d events\n", p.Events)
	if left := len(events) - p.Events; left > 0 {
		fmt.Printf("%d more are left out, since they need a model that is turned off\n", left)
	}
	if err := p.TimeThroughput(ctx); err != nil {
		return err
	}
	figure("prefix cache on", "%.2f events/s", p.Cached)
	figure("processor time", "%.1f ms an event", 1000*p.ProcessorSeconds)
	if p.PeakBytes > 0 {
		figure("peak memory", "%.2f GB", float64(p.PeakBytes)/1e9)
	}
	if c.Quick {
		return nil
	}
	if err := p.TimeUncached(ctx); err != nil {
		return err
	}
	figure("prefix cache off", "%.2f events/s", p.Uncached)
	if err := p.TimeLatency(ctx, c.Load); err != nil {
		return err
	}
	figure("latency", "p50 %.2f s, p90 %.2f s, p99 %.2f s, at %.2f events/s", p.Latencies[0], p.Latencies[1], p.Latencies[2], p.Load)
	return c.timeEngine(ctx, standIn.Model, figures)
}

func (c *benchCommand) timeEngine(ctx context.Context, m *decoder.Model, figures *benchFigures) error {
	e, err := bench.TimeEngine(ctx, m, c.Duration)
	if err != nil {
		return err
	}
	figures.Engines = append(figures.Engines, e)
	fmt.Printf("%s on %s in %s\n", e.Name, e.Backend, e.Precision)
	figure("matrix product", "%.0f GFLOP/s", e.ProductRate/1e9)
	figure("prompt", "%.0f tokens/s", e.Prompt)
	figure("replay", "%.0f tokens/s, %.0f%% of the matrix product", e.Replay, 100*e.ReplayRate/e.ProductRate)
	figure("decode", "%.0f tokens/s alone, %.0f at batch %d", e.DecodeAlone, e.DecodeBatched, bench.DecodeBatch)
	return nil
}

func figure(label, format string, values ...any) {
	fmt.Printf("  %-18s %s\n", label, fmt.Sprintf(format, values...))
}
