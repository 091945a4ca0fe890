package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"candor/daemon/app"
)

type serveCommand struct{ serveFlags }

func (c *serveCommand) Validate() error { return c.check() }

func (c *serveCommand) Run(ctx context.Context, line *kong.Context) error {
	return c.service(line, func(cli *commands) *serveCommand { return &cli.Serve }).Run(ctx)
}

// service returns a service that parses the command line again on SIGHUP. find picks this command out of the result.
func (c *serveCommand) service(line *kong.Context, find func(*commands) *serveCommand) *app.Service {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	reread := func() (app.Options, error) {
		cli := &commands{}
		again, err := cli.parse(line.Args)
		if err != nil {
			return app.Options{}, err
		}
		return find(cli).appOptions(again), nil
	}
	return &app.Service{Options: c.appOptions(line), Log: c.logger(), Reloads: hangups, Reread: reread}
}

func (c *serveCommand) appOptions(line *kong.Context) app.Options {
	return app.Options{Daemon: c.daemonConfig(), Scoring: c.scoring(), Fixed: fixedSettings(line)}
}
