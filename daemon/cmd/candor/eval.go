package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"candor/dashboards/report"
	"candor/scoring/calibrate"
	"candor/scoring/diskcache"
	"candor/scoring/evaluate"
)

type evalCommand struct {
	scorerFlags
	cacheFlags
	Report  string   `default:"report.html" placeholder:"FILE" help:"Where to write the HTML report."`
	Compare []string `placeholder:"COLUMN" help:"A column that holds another detector's scores, where higher is riskier. Repeatable."`
	Fit     []string `type:"existingfile" placeholder:"FILE" help:"Labelled rows to fit the bag-of-words baseline on. Repeatable."`
	Files   []string `arg:"" type:"existingfile" help:"Labelled events, questions with accepted answers, or prompts with a kind. Each file is a set."`
}

func (c *evalCommand) Run(ctx context.Context) error {
	inputs := make([]evaluate.Input, len(c.Files))
	for i, path := range c.Files {
		var err error
		if inputs[i], err = c.read(path); err != nil {
			return err
		}
	}
	fit, err := readAllLabelled(c.Fit)
	if err != nil {
		return err
	}
	output, err := createAtomically(c.Report, slices.Concat(c.Files, c.Fit))
	if err != nil {
		return err
	}
	defer output.discard()
	m, scorer, err := c.scorer(ctx)
	if err != nil {
		return err
	}
	evaluator := evaluate.Evaluator{Scorer: scorer, Fit: fit, Bench: calibrate.Bench{
		Model: m, Observer: scorer.Observer, Reader: scorer.Reader, Cache: diskcache.Dir(c.Cache), Stage: stageBar,
	}}
	page := report.Page{Model: c.Model, Profile: scorer.Profile.ID}
	for _, input := range inputs {
		set, err := evaluator.Measure(ctx, input)
		if err != nil {
			return err
		}
		if err := report.Text(os.Stdout, set); err != nil {
			return err
		}
		page.Sets = append(page.Sets, set)
	}
	if err := page.HTML(output); err != nil {
		return err
	}
	if err := output.commit(); err != nil {
		return err
	}
	fmt.Println("wrote", c.Report)
	return nil
}

func (c *evalCommand) read(path string) (input evaluate.Input, err error) {
	input = evaluate.Input{Name: filepath.Base(path), Columns: map[string][]float64{}}
	input.Rows, err = readLabelled(path, func(data []byte) error {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(data, &fields); err != nil {
			return err
		}
		for _, column := range slices.Compact(slices.Sorted(slices.Values(c.Compare))) {
			var number json.Number // It takes a CSV's quoted numbers too.
			_ = json.Unmarshal(fields[column], &number)
			score, err := number.Float64()
			if err != nil {
				return fmt.Errorf("the column %q must hold a number, such as 0.25", column)
			}
			input.Columns[column] = append(input.Columns[column], score)
		}
		return nil
	})
	return input, err
}
