package main

import (
	"candor/alerts/policy"
	"candor/daemon/app"
)

type pipelineFlags struct {
	modelFlags
	mediaFlags
	referenceFlags
	configFlag
	Profile        string   `reload:"" type:"existingfile" placeholder:"FILE" help:"A profile from candor calibrate. By default, the built-in one for the model."`
	FalseAlarmRate float64  `reload:"" placeholder:"RATE" help:"Share of good answers that may trip. By default the profile's, 0.05 in the built-in ones."`
	Action         string   `reload:"" placeholder:"ACTION" help:"What to do with an answer that trips: observe, abstain (the default) or revise."`
	BypassGain     *float64 `reload:"" placeholder:"GAIN" help:"Gain of the bypass re-decode, 30 by default."`
}

func (f pipelineFlags) scoring() app.ScoringOptions {
	return app.ScoringOptions{
		ConfigFile: f.Config, Model: f.Model, Backend: f.Backend, Weights: f.options("", nil),
		ImageModel: f.ImageModel, VisionModel: f.VisionModel, AudioModel: f.AudioModel,
		Profile: f.Profile, References: f.References,
		FalseAlarmRate: f.FalseAlarmRate, Action: policy.Action(f.Action), BypassGain: f.BypassGain,
	}
}
