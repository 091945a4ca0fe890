package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"reflect"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/daemon/app"
	"candor/daemon/config"
	"candor/daemon/pipeline"
	"candor/model/device"
	"candor/systemd"
)

type serveCommand struct{ serveFlags }

func (c *serveCommand) Validate() error { return c.check() }

func (c *serveCommand) Run(ctx context.Context) error {
	return (&service{flags: &c.serveFlags, flagsOf: func(again *commands) *serveFlags { return &again.Serve.serveFlags }}).run(ctx)
}

// service is a daemon as a process: with its models, its signals and its supervisor.
type service struct {
	flags *serveFlags
	// flagsOf finds the flags again in the command line that a reload reads.
	flagsOf func(*commands) *serveFlags
	// These may be nil. adjust changes the policies, wrap the judge, and alongside runs once the daemon is ready.
	adjust    func(policy.Policies)
	wrap      func(pipeline.Scorer) pipeline.Scorer
	alongside func(context.Context, *app.Daemon, pipeline.Fleet) error

	log     *slog.Logger
	daemon  *app.Daemon
	engines engines
}

func (s *service) configuration(flags *serveFlags) (config.File, error) {
	file, err := flags.configuration()
	if err == nil && s.adjust != nil {
		s.adjust(file.Policies)
	}
	return file, err
}

// run listens before the models load, so that no event is turned away meanwhile.
func (s *service) run(ctx context.Context) error {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	file, err := s.configuration(s.flags)
	if err != nil {
		return err
	}
	s.log = s.flags.logger()
	supervisor := systemd.Starting()
	defer supervisor.Stop()
	if s.daemon, err = app.Start(ctx, s.flags.daemonConfig(file.Policies), s.log); err != nil {
		return untilStopped(ctx, err)
	}
	defer s.daemon.Close()
	s.log.Info("loading", "model", file.Models[0].Name, "models", len(file.Models))
	if s.engines, err = s.flags.engines(ctx, file); err != nil {
		return untilStopped(ctx, err)
	}
	fleet, err := s.flags.fleetOf(s.engines, file)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, running := errgroup.WithContext(ctx)
	err = s.daemon.Run(running, s.judge(fleet), func() {
		s.announce("ready", s.flags, fleet)
		supervisor.Ready(s.daemon.Healthy)
		context.AfterFunc(running, supervisor.Stop)
		go s.reloadOn(running, hangups, supervisor)
		if s.alongside != nil {
			group.Go(func() error { return s.alongside(running, s.daemon, fleet) })
		}
	})
	s.log.Info("stopping")
	stop()
	if beside := group.Wait(); !errors.Is(beside, context.Canceled) {
		return errors.Join(err, beside)
	}
	return err
}

func (s *service) judge(fleet pipeline.Fleet) pipeline.Scorer {
	if s.wrap != nil {
		return s.wrap(fleet)
	}
	return fleet
}

func (s *service) announce(message string, flags *serveFlags, fleet pipeline.Fleet) {
	var models []metrics.Model
	for _, pipeline := range fleet {
		info, profile := pipeline.Model.Info(), pipeline.Scorer.Profile
		models = append(models, metrics.Model{
			Name: info.Name, Profile: profile.ID, Backend: info.Backend, Precision: info.Precision, FalseAlarmRate: cmp.Or(flags.FalseAlarmRate, profile.FalseAlarmRate),
		})
	}
	s.daemon.Metrics.Models(models...)
	for _, m := range models {
		s.log.Info(message, "model", m.Name, "profile", m.Profile, "backend", m.Backend, "precision", m.Precision, "simd", device.SIMD)
	}
}

func (s *service) reloadOn(ctx context.Context, hangups <-chan os.Signal, supervisor *systemd.Notifier) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-hangups:
		}
		reloaded := supervisor.Reloading()
		err := s.reload()
		if s.daemon.Metrics.Reloaded(err == nil); err != nil {
			s.log.Error("the reload failed, and changed nothing", "error", err)
		}
		reloaded()
	}
}

// reload does all that can fail before it touches the daemon.
func (s *service) reload() error {
	again := &commands{}
	if _, err := parse(again, os.Args[1:]); err != nil {
		return err
	}
	flags := s.flagsOf(again)
	if changed := s.flags.changedUntilRestart(flags); len(changed) > 0 {
		return errors.New("it takes a restart to change " + strings.Join(changed, ", "))
	}
	file, err := s.configuration(flags)
	if err != nil {
		return err
	}
	fleet, err := flags.fleetOf(s.engines, file)
	if err != nil {
		return err
	}
	s.daemon.Reload(s.judge(fleet), file.Policies)
	s.announce("reloaded", flags, fleet)
	return nil
}

// changedUntilRestart names the flags that differ in other and that a reload can't apply.
func (f *serveFlags) changedUntilRestart(other *serveFlags) (changed []string) {
	held := *other
	held.Profile, held.FalseAlarmRate, held.Action, held.BypassGain, held.References = f.Profile, f.FalseAlarmRate, f.Action, f.BypassGain, f.References
	parser := func(flags serveFlags) []*kong.Flag {
		return newParser(&commands{Serve: serveCommand{flags}}).Model.Children[0].Flags
	}
	after := parser(held)
	for i, before := range parser(*f) {
		if !reflect.DeepEqual(before.Target.Interface(), after[i].Target.Interface()) {
			changed = append(changed, settingName(before.Name))
		}
	}
	return changed
}
