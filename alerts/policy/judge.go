package policy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"candor/stream/event"
)

// Judge is the language model that is asked about an app's uncertain claims. It is zero if there is none.
// docs/judge.md describes the fields.
type Judge struct {
	Model         string        `yaml:"model"`
	URL           string        `yaml:"url"`
	KeyEnv        string        `yaml:"key_env"`
	API           string        `yaml:"api"`
	Fit           string        `yaml:"fit"`
	Share         float64       `yaml:"share"`
	TokensPerHour int           `yaml:"tokens_per_hour"`
	Wait          time.Duration `yaml:"wait"`
	Timeout       time.Duration `yaml:"timeout"`
}

// DefaultJudge returns the settings of a judge that has only its model named.
func DefaultJudge(model string) Judge {
	return Judge{Model: model, Fit: "judge.json", Share: 1, TokensPerHour: 1_000_000, Wait: 10 * time.Second, Timeout: 30 * time.Second}
}

// UnmarshalYAML reads a model's name alone, "none", or all the fields. Like an Upstream, it inherits no field.
func (j *Judge) UnmarshalYAML(unmarshal func(any) error) error {
	type fields Judge
	if *j = DefaultJudge(""); unmarshal(&j.Model) != nil {
		return unmarshal((*fields)(j))
	}
	if slices.Contains([]string{"none", "off", "no", "false"}, strings.ToLower(j.Model)) {
		*j = Judge{}
	}
	return nil
}

func (j Judge) validate() error {
	switch {
	case j == Judge{}:
		return nil
	case j.Model == "" || strings.Contains(j.Model, "://") || slices.Contains([]string{"true", "on", "yes"}, strings.ToLower(j.Model)):
		return errors.New("judge needs a model: the name by which its server knows it")
	case j.Fit == "":
		return errors.New("judge: fit names the file that candor calibrate --judge writes, and can't be empty")
	case !(j.Share > 0 && j.Share <= 1):
		return errors.New("judge: share is the most of the answers to send: it must be above 0 and at most 1, such as 0.2")
	case j.TokensPerHour < 1:
		return errors.New("judge: tokens_per_hour must be at least 1")
	case j.Wait < 0:
		return errors.New("judge: wait can't be negative: with 0s, no caller waits for the judge")
	case j.Timeout <= 0 || j.Timeout > event.MaxDeadline:
		return fmt.Errorf("judge: timeout must be above zero and at most %v, such as 30s", event.MaxDeadline)
	}
	// Whether the app has an upstream to stand in for a missing URL is known only once the flags are applied.
	return Upstream{cmp.Or(j.URL, "http://upstream"), j.KeyEnv, j.API}.validate("judge")
}

// HasJudge reports whether the policy names a judge, and a server to ask it at.
func (p Policy) HasJudge() bool { return p.Judge.Model != "" && p.JudgeServer().URL != "" }

// JudgeServer returns where the judge is asked. Only a judge with no URL gets the upstream's key.
func (p Policy) JudgeServer() Upstream {
	j, u := p.Judge, p.Upstream
	if j.URL != "" {
		return Upstream{j.URL, j.KeyEnv, j.API}
	}
	return Upstream{u.URL, cmp.Or(j.KeyEnv, u.KeyEnv), cmp.Or(j.API, u.API)}
}
