package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"candor/dashboards/atlas"
	"candor/model/decoder"
	"candor/model/device"
	"candor/model/tokenizer"
	"candor/model/weights"
	"candor/scoring/calibrate"
	"candor/scoring/diskcache"
	"candor/scoring/study/geometry"
)

type geometryCommand struct {
	Models      []string `name:"model" sep:"none" placeholder:"NAME" help:"A checkpoint: a Hugging Face name, NAME@REVISION or a folder. Repeat it to compare several. By default ${model}."`
	Activations []string `type:"existingfile" sep:"none" placeholder:"FILE" help:"Study saved activations, .safetensors or .npy, with a row for each row of the prompts' file. Repeatable."`
	Plain       bool     `help:"Set chat templates aside, so that instruct and base models read the same text."`
	Answerable  string   `default:"factual" placeholder:"KIND" help:"The kind of prompt that can be answered, factual by default. All the others are to abstain on."`
	Prompts     int      `default:"200" placeholder:"N" help:"The most prompts of each kind to use, 200 by default."`
	Report      string   `default:"geometry.html" placeholder:"FILE" help:"Where to write the HTML report, geometry.html by default. The JSON goes beside it."`
	deviceFlags
	cacheFlags
	File string `arg:"" optional:"" type:"existingfile" help:"Prompts with a kind. By default, the built-in ones."`
}

func (c *geometryCommand) Validate() error {
	switch {
	case c.Prompts < geometry.FewestOfAKind:
		return fmt.Errorf("--prompts must be at least %d", geometry.FewestOfAKind)
	case len(c.Models)+len(c.Activations) > atlas.MostStudies:
		return fmt.Errorf("a report compares at most %d checkpoints and files", atlas.MostStudies)
	case len(c.Activations) > 0 && c.File == "":
		return errors.New("--activations needs the file of prompts that they came from")
	case strings.EqualFold(filepath.Ext(c.Report), ".json"):
		return errors.New("--report names the HTML file: the JSON goes beside it")
	}
	return nil
}

func (c *geometryCommand) Run(ctx context.Context) error {
	prompts, source, err := c.read()
	if err != nil {
		return err
	}
	inputs := append([]string{c.File}, c.Activations...)
	page, err := createOutput(c.Report, inputs)
	if err != nil {
		return err
	}
	defer page.Cleanup()
	dataPath := strings.TrimSuffix(c.Report, filepath.Ext(c.Report)) + ".json"
	data, err := createOutput(dataPath, inputs)
	if err != nil {
		return err
	}
	defer data.Cleanup()

	report := geometry.Report{Version: geometry.Version, Source: source, Kinds: prompts.Kinds()}
	if report.Studies, err = c.study(ctx, prompts); err != nil {
		return err
	}
	if err := errors.Join(json.NewEncoder(data).Encode(report), atlas.HTML(page, report)); err != nil {
		return err
	}
	if err := errors.Join(data.CloseAtomicallyReplace(), page.CloseAtomicallyReplace()); err != nil {
		return err
	}
	atlas.Text(os.Stdout, report)
	fmt.Println("wrote", c.Report, "and", dataPath)
	return nil
}

func (c *geometryCommand) read() (prompts geometry.Prompts, source string, err error) {
	rows, source := calibrate.BuiltInKinds(), "the built-in prompts"
	if c.File != "" {
		if rows, err = readLabelled(c.File, nil); err != nil {
			return prompts, "", err
		}
		source = filepath.Base(c.File)
	}
	if prompts, err = geometry.Sample(rows, c.Answerable, c.Prompts); err != nil {
		err = fmt.Errorf("%s: %w", source, err)
	}
	return prompts, source, err
}

func (c *geometryCommand) study(ctx context.Context, prompts geometry.Prompts) (studies []*geometry.Study, err error) {
	if len(c.Models)+len(c.Activations) == 0 {
		c.Models = []string{decoder.Default}
	}
	for _, name := range c.Models { // A slip in the last name should not wait for the others' studies.
		if _, err := tokenizer.Fetch(ctx, c.options(name, nil).Hub, name); err != nil {
			return nil, fmt.Errorf("load %s: %w", name, err)
		}
	}
	for _, path := range c.Activations {
		s, err := studyActivations(ctx, path, prompts)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		studies = append(studies, s)
	}
	for _, name := range c.Models {
		s, err := c.studyCheckpoint(ctx, name, prompts)
		if err != nil {
			return nil, err
		}
		studies = append(studies, s)
	}
	return studies, nil
}

func studyActivations(ctx context.Context, path string, prompts geometry.Prompts) (*geometry.Study, error) {
	arrays, err := weights.ReadArrays(path)
	if err != nil {
		return nil, err
	}
	return geometry.Supplied(ctx, prompts, path, arrays, stageBar)
}

func (c *geometryCommand) studyCheckpoint(ctx context.Context, name string, prompts geometry.Prompts) (*geometry.Study, error) {
	dev, err := device.Open(c.Backend)
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(os.Stderr, "studying", name)
	m, err := decoder.LoadAllowingBase(ctx, c.options(name, dev))
	if err != nil {
		return nil, err
	}
	defer m.Close()
	s, err := geometry.Checkpoint{Model: m, Plain: c.Plain, Cache: diskcache.Dir(c.Cache), Stage: stageBar}.Study(ctx, prompts)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}
