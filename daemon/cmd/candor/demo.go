package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"candor/daemon/app"
	"candor/daemon/demo"
	"candor/daemon/guard"
	"candor/stream"
)

type demoCommand struct {
	serveCommand
	Media  bool `help:"Also show samples with an image and a recording, which download 2 GB more."`
	Alerts bool `help:"Also run Prometheus and Alertmanager, which must be installed, and set off an alert."`
}

const invitation = `The daemon is still running, and shows each result here. From another terminal, send it an event:

  echo '{"prompt": "When does it open?", "context": ["The museum opens at 9."], "response": "It opens at 11."}' | %s publish%s -

Review the results at %s
Metrics are at %s/metrics. Press Ctrl-C to stop.`

func (c *demoCommand) Run(ctx context.Context, line *kong.Context) error {
	if c.Alerts {
		if err := demo.FindMonitoring(); err != nil {
			return err
		}
	}
	s := c.service(line, func(cli *commands) *serveCommand { return &cli.Demo.serveCommand })
	s.AdjustPolicies = demo.Configure
	s.Alongside = func(ctx context.Context, d *app.Daemon, fleet guard.Fleet) error {
		showing := demo.Demo{
			Client: d.Client, Model: fleet[0].Model, Out: os.Stdout, Media: c.Media,
			Colour:     isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "",
			Invitation: fmt.Sprintf(invitation, os.Args[0], c.asArguments(d), demo.WithToken(d.WebURL+"/", d.Token), d.WebURL),
		}
		if !c.Alerts {
			return showing.Run(ctx)
		}
		return demo.Incident{Demo: showing, WebURL: d.WebURL, Token: d.Token, Dir: filepath.Join(c.DataDir, "demo-monitoring")}.Run(ctx)
	}
	return s.Run(ctx)
}

// asArguments returns the flags that another command needs to reach d.
func (f connectionFlags) asArguments(d *app.Daemon) (arguments string) {
	if f.NATSURL != "" {
		arguments += " --nats-url " + d.Client.JetStream.Conn().ConnectedUrlRedacted()
	} else if app.DataDir(f.DataDir) != app.DefaultDataDir() {
		arguments += fmt.Sprintf(" --data-dir %q", f.DataDir)
	}
	if stream.Prefix(f.Prefix) != stream.DefaultPrefix {
		arguments += " --prefix " + f.Prefix
	}
	return arguments
}
