package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"candor/model/decoder"
	"candor/model/device"
	"candor/model/hub"
	"candor/model/weights"
	"candor/scoring/exchange"
	"candor/scoring/profile"
	"candor/scoring/text"
)

type deviceFlags struct {
	Precision string `default:"auto" enum:"auto,q8,bf16,f32" help:"Number format of the matrix products: q8, bf16 or f32. auto is q8 on a CPU and bf16 on a GPU."`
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
	return f.loadOnto(ctx, dev)
}

func (f modelFlags) loadOnto(ctx context.Context, dev *device.Device) (*decoder.Model, error) {
	return decoder.Load(ctx, f.options(cmp.Or(f.Model, decoder.Default), dev))
}

func (f deviceFlags) options(name string, dev *device.Device) weights.Options {
	client := hub.FromEnv()
	client.Progress = func(file string, size, held int64) io.WriteCloser { return downloadBar(file, size, held) }
	return weights.Options{Name: name, Device: dev, Precision: device.Precision(f.Precision), Hub: client}
}

type referenceFlags struct {
	References map[string]string `path:"" placeholder:"APP=DIR" help:"A folder of reference documents for an app. Repeatable."`
}

func (f referenceFlags) index() (map[string]*text.Index, error) {
	indexes := map[string]*text.Index{}
	for app, dir := range f.References {
		var err error
		if indexes[app], err = exchange.ReadReferences(dir); err != nil {
			return nil, fmt.Errorf("references of %s: %w", app, err)
		}
	}
	return indexes, nil
}

// loadProfile reads the file at path, or with no path finds the built-in profile.
func loadProfile(path string, m *decoder.Model) (*profile.Profile, error) {
	if path == "" {
		return profile.BuiltIn(m.Info())
	}
	return readProfile(path, func(p *profile.Profile) error { return p.Fits(m.Info()) })
}

// readProfile names the file in an error of its content, or of suits.
func readProfile(path string, suits func(*profile.Profile) error) (*profile.Profile, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p, err := profile.Parse(data)
	if err == nil {
		err = suits(p)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}
