// Package config reads the YAML file of policies and models.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"candor/alerts"
)

// File is a configuration. docs/operations.md describes it.
type File struct {
	alerts.Policies
	Models []Model
}

// Model is one replay model, with the names that route events to it.
type Model struct {
	Name    string   `yaml:"name"`
	Profile string   `yaml:"profile"`
	Aliases []string `yaml:"aliases"`
}

type layout[P any] struct {
	Policy P            `yaml:"policy"`
	Apps   map[string]P `yaml:"apps"`
	Models []Model      `yaml:"models"`
}

// Load reads the file at path, or with no path returns the defaults. override changes the policy that apps start from.
func Load(path string, override func(*alerts.Policy)) (File, error) {
	if path == "" {
		return parse(nil, override)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	file, err := parse(data, override)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", path, err)
	}
	for i, model := range file.Models {
		if model.Profile != "" && !filepath.IsAbs(model.Profile) {
			file.Models[i].Profile = filepath.Join(filepath.Dir(path), model.Profile)
		}
	}
	return file, nil
}

var unknownField = regexp.MustCompile(`field (\S+) not found in type .*`)

// parse reads twice: strictly, and then each policy over the one that it inherits from, which yaml can't do strictly.
func parse(data []byte, override func(*alerts.Policy)) (File, error) {
	strict := yaml.NewDecoder(bytes.NewReader(data))
	strict.KnownFields(true)
	if err := strict.Decode(&layout[alerts.Policy]{}); err != nil && !errors.Is(err, io.EOF) {
		return File{}, errors.New(unknownField.ReplaceAllString(err.Error(), "there is no setting $1 here"))
	}
	var rest any
	if err := strict.Decode(&rest); rest != nil || err != nil && !errors.Is(err, io.EOF) {
		return File{}, errors.New("there is more than one YAML document")
	}
	var nodes layout[yaml.Node]
	if err := yaml.Unmarshal(data, &nodes); err != nil {
		return File{}, err
	}
	file := File{Models: nodes.Models, Policies: alerts.Policies{Apps: map[string]alerts.Policy{}}}
	var err error
	if file.Default, err = inherit(alerts.DefaultPolicy(), nodes.Policy); err != nil {
		return file, fmt.Errorf("policy, from line %d: %w", nodes.Policy.Line, err)
	}
	override(&file.Default)
	if err := file.Default.Validate(); err != nil {
		return file, err
	}
	for _, app := range slices.Sorted(maps.Keys(nodes.Apps)) {
		if file.Apps[app], err = inherit(file.Default, nodes.Apps[app]); err != nil {
			return file, fmt.Errorf("app %q, from line %d: %w", app, nodes.Apps[app].Line, err)
		}
	}
	if slices.ContainsFunc(file.Models, func(m Model) bool { return m.Name == "" }) {
		return file, errors.New("models: each needs a name")
	}
	return file, nil
}

func inherit(policy alerts.Policy, changes yaml.Node) (alerts.Policy, error) {
	// Read as a number, a threshold that is left blank would be 0 and trip everything.
	var written struct{ Thresholds map[string]any }
	policy.Thresholds = maps.Clone(policy.Thresholds)
	if err := errors.Join(changes.Decode(&policy), changes.Decode(&written)); err != nil {
		return policy, err
	}
	for name, value := range written.Thresholds {
		if value == nil {
			return policy, fmt.Errorf("thresholds: %s has no value", name)
		}
	}
	return policy, policy.Validate()
}
