//go:build soak

package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"candor/daemon/soak"
)

// developerCommands are only in the binary that `make soak` builds, since its worker crashes on purpose.
type developerCommands struct {
	Soak       soakCommand       `cmd:"" help:"Run events through crashes, partitions and overload, and count the lost and the doubled."`
	SoakWorker soakWorkerCommand `cmd:"" hidden:""`
	SoakNode   soakNodeCommand   `cmd:"" hidden:""`
}

type soakCommand struct {
	Events     int           `default:"20000" help:"Events in each scenario."`
	FaultEvery time.Duration `default:"4s" help:"Time from one fault to the next."`
	Model      string        `placeholder:"NAME" help:"Score with this model in place of the cheap scorer. Allow it 20s or more between faults."`
	SmallDisk  string        `type:"existingdir" placeholder:"DIR" help:"A folder on a file system of at most 4 GiB, which the disk scenario fills."`
	Scenarios  []string      `arg:"" optional:"" enum:"kill,cluster,disk,awkward,overload,scale,speed" default:"kill,cluster" help:"Any of kill, cluster, disk, awkward, overload, scale and speed."`
}

func (c *soakCommand) Validate() error {
	switch {
	case c.Events < 100 || c.FaultEvery < time.Second:
		return fmt.Errorf("--events must be at least 100, and --fault-every at least 1s")
	case slices.Contains(c.Scenarios, "disk") && c.SmallDisk == "":
		return fmt.Errorf("the disk scenario needs --small-disk")
	}
	return nil
}

func (c *soakCommand) Run(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	s := soak.Soak{Binary: self, Events: c.Events, FaultEvery: c.FaultEvery, Model: c.Model, SmallDisk: c.SmallDisk}
	return s.Run(ctx, c.Scenarios, os.Stdout)
}

// soakWorkerCommand runs a soak.Worker. It takes serve's flags.
type soakWorkerCommand struct {
	serveFlags
	Delay time.Duration
}

func (c *soakWorkerCommand) Validate() error { return c.check() }

func (c *soakWorkerCommand) Run(ctx context.Context) error {
	if c.Model == "" {
		setGCPercent(100) // Beside a model's weights, the collector runs less often than this.
	}
	return soak.Worker{Daemon: c.daemonConfig(), Scoring: c.scoring(), Delay: c.Delay}.Run(ctx, c.logger())
}

type soakNodeCommand struct{ soak.Node }

func (c *soakNodeCommand) Run(ctx context.Context) error { return c.Serve(ctx) }
