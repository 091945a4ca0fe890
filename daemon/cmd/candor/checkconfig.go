package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"candor/scoring/claims"
)

type checkConfigCommand struct {
	File   string `arg:"" optional:"" help:"The file. By default, CANDOR_CONFIG."`
	Option string `name:"config" hidden:""`
}

// Run does all that serve does with its configuration, short of loading the models and opening sockets.
func (c *checkConfigCommand) Run() error {
	path := cmp.Or(c.File, c.Option, os.Getenv("CANDOR_CONFIG"))
	if path == "" {
		return errors.New("name the file to check, as in `candor check-config /etc/candor/candor.yaml`")
	}
	cli := &commands{}
	line, err := cli.parse([]string{"serve", "--config=" + path})
	if err != nil {
		return err
	}
	if err := cli.Serve.appOptions(line).CheckFiles(); err != nil {
		return cli.settings.locate(err)
	}
	for flag, path := range map[string]string{"checker-fit": cli.Serve.CheckerFit, "multilingual-fit": cli.Serve.MultilingualFit} {
		if err := checkFit(path); err != nil {
			return cli.settings.locate(fmt.Errorf("--%s: %w", flag, err))
		}
	}
	fmt.Println(path, "is sound")
	return nil
}

func checkFit(path string) error {
	if path == "" {
		return nil
	}
	_, err := claims.ReadFit(path)
	return err
}
