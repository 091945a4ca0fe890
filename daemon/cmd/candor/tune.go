package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"candor/model/deberta"
	"candor/model/device"
	"candor/scoring/claims"
	"candor/scoring/claims/tuning"
	"candor/scoring/diskcache"
)

type tuneCommand struct {
	CheckerModel string `placeholder:"NAME" help:"A DeBERTa-v2 or v3 entailment model: a Hugging Face name or a folder. By default that of --from."`
	deviceFlags
	cacheFlags
	Output       string   `short:"o" default:"checker.json" placeholder:"FILE" help:"Where to write the adapter and its calibration."`
	From         string   `placeholder:"FILE" help:"Continue from a file that this command wrote, or from english or multilingual, the built-in ones."`
	Multilingual bool     `help:"Also learn from rows that are not in English, and vouch for their languages."`
	Epochs       int      `default:"1" help:"Passes over the claims. With 0, only the calibration is fitted."`
	LearningRate float64  `default:"5e-4" help:"The highest learning rate."`
	FileTokens   int      `default:"300000" help:"Most tokens to tune on from each file of events. 0 is no limit."`
	Files        []string `arg:"" type:"existingfile" help:"Labelled events, and YAML files of examples."`
}

func (c *tuneCommand) Validate() error {
	if c.CheckerModel == "" && c.From == "" {
		return errors.New("name a model with --checker-model, or a fit to continue with --from")
	}
	if c.Epochs < 0 || c.FileTokens < 0 || !(c.LearningRate > 0) {
		return errors.New("--epochs and --file-tokens can't be negative, and --learning-rate must be positive")
	}
	return nil
}

func (c *tuneCommand) Run(ctx context.Context) error {
	sources, err := c.readSources()
	if err != nil {
		return err
	}
	output, err := createAtomically(c.Output, c.Files)
	if err != nil {
		return err
	}
	defer output.Cleanup()
	from, err := c.readFrom()
	if err != nil {
		return err
	}
	if c.CheckerModel == "" {
		c.CheckerModel = from.Name
	}
	dev, err := device.Open(c.Backend)
	if err != nil {
		return err
	}
	classifier, err := deberta.Load(ctx, c.options(c.CheckerModel, dev))
	if err != nil {
		return fmt.Errorf("load %s: %w", c.CheckerModel, err)
	}
	tuner := tuning.Tuner{
		Encoder: claims.Encoder{Classifier: classifier, Cache: diskcache.Dir(c.Cache)},
		From:    from, Multilingual: c.Multilingual || c.From == "multilingual", Epochs: c.Epochs, LearningRate: c.LearningRate,
		Stage: stageBar, Report: func(format string, args ...any) { fmt.Printf(format+"\n", args...) },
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

func (c *tuneCommand) readFrom() (*claims.Fit, error) {
	switch c.From {
	case "":
		return nil, nil
	case "english":
		return claims.EnglishFit()
	case "multilingual":
		return claims.MultilingualFit()
	}
	return claims.ReadFit(c.From)
}

// readSources returns a source for each file of events, and one for all the examples.
func (c *tuneCommand) readSources() ([]tuning.Source, error) {
	examples := tuning.Source{Name: tuning.Examples}
	var sources []tuning.Source
	for _, path := range c.Files {
		name, _, _ := strings.Cut(filepath.Base(path), ".")
		if slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) {
			rows, err := readExamples(name, path)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			examples.Rows = append(examples.Rows, rows...)
			continue
		}
		rows, err := readLabelled(path, nil)
		if err != nil {
			return nil, err
		}
		source := tuning.Source{Name: name, MaxTokens: c.FileTokens}
		for _, row := range rows {
			source.Rows = append(source.Rows, tuning.Row{Labelled: row})
		}
		sources = append(sources, source)
	}
	return append(sources, examples), nil
}

func readExamples(name, path string) ([]tuning.Row, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return tuning.ReadExamples(name, file)
}
