package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"candor/alerts/judging"
	"candor/alerts/policy"
	"candor/scoring/calibrate"
	"candor/scoring/study/evaluate"
	"candor/stream/event"
)

// calibrateJudge measures the judge of one policy, and writes its fit.
func (c *calibrateCommand) calibrateJudge(ctx context.Context, labelled []event.Labelled) error {
	options := c.scoring()
	file, err := options.Configuration()
	if err != nil {
		return err
	}
	app, err := appWithJudge(file.Policies, c.App)
	if err != nil {
		return err
	}
	rules := file.For(app)
	path := cmp.Or(c.Output, rules.Judge.Fit)
	output, err := createOutput(path, append([]string{c.Config}, c.Files...))
	if err != nil {
		return err
	}
	defer output.Cleanup()
	standIn, err := options.LoadStandIn(ctx)
	if err != nil {
		return err
	}
	fitting := calibrate.Options{FalseAlarmRate: cmp.Or(rules.FalseAlarmRate, standIn.Scorer.Profile.FalseAlarmRate), Report: printLine}
	rows, err := calibrate.JudgeRows(labelled, app, fitting.FalseAlarmRate)
	if err != nil {
		return err
	}
	printLine("asking %s at %s about the uncertain claims of up to %d answers", rules.Judge.Model, rules.JudgeServer().Base().Host, len(rows))
	bench := calibrate.Bench{Model: standIn.Model, Scorer: standIn.Scorer, Stage: stageBar}
	fit, err := bench.FitJudge(ctx, judging.NewClient(rules), rules.Judge.Model, rows, fitting)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(output).Encode(fit); err != nil {
		return err
	}
	return finishFit(output, path)
}

// appWithJudge returns the app that was named, or else the one whose policy plainly is meant.
func appWithJudge(policies policy.Policies, named string) (string, error) {
	apps := slices.DeleteFunc(slices.Sorted(maps.Keys(policies.Apps)), func(app string) bool { return !policies.Apps[app].HasJudge() })
	switch {
	case named != "" && (!policies.Lists(named) || !policies.For(named).HasJudge()):
		return "", fmt.Errorf("the configuration gives the app %q no judge", named)
	case named != "" || policies.For(event.DefaultApp).HasJudge():
		return cmp.Or(named, event.DefaultApp), nil
	case len(apps) == 0:
		return "", errors.New("no policy has a judge: name one in the file that --config gives")
	case len(apps) > 1:
		return "", fmt.Errorf("several apps have a judge: choose among %s with --app", strings.Join(apps, ", "))
	}
	return apps[0], nil
}

// judgesOf returns an evaluate.Evaluator's JudgeOf.
func judgesOf(policies policy.Policies) func(app string) *evaluate.Judge {
	byPolicy := map[string]*evaluate.Judge{}
	return func(app string) *evaluate.Judge {
		name, rules := policies.NameFor(app), policies.For(app)
		if byPolicy[name] == nil && rules.HasJudge() {
			byPolicy[name] = &evaluate.Judge{Judge: judging.NewClient(rules), Share: rules.Judge.Share}
		}
		return byPolicy[name]
	}
}

func printLine(format string, args ...any) { fmt.Printf(format+"\n", args...) }
