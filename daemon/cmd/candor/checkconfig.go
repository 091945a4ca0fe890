package main

import (
	"cmp"
	"fmt"
	"os"
)

type checkConfigCommand struct {
	File   string `arg:"" optional:"" help:"The file. By default, CANDOR_CONFIG."`
	Option string `name:"config" hidden:""`
}

// Run does all that serve does with its configuration, short of loading the models and opening sockets.
func (c *checkConfigCommand) Run() error {
	path := cmp.Or(c.File, c.Option, os.Getenv("CANDOR_CONFIG"))
	if path == "" {
		return fmt.Errorf("name the file to check")
	}
	cli := &commands{}
	line, err := cli.parse([]string{"serve", "--config=" + path})
	if err != nil {
		return err
	}
	if err := cli.Serve.appOptions(line).CheckFiles(); err != nil {
		return cli.settings.locate(err)
	}
	fmt.Println(path, "is sound")
	return nil
}
