// Package config reads the YAML file of settings, policies and models.
package config

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"candor/alerts/policy"
	"candor/stream/yamlfile"
)

// File is a configuration. docs/operations.md describes it.
type File struct {
	policy.Policies
	Models []Model
	// Settings are the other keys at the top, in the file's order. They stand for flags.
	Settings []Setting
}

// Setting is one flag's value, as it was written.
type Setting struct {
	Name string
	Line int
	// Value is empty if the setting is a mapping, which Entries then holds.
	Value   string
	Entries map[string]string
	// Nested is set for a list or a deeper mapping, which no flag takes.
	Nested bool
}

// Model is one replay model, with the names that route events to it.
type Model struct {
	Name    string   `yaml:"name"`
	Profile string   `yaml:"profile"`
	Aliases []string `yaml:"aliases"`
	Line    int      `yaml:"-"`
}

type layout[P, M any] struct {
	Policy   P                    `yaml:"policy"`
	Apps     map[string]P         `yaml:"apps"`
	Models   []M                  `yaml:"models"`
	Settings map[string]yaml.Node `yaml:",inline"`
}

// Load reads the file at path, or with no path returns the defaults. override changes the policy that apps start from.
func Load(path string, override func(*policy.Policy)) (File, error) {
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
		file.Models[i].Profile = Beside(path, model.Profile)
	}
	file.Default.Judge.Fit = Beside(path, file.Default.Judge.Fit)
	for app, rules := range file.Apps {
		rules.Judge.Fit = Beside(path, rules.Judge.Fit)
		file.Apps[app] = rules
	}
	return file, nil
}

// Beside resolves a path that is written in a file.
func Beside(file, path string) string {
	if path == "" || filepath.IsAbs(path) || strings.HasPrefix(path, "~/") {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

// parse reads twice: strictly, and then each policy over the one that it inherits from, which yaml can't do strictly.
func parse(data []byte, override func(*policy.Policy)) (File, error) {
	if _, err := yamlfile.Decode[layout[policy.Policy, Model]](data); err != nil {
		return File{}, err
	}
	var nodes layout[yaml.Node, yaml.Node]
	if err := yaml.Unmarshal(data, &nodes); err != nil {
		return File{}, err
	}
	file := File{Policies: policy.Policies{Apps: map[string]policy.Policy{}}}
	var err error
	if file.Default, err = inherit(policy.DefaultPolicy(), nodes.Policy); err != nil {
		return file, fmt.Errorf("policy, %w", err)
	}
	override(&file.Default)
	if err := file.Default.Validate(); err != nil {
		return file, err
	}
	for _, app := range slices.Sorted(maps.Keys(nodes.Apps)) {
		if file.Apps[app], err = inherit(file.Default, nodes.Apps[app]); err != nil {
			return file, fmt.Errorf("app %q, %w", app, err)
		}
	}
	for _, node := range nodes.Models {
		model := Model{Line: node.Line}
		if err := node.Decode(&model); err != nil || model.Name == "" {
			return file, fmt.Errorf("line %d: a model needs a name", node.Line)
		}
		file.Models = append(file.Models, model)
	}
	file.Settings = settings(nodes.Settings)
	return file, nil
}

func settings(nodes map[string]yaml.Node) (all []Setting) {
	for name, node := range nodes {
		setting := Setting{Name: name, Line: node.Line}
		setting.Nested = node.Decode(&setting.Value) != nil && node.Decode(&setting.Entries) != nil
		if len(node.Content) > 0 && node.Style != yaml.FlowStyle {
			setting.Line-- // A block starts below its key.
		}
		all = append(all, setting)
	}
	slices.SortFunc(all, func(a, b Setting) int { return a.Line - b.Line })
	return all
}

// IsPolicyField reports whether a name belongs under policy or an app.
func IsPolicyField(name string) bool {
	fields := reflect.VisibleFields(reflect.TypeFor[policy.Policy]())
	return slices.ContainsFunc(fields, func(field reflect.StructField) bool { return field.Tag.Get("yaml") == name })
}

// inherit returns a policy with changes over it. An error names the line of the first change that is wrong by itself.
func inherit(rules policy.Policy, changes yaml.Node) (policy.Policy, error) {
	changed, err := apply(rules, &changes)
	if err == nil {
		return changed, nil
	}
	for pair := range slices.Chunk(changes.Content, 2) {
		if _, err := apply(rules, &yaml.Node{Kind: yaml.MappingNode, Content: pair}); err != nil {
			return rules, fmt.Errorf("line %d: %w", pair[0].Line, err)
		}
	}
	return rules, fmt.Errorf("line %d: %w", changes.Line, err)
}

func apply(rules policy.Policy, changes *yaml.Node) (policy.Policy, error) {
	// The decoder reads a blank threshold as 0, which would trip everything, and drops the fraction of a count.
	var written struct {
		Thresholds map[string]any
		Samples    float64
		Judge      yaml.Node
	}
	rules.Thresholds = maps.Clone(rules.Thresholds)
	if err := errors.Join(changes.Decode(&rules), changes.Decode(&written)); err != nil {
		return rules, err
	}
	for name, value := range written.Thresholds {
		if value == nil {
			return rules, fmt.Errorf("thresholds: %s has no value", name)
		}
	}
	if written.Judge.Tag == "!!null" { // The decoder would leave the inherited one, and so send text out.
		rules.Judge = policy.Judge{}
	}
	if written.Samples != math.Trunc(written.Samples) {
		return rules, errors.New("samples is how many more answers to draw, and takes a whole number. The share of events to score is sample")
	}
	return rules, rules.Validate()
}
