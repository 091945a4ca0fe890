// Package providers writes the requests and responses of OpenAI's and Anthropic's APIs. Package formats reads them.
// It edits their JSON in place, so that fields which it doesn't know stay as they are.
package providers

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/formats"
)

// API is one provider's way of generating.
type API interface {
	// Path follows /v1/ in its address.
	Path() string
	// Replace returns a whole response with other text. Tool calls stay.
	Replace(response string, r Replacement) string

	// mend makes the rest of a stream agree with its deltas, which ReplaceHeld has changed.
	mend(sent, held []sse.Event, r Replacement) []sse.Event
	// followUp returns a request with more turns, for one whole answer in text.
	followUp(request string, turns []turn) (string, error)
}

// The APIs.
var (
	Chat      API = chat{}
	Responses API = responses{}
	Anthropic API = anthropic{}
)

// At returns the API that has a path, or nil.
func At(path string) API {
	for _, api := range []API{Chat, Responses, Anthropic} {
		if api.Path() == path {
			return api
		}
	}
	return nil
}

// Address returns where a path is at a provider whose base URL is written as for its SDK, or as its bare host.
// OpenAI's base URLs end in their version, which may not be v1. Anthropic's leave it out.
func Address(base *url.URL, path string, isAnthropic bool) *url.URL {
	root := *base
	root.Path, root.RawPath = strings.TrimRight(base.Path, "/"), ""
	if root.Path == "" || isAnthropic {
		root.Path = strings.TrimSuffix(root.Path, "/v1") + "/v1"
	}
	root.Path += "/" + path
	return &root
}

// Replacement is what one choice says in place of its text.
type Replacement struct {
	Choice int
	Text   string
	// Refusal asks for the provider's own form of refusal, which no client parses as the JSON that it asked for.
	Refusal bool
}

// ReplaceHeld returns the events of a stream that are still to be sent, with one choice's text in them replaced.
// The stream keeps the provider's own ending.
func ReplaceHeld(api API, sent, held []sse.Event, r Replacement) []sse.Event {
	var changed []sse.Event
	text := r.Text
	for _, e := range held {
		deltas := slices.DeleteFunc(formats.Deltas(e.Data), func(delta formats.Delta) bool { return delta.Choice != r.Choice })
		if slices.ContainsFunc(deltas, func(delta formats.Delta) bool { return delta.Path == "" }) {
			continue // Its text can't be changed, so it is not sent.
		}
		for _, delta := range deltas {
			e.Data, text = set(e.Data, delta.Path, text), ""
		}
		changed = append(changed, e)
	}
	return api.mend(sent, changed, r)
}

// WantsJSON reports whether a request to any of the APIs, or to vLLM, asks for JSON.
func WantsJSON(request string) bool {
	for _, format := range []string{"response_format", "text.format", "output_config.format", "output_format"} {
		if strings.HasPrefix(gjson.Get(request, format+".type").Str, "json") {
			return true
		}
	}
	return gjson.Get(request, "guided_json").Type != gjson.Null || gjson.Get(request, "structured_outputs.json").Type != gjson.Null
}

var jsonStart = regexp.MustCompile("^\\s*(?:```json|(?:```\\s*)?(?:\\{\\s*[\"}]|\\[\\s*[\"{\\]]))")

// StartsAsJSON reports whether an answer is JSON or the beginning of it, bare or fenced.
func StartsAsJSON(answer string) bool { return jsonStart.MatchString(answer) }

// set, reset and remove take only paths that this package wrote, on which sjson doesn't fail.
func set(json, path string, value any) string {
	json, _ = sjson.Set(json, path, value)
	return json
}

// reset sets a field only if it is there.
func reset(json, path string, value any) string {
	if !gjson.Get(json, path).Exists() {
		return json
	}
	return set(json, path, value)
}

func remove(json string, paths ...string) string {
	for _, path := range paths {
		json, _ = sjson.Delete(json, path)
	}
	return json
}

// appendTurns adds turns to the list at a path.
func appendTurns(request, path string, turns []turn) string {
	for _, t := range turns {
		request = set(request, path+".-1", t)
	}
	return request
}
