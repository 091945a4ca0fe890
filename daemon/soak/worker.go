package soak

import (
	"context"
	"log/slog"
	"time"

	"candor/daemon/app"
	"candor/daemon/guard"
	"candor/daemon/guard/guardtest"
)

// Worker is a daemon that one kind of event crashes. If Scoring names no model, its scorer is the cheap one.
type Worker struct {
	Daemon  app.Config
	Scoring app.ScoringOptions
	// Delay is the time that the cheap scorer takes for each event.
	Delay time.Duration
}

// Run serves until ctx ends.
func (w Worker) Run(ctx context.Context, log *slog.Logger) error {
	file, err := w.Scoring.Configuration()
	if err != nil {
		return err
	}
	w.Daemon.Policies = file.Policies
	d, err := app.Start(ctx, w.Daemon, log)
	if err != nil {
		return err
	}
	defer d.Close()
	var scorer guard.Scorer = guardtest.Scorer{StandIn: &cheap{delay: w.Delay}}
	if w.Scoring.Model != "" {
		if scorer, err = w.Scoring.LoadFleet(ctx, file); err != nil {
			return err
		}
	}
	return d.Run(ctx, crashing{scorer}, func() {})
}
