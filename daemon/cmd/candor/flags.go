package main

import (
	"cmp"
	"context"
	"io"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/weights"
)

type deviceFlags struct {
	Precision string `default:"auto" enum:"auto,q5,q8,bf16,f32" help:"Number format of the matrix products: q5, q8, bf16 or f32. auto is bf16 on a GPU, and q8 or q5 on a CPU."`
	Backend   string `default:"auto" help:"cuda for the GPU, go for the CPU, or auto for the GPU where there is one."`
}

type modelFlags struct {
	Model string `placeholder:"NAME" help:"Replay model: a Hugging Face name or a folder. By default ${model}."`
	deviceFlags
}

func (f modelFlags) load(ctx context.Context) (*decoder.Model, error) {
	dev, err := device.Open(f.Backend)
	if err != nil {
		return nil, err
	}
	return decoder.Load(ctx, f.options(cmp.Or(f.Model, decoder.Default), dev))
}

func (f deviceFlags) options(name string, dev *device.Device) weights.Options {
	client := hub.FromEnv()
	client.Progress = func(file string, size, held int64) io.WriteCloser { return downloadBar(file, size, held) }
	return weights.Options{Name: name, Device: dev, Precision: device.Precision(f.Precision), Hub: client}
}

type referenceFlags struct {
	References map[string]string `path:"" reload:"" placeholder:"APP=DIR" help:"A folder of reference documents for an app. Repeatable."`
}
