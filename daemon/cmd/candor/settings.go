package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"candor/alerts/policy"
	"candor/daemon/config"
)

type configFlag struct {
	Config string `placeholder:"FILE" help:"A YAML file of settings, policies and models. The environment overrides it, and flags override both."`
}

// settingName is a flag's name in the file. In capitals, after CANDOR_, it is its name in the environment.
var settingName = strings.NewReplacer("-", "_", ".", "_").Replace

// settings is a kong.Resolver. To a command that takes --config, it gives each of serve's flags from the environment, or else that file.
type settings map[string]setting

// setting is a flag's value, and the variable or the line that it came from.
type setting struct{ value, origin string }

// Validate implements kong.Resolver.
func (settings) Validate(*kong.Application) error { return nil }

// Resolve implements kong.Resolver.
func (s settings) Resolve(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	if found, ok := s[flag.Name]; ok {
		return found.value, nil
	}
	return nil, nil
}

// BeforeResolve is kong's hook. It reads the settings for the flags that the command line leaves unset.
func (c *commands) BeforeResolve(line *kong.Context) error {
	at := slices.IndexFunc(line.Flags(), func(flag *kong.Flag) bool { return flag.Name == "config" })
	if at < 0 {
		return nil
	}
	c.settings = settings{}
	line.AddResolver(c.settings)
	unset := unsetFlags(line)
	for name, flag := range unset {
		variable := "CANDOR_" + strings.ToUpper(name)
		if value := os.Getenv(variable); flag != nil && value != "" {
			c.settings[flag.Name], unset[name] = setting{value, variable}, nil
		}
	}
	delete(unset, "config") // A file can't name another.
	path := cmp.Or(c.settings["config"].value, line.FlagValue(line.Flags()[at]).(string))
	return c.settings.readFile(path, unset)
}

// unsetFlags has a key for every setting. Its flag is nil if the command doesn't take it, or the command line gives it.
func unsetFlags(line *kong.Context) map[string]*kong.Flag {
	unset := map[string]*kong.Flag{}
	for _, flag := range line.Model.Children[0].Flags { // serve's
		unset[settingName(flag.Name)] = nil
	}
	for _, flag := range line.Flags() {
		given := slices.ContainsFunc(line.Path, func(step *kong.Path) bool { return step.Flag == flag })
		if _, isSetting := unset[settingName(flag.Name)]; isSetting && !given {
			unset[settingName(flag.Name)] = flag
		}
	}
	return unset
}

func (s settings) readFile(path string, unset map[string]*kong.Flag) error {
	file, err := config.Load(path, func(*policy.Policy) {})
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, written := range file.Settings {
		name, origin := settingName(written.Name), fmt.Sprintf("%s: line %d", path, written.Line)
		flag, isSetting := unset[name]
		switch {
		case !isSetting && config.IsPolicyField(name):
			return fmt.Errorf("%s: %s belongs under policy or an app: indent it there", origin, written.Name)
		case !isSetting:
			return fmt.Errorf("%s: there is no setting %s. The file takes policy, apps, models and the flags of `candor serve --help`, "+
				"written like web_listen_address", origin, written.Name)
		case seen[name]:
			return fmt.Errorf("%s: %s is set twice", origin, name)
		case flag == nil || written.Value == "" && len(written.Entries) == 0 && !written.Nested:
		case flag.IsMap() && (written.Entries == nil || written.Nested):
			return fmt.Errorf("%s: %s takes a mapping of names to values", origin, name)
		case !flag.IsMap() && (written.Entries != nil || written.Nested):
			return fmt.Errorf("%s: %s takes one value", origin, name)
		default:
			s[flag.Name] = setting{flagValue(flag, written, path), origin}
		}
		seen[name] = true
	}
	return nil
}

// flagValue returns a setting of the file at path in its flag's syntax. Paths are relative to that file.
func flagValue(flag *kong.Flag, written config.Setting, path string) string {
	resolve := func(value string) string {
		if flag.Tag.Type == "existingfile" || flag.Tag.Type == "path" || flag.Tag.Has("path") {
			return config.Beside(path, value)
		}
		return value
	}
	var entries []string
	for key, value := range written.Entries {
		entries = append(entries, key+"="+resolve(value))
	}
	return cmp.Or(kong.JoinEscaped(entries, ';'), resolve(written.Value))
}

// fixedSettings returns the values of the flags that a reload can't apply, which are those without the tag "reload".
func fixedSettings(line *kong.Context) map[string]string {
	fixed := map[string]string{}
	for _, flag := range line.Flags() {
		if !flag.Tag.Has("reload") {
			value, _ := json.Marshal(line.FlagValue(flag)) // Validated flags hold nothing that JSON can't.
			fixed[settingName(flag.Name)] = string(value)
		}
	}
	return fixed
}

var flagName = regexp.MustCompile(`--[a-z][a-z.-]*[a-z]`)

// locate puts an error in plain words, and says where the flag that it names was set, if that was not on the command line.
func (s settings) locate(err error) error {
	err = inPlainWords(err)
	for _, flag := range flagName.FindAllString(err.Error(), -1) {
		if found, ok := s[strings.TrimPrefix(flag, "--")]; ok {
			return fmt.Errorf("%s: %w", found.origin, err)
		}
	}
	return err
}
