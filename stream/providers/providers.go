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
	// Replace returns a whole response with other text. Tool calls stay, unless they are stopped.
	Replace(response string, r Replacement) string

	// withoutCalls returns the held events of a stream with text in place of a choice's tool calls, none of which has been sent.
	withoutCalls(sent, held []sse.Event, choice int) []sse.Event
	// mend makes the rest of a stream agree with its deltas, which ReplaceHeld has changed.
	mend(sent, held []sse.Event, r Replacement) []sse.Event
	// followUp returns a request with more turns, for one whole answer in text.
	followUp(request string, turns []turn) (string, error)
}

// The APIs.
var (
	Chat        API = chat{}
	Responses   API = responses{}
	Anthropic   API = anthropic{}
	Completions API = completions{}
)

// At returns the API that has a path, or nil. Azure and some other servers put a model's name or a version before OpenAI's paths.
func At(path string) API {
	path = strings.ToLower(path)
	for _, api := range []API{Chat, Responses, Completions} {
		if strings.HasSuffix("/"+path, "/"+api.Path()) {
			return api
		}
	}
	if strings.TrimPrefix(path, "v1/") == Anthropic.Path() {
		return Anthropic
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

// AzureAddress is Address for Azure's own paths, which follow /openai/. Its base URL may end before that, with it, or with /v1.
func AzureAddress(base *url.URL, path string) *url.URL {
	root := *base
	root.Path, root.RawPath = azureEnding.ReplaceAllString(base.Path, "")+"/openai/"+path, ""
	return &root
}

var azureEnding = regexp.MustCompile(`(?:/openai)?(?:/v1)?/*$`)

// Replacement is what one choice says in place of its text.
type Replacement struct {
	Choice int
	Text   string
	// Refusal asks for the provider's own form of refusal, which no client parses as the JSON that it asked for.
	Refusal bool
	// StopsCalls ends the turn without its tool calls.
	StopsCalls bool
}

// ReplaceHeld returns the events of a stream that are still to be sent, with one choice's text in them replaced.
// The stream keeps the provider's own ending.
func ReplaceHeld(api API, sent, held []sse.Event, r Replacement) []sse.Event {
	if r.StopsCalls {
		held = api.withoutCalls(sent, held, r.Choice)
	}
	deltasOf := func(e sse.Event) []formats.Delta {
		return slices.DeleteFunc(formats.Deltas(e.Data), func(delta formats.Delta) bool { return delta.Choice != r.Choice })
	}
	// An event whose text can't be changed is not sent.
	held = slices.DeleteFunc(slices.Clone(held), func(e sse.Event) bool {
		return slices.ContainsFunc(deltasOf(e), func(delta formats.Delta) bool { return delta.Path == "" })
	})
	// The held text is in parts, with a tool or the end of a message between them. starts has the first event of each.
	var parts []string
	var starts []int
	interrupted, continues := true, false
	for i, e := range slices.Concat(sent, held) {
		interrupted = interrupted || formats.Interrupts(e.Data)
		for _, delta := range deltasOf(e) {
			if i >= len(sent) {
				if interrupted || parts == nil {
					continues = continues || parts == nil && !interrupted
					parts, starts = append(parts, ""), append(starts, i-len(sent))
				}
				parts[len(parts)-1] += delta.Text
			}
			interrupted = false
		}
	}
	if !continues {
		r.Text = strings.TrimLeft(r.Text, "\n")
	}
	if parts != nil {
		parts = Spread(r.Text, parts)
	}
	for i, e := range held {
		text := ""
		if part := slices.Index(starts, i); part >= 0 {
			text = parts[part]
		}
		for _, delta := range deltasOf(e) {
			held[i].Data, text = set(held[i].Data, delta.Path, text), ""
		}
	}
	return api.mend(sent, held, r)
}

// WantsJSON reports whether a request to any of the APIs, or to vLLM, asks for JSON.
func WantsJSON(request string) bool {
	for _, format := range []string{"response_format", "text.format", "output_config.format", "output_format"} {
		if strings.HasPrefix(gjson.Get(request, format+".type").Str, "json") {
			return true
		}
	}
	return formats.Prefill(gjson.Parse(request)) != "" ||
		gjson.Get(request, "guided_json").Type != gjson.Null || gjson.Get(request, "structured_outputs.json").Type != gjson.Null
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

// appendTurns adds turns to the list at a path. A last turn that the reply is to continue stays last.
func appendTurns(request, path string, turns []turn) string {
	var prefilled gjson.Result
	if earlier := gjson.Get(request, path).Array(); formats.Prefill(gjson.Parse(request)) != "" && len(earlier) > 0 {
		prefilled, request = earlier[len(earlier)-1], remove(request, path+".-1")
	}
	for _, t := range turns {
		request = set(request, path+".-1", t)
	}
	if prefilled.Exists() {
		request = set(request, path+".-1", prefilled.Value())
	}
	return request
}
