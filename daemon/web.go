package daemon

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/exporter-toolkit/web"
	"go.yaml.in/yaml/v3"

	"candor/daemon/guard"
	"candor/daemon/intake"
	"candor/dashboards/review"
	"candor/stream/archive"
	"candor/stream/event"
)

// Web says how a daemon serves HTTP.
type Web struct {
	Address string
	// ConfigFile is exporter-toolkit's, for TLS and basic authentication.
	ConfigFile string
	// ExternalURL is how people reach the daemon, if that is through a proxy.
	ExternalURL string
	// IngestRate is the most events and chunks that are taken in a second.
	IngestRate float64
}

// listen serves the HTTP routes. Metrics, health and the review page's own files hold none of users' text, so they need no token.
func (d *Daemon) listen(registry *prometheus.Registry) error {
	settings := d.config.Web
	if err := web.Validate(settings.ConfigFile); err != nil {
		return fmt.Errorf("--web.config.file: %w", err)
	}
	listener, err := net.Listen("tcp", settings.Address)
	if err != nil {
		return fmt.Errorf("listen at --web.listen-address: %w", err)
	}
	operator, producer := guard.Token(d.Token), guard.Token(d.Token, ProducerToken(d.Token))
	bodies := new(guard.Bodies)
	sources := intake.New(d.store, bodies, settings.IngestRate, d.Metrics)
	pages := review.Pages{Archive: archive.New(d.working, d.store, d.log), Explain: d.explain, Bodies: bodies.Read}

	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{EnableOpenMetrics: true}))
	routes.Handle("GET /-/healthy", probe("healthy", d.Healthy))
	routes.Handle("GET /-/ready", probe("ready", d.Ready))
	routes.Handle("POST /v1/check", producer(d.serveCheck(bodies)))
	routes.Handle("POST /v1/events", producer(sources.Events))
	routes.Handle("POST /v1/events/{app...}", producer(sources.Events))
	routes.Handle("POST /v1/traces", producer(sources.OTLP))
	routes.Handle("POST /v1/logs", producer(sources.OTLP))
	pages.Register(routes, operator)

	server := &http.Server{
		Handler:           guard.SameSite(routes, listener.Addr(), settings.ExternalURL),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	go func() {
		warnings := slog.New(aboveInfo{d.log.Handler()})
		if err := web.Serve(listener, server, &web.FlagConfig{WebConfigFile: &settings.ConfigFile}, warnings); !errors.Is(err, http.ErrServerClosed) {
			d.abandon(fmt.Errorf("serve HTTP: %w", err))
		}
	}()
	d.closers = append(d.closers, func() { server.Close(); listener.Close() })
	d.WebURL = settings.Scheme() + "://" + listener.Addr().String()
	return nil
}

// Scheme is https if the ConfigFile turns TLS on.
func (w Web) Scheme() string {
	var config web.Config
	if data, err := os.ReadFile(w.ConfigFile); err == nil && yaml.Unmarshal(data, &config) == nil && config.TLSConfig.IsEnabled() {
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

func (d *Daemon) serveCheck(bodies *guard.Bodies) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		received := time.Now()
		reply := func(status int, check event.Check) error {
			reply, err := json.Marshal(check)
			if err != nil {
				return err
			}
			// With its length stated, the caller has the whole reply while the result is still being stored.
			w.Header().Set("Content-Length", strconv.Itoa(len(reply)+1))
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			fmt.Fprintf(w, "%s\n", reply)
			return http.NewResponseController(w).Flush()
		}
		request, status, err := bodies.Read(r, event.MaxBytes)
		if err != nil {
			reason := map[bool]event.Reason{false: event.Malformed, true: event.Overloaded}[errors.Is(err, guard.ErrBusy)]
			_ = reply(status, event.Check{Result: event.Unscored(event.Event{}, reason, err)}) // The caller may have gone.
			return
		}
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(d.working, cancel)()
		d.check(ctx, request, received, func(check event.Check) error {
			if check.Reason == event.Malformed {
				return reply(http.StatusBadRequest, check)
			}
			return reply(http.StatusOK, check)
		})
	}
}
