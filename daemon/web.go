package daemon

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"candor/stream/event"
)

// listen serves the HTTP routes. Metrics and health hold none of users' text, so they need no token.
func (d *Daemon) listen(address string, registry *prometheus.Registry) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("listen at --web.listen-address: %w", err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /-/healthy", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "healthy") })
	routes.HandleFunc("GET /-/ready", d.serveReady)
	routes.HandleFunc("POST /v1/check", d.withToken(d.serveCheck))
	server := &http.Server{Handler: routes, ReadTimeout: 30 * time.Second}
	go server.Serve(listener) //nolint:errcheck // It returns when the server is closed.
	d.closers = append(d.closers, func() { server.Close() })
	d.WebURL = "http://" + listener.Addr().String()
	return nil
}

func (d *Daemon) serveReady(w http.ResponseWriter, _ *http.Request) {
	switch {
	case d.judge.Load() == nil:
		http.Error(w, "the model is not running", http.StatusServiceUnavailable)
	case !d.Client.JetStream.Conn().IsConnected():
		http.Error(w, "NATS is not connected", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ready")
	}
}

func (d *Daemon) withToken(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if d.token == "" || !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(token), []byte(d.token)) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "send the token as a bearer: it is "+TokenVariable+", or in the data folder's file "+tokenFile, http.StatusUnauthorized)
			return
		}
		next(w, r)
	}
}

func (d *Daemon) serveCheck(w http.ResponseWriter, r *http.Request) {
	received := time.Now()
	request, err := io.ReadAll(io.LimitReader(r.Body, event.MaxBytes+1))
	if err != nil {
		http.Error(w, "the request broke off", http.StatusBadRequest)
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(d.working, cancel)()
	d.check(ctx, request, received, func(check event.Check) error {
		reply, err := json.Marshal(check)
		if err != nil {
			return err
		}
		// With its length stated, the caller has the whole reply while the result is still being stored.
		w.Header().Set("Content-Length", strconv.Itoa(len(reply)+1))
		w.Header().Set("Content-Type", "application/json")
		if len(request) > event.MaxBytes {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		} else if check.Reason == event.Malformed {
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprintf(w, "%s\n", reply)
		return http.NewResponseController(w).Flush()
	})
}
