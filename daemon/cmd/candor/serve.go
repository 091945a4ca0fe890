package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"candor/daemon"
	"candor/daemon/demo"
	"candor/model"
	"candor/stream"
)

type serveCommand struct {
	pipelineFlags
	connectionFlags
	NATSListen string        `name:"nats-listen" default:"127.0.0.1:4222" help:"Address of the embedded NATS server."`
	WebAddress string        `name:"web.listen-address" default:"127.0.0.1:9477" help:"Address for metrics and health."`
	AckWait    time.Duration `default:"30s" help:"How long after a worker dies its events go to another."`
}

func (c *serveCommand) Validate() error {
	if c.AckWait < time.Second {
		return fmt.Errorf("--ack-wait is %s: it must be at least 1s", c.AckWait)
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context, log *slog.Logger) error {
	return c.serve(ctx, log, func(context.Context, *daemon.Daemon, *model.Model) error { return nil })
}

// serve runs a daemon, and beside it alongside. It listens before the model loads, so that no event is turned away meanwhile.
func (c *serveCommand) serve(ctx context.Context, log *slog.Logger, alongside func(context.Context, *daemon.Daemon, *model.Model) error) error {
	d, err := daemon.Start(ctx, daemon.Config{
		DataDir: daemon.DataDir(c.DataDir), NATSListen: c.NATSListen, NATSURL: c.NATSURL,
		Prefix: stream.Prefix(c.Prefix), WebAddress: c.WebAddress, AckWait: c.AckWait,
	}, log)
	if err != nil {
		return untilStopped(ctx, err)
	}
	defer d.Close()
	log.Info("loading", "model", c.Model)
	m, pipeline, err := c.pipeline(ctx)
	if err != nil {
		return untilStopped(ctx, err)
	}
	d.Metrics.Model(c.Model, pipeline.Scorer.Profile.ID, c.Backend, c.Precision)
	log.Info("ready", "profile", pipeline.Scorer.Profile.ID, "backend", c.Backend, "precision", c.Precision, "simd", model.SIMD)

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return alongside(running, d, m) })
	d.Run(running, pipeline)
	log.Info("stopping")
	return untilStopped(ctx, group.Wait())
}

type demoCommand struct{ serveCommand }

const invitation = `The daemon is still running, and shows each result here. From another terminal, send it an event:

  echo '{"prompt": "When does it open?", "context": ["The museum opens at 9."], "response": "It opens at 11."}' | %s publish%s -

Metrics are at %s/metrics. Press Ctrl-C to stop.`

func (c *demoCommand) Run(ctx context.Context, log *slog.Logger) error {
	return c.serve(ctx, log, func(ctx context.Context, d *daemon.Daemon, m *model.Model) error {
		return demo.Demo{
			Client: d.Client, Model: m, Out: os.Stdout,
			Colour:     isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "",
			Invitation: fmt.Sprintf(invitation, os.Args[0], c.asArguments(d), d.WebURL),
		}.Run(ctx)
	})
}

// asArguments returns the flags that another command needs to reach d.
func (f connectionFlags) asArguments(d *daemon.Daemon) (arguments string) {
	if f.NATSURL != "" {
		arguments += " --nats-url " + d.Client.JetStream.Conn().ConnectedUrlRedacted()
	} else if daemon.DataDir(f.DataDir) != daemon.DefaultDataDir() {
		arguments += fmt.Sprintf(" --data-dir %q", f.DataDir)
	}
	if stream.Prefix(f.Prefix) != stream.DefaultPrefix {
		arguments += " --prefix " + f.Prefix
	}
	return arguments
}
