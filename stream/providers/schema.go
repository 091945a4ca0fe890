package providers

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
)

// Structured is a single question whose answer is to be JSON.
type Structured struct {
	Model, Instructions, Message string
	Schema                       json.RawMessage
	MaxTokens                    int
}

// Form is how much a Structured request demands of a server.
type Form int

// The forms. Reasoning models refuse a temperature, and some servers a schema.
const (
	SchemaAndTemperature Form = iota
	SchemaOnly
	Plain
)

// NewEndpoint returns a Call with no request, for Ask. With an empty key it sends none.
func NewEndpoint(api API, base *url.URL, key string) *Call {
	call := &Call{API: api, URL: Address(base, api.Path(), api == Anthropic), Header: http.Header{}}
	if api == Anthropic {
		call.Header.Set("Anthropic-Version", "2023-06-01")
	}
	if key != "" && api == Anthropic {
		call.Header.Set("X-Api-Key", key)
	} else if key != "" {
		call.Header.Set("Authorization", "Bearer "+key)
	}
	return call
}

// UseKeyOf has the call sent with another's credentials, and none of that one's other headers.
func (c *Call) UseKeyOf(other *Call) {
	for _, name := range []string{"Authorization", "X-Api-Key", "Api-Key", "Openai-Organization", "Openai-Project"} {
		if values := other.Header[name]; values != nil {
			c.Header[name] = values
		}
	}
}

// Ask sends a question to an endpoint of Chat or Anthropic.
func (c *Call) Ask(ctx context.Context, s Structured, form Form) (Reply, error) {
	request, limit := set("{}", "model", s.Model), "max_tokens"
	if c.API == Anthropic {
		request = set(set(request, "system", s.Instructions), "messages", []turn{{user, s.Message}})
	} else {
		request = set(request, "messages", []turn{{system, s.Instructions}, {user, s.Message}})
	}
	switch {
	case form == Plain:
	case c.API == Anthropic:
		request = set(request, "output_config.format", object{"type": "json_schema", "schema": s.Schema})
	default:
		schema := object{"name": "reply", "strict": true, "schema": s.Schema}
		request, limit = set(request, "response_format", object{"type": "json_schema", "json_schema": schema}), "max_completion_tokens"
	}
	if form == SchemaAndTemperature {
		request = set(request, "temperature", 0)
	}
	return c.send(ctx, set(request, limit, s.MaxTokens))
}
