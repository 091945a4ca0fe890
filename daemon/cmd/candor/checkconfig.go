package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"candor/model/device"
	"candor/scoring/claims"
)

type checkConfigCommand struct {
	File   string `arg:"" optional:"" help:"The file. By default, CANDOR_CONFIG."`
	Option string `name:"config" hidden:""`
}

// Run does all that serve does with its configuration, short of loading the models, listening and connecting to NATS.
func (c *checkConfigCommand) Run(ctx context.Context) error {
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
	if err := checkBackend(cli.Serve.Backend); err != nil {
		return cli.settings.locate(fmt.Errorf("--backend: %w", err))
	}
	unchecked, err := checkModels(ctx, cli.Serve.scoring(), cli.settings)
	if err != nil {
		return err
	}
	if len(unchecked) > 0 {
		fmt.Printf("%s is sound, but for these models, which could not be checked:\n  %s\n", path, strings.Join(unchecked, "\n  "))
		return nil
	}
	fmt.Println(path, "is sound")
	return nil
}

// checkBackend opens no GPU: the file may be for another host, and a running daemon may hold the GPU's memory.
func checkBackend(backend string) error {
	if name, _, _ := strings.Cut(backend, ":"); backend == device.Auto || name == device.GPU {
		return nil
	}
	_, err := device.Open(backend)
	return err
}

func checkFit(path string) error {
	if path == "" {
		return nil
	}
	_, err := claims.ReadFit(path)
	return err
}
