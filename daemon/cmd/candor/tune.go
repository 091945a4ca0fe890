package main

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"

	"candor/model"
	"candor/model/device"
	"candor/scoring/claims"
	"candor/scoring/claims/tuning"
	"candor/scoring/diskcache"
)

type tuneCommand struct {
	CheckerModel string `placeholder:"NAME" help:"A DeBERTa-v2 or v3 entailment model: a Hugging Face name or a folder. By default that of --from."`
	checkerSizeFlag
	deviceFlags
	cacheFlags
	Output       string   `short:"o" default:"checker.json" placeholder:"FILE" help:"Where to write the adapter and its calibration."`
	From         string   `placeholder:"FILE" help:"Continue from a file that this command wrote, or from english or multilingual, the built-in ones. By default, from the one for the model."`
	Multilingual bool     `help:"Also learn from rows that are not in English, and vouch for their languages."`
	Epochs       int      `default:"1" help:"Passes over the claims. With 0, only the calibration is fitted."`
	Layers       int      `help:"How many of the top layers to tune. By default 5 on a CPU, and all on a GPU."`
	LearningRate float64  `default:"3e-4" help:"The highest learning rate."`
	FileTokens   int      `default:"300000" help:"Most tokens to tune on from each file of events. 0 is no limit."`
	HeldOut      []string `type:"existingfile" placeholder:"FILE" help:"A file that only sets the thresholds and the weights of the features. Repeatable."`
	Files        []string `arg:"" optional:"" type:"existingfile" help:"Labelled events, and YAML files of examples."`
}

func (c *tuneCommand) Validate() error {
	if len(c.Files) == 0 && (c.Epochs > 0 || len(c.HeldOut) == 0) {
		return errors.New("name the files to tune on, or give --epochs 0 with --held-out")
	}
	if c.Epochs < 0 || c.Layers < 0 || c.FileTokens < 0 || !(c.LearningRate > 0) {
		return errors.New("--epochs, --layers and --file-tokens can't be negative, and --learning-rate must be positive")
	}
	return nil
}

func (c *tuneCommand) Run(ctx context.Context) error {
	sources, err := c.readSources()
	if err != nil {
		return err
	}
	output, err := createOutput(c.Output, slices.Concat(c.Files, c.HeldOut))
	if err != nil {
		return err
	}
	defer output.Cleanup()
	dev, err := device.OpenForTuning(c.Backend)
	if err != nil {
		return err
	}
	open, multilingual := model.Classifiers{Options: c.options("", dev)}.Open, c.Multilingual || c.From == claims.Multilingual
	pretrained, from, err := c.start(multilingual).Resolve(ctx, open)
	if err != nil {
		return err
	}
	encoder := claims.Encoder{Pretrained: pretrained, Cache: diskcache.Dir(c.Cache)}
	tuner := tuning.Tuner{
		Encoder: encoder, From: from, Multilingual: multilingual, Epochs: c.Epochs, Layers: c.Layers, LearningRate: c.LearningRate,
		Guide: func() (*claims.Checker, error) { return claims.LoadGuide(ctx, open, encoder, multilingual) },
		Stage: stageBar, Report: printLine,
	}
	fit, err := tuner.Fit(ctx, sources)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(output).Encode(fit); err != nil {
		return err
	}
	return finishFit(output, c.Output)
}

func (c *tuneCommand) start(multilingual bool) claims.Choice {
	choice := claims.Choice{BuiltIn: c.Checker, Model: c.CheckerModel}
	switch {
	case c.From == claims.Multilingual || c.From == "" && multilingual:
		choice.BuiltIn = claims.Multilingual
	case c.From != "english":
		choice.Fit = c.From
	}
	return choice
}

// readSources returns a source for each file of events, and one for each folder's files of examples.
func (c *tuneCommand) readSources() (sources []tuning.Source, err error) {
	for i, path := range slices.Concat(c.Files, c.HeldOut) {
		source := tuning.Source{Name: stemOf(path), MaxTokens: c.FileTokens, HeldOut: i >= len(c.Files)}
		if source.Rows, err = readRows(path); err != nil {
			return nil, err
		}
		if isExamples(path) {
			folder, err := filepath.Abs(filepath.Dir(path))
			if err != nil {
				return nil, err
			}
			source.Name, source.MaxTokens = filepath.Base(folder), 0
		}
		same := slices.IndexFunc(sources, func(s tuning.Source) bool { return s.Name == source.Name && s.HeldOut == source.HeldOut })
		if same >= 0 && isExamples(path) {
			sources[same].Rows = append(sources[same].Rows, source.Rows...)
		} else {
			sources = append(sources, source)
		}
	}
	return sources, nil
}

func readRows(path string) (rows []tuning.Row, err error) {
	if isExamples(path) {
		return readExamples(path)
	}
	labelled, err := readLabelled(path, nil)
	for _, row := range labelled {
		rows = append(rows, tuning.Row{Labelled: row})
	}
	return rows, err
}
