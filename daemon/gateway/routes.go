package gateway

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/providers"
)

// This file says what each of a provider's routes is to the guard: a generation, a route with no answer, or one that can't be read.

// ownRoutes are the daemon's, under /v1/. Whatever root or method they come with, they never go to a provider.
var ownRoutes = []string{"check", "events", "traces", "logs", "results", "labels", "try"}

func isOwn(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return slices.Contains(ownRoutes, first)
}

var (
	// givesNoAnswer lists the routes that are known to hold no text of a model's. Any other may.
	givesNoAnswer = regexp.MustCompile(`^(?:v1/|deployments/[^/]+/)?(?:embeddings|moderations|rerank|tokenize|detokenize|conversations|` +
		`models(?:/[^:]*)?|(?:files|uploads|vector_stores|fine_tuning|images|videos|audio)(?:/.*)?)$|` +
		`/(?:count_tokens|input_tokens|input_items|compact)$`)
	// storedResponse matches the address from which a response is fetched again, or cancelled.
	storedResponse = regexp.MustCompile(`^((?:.*/)?responses)/([^/]+)(?:/cancel)?$`)
)

// classify sets the call's API if its reply is to be checked, and otherwise whether that may hold an answer all the same.
func (c *call) classify(r *http.Request, path string) {
	fetched := storedResponse.FindStringSubmatch(path)
	switch {
	case r.Header.Get("Upgrade") != "":
		c.unread = true
	case r.Method == http.MethodPost && providers.At(path) != nil:
		c.API = providers.At(path)
	case r.Method != http.MethodGet && r.Method != http.MethodPost || givesNoAnswer.MatchString(path):
	case fetched != nil && r.URL.Query().Get("stream") != "true":
		c.unread = !c.recall(r.Context(), fetched[2])
		c.URL.Path = strings.TrimSuffix(c.URL.Path, path[len(fetched[1]):]) // A revision is asked for where the response was.
	default:
		c.unread = true
	}
}

// classifyRequest passes over the generations whose request shows that their answers can't be checked.
func (c *call) classifyRequest() {
	inBackground := gjson.Get(c.Request, "background").Bool() && !gjson.Get(c.Request, "stream").Bool()
	if c.API == providers.Completions && !providers.AsksInText(c.Request) || inBackground && !c.Store.KeepsText {
		c.API, c.unread = nil, true
	}
}
