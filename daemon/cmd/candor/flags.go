package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"candor/alerts"
	"candor/daemon"
	"candor/model"
	"candor/model/hub"
	"candor/scoring"
	"candor/scoring/exchange"
	"candor/scoring/profile"
	"candor/scoring/text"
)

type modelFlags struct {
	Model     string `default:"${model}" help:"Replay model: a Hugging Face name or a folder."`
	Precision string `default:"q8" enum:"q8,f32" help:"Number format of the matrix products: q8 or f32."`
	Backend   string `default:"go" help:"GoMLX backend. \"go\" is the CPU."`
}

func (f modelFlags) load(ctx context.Context) (*model.Model, error) {
	client := hub.FromEnv()
	client.Progress = func(file string, size, held int64) io.WriteCloser { return downloadBar(file, size, held) }
	return model.Load(ctx, model.Options{Name: f.Model, Backend: f.Backend, Precision: model.Precision(f.Precision), Hub: client})
}

type referenceFlags struct {
	References map[string]string `placeholder:"APP=DIR" help:"A folder of reference documents for an app. Repeatable."`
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

type scorerFlags struct {
	modelFlags
	referenceFlags
	Profile        string  `type:"existingfile" placeholder:"FILE" help:"A profile from candor calibrate. By default, the built-in one for the model."`
	FalseAlarmRate float64 `placeholder:"RATE" help:"Share of good answers that may trip. By default the profile's, 0.05 in the built-in ones."`
}

// loadProfile reads the file at path, or with no path finds the built-in profile.
func loadProfile(path string, m *model.Model) (*profile.Profile, error) {
	if path == "" {
		return profile.BuiltIn(m.Info())
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p, err := profile.Parse(data)
	if err == nil {
		err = p.Fits(m.Info())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

func (f scorerFlags) scorer(ctx context.Context) (*model.Model, *scoring.Scorer, error) {
	references, err := f.index()
	if err != nil {
		return nil, nil, err
	}
	m, err := f.load(ctx)
	if err != nil {
		return nil, nil, err
	}
	p, err := loadProfile(f.Profile, m)
	if err != nil {
		return nil, nil, err
	}
	scorer, err := scoring.New(m, p, scoring.Options{FalseAlarmRate: f.FalseAlarmRate, References: references})
	return m, scorer, err
}

type pipelineFlags struct {
	scorerFlags
	BypassGain float64 `default:"${gain}" help:"Gain of the bypass re-decode."`
}

func (f pipelineFlags) pipeline(ctx context.Context) (*model.Model, daemon.Pipeline, error) {
	m, scorer, err := f.scorer(ctx)
	if err != nil {
		return nil, daemon.Pipeline{}, err
	}
	return m, daemon.Pipeline{Scorer: scorer, Bypass: alerts.NewBypass(m, f.BypassGain)}, nil
}
