package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"candor/daemon/app"
	"candor/model/deberta"
	"candor/model/decoder"
	"candor/model/hub"
	"candor/model/infer"
	"candor/model/siglip"
	"candor/model/smolvlm"
	"candor/model/weights"
	"candor/model/whisper"
)

// namedModel is a model that the configuration chooses.
type namedModel struct {
	// origin is the flag, or the line of the file's list.
	origin, name  string
	architectures []string
}

// namedModels leaves out the defaults, which are known to exist, and those that are turned off.
func namedModels(options app.ScoringOptions) ([]namedModel, error) {
	file, err := options.Configuration()
	if err != nil {
		return nil, err
	}
	named := []namedModel{
		{"--multilingual-model", options.MultilingualChecker.Model, []string{deberta.Architecture}},
		{"--image-model", options.ImageModel, []string{siglip.Architecture}},
		{"--vision-model", options.VisionModel, []string{smolvlm.Architecture}},
		{"--audio-model", options.AudioModel, []string{whisper.Architecture}},
	}
	named = slices.DeleteFunc(named, func(m namedModel) bool { return m.name == infer.Off })
	named = append(named, namedModel{"--checker-model", options.Checker.Model, []string{deberta.Architecture}})
	for _, m := range file.Models {
		origin := "--model"
		if m.Line > 0 {
			origin = fmt.Sprintf("%s: line %d", options.ConfigFile, m.Line)
		}
		if m.Name != decoder.Default {
			named = append(named, namedModel{origin, m.Name, decoder.Architectures})
		}
	}
	return slices.DeleteFunc(named, func(m namedModel) bool { return m.name == "" }), nil
}

// checkModels refuses a model that doesn't exist, or is of the wrong kind. It lists those about which the hub gave no answer.
func checkModels(ctx context.Context, options app.ScoringOptions, origins settings) (unchecked []string, err error) {
	named, err := namedModels(options)
	if err != nil {
		return nil, err
	}
	asking, cancel := context.WithTimeout(ctx, 15*time.Second) // systemd's reload waits for this.
	defer cancel()
	for _, m := range named {
		switch err := m.check(asking, options.Weights.Hub); {
		case errors.Is(err, hub.ErrNoAnswer):
			unchecked = append(unchecked, fmt.Sprintf("%s: %v", m.name, err))
		case err != nil:
			return nil, origins.locate(fmt.Errorf("%s: %s: %w", m.origin, m.name, err))
		}
	}
	return unchecked, ctx.Err()
}

func (m namedModel) check(ctx context.Context, client *hub.Client) error {
	data, err := client.Peek(ctx, m.name, weights.ConfigFile)
	if err != nil {
		return err
	}
	var config struct {
		Type string `json:"model_type"`
	}
	if json.Unmarshal(data, &config) != nil {
		return fmt.Errorf("its %s is no model's configuration", weights.ConfigFile)
	}
	if !slices.Contains(m.architectures, config.Type) {
		return fmt.Errorf("its model_type is %q, and must be %s", config.Type, strings.Join(m.architectures, " or "))
	}
	return nil
}
