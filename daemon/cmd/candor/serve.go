package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"candor/daemon"
	"candor/daemon/config"
	"candor/daemon/demo"
	"candor/model"
	"candor/stream"
)

type serveCommand struct {
	pipelineFlags
	connectionFlags
	NATSListen string        `name:"nats-listen" default:"127.0.0.1:4222" help:"Address of the embedded NATS server."`
	WebAddress string        `name:"web.listen-address" default:"127.0.0.1:9477" help:"Address for inline checks, metrics and health."`
	AckWait    time.Duration `default:"30s" help:"How long after a worker dies its events go to another."`
}

func (c *serveCommand) Validate() error {
	if c.AckWait < time.Second {
		return fmt.Errorf("--ack-wait is %s: it must be at least 1s", c.AckWait)
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context, log *slog.Logger) error {
	file, err := c.configuration()
	if err != nil {
		return err
	}
	return c.serve(ctx, log, file, func(context.Context, *daemon.Daemon, daemon.Fleet) error { return nil })
}

// serve runs a daemon, and beside it alongside. It listens before the model loads, so that no event is turned away meanwhile.
func (c *serveCommand) serve(ctx context.Context, log *slog.Logger, file config.File, alongside func(context.Context, *daemon.Daemon, daemon.Fleet) error) error {
	d, err := daemon.Start(ctx, daemon.Config{
		DataDir: daemon.DataDir(c.DataDir), NATSListen: c.NATSListen, NATSURL: c.NATSURL,
		Prefix: stream.Prefix(c.Prefix), WebAddress: c.WebAddress, AckWait: c.AckWait, Policies: file.Policies,
	}, log)
	if err != nil {
		return untilStopped(ctx, err)
	}
	defer d.Close()
	log.Info("loading", "model", file.Models[0].Name, "models", len(file.Models))
	fleet, err := c.fleet(ctx, file)
	if err != nil {
		return untilStopped(ctx, err)
	}
	group, running := errgroup.WithContext(ctx)
	err = d.Run(running, fleet, func() {
		for _, pipeline := range fleet {
			info, profile := pipeline.Model.Info(), pipeline.Scorer.Profile.ID
			d.Metrics.Model(info.Name, profile, info.Backend, info.Precision)
			log.Info("ready", "model", info.Name, "profile", profile, "backend", info.Backend, "precision", info.Precision, "simd", model.SIMD)
		}
		group.Go(func() error { return alongside(running, d, fleet) })
	})
	log.Info("stopping")
	return untilStopped(ctx, errors.Join(err, group.Wait()))
}

type demoCommand struct{ serveCommand }

const invitation = `The daemon is still running, and shows each result here. From another terminal, send it an event:

  echo '{"prompt": "When does it open?", "context": ["The museum opens at 9."], "response": "It opens at 11."}' | %s publish%s -

Metrics are at %s/metrics. Press Ctrl-C to stop.`

func (c *demoCommand) Run(ctx context.Context, log *slog.Logger) error {
	file, err := c.configuration()
	if err != nil {
		return err
	}
	demo.Configure(file.Policies)
	return c.serve(ctx, log, file, func(ctx context.Context, d *daemon.Daemon, fleet daemon.Fleet) error {
		return demo.Demo{
			Client: d.Client, Model: fleet[0].Model, Out: os.Stdout,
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
