package app

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/daemon/config"
	"candor/daemon/guard"
	"candor/model/device"
	"candor/systemd"
)

// Service is a Daemon with its models, its reloads and its notifications to systemd.
type Service struct {
	Options Options
	Log     *slog.Logger
	// Each signal on Reloads makes the service call Reread, and apply the options that it returns. Both may be nil.
	Reloads <-chan os.Signal
	Reread  func() (Options, error)
	// AdjustPolicies, if set, changes the policies each time that they are read.
	AdjustPolicies func(policy.Policies)
	// Alongside, if set, runs once the daemon is ready. Its error stops the service.
	Alongside func(context.Context, *Daemon, guard.Fleet) error

	daemon *Daemon
	models models
}

// Run serves until ctx ends or a fault calls for a restart. It listens before the models load, so that no event is turned away meanwhile.
func (s *Service) Run(ctx context.Context) error {
	file, err := s.configuration(s.Options)
	if err != nil {
		return err
	}
	supervisor := systemd.Starting()
	defer supervisor.Stop()
	settings := s.Options.Daemon
	settings.Policies = file.Policies
	if s.daemon, err = Start(ctx, settings, s.Log); err != nil {
		return UnlessStopped(ctx, err)
	}
	defer s.daemon.Close()
	s.Log.Info("loading", "model", file.Models[0].Name, "models", len(file.Models))
	if s.models, err = s.Options.Scoring.loadModels(ctx, file, device.Open); err != nil {
		return UnlessStopped(ctx, err)
	}
	fleet, err := s.Options.Scoring.newFleet(ctx, s.models, file)
	if err != nil {
		return err
	}
	if err := WarmUp(ctx, fleet...); err != nil {
		return UnlessStopped(ctx, err)
	}
	defer leaveThreadsForRequests()()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, running := errgroup.WithContext(ctx)
	err = s.daemon.Run(running, fleet, func() {
		s.announce("ready", fleet)
		supervisor.Ready(s.daemon.Healthy)
		context.AfterFunc(running, supervisor.Stop)
		group.Go(func() error { return s.awaitReloads(running, supervisor) })
		if s.Alongside != nil {
			group.Go(func() error { return s.Alongside(running, s.daemon, fleet) })
		}
	})
	s.Log.Info("stopping")
	stop()
	if alongside := group.Wait(); !errors.Is(alongside, context.Canceled) {
		return errors.Join(err, alongside)
	}
	return err
}

// leaveThreadsForRequests lets Go run more threads than the models, which have counted the cores by now, will use.
// Otherwise a request waits 10 ms for the scheduler at each step of its way, whenever the models are busy.
func leaveThreadsForRequests() (undo func()) {
	const spare = 2
	before := runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spare)
	return func() { runtime.GOMAXPROCS(before) }
}

// UnlessStopped returns err, or nil once ctx has ended. It is for work whose normal end is a signal.
func UnlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (s *Service) configuration(options Options) (config.File, error) {
	file, err := options.Scoring.Configuration()
	if err == nil && s.AdjustPolicies != nil {
		s.AdjustPolicies(file.Policies)
	}
	return file, err
}

// announce names the models in the log and in the metrics.
func (s *Service) announce(message string, fleet guard.Fleet) {
	var described []metrics.Model
	for _, member := range fleet {
		info, p := member.Model.Info(), member.Scorer.Profile
		described = append(described, metrics.Model{
			Name: info.Name, Profile: p.ID, Backend: info.Backend, Precision: info.Precision,
			FalseAlarmRate: p.FalseAlarmRate,
		})
	}
	s.daemon.Metrics.Models(described...)
	for _, m := range described {
		s.Log.Info(message, "model", m.Name, "profile", m.Profile, "backend", m.Backend, "precision", m.Precision, "simd", device.SIMD)
	}
}

func (s *Service) awaitReloads(ctx context.Context, supervisor *systemd.Notifier) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-s.Reloads:
		}
		done := supervisor.Reloading()
		err := s.reload(ctx)
		s.daemon.Metrics.Reloaded(err == nil)
		if err != nil {
			s.Log.Error("the reload failed, and changed nothing", "error", err)
		}
		done()
	}
}

// reload does all that can fail before it touches the daemon.
func (s *Service) reload(ctx context.Context) error {
	options, err := s.Reread()
	if err != nil {
		return err
	}
	changed := maps.Clone(options.Fixed)
	maps.DeleteFunc(changed, func(name, value string) bool { return s.Options.Fixed[name] == value })
	if len(changed) > 0 {
		return errors.New("it takes a restart to change " + strings.Join(slices.Sorted(maps.Keys(changed)), ", "))
	}
	file, err := s.configuration(options)
	if err != nil {
		return err
	}
	fleet, err := options.Scoring.newFleet(ctx, s.models, file)
	if err != nil {
		return err
	}
	s.daemon.Reload(fleet, file.Policies)
	s.announce("reloaded", fleet)
	return nil
}
