package main

import (
	"cmp"
	"crypto/tls"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/nats-io/nats.go"
	"github.com/prometheus/exporter-toolkit/web"

	"candor/alerts/policy"
	"candor/daemon/config"
	"candor/scoring/profile"
)

type configFlag struct {
	Config string `placeholder:"FILE" help:"A YAML file of settings, policies and models. The environment overrides it, and flags override both."`
}

// settingName is a flag's name in the file. In capitals, after CANDOR_, it is its name in the environment.
var settingName = strings.NewReplacer("-", "_", ".", "_").Replace

// layers is a command line, with what the environment and the file add to it.
type layers struct {
	// unset has the command's settings that no layer has given yet, by their names in the file.
	unset map[string]*kong.Flag
	added []string
	// origins says where each added flag came from.
	origins map[string]string
}

// parse reads a command line. To a command that takes --config, each of serve's flags can also come from the environment or that file.
func parse(into *commands, args []string) (*kong.Context, error) {
	l, err := gather(args)
	if err != nil {
		return nil, err
	}
	end := len(args)
	if at := slices.Index(args, "--"); at >= 0 {
		end = at
	}
	parsed, err := newParser(into).Parse(slices.Concat(args[:end], l.added, args[end:]))
	return parsed, l.locate(err)
}

func gather(args []string) (layers, error) {
	l := layers{unset: map[string]*kong.Flag{}, origins: map[string]string{}}
	parser := newParser(&commands{})
	traced, err := kong.Trace(parser, args)
	if err != nil || traced.Error != nil {
		return l, nil // Parsing will name the mistake.
	}
	isSetting, path, configurable := map[string]bool{}, os.Getenv("CANDOR_CONFIG"), false
	for _, flag := range parser.Model.Children[0].Flags { // serve's
		isSetting[settingName(flag.Name)] = true
	}
	for _, flag := range traced.Flags() {
		if configurable = configurable || flag.Name == "config"; isSetting[settingName(flag.Name)] {
			l.unset[settingName(flag.Name)] = flag
		}
	}
	for _, step := range traced.Path {
		if step.Flag != nil {
			if delete(l.unset, settingName(step.Flag.Name)); step.Flag.Name == "config" {
				path = fmt.Sprint(traced.FlagValue(step.Flag))
			}
		}
	}
	if !configurable {
		return l, nil
	}
	for _, name := range slices.Sorted(maps.Keys(l.unset)) {
		if variable := "CANDOR_" + strings.ToUpper(name); os.Getenv(variable) != "" {
			l.add(name, variable, os.Getenv(variable))
		}
	}
	delete(isSetting, "config")
	return l, l.addFile(path, isSetting)
}

func (l *layers) addFile(path string, isSetting map[string]bool) error {
	file, err := config.Load(path, func(*policy.Policy) {})
	if err != nil {
		return err
	}
	written := map[string]bool{}
	for _, setting := range file.Settings {
		name, origin := settingName(setting.Name), fmt.Sprintf("%s: line %d", path, setting.Line)
		if !isSetting[name] {
			return fmt.Errorf("%s: there is no setting %s", origin, setting.Name)
		} else if written[name] {
			return fmt.Errorf("%s: %s is set twice", origin, name)
		}
		written[name] = true
		flag := l.unset[name]
		if flag == nil || setting.Value == "" && len(setting.Entries) == 0 {
			continue
		}
		if (setting.Entries != nil) != flag.IsMap() {
			return fmt.Errorf("%s: %s takes %s", origin, name, map[bool]string{false: "one value", true: "a mapping of names to values"}[flag.IsMap()])
		}
		resolve := func(value string) string {
			if flag.Tag.Type == "existingfile" || flag.Tag.Type == "path" || flag.Tag.Has("path") {
				return config.Beside(path, value)
			}
			return value
		}
		var entries []string
		for key, value := range setting.Entries {
			entries = append(entries, key+"="+resolve(value))
		}
		l.add(name, origin, cmp.Or(kong.JoinEscaped(entries, ';'), resolve(setting.Value)))
	}
	return nil
}

func (l *layers) add(name, origin, value string) {
	flag := "--" + l.unset[name].Name
	l.added, l.origins[flag] = append(l.added, flag+"="+value), origin
	delete(l.unset, name)
}

var flagName = regexp.MustCompile(`--[a-z][a-z.-]*[a-z]`)

// locate says where the flag that an error names was set, if that was not on the command line.
func (l layers) locate(err error) error {
	if err != nil {
		for _, flag := range flagName.FindAllString(err.Error(), -1) {
			if origin := l.origins[flag]; origin != "" {
				return fmt.Errorf("%s: %w", origin, err)
			}
		}
	}
	return err
}

type checkConfigCommand struct {
	File   string `arg:"" optional:"" help:"The file. By default, CANDOR_CONFIG."`
	Option string `name:"config" hidden:""`
}

// Run does all that serve does with its configuration, short of loading the models and opening sockets.
func (c *checkConfigCommand) Run() error {
	path := cmp.Or(c.File, c.Option, os.Getenv("CANDOR_CONFIG"))
	if path == "" {
		return fmt.Errorf("name the file to check")
	}
	args, into := []string{"serve", "--config=" + path}, &commands{}
	if _, err := parse(into, args); err != nil {
		return err
	}
	l, err := gather(args)
	if err == nil {
		err = l.locate(into.Serve.checkFiles())
	}
	if err == nil {
		fmt.Println(path, "is sound")
	}
	return err
}

func (c *serveCommand) checkFiles() error {
	file, err := c.configuration()
	if err != nil {
		return err
	}
	for i, m := range file.Models {
		if err := checkProfile(m.Profile, c.FalseAlarmRate); err != nil && i == 0 && c.Profile != "" {
			return fmt.Errorf("--profile: %w", err)
		} else if err != nil {
			return fmt.Errorf("%s: line %d: %w", c.Config, m.Line, err)
		}
	}
	if _, err := c.index(); err != nil {
		return fmt.Errorf("--references: %w", err)
	}
	if err := web.Validate(c.WebConfig); err != nil {
		return fmt.Errorf("--web.config.file: %w", err)
	}
	if c.NATSListenCert != "" {
		if _, err := tls.LoadX509KeyPair(c.NATSListenCert, c.NATSListenKey); err != nil {
			return fmt.Errorf("--nats-listen-cert: %w", err)
		}
	}
	for _, option := range c.credentials() {
		if err := option(&nats.Options{}); err != nil {
			return fmt.Errorf("--nats-ca or --nats-cert: %w", err)
		}
	}
	return nil
}

func checkProfile(path string, rate float64) error {
	if path == "" {
		return nil
	}
	_, err := readProfile(path, func(p *profile.Profile) error {
		_, _, err := p.AtRate(cmp.Or(rate, p.FalseAlarmRate))
		return err
	})
	return err
}
