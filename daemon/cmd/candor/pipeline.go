package main

import (
	"fmt"
	"slices"

	"candor/alerts/policy"
	"candor/daemon/app"
	"candor/scoring/claims"
	"candor/scoring/profile"
	"candor/stream/event"
)

type checkerSizeFlag struct {
	Checker string `default:"large" enum:"large,base" help:"The claim checker for English: large, or base, which is three times as fast and catches less."`
}

type checkerFlags struct {
	checkerSizeFlag
	CheckerModel      string   `placeholder:"NAME" help:"DeBERTa-v2 or v3 entailment model that checks claims: a Hugging Face name or a folder."`
	CheckerFit        string   `type:"existingfile" placeholder:"FILE" help:"What candor tune wrote for the checker model."`
	CheckerUntuned    bool     `help:"Leave out the built-in adapter, to measure what it adds."`
	MultilingualModel string   `placeholder:"NAME" help:"The checker model for other languages than English. Loaded on first use. none turns it off."`
	MultilingualFit   string   `type:"existingfile" placeholder:"FILE" help:"What candor tune --multilingual wrote for it."`
	EvidenceCache     byteSize `default:"512MiB" help:"Memory in which the claim checker keeps the evidence that it has read."`
}

func (f checkerFlags) english() claims.Choice {
	return claims.Choice{BuiltIn: f.Checker, Model: f.CheckerModel, Fit: f.CheckerFit, Untuned: f.CheckerUntuned}
}

type pipelineFlags struct {
	modelFlags
	checkerFlags
	mediaFlags
	referenceFlags
	configFlag
	Profile        string   `reload:"" type:"existingfile" placeholder:"FILE" help:"A profile from candor calibrate. By default, the built-in one for the model."`
	FalseAlarmRate float64  `reload:"" placeholder:"RATE" help:"Share of good answers that may trip. By default the profile's, 0.05 in the built-in ones."`
	Action         string   `reload:"" placeholder:"ACTION" help:"What to do with an answer that trips: observe, abstain, trim (the default), flag or revise."`
	Upstream       string   `reload:"" placeholder:"URL" help:"The provider's base URL. Calls to the daemon's own /v1 are passed there, and their answers checked."`
	BypassGain     *float64 `reload:"" placeholder:"GAIN" help:"Gain of the bypass re-decode, 30 by default."`
}

// replayModelOf returns the model that exported labels name, or "" if they name none.
func replayModelOf(rows []event.Labelled) string {
	for _, row := range slices.Backward(rows) { // The latest label is the last.
		if row.ReplayModel != "" {
			return string(row.ReplayModel)
		}
	}
	return ""
}

// adoptModelOf takes the replay model that exported labels name, unless a flag or a file has chosen one.
// Only a built-in one is taken, so that a file can't have a stranger's weights downloaded.
func (f *modelFlags) adoptModelOf(rows []event.Labelled, chosenByFile bool) {
	if name := replayModelOf(rows); f.Model == "" && !chosenByFile && name != "" && profile.IsBuiltInModel(name) {
		f.Model = name
		fmt.Println("using", name+", as the daemon that these labels are from did")
	}
}

func (f pipelineFlags) scoring() app.ScoringOptions {
	return app.ScoringOptions{
		ConfigFile: f.Config, Model: f.Model, Backend: f.Backend, Weights: f.options("", nil),
		ImageModel: f.ImageModel, VisionModel: f.VisionModel, AudioModel: f.AudioModel,
		Checker: f.english(), EvidenceCacheBytes: int(f.EvidenceCache),
		MultilingualChecker: claims.Choice{Model: f.MultilingualModel, Fit: f.MultilingualFit},
		Profile:             f.Profile, References: f.References,
		FalseAlarmRate: f.FalseAlarmRate, Action: policy.Action(f.Action), BypassGain: f.BypassGain, Upstream: f.Upstream,
	}
}
