package main

import (
	"context"
	"fmt"
)

type downloadCommand struct {
	modelFlags
	checkerFlags
	mediaFlags
	configFlag
}

func (c *downloadCommand) Run(ctx context.Context) error {
	flags := pipelineFlags{modelFlags: c.modelFlags, checkerFlags: c.checkerFlags, mediaFlags: c.mediaFlags, configFlag: c.configFlag}
	options := flags.scoring()
	if err := options.LoadAll(ctx); err != nil {
		return err
	}
	fmt.Println("every model loads, and those from the hub are in", options.Weights.Hub.CacheDir)
	return nil
}
