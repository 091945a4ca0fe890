package policy

import (
	"fmt"
	"net/url"
	"regexp"
)

// The APIs that an upstream may be asked in, for an event that did not pass through the gateway.
const (
	OpenAI    = "openai"
	Anthropic = "anthropic"
)

// Upstream is the provider that writes an app's answers. docs/gateway.md describes the fields.
type Upstream struct {
	URL string `yaml:"url"`
	// KeyEnv names the environment variable that holds the app's own key.
	KeyEnv string `yaml:"key_env"`
	API    string `yaml:"api"`
}

// UnmarshalYAML reads a URL alone, or all the fields. It inherits none, so that one provider's key never goes to another.
func (u *Upstream) UnmarshalYAML(unmarshal func(any) error) error {
	type fields Upstream
	*u = Upstream{}
	if unmarshal(&u.URL) == nil {
		return nil
	}
	return unmarshal((*fields)(u))
}

// Base is the URL, or nil if there is none.
func (u Upstream) Base() *url.URL {
	base, err := url.Parse(u.URL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil
	}
	return base
}

var variableName = regexp.MustCompile(`^\w*$`)

func (u Upstream) validate(setting string) error {
	switch base := u.Base(); {
	case u == Upstream{}:
	case base == nil:
		return fmt.Errorf("%s needs a URL that starts with http:// or https://", setting)
	case base.User != nil:
		return fmt.Errorf("%s can't hold a user or a password: callers send their own key, or key_env names the app's", setting)
	case !variableName.MatchString(u.KeyEnv): // It may be a key, so it is not repeated.
		return fmt.Errorf("%s: key_env takes the name of an environment variable, such as SUPPORT_KEY, with no $ and not the key itself", setting)
	case u.API != "" && u.API != OpenAI && u.API != Anthropic:
		return fmt.Errorf("%s: api is %q: choose %s or %s", setting, u.API, OpenAI, Anthropic)
	}
	return nil
}
