package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"candor/alerts/study"
	"candor/daemon/guard"
	"candor/dashboards/report"
	"candor/scoring/calibrate"
	"candor/scoring/diskcache"
	"candor/scoring/study/evaluate"
	"candor/stream/event"
)

type evalCommand struct {
	pipelineFlags
	cacheFlags
	Report    string   `default:"report.html" placeholder:"FILE" help:"Where to write the HTML report."`
	Compare   []string `placeholder:"COLUMN" help:"A column that holds another detector's scores, where higher is riskier. Repeatable."`
	Fit       []string `type:"existingfile" placeholder:"FILE" help:"Labelled rows to fit the bag-of-words baseline on, or manifold repair's subspace. Repeatable."`
	Redecode  bool     `help:"Measure re-decoding in place of the scores: the trade-off, revisions, and on prompts with a kind the sweeps of each gain."`
	Redecodes int      `default:"600" placeholder:"N" help:"With --redecode, the most tripped answers of a file to re-decode."`
	Prompts   int      `default:"100" placeholder:"N" help:"With --redecode, the most prompts of each kind to sweep."`
	Files     []string `arg:"" type:"existingfile" help:"Labelled events, questions with accepted answers, or prompts with a kind. Each file is a set."`
}

func (c *evalCommand) Validate() error {
	if min(c.Redecodes, c.Prompts) < 1 {
		return errors.New("--redecodes and --prompts must be at least 1")
	}
	return nil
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
	output, err := createOutput(c.Report, slices.Concat(c.Files, c.Fit))
	if err != nil {
		return err
	}
	defer output.Cleanup()
	for _, input := range inputs {
		c.adoptModelOf(input.Rows, c.Config != "")
	}
	options := c.scoring()
	options.Cache = diskcache.Dir(c.Cache)
	standIn, err := options.LoadStandIn(ctx)
	if err != nil {
		return err
	}
	page := report.Page{Model: standIn.Model.Info().Name, Profile: standIn.Scorer.Profile.ID}
	for _, input := range inputs {
		if err := c.measure(ctx, &page, standIn, input, fit); err != nil {
			return err
		}
	}
	if err := page.HTML(output); err != nil {
		return err
	}
	if err := output.CloseAtomicallyReplace(); err != nil {
		return err
	}
	fmt.Println("wrote", c.Report)
	return nil
}

// measure prints one file's tables, and adds them to the page.
func (c *evalCommand) measure(
	ctx context.Context, page *report.Page, p guard.ModelScorer, input evaluate.Input, fit []event.Labelled,
) error {
	bench := calibrate.Bench{Model: p.Model, Scorer: p.Scorer, Stage: stageBar}
	if c.Redecode {
		s := study.Study{Bench: bench, Redecoder: p.Redecoder, Fit: fit, Redecodes: c.Redecodes, Prompts: c.Prompts}
		set, err := s.Measure(ctx, input.Name, input.Rows)
		if err != nil {
			return err
		}
		page.Redecoding = append(page.Redecoding, set)
		return report.RedecodingText(os.Stdout, set)
	}
	set, err := evaluate.Evaluator{Bench: bench, Fit: fit, JudgeOf: judgesOf(p.Redecoder.Policies)}.Measure(ctx, input)
	if err != nil {
		return err
	}
	if other := replayModelOf(input.Rows); other != "" && other != page.Model {
		set.Warnings = append(set.Warnings, fmt.Sprintf(
			"These labels are from a daemon that ran %q. Give its --model, --profile and --config for figures that agree with its own.", other))
	}
	page.Sets = append(page.Sets, set)
	return report.Text(os.Stdout, set)
}

func (c *evalCommand) read(path string) (input evaluate.Input, err error) {
	input = evaluate.Input{Name: filepath.Base(path), Columns: map[string][]float64{}}
	if isExamples(path) && len(c.Compare) > 0 {
		return input, fmt.Errorf("%s is a file of examples, which has no columns to compare", path)
	}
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
