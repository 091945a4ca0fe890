package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"candor/daemon/app"
	"candor/scoring/calibrate"
	"candor/scoring/diskcache"
	"candor/stream/event"
)

type cacheFlags struct {
	Cache string `default:"${cache_dir}" help:"Folder for replayed states and generated answers, from which a run resumes. Empty keeps none."`
}

type calibrateCommand struct {
	modelFlags
	checkerFlags
	mediaFlags
	referenceFlags
	configFlag
	cacheFlags
	Output         string   `short:"o" aliases:"out" placeholder:"FILE" help:"Where to write: by default profile.json, or with --judge the fit that its policy names."`
	FalseAlarmRate float64  `default:"0.05" help:"Share of good answers that may trip."`
	NoLabels       bool     `help:"Fit on the built-in questions, and set the threshold for context on the events as if all were good. The default with no files."`
	Refit          bool     `help:"Keep a profile's probes. Tune the claim check, and fit the calibrations and thresholds."`
	Judge          bool     `help:"Measure a policy's judge in place of the model, on the built-in examples or on labelled events."`
	App            string   `placeholder:"NAME" help:"With --judge, the app whose judge to measure."`
	Force          bool     `help:"Write a refit even if it does worse than the profile that it started from."`
	Profile        string   `type:"existingfile" placeholder:"FILE" help:"The profile to refit. By default, the built-in one."`
	PerApp         bool     `help:"Give each app that has enough rows a threshold of its own."`
	Prevalence     float64  `placeholder:"SHARE" help:"Share of wrong answers in your traffic, if the rows aren't a fair sample of it."`
	SaveAnswers    string   `placeholder:"FILE" help:"Also write the model's graded answers to the questions, as labelled events."`
	Files          []string `arg:"" optional:"" type:"existingfile" help:"Labelled events, or questions with accepted answers."`
}

func (c *calibrateCommand) Validate() error {
	switch {
	case c.App != "" && !c.Judge:
		return errors.New("--app goes with --judge")
	case c.Judge && (c.NoLabels || c.PerApp || c.Force || c.Prevalence != 0 || c.SaveAnswers != ""):
		return errors.New("--no-labels, --per-app, --force, --prevalence and --save-answers are for a profile, not for --judge")
	case c.Profile != "" && !c.Refit && !c.Judge && c.Config == "": // A configuration may name the profile that the daemon uses.
		return errors.New("--profile is the profile to --refit: name the new one with --output")
	case c.Refit && len(c.Files) == 0:
		return errors.New("--refit needs a file of events")
	case !(c.Prevalence >= 0 && c.Prevalence < 1):
		return errors.New("--prevalence must lie between 0 and 1")
	}
	return nil
}

func (c *calibrateCommand) Run(ctx context.Context) error {
	rows, err := readAllLabelled(c.Files)
	if err != nil {
		return err
	}
	c.adoptModelOf(rows, c.Config != "")
	if c.Judge {
		return c.calibrateJudge(ctx, rows)
	}
	c.Output = cmp.Or(c.Output, "profile.json")
	output, err := createOutput(c.Output, c.Files)
	if err != nil {
		return err
	}
	defer output.Cleanup()
	bench, base, err := c.scoring().LoadForCalibration(ctx, c.Refit)
	if err != nil {
		return err
	}
	bench.Stage = stageBar
	options := calibrate.Options{
		FalseAlarmRate: c.FalseAlarmRate, NoLabels: c.NoLabels || len(c.Files) == 0, PerApp: c.PerApp, Prevalence: c.Prevalence,
		Base: base, Force: c.Force, Report: printLine,
	}
	if c.SaveAnswers != "" {
		if rows, err = c.saveAnswers(ctx, bench, rows); err != nil {
			return err
		}
	}
	p, err := bench.Fit(ctx, rows, options)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(output)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(p); err != nil {
		return err
	}
	return finishFit(output, c.Output)
}

func (c *calibrateCommand) scoring() app.ScoringOptions {
	flags := pipelineFlags{
		modelFlags: c.modelFlags, checkerFlags: c.checkerFlags, mediaFlags: c.mediaFlags, referenceFlags: c.referenceFlags,
		configFlag: c.configFlag,
	}
	options := flags.scoring()
	options.Profile, options.Cache, options.WithoutJudges = c.Profile, diskcache.Dir(c.Cache), true
	return options
}

func (c *calibrateCommand) saveAnswers(ctx context.Context, bench calibrate.Bench, rows []event.Labelled) ([]event.Labelled, error) {
	output, err := createAtomically(c.SaveAnswers, c.Files)
	if err != nil {
		return nil, err
	}
	defer output.Cleanup()
	answered, err := bench.AnswerAndGrade(ctx, rows)
	if err != nil {
		return nil, err
	}
	encoder := json.NewEncoder(output)
	for i, row := range answered {
		if rows[i].Response == nil && row.Hallucinated != nil {
			if err := encoder.Encode(row); err != nil {
				return nil, err
			}
		}
	}
	return answered, output.CloseAtomicallyReplace()
}
