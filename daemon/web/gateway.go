package web

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/alerts/metrics"
	"candor/alerts/policy"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

// gatewayRoots are the base URLs of the gateway. The app and the token may be in them, for clients that can't set a header.
var gatewayRoots = []string{"", "/app/{app}", "/token/{token}", "/token/{token}/app/{app}"}

// gateway passes an app's calls to its upstream, and has their answers checked. docs/gateway.md describes it.
type gateway struct {
	pipeline Pipeline
	metrics  *metrics.Metrics
	bodies   *bodyReader
	log      *slog.Logger
	// tokens never go upstream.
	tokens []string
}

// call is one request on its way through the gateway. Its API is nil if it asks for no generation that can be checked.
type call struct {
	*gateway
	providers.Call
	app   string
	rules policy.Policy
}

func (g *gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !isAmong(cmp.Or(r.PathValue("token"), r.Header.Get(tokenHeader)), g.tokens) {
		writeProviderError(w, http.StatusUnauthorized,
			"send the token that `candor token --producer` prints in the header "+tokenHeader+", or in the base URL as /token/TOKEN")
		return
	}
	c := &call{gateway: g, app: cmp.Or(appOf(r), event.DefaultApp)}
	c.rules = g.pipeline.Policy(c.app)
	base, path := c.rules.Upstream.Base(), strings.TrimRight(r.PathValue("path"), "/")
	unclean := func(segment string) bool { return segment == "" || segment == "." || segment == ".." }
	switch {
	case base == nil:
		writeProviderError(w, http.StatusNotFound, "there is no such route, and the app has no upstream: start the daemon with --upstream")
		return
	case slices.ContainsFunc(strings.Split(path, "/"), unclean):
		writeProviderError(w, http.StatusNotFound, "the path has an empty or a relative part")
		return
	case r.Method == http.MethodPost:
		c.API = providers.At(path)
	}
	c.URL = providers.Address(base, path, c.API == providers.Anthropic || r.Header.Get("Anthropic-Version") != "")
	c.URL.RawQuery = strings.Trim(base.RawQuery+"&"+g.queryToPass(r.URL.RawQuery), "&")
	if c.API != nil && !c.readRequest(w, r) {
		return
	}
	proxy := httputil.ReverseProxy{
		Rewrite: c.rewrite, Transport: providers.Transport, FlushInterval: -1, ModifyResponse: c.modify, ErrorHandler: c.fail,
		ErrorLog: slog.NewLogLogger(g.log.Handler(), slog.LevelWarn),
	}
	proxy.ServeHTTP(w, r)
}

// readRequest keeps a copy of the body, or else answers the request.
func (c *call) readRequest(w http.ResponseWriter, r *http.Request) bool {
	body, status, err := c.bodies.Read(r, formats.MaxBytes)
	if err == nil && !c.pipeline.Running() && c.rules.Withholds(event.NotReady) { // The answer would be paid for, and then withheld.
		status, err = http.StatusServiceUnavailable, errors.New("the daemon is starting or stopping, and can't check an answer")
	}
	if err != nil {
		c.count(status)
		writeProviderError(w, status, err.Error())
		return false
	}
	c.Request = string(body)
	r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(strings.NewReader(c.Request)), int64(len(body)), nil
	r.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(c.Request)), nil }
	r.Header.Del("Content-Encoding")
	return true
}

func (g *gateway) holdsToken(value string) bool {
	return slices.ContainsFunc(g.tokens, func(token string) bool { return token != "" && strings.Contains(value, token) })
}

func (g *gateway) queryToPass(query string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), g.holdsToken), "&")
}

// rewrite leaves out of the request all that was meant for the daemon.
func (c *call) rewrite(r *httputil.ProxyRequest) {
	r.Out.URL, r.Out.Host = c.URL, ""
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
	case c.API == nil || response.StatusCode/100 != 2:
	case c.rules.Action == policy.Observe:
		response.Header.Set(statusHeader, queued)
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
	if c.API != nil {
		c.metrics.GatewayCall(event.Origin{App: c.app, Model: strings.ToValidUTF8(gjson.Get(c.Request, "model").Str, "\uFFFD")}, status)
	}
}

func (c *call) fail(w http.ResponseWriter, r *http.Request, err error) {
	if r.Context().Err() != nil {
		const callerLeft = 499 // As nginx counts it.
		c.count(callerLeft)
		return
	}
	if errors.Is(err, errRedirect) || errors.Is(err, errUnreadable) {
		w.Header().Set("X-Should-Retry", "false") // The SDKs obey it.
	}
	c.count(http.StatusBadGateway)
	c.log.Warn("a call to the upstream failed", "upstream", c.URL.Host, "error", err)
	writeProviderError(w, http.StatusBadGateway, "the call to the upstream failed: "+err.Error())
}

// writeProviderError answers in a shape that both providers' SDKs read.
func writeProviderError(w http.ResponseWriter, status int, message string) {
	respond(w, status, map[string]any{"type": "error", "error": map[string]string{"type": "candor_error", "message": "Candor: " + message}})
}
