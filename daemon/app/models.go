package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"candor/alerts/redecode"
	"candor/daemon/config"
	"candor/daemon/guard"
	"candor/model"
	"candor/model/decoder"
	"candor/model/device"
	"candor/model/infer"
	"candor/model/siglip"
	"candor/model/smolvlm"
	"candor/model/whisper"
	"candor/scoring"
	"candor/scoring/calibrate"
	"candor/scoring/claims"
	"candor/scoring/profile"
)

// models are slow to load, so a reload keeps them.
type models struct {
	names    []string
	decoders []*decoder.Model
	media    *model.Media
	checkers *claims.Checkers
	// starters has the profile of each model that has no other. Each takes seconds to fit.
	starters map[*decoder.Model]*profile.Profile
}

type opener func(backend string) (*device.Device, error)

func (o ScoringOptions) loadModels(ctx context.Context, file config.File, open opener) (loaded models, err error) {
	if _, err := o.readJudges(file.Policies); err != nil { // Better now than after the downloads.
		return loaded, err
	}
	checkpoint := o.Weights
	if checkpoint.Device, err = open(o.Backend); err != nil {
		return loaded, err
	}
	loaded.media = model.NewMedia(checkpoint,
		cmp.Or(o.ImageModel, siglip.Default), cmp.Or(o.VisionModel, smolvlm.Default), cmp.Or(o.AudioModel, whisper.Default))
	for _, entry := range file.Models {
		checkpoint.Name = entry.Name
		m, err := decoder.Load(ctx, checkpoint)
		if err != nil {
			return loaded, err
		}
		loaded.names, loaded.decoders = append(loaded.names, entry.Name), append(loaded.decoders, m)
	}
	classifiers := model.Classifiers{Options: checkpoint, CacheBytes: o.EvidenceCacheBytes}
	loaded.starters = map[*decoder.Model]*profile.Profile{}
	loaded.checkers, err = claims.NewCheckers(ctx, classifiers.Open, o.Checker, o.MultilingualChecker, o.Cache)
	checkpoint.Device.RelaxCollector()
	return loaded, err
}

// scorerOptions are those of the first model. The others differ only in their aliases.
func (o ScoringOptions) scorerOptions(loaded models, file config.File) (scoring.Options, error) {
	references, err := o.readReferences()
	if err != nil {
		return scoring.Options{}, err
	}
	judges, err := o.readJudges(file.Policies)
	return scoring.Options{
		Policy: file.Policies, References: references, Judges: judges, Aliases: file.Models[0].Aliases,
		MediaModels: loaded.media, Checkers: loaded.checkers, Cache: o.Cache,
	}, err
}

// profileFor reads the file at path. With no path it returns the model's built-in profile, or else a starter.
func (loaded models) profileFor(ctx context.Context, path string, m *decoder.Model, options scoring.Options) (*profile.Profile, error) {
	if path != "" {
		return readProfile(path, func(p *profile.Profile) error { return p.Fits(m.Info()) })
	}
	if p, err := profile.BuiltIn(m.Info()); !errors.Is(err, profile.ErrNoBuiltIn) {
		return p, err
	}
	if loaded.starters[m] == nil {
		scorer, err := scoring.New(ctx, m, nil, options)
		if err != nil {
			return nil, err
		}
		silent := func(string, int) func(int) { return func(int) {} }
		starter, err := calibrate.Bench{Model: m, Scorer: scorer, Stage: silent}.Starter(ctx)
		if err != nil {
			return nil, err
		}
		loaded.starters[m] = starter
	}
	return loaded.starters[m], nil
}

// newFleet reads the profiles and the references, and builds a scorer on each loaded model.
func (o ScoringOptions) newFleet(ctx context.Context, loaded models, file config.File) (fleet guard.Fleet, err error) {
	if !slices.EqualFunc(file.Models, loaded.names, func(m config.Model, name string) bool { return m.Name == name }) {
		return nil, errors.New("the models have changed, which takes a restart")
	}
	options, err := o.scorerOptions(loaded, file)
	if err != nil {
		return nil, err
	}
	for i, entry := range file.Models {
		m := loaded.decoders[i]
		options.Aliases = entry.Aliases
		p, err := loaded.profileFor(ctx, entry.Profile, m, options)
		if err != nil {
			return nil, err
		}
		scorer, err := scoring.New(ctx, m, p, options)
		if err != nil {
			return nil, err
		}
		redecoder := redecode.Redecoder{Decoder: m, Scorer: scorer, Directions: redecode.DirectionsOf(p), Policies: file.Policies}
		fleet = append(fleet, guard.ModelScorer{Model: m, Scorer: scorer, Redecoder: redecoder})
	}
	return fleet, nil
}

// WarmUp has a GPU compile the common shapes of each model's work. No watchdog times it, so a slow first start is no hang.
func WarmUp(ctx context.Context, fleet ...guard.ModelScorer) error {
	for _, m := range fleet {
		if info := m.Model.Info(); info.Backend == device.GPU {
			if err := calibrate.WarmUp(ctx, m.Scorer, info.BatchEvents); err != nil {
				return fmt.Errorf("warm up %s: %w", info.Name, err)
			}
		}
	}
	return nil
}

// LoadFleet loads the models of a file from Configuration, and builds their scorers.
func (o ScoringOptions) LoadFleet(ctx context.Context, file config.File) (guard.Fleet, error) {
	loaded, err := o.loadModels(ctx, file, device.Open)
	if err != nil {
		return nil, err
	}
	return o.newFleet(ctx, loaded, file)
}

// LoadAll loads every model that is not turned off, those that would wait for their first event too.
func (o ScoringOptions) LoadAll(ctx context.Context) error {
	file, err := o.Configuration()
	if err != nil {
		return err
	}
	loaded, err := o.loadModels(ctx, file, device.Open)
	if err != nil {
		return err
	}
	_, checkerErr := loaded.checkers.For(ctx, false)
	_, imageErr := loaded.media.ImageModel(ctx)
	_, visionErr := loaded.media.VisionModel(ctx)
	_, speechErr := loaded.media.SpeechModel(ctx)
	isOff := func(err error) bool { return errors.Is(err, infer.ErrOff) }
	return errors.Join(slices.DeleteFunc([]error{checkerErr, imageErr, visionErr, speechErr}, isOff)...)
}

// LoadStandIn loads the first model alone, and builds its scorer.
func (o ScoringOptions) LoadStandIn(ctx context.Context) (guard.ModelScorer, error) {
	file, err := o.Configuration()
	if err != nil {
		return guard.ModelScorer{}, err
	}
	file.Models = file.Models[:1]
	fleet, err := o.LoadFleet(ctx, file)
	if err != nil {
		return guard.ModelScorer{}, err
	}
	return fleet[0], nil
}

// LoadForCalibration builds the first model's scorer as serve does, so that each row has the case that serve would give it.
// Only a refit reads a profile: otherwise base is nil.
func (o ScoringOptions) LoadForCalibration(ctx context.Context, refit bool) (bench calibrate.Bench, base *profile.Profile, err error) {
	file, err := o.Configuration()
	if err != nil {
		return bench, nil, err
	}
	file.Models = file.Models[:1]
	loaded, err := o.loadModels(ctx, file, device.OpenForTuning)
	if err != nil {
		return bench, nil, err
	}
	options, err := o.scorerOptions(loaded, file)
	if err != nil {
		return bench, nil, err
	}
	m := loaded.decoders[0]
	if refit {
		if base, err = loaded.profileFor(ctx, file.Models[0].Profile, m, options); err != nil {
			return bench, nil, err
		}
	}
	scorer, err := scoring.New(ctx, m, base, options)
	return calibrate.Bench{Model: m, Scorer: scorer}, base, err
}
