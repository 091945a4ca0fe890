package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"candor/alerts/policy"
	"candor/alerts/redecode"
	"candor/daemon/config"
	"candor/daemon/pipeline"
	"candor/model"
	"candor/model/decoder"
	"candor/model/device"
	"candor/scoring"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
)

type pipelineFlags struct {
	modelFlags
	mediaFlags
	referenceFlags
	configFlag
	Profile        string   `type:"existingfile" placeholder:"FILE" help:"A profile from candor calibrate. By default, the built-in one for the model."`
	FalseAlarmRate float64  `placeholder:"RATE" help:"Share of good answers that may trip. By default the profile's, 0.05 in the built-in ones."`
	Action         string   `placeholder:"ACTION" help:"What to do with an answer that trips: observe, abstain (the default) or revise."`
	BypassGain     *float64 `placeholder:"GAIN" help:"Gain of the bypass re-decode, 30 by default."`

	cache diskcache.Dir
}

// configuration is the file with the flags over it. Its first model is the stand-in.
func (f pipelineFlags) configuration() (config.File, error) {
	file, err := config.Load(f.Config, func(rules *policy.Policy) {
		rules.Action, rules.BypassGain = cmp.Or(policy.Action(f.Action), rules.Action), *cmp.Or(f.BypassGain, &rules.BypassGain)
	})
	if err != nil {
		return file, err
	}
	if f.Model != "" || len(file.Models) == 0 {
		first := config.Model{Name: cmp.Or(f.Model, decoder.Default)}
		if at := slices.IndexFunc(file.Models, func(m config.Model) bool { return m.Name == first.Name }); at >= 0 {
			first = file.Models[at]
			file.Models = slices.Delete(file.Models, at, at+1)
		}
		file.Models = slices.Insert(file.Models, 0, first)
	}
	file.Models[0].Profile = cmp.Or(f.Profile, file.Models[0].Profile)
	var earlier exchange.Reader
	for _, m := range file.Models {
		names := append([]string{m.Name}, m.Aliases...)
		if at := slices.IndexFunc(names, earlier.Names); at >= 0 {
			return file, fmt.Errorf("%s: line %d: two models answer to the name %q", f.Config, m.Line, names[at])
		}
		earlier.ModelNames = append(earlier.ModelNames, names...)
	}
	return file, nil
}

// engines are what is slow to load, and what a reload therefore keeps.
type engines struct {
	names  []string
	models []*decoder.Model
	senses *model.Media
}

func (f pipelineFlags) engines(ctx context.Context, file config.File) (loaded engines, err error) {
	dev, err := device.Open(f.Backend)
	if err != nil {
		return loaded, err
	}
	loaded.senses = f.senses(dev, f.deviceFlags)
	for _, entry := range file.Models {
		m, err := modelFlags{entry.Name, f.deviceFlags}.loadOnto(ctx, dev)
		if err != nil {
			return loaded, err
		}
		loaded.names, loaded.models = append(loaded.names, entry.Name), append(loaded.models, m)
	}
	return loaded, nil
}

func (f pipelineFlags) fleet(ctx context.Context, file config.File) (pipeline.Fleet, error) {
	loaded, err := f.engines(ctx, file)
	if err != nil {
		return nil, err
	}
	return f.fleetOf(loaded, file)
}

// scoringOptions are those of the first model. The others differ only in their aliases.
func (f pipelineFlags) scoringOptions(loaded engines, file config.File) (scoring.Options, error) {
	references, err := f.index()
	return scoring.Options{
		Policy: file.Policies, FalseAlarmRate: f.FalseAlarmRate, References: references, Aliases: file.Models[0].Aliases,
		MediaModels: loaded.senses, Cache: f.cache,
	}, err
}

// fleetOf reads the profiles and the references, and puts them and the policies to work on loaded models.
func (f pipelineFlags) fleetOf(loaded engines, file config.File) (fleet pipeline.Fleet, err error) {
	if !slices.EqualFunc(file.Models, loaded.names, func(m config.Model, name string) bool { return m.Name == name }) {
		return nil, errors.New("the models have changed, which takes a restart")
	}
	options, err := f.scoringOptions(loaded, file)
	if err != nil {
		return nil, err
	}
	for i, entry := range file.Models {
		m := loaded.models[i]
		options.Aliases = entry.Aliases
		p, err := loadProfile(entry.Profile, m)
		if err != nil {
			return nil, err
		}
		scorer, err := scoring.New(m, p, options)
		if err != nil {
			return nil, err
		}
		fleet = append(fleet, pipeline.ModelScorer{
			Model: m, Scorer: scorer, Redecoder: redecode.Redecoder{Decoder: m, Scorer: scorer, Directions: redecode.DirectionsOf(p), Policies: file.Policies},
		})
	}
	return fleet, nil
}

// standIn loads the first model alone.
func (f pipelineFlags) standIn(ctx context.Context) (pipeline.ModelScorer, error) {
	file, err := f.configuration()
	if err != nil {
		return pipeline.ModelScorer{}, err
	}
	file.Models = file.Models[:1]
	fleet, err := f.fleet(ctx, file)
	if err != nil {
		return pipeline.ModelScorer{}, err
	}
	return fleet[0], nil
}
