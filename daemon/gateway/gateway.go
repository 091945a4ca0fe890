// Package gateway passes an app's calls to its provider, and their answers to the guard. It also serves LiteLLM's guardrail.
// It knows paths, keys and streams, and decides nothing. docs/gateway.md describes it.
package gateway

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/daemon/guard"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
	"candor/stream/store"
)

// Roots are the gateway's base URLs. The app and the token may be in them, for clients that can't set a header.
var Roots = []string{"", "/app/{app}", "/token/{token}", "/token/{token}/app/{app}"}

// Recorder stores what has passed through, in the background. A pipeline.Pipeline is one.
type Recorder interface {
	Record(v guard.Verdict, received time.Time)
	Submit(size int, read func() []formats.Item)
}

// Gateway serves callers who have been authorised.
type Gateway struct {
	Guard    *guard.Guard
	Recorder Recorder
	// Store holds the prompts that LiteLLM sends ahead of their answers, and the turns that later requests may continue.
	Store   *store.Store
	Metrics *metrics.Metrics
	Log     *slog.Logger
	// ReadBody returns a request's body, or the status to refuse it with.
	ReadBody func(r *http.Request, limit int64) (body []byte, status int, err error)
	// Tokens never go upstream.
	Tokens []string
	// KeepAlive is the longest silence towards a caller while its stream is checked or held, since proxies may hang up on one.
	KeepAlive time.Duration

	// answered has an *answered for the event.Origin of each call that LiteLLM's guardrail has lately asked about.
	answered sync.Map
}

// AppOf returns the app that a request's path or header names, if any.
func AppOf(r *http.Request) string {
	return strings.ToValidUTF8(cmp.Or(r.PathValue("app"), r.Header.Get(headerPrefix+"App")), "\uFFFD")
}

// call is one request on its way through the gateway. Its API is nil if it asks for no generation that can be checked.
type call struct {
	*Gateway
	providers.Call
	app   string
	rules policy.Policy
	// caller is the span that asked for the answer. Its header goes upstream unchanged, since the gateway has no span of its own.
	caller formats.Traceparent
	// target is where it goes. That is the Call's URL, unless it fetches the response of an earlier call, for which the Call then stands.
	target  *url.URL
	fetches bool
	// unread is true if its reply may hold an answer that can't be checked.
	unread bool
	// conversation returns the request with any turns that the provider holds.
	conversation func() string
	// These are set unless the app only observes. reader parses the request on first use, and sets asked and askErr.
	session *guard.Session
	reader  func() *formats.Stream
	asked   event.Event
	askErr  error
}

// Proxy serves a call to the provider's API at the path value "path", which follows /v1/.
func (g *Gateway) Proxy(w http.ResponseWriter, r *http.Request) {
	g.proxy(w, r, strings.HasPrefix(r.PathValue("path"), "deployments/"))
}

// ProxyAzure is Proxy for a path that follows /openai/.
func (g *Gateway) ProxyAzure(w http.ResponseWriter, r *http.Request) { g.proxy(w, r, true) }

func (g *Gateway) proxy(w http.ResponseWriter, r *http.Request, toAzure bool) {
	c := &call{Gateway: g, app: cmp.Or(AppOf(r), event.DefaultApp), caller: formats.TraceparentOf(r.Header)}
	c.rules = g.Guard.Policy(c.app)
	base, path := c.rules.Upstream.Base(), strings.TrimRight(r.PathValue("path"), "/")
	unclean := func(segment string) bool { return segment == "" || segment == "." || segment == ".." }
	switch {
	case isOwn(path):
		WriteError(w, http.StatusNotFound, "that route is the daemon's own, and is not served at this address or by this method")
		return
	case base == nil:
		WriteError(w, http.StatusNotFound, "there is no such route, and the app has no upstream: start the daemon with --upstream")
		return
	case slices.ContainsFunc(strings.Split(path, "/"), unclean):
		WriteError(w, http.StatusNotFound, "the path has an empty or a relative part")
		return
	case toAzure:
		c.URL = providers.AzureAddress(base, path)
	default:
		c.URL = providers.Address(base, path, providers.At(path) == providers.Anthropic || r.Header.Get("Anthropic-Version") != "")
	}
	c.URL.RawQuery = strings.Trim(base.RawQuery+"&"+g.queryToPass(r.URL.RawQuery), "&")
	c.target = new(*c.URL)
	if c.classify(r, path); c.API != nil && !c.fetches && !c.readRequest(w, r) {
		return
	}
	if c.unread && c.rules.Withholds(event.UnreadRoute) {
		WriteError(w, http.StatusForbidden, "the answer to this call could not be checked, and the app's policy has require_evidence")
		return
	}
	c.conversation = sync.OnceValue(func() string { return c.withHistory(r.Context()) })
	if c.API != nil && c.rules.Action != policy.Observe {
		c.session = g.Guard.Open(&c.Call)
		defer c.session.End()
		c.reader = sync.OnceValue(func() *formats.Stream {
			reader := formats.NewStream(c.app, c.conversation())
			c.asked, c.askErr = reader.SoFar()
			return reader
		})
		c.session.ReadAhead(r.Context(), func() (event.Event, error) {
			c.reader()
			return c.asked, c.askErr
		})
	}
	proxy := httputil.ReverseProxy{
		Rewrite: c.rewrite, Transport: providers.Transport, FlushInterval: -1, ModifyResponse: c.modify, ErrorHandler: c.fail,
		ErrorLog: slog.NewLogLogger(g.Log.Handler(), slog.LevelWarn),
	}
	proxy.ServeHTTP(w, r)
}

// readRequest keeps a copy of the body, or else answers the request.
func (c *call) readRequest(w http.ResponseWriter, r *http.Request) bool {
	body, status, err := c.ReadBody(r, formats.MaxBytes)
	c.Request = string(body)
	if c.classifyRequest(); err == nil && c.API != nil && !c.Guard.Loaded() && c.rules.Withholds(event.NotReady) {
		// The answer would be paid for, and then withheld.
		status, err = http.StatusServiceUnavailable, errors.New("the daemon is starting, and can't check an answer")
	}
	if err != nil {
		c.count(status)
		WriteError(w, status, err.Error())
		return false
	}
	c.answerStoppedCalls(r.Context())
	r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(strings.NewReader(c.Request)), int64(len(c.Request)), nil
	r.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(c.Request)), nil }
	r.Header.Del("Content-Encoding")
	return true
}

func (g *Gateway) holdsToken(value string) bool {
	return slices.ContainsFunc(g.Tokens, func(token string) bool { return token != "" && strings.Contains(value, token) })
}

func (g *Gateway) queryToPass(query string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), g.holdsToken), "&")
}

// rewrite leaves out of the request all that was meant for the daemon.
func (c *call) rewrite(r *httputil.ProxyRequest) {
	r.Out.URL, r.Out.Host = c.target, ""
	for name, values := range r.Out.Header {
		isDaemonLogin := name == "Authorization" && strings.HasPrefix(strings.ToLower(values[0]), "basic ")
		if strings.HasPrefix(name, headerPrefix) || name == "Cookie" || isDaemonLogin || slices.ContainsFunc(values, c.holdsToken) {
			r.Out.Header.Del(name)
		}
	}
	if c.API != nil {
		r.Out.Header.Del("Accept-Encoding") // The transport then asks for gzip, and undoes it.
	}
	c.Header = r.Out.Header.Clone()
}

// errRedirect stands for a redirect. Passed on, it would take the caller's key and token to another host, and past the check.
var errRedirect = errors.New("it answered with a redirect, which is not followed: give its final address as the upstream")

func (c *call) modify(response *http.Response) error {
	for name := range response.Header {
		if strings.HasPrefix(name, headerPrefix) {
			response.Header.Del(name)
		}
	}
	streams := strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream")
	switch {
	case response.StatusCode/100 == 3 && response.StatusCode != http.StatusNotModified:
		return errRedirect
	case c.unread && response.StatusCode < http.StatusBadRequest:
		response.Header.Set(statusHeader, string(event.Unchecked))
		response.Header.Set(reasonHeader, string(event.UnreadRoute))
	case c.API == nil || response.StatusCode/100 != 2:
	case c.rules.Action == policy.Observe:
		response.Header.Set(statusHeader, queued)
		if gjson.Get(c.Request, "background").Bool() && !streams && !c.fetches {
			response.Header.Set(statusHeader, pending)
		}
		response.Body = &observed{ReadCloser: response.Body, call: c, streams: streams}
	case streams:
		c.guardStream(response)
	default:
		if err := c.guardWhole(response); err != nil {
			return err
		}
	}
	c.count(response.StatusCode)
	return nil
}

func (c *call) count(status int) {
	if c.API != nil && !c.fetches {
		c.Metrics.GatewayCall(event.Origin{App: c.app, Model: strings.ToValidUTF8(gjson.Get(c.Request, "model").Str, "\uFFFD")}, status)
	}
}

func (c *call) fail(w http.ResponseWriter, r *http.Request, err error) {
	if r.Context().Err() != nil {
		const callerLeft = 499 // As nginx counts it.
		c.count(callerLeft)
		WriteError(w, http.StatusServiceUnavailable, errCut.Error())
		return
	}
	if errors.Is(err, errRedirect) || errors.Is(err, errUnreadable) {
		w.Header().Set("X-Should-Retry", "false") // The SDKs obey it.
	}
	c.count(http.StatusBadGateway)
	c.Log.Warn("a call to the upstream failed", "upstream", c.URL.Host, "error", err)
	WriteError(w, http.StatusBadGateway, "the call to the upstream failed: "+err.Error())
}

// errCut is the answer to a call whose context has ended. If its caller is still there, the daemon has stopped waiting for it.
var errCut = errors.New("the daemon stopped before the call was finished")

func respond(w http.ResponseWriter, status int, reply any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // A caller that has gone can't be told.
}

// WriteError answers in a shape that both providers' SDKs read.
func WriteError(w http.ResponseWriter, status int, message string) {
	respond(w, status, errorOf(message))
}

func errorOf(message string) any {
	return map[string]any{"type": "error", "error": map[string]string{"type": "candor_error", "message": "Candor: " + message}}
}
