package app

import (
	"cmp"
	"crypto/tls"
	"fmt"
	"os"
	"slices"

	"github.com/nats-io/nats.go"

	"candor/alerts/policy"
	"candor/daemon/config"
	"candor/model/decoder"
	"candor/model/weights"
	"candor/scoring/claims"
	"candor/scoring/diskcache"
	"candor/scoring/exchange"
	"candor/scoring/profile"
	"candor/scoring/text"
)

// Options is everything that a Service is told.
type Options struct {
	// Daemon's Policies are ignored: they come from Scoring.
	Daemon  Config
	Scoring ScoringOptions
	// Fixed has the value of each setting that a reload can't change, by its name.
	Fixed map[string]string
}

// ScoringOptions say which models to load, and how to build their scorers. docs/operations.md describes the settings.
type ScoringOptions struct {
	// ConfigFile may be empty. The next fields override it where they are set.
	ConfigFile     string
	Model, Profile string
	Action         policy.Action
	Upstream       string
	BypassGain     *float64
	FalseAlarmRate float64
	// References has a folder of documents for each app.
	References map[string]string
	// WithoutJudges leaves their fits unread, so that one can be made.
	WithoutJudges bool
	// Cache is empty to keep no replays on disk.
	Cache diskcache.Dir

	Backend string
	// Weights gives every model its precision and its hub. Its Name and Device are ignored.
	Weights weights.Options
	// Each of these is empty for the default checkpoint.
	ImageModel, VisionModel, AudioModel string
	// Checker checks the claims of answers in English, and MultilingualChecker those of all others.
	Checker, MultilingualChecker claims.Choice
	// EvidenceCacheBytes is the memory in which a checker keeps the evidence that it has encoded.
	EvidenceCacheBytes int
}

// Configuration returns the file with the options applied over it. Its first model is the stand-in.
func (o ScoringOptions) Configuration() (config.File, error) {
	file, err := config.Load(o.ConfigFile, func(rules *policy.Policy) {
		rules.Action, rules.BypassGain = cmp.Or(o.Action, rules.Action), *cmp.Or(o.BypassGain, &rules.BypassGain)
		rules.FalseAlarmRate = cmp.Or(o.FalseAlarmRate, rules.FalseAlarmRate)
		if o.Upstream != "" && o.Upstream != rules.Upstream.URL { // The file's key is for the file's URL.
			rules.Upstream = policy.Upstream{URL: o.Upstream}
		}
	})
	if err != nil {
		return file, err
	}
	if o.Model != "" || len(file.Models) == 0 {
		first := config.Model{Name: cmp.Or(o.Model, decoder.Default)}
		if at := slices.IndexFunc(file.Models, func(m config.Model) bool { return m.Name == first.Name }); at >= 0 {
			first = file.Models[at]
			file.Models = slices.Delete(file.Models, at, at+1)
		}
		file.Models = slices.Insert(file.Models, 0, first)
	}
	file.Models[0].Profile = cmp.Or(o.Profile, file.Models[0].Profile)
	var earlier exchange.Reader
	for _, m := range file.Models {
		names := append([]string{m.Name}, m.Aliases...)
		if at := slices.IndexFunc(names, earlier.Names); at >= 0 {
			return file, fmt.Errorf("%s: line %d: two models answer to the name %q", o.ConfigFile, m.Line, names[at])
		}
		earlier.ModelNames = append(earlier.ModelNames, names...)
	}
	return file, nil
}

func (o ScoringOptions) readReferences() (map[string]*text.Index, error) {
	indexes := map[string]*text.Index{}
	for app, dir := range o.References {
		var err error
		if indexes[app], err = exchange.ReadReferences(dir); err != nil {
			return nil, fmt.Errorf("references of %s: %w", app, err)
		}
	}
	return indexes, nil
}

// readProfile reads a profile and checks it. An error names the file.
func readProfile(path string, check func(*profile.Profile) error) (*profile.Profile, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p, err := profile.Parse(data)
	if err == nil {
		err = check(p)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

// CheckFiles reads every file that the options name, without loading a model or opening a socket.
func (o Options) CheckFiles() error {
	if err := o.Scoring.checkFiles(); err != nil {
		return err
	}
	if err := o.Daemon.Web.Validate(); err != nil {
		return err
	}
	server := o.Daemon.NATS
	if server.CertFile != "" {
		if _, err := tls.LoadX509KeyPair(server.CertFile, server.KeyFile); err != nil {
			return fmt.Errorf("--nats-listen-cert: %w", err)
		}
	}
	for _, option := range server.Options {
		if err := option(&nats.Options{}); err != nil {
			return fmt.Errorf("--nats-ca or --nats-cert: %w", err)
		}
	}
	return nil
}

func (o ScoringOptions) checkFiles() error {
	file, err := o.Configuration()
	if err != nil {
		return err
	}
	for i, m := range file.Models {
		err := checkProfile(m.Profile, file.FalseAlarmRates())
		if err != nil && i == 0 && o.Profile != "" {
			return fmt.Errorf("--profile: %w", err)
		} else if err != nil {
			return fmt.Errorf("%s: line %d: %w", o.ConfigFile, m.Line, err)
		}
	}
	if _, err := o.readReferences(); err != nil {
		return fmt.Errorf("--references: %w", err)
	}
	_, err = o.readJudges(file.Policies)
	return err
}

func checkProfile(path string, rates map[string]float64) error {
	if path == "" {
		return nil
	}
	_, err := readProfile(path, func(p *profile.Profile) error {
		for app := range rates {
			if _, _, err := p.AtRateOf(app, rates); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}
