// Package web is the daemon's HTTP side: access control, the intake of traffic, inline checks, the routes to the gateway,
// health, metrics and the review page.
package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	toolkit "github.com/prometheus/exporter-toolkit/web"
	"go.yaml.in/yaml/v3"

	"candor/alerts/metrics"
	"candor/daemon/gateway"
	"candor/daemon/guard"
	"candor/dashboards/review"
	"candor/stream/archive"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/store"
)

// Config says how a daemon serves HTTP.
type Config struct {
	Address string
	// ConfigFile is exporter-toolkit's, for TLS and basic authentication.
	ConfigFile string
	// ExternalURL is how people reach the daemon, if that is through a proxy.
	ExternalURL string
	// IngestRate is the most events and chunks that are taken in a second.
	IngestRate float64
	// KeepAlive is the gateway's, or 0 for 5 seconds.
	KeepAlive time.Duration
}

// Validate checks the ConfigFile and the files that it names.
func (c Config) Validate() error {
	if err := toolkit.Validate(c.ConfigFile); err != nil {
		return fmt.Errorf("--web.config.file: %w", err)
	}
	return nil
}

// Pipeline is what the routes need of a pipeline.Pipeline.
type Pipeline interface {
	Check(ctx context.Context, request formats.CheckRequest, received time.Time) event.Check
	gateway.Recorder
	Enter() (leave func(), ok bool)
	Refuse(reason event.Reason, cause error) event.Check
	Healthy() error
	Ready() error
}

// Backend is what the routes serve.
type Backend struct {
	Pipeline Pipeline
	Guard    *guard.Guard
	Store    *store.Store
	Archive  *archive.Archive
	Metrics  *metrics.Metrics
	Registry *prometheus.Registry
	Log      *slog.Logger
	// Token allows everything. ProducerToken allows sending events and checks.
	Token, ProducerToken string
}

// routes asks no token for metrics, health and the review page's own files, which hold none of users' text.
func (b Backend) routes(config Config) http.Handler {
	operator, producer := requireToken(refuseInText, b.Token), requireToken(refuseInText, b.Token, b.ProducerToken)
	checkCaller := requireToken(refuseCheck(b.Pipeline, http.StatusUnauthorized, event.Unauthorized, tokenAdvice), b.Token, b.ProducerToken)
	bodies := new(bodyReader)
	traffic := newIntake(b.Store, bodies, config.IngestRate, b.Metrics)
	pages := review.Pages{
		Archive: b.Archive, Explain: b.Guard.Explain, Policy: b.Guard.Policy, ThresholdAt: b.Guard.ThresholdAt, Bodies: bodies.Read,
	}

	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(b.Registry, promhttp.HandlerOpts{EnableOpenMetrics: true}))
	routes.Handle("GET /-/healthy", probe("healthy", b.Pipeline.Healthy))
	routes.Handle("GET /-/ready", probe("ready", b.Pipeline.Ready))
	check := checkCaller(inProgress(b.Pipeline, refuseCheck(b.Pipeline, http.StatusServiceUnavailable, event.NotReady, stopping),
		serveCheck(b.Pipeline, bodies)))
	g := &gateway.Gateway{
		Guard: b.Guard, Recorder: b.Pipeline, Store: b.Store, Metrics: b.Metrics, Log: b.Log, ReadBody: bodies.Read,
		Tokens: []string{b.Token, b.ProducerToken}, KeepAlive: cmp.Or(config.KeepAlive, 5*time.Second),
	}
	refuseCall := func(w http.ResponseWriter, _ *http.Request) {
		gateway.WriteError(w, http.StatusServiceUnavailable, stopping)
	}
	routes.Handle("POST /beta/litellm_basic_guardrail_api", producer(inProgress(b.Pipeline, refuseCall, g.Guardrail)))
	for _, root := range gateway.Roots {
		routes.Handle(root+"/v1/{path...}", requireGatewayToken(g.Tokens, inProgress(b.Pipeline, refuseCall, g.Proxy)))
		routes.Handle(root+"/openai/{path...}", requireGatewayToken(g.Tokens, inProgress(b.Pipeline, refuseCall, g.ProxyAzure)))
		for name, handler := range map[string]http.Handler{"check": check, "events": producer(traffic.Events)} {
			if routes.Handle("POST "+root+"/v1/"+name, handler); !strings.Contains(root, "{app}") {
				routes.Handle("POST "+root+"/v1/"+name+"/{app...}", handler)
			}
		}
		routes.Handle("POST "+root+"/v1/traces", producer(traffic.OTLP))
		routes.Handle("POST "+root+"/v1/logs", producer(traffic.OTLP))
	}
	pages.Register(routes, operator)
	return routes
}

const stopping = "the daemon is stopping"

// inProgress makes a stop wait for a request. Once the daemon is stopping, it sends new ones to refuse.
func inProgress(p Pipeline, refuse, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		leave, ok := p.Enter()
		if !ok {
			w.Header().Set("Connection", "close") // A retry then reaches another daemon.
			refuse(w, r)
			return
		}
		defer leave()
		next(w, r)
	}
}

// Server is an open HTTP port.
type Server struct {
	// URL is the root of the routes.
	URL string

	config   Config
	listener net.Listener
	handler  http.Handler
}

// Listen opens the port. The caller must go on to Serve, which closes it.
func Listen(config Config, backend Backend) (*Server, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", config.Address)
	if err != nil {
		return nil, fmt.Errorf("listen at --web.listen-address: %w", err)
	}
	return &Server{
		URL: config.Scheme() + "://" + listener.Addr().String(), config: config, listener: listener,
		handler: sameSite(backend.routes(config), listener.Addr(), config.ExternalURL),
	}, nil
}

// flushTime lets the last bytes of finished replies leave.
const flushTime = time.Second

// Serve answers requests until ctx ends. It then cuts the connections, and returns once no handler is running.
func (s *Server) Serve(ctx context.Context, log *slog.Logger) error {
	defer s.listener.Close()
	var handling sync.RWMutex // Each handler holds a read lock.
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !handling.TryRLock() {
				panic(http.ErrAbortHandler) // The request was read just as the server closed.
			}
			defer handling.RUnlock()
			s.handler.ServeHTTP(w, r)
		}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	closed := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer close(closed)
		flushing, cancel := context.WithTimeout(context.WithoutCancel(ctx), flushTime)
		defer cancel()
		_ = server.Shutdown(flushing) // Close cuts what is left.
		server.Close()
	})
	err := toolkit.Serve(s.listener, server, &toolkit.FlagConfig{WebConfigFile: &s.config.ConfigFile}, slog.New(aboveInfo{log.Handler()}))
	if !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serve HTTP: %w", err)
	}
	<-closed
	handling.Lock()
	return nil
}

// Scheme is https if the ConfigFile turns TLS on.
func (c Config) Scheme() string {
	var config toolkit.Config
	if data, err := os.ReadFile(c.ConfigFile); err == nil && yaml.Unmarshal(data, &config) == nil && config.TLSConfig.IsEnabled() {
		return "https"
	}
	return "http"
}

// aboveInfo drops the toolkit's notes on starting, which repeat ours.
type aboveInfo struct{ slog.Handler }

func (aboveInfo) Enabled(_ context.Context, level slog.Level) bool { return level > slog.LevelInfo }

func probe(good string, check func() error) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if err := check(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		} else {
			fmt.Fprintln(w, good)
		}
	}
}
