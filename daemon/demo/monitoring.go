package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/prometheus/common/model"

	"candor/alerts/rules"
	"candor/daemon/loopback"
	"candor/dashboards"
	"candor/dashboards/grafana"
)

// FindMonitoring fails unless Prometheus and Alertmanager are installed.
func FindMonitoring() error {
	if _, err := exec.LookPath("prometheus"); err != nil || alertmanager() == "" {
		return errors.New("--alerts needs Prometheus and Alertmanager on the PATH. " +
			"On Debian: apt install prometheus prometheus-alertmanager")
	}
	return nil
}

func alertmanager() string {
	for _, name := range []string{"alertmanager", "prometheus-alertmanager"} { // The second is Debian's.
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// alert is what Alertmanager sends of one.
type alert struct {
	Status              string
	Labels, Annotations map[string]string
}

// monitoring is a Prometheus and an Alertmanager on free ports of loopback, with the shipped rules.
type monitoring struct {
	prometheusURL, alertmanagerURL string
	alerts                         chan alert
	// failed has the error of a program that ended by itself.
	failed   chan error
	programs sync.WaitGroup
}

// startMonitoring runs the programs until ctx ends. They start afresh each time, so that an earlier showing's alert doesn't fire.
func startMonitoring(ctx context.Context, dir, webURL string) (*monitoring, error) {
	m := &monitoring{alerts: make(chan alert, 100), failed: make(chan error, 2)}
	var addresses [3]string
	for i := range addresses {
		var err error
		if addresses[i], err = loopback.Reserve(ctx); err != nil {
			return nil, err
		}
	}
	prometheusAt, alertmanagerAt, webhookAt := addresses[0], addresses[1], addresses[2]
	m.prometheusURL, m.alertmanagerURL = "http://"+prometheusAt, "http://"+alertmanagerAt
	listener, err := net.Listen("tcp", webhookAt)
	if err != nil {
		return nil, err
	}
	webhook := &http.Server{Handler: http.HandlerFunc(m.receive), ReadTimeout: time.Minute}
	go webhook.Serve(listener) //nolint:errcheck // It returns when the server is closed.
	context.AfterFunc(ctx, func() { webhook.Close() })

	daemon, err := url.Parse(webURL)
	if err = errors.Join(err, os.RemoveAll(dir)); err != nil {
		return nil, err
	}
	settings := rules.DefaultSettings()
	settings.ReviewURL, settings.RunbookURL = webURL, webURL+"/runbooks"
	_, err = dashboards.Write(dir,
		grafana.Settings{
			Settings: settings, DatasourceUID: "candor-prometheus", PrometheusURL: m.prometheusURL,
			DashboardsPath: filepath.Join(dir, "grafana", "dashboards"),
		},
		rules.Stack{
			Job: settings.Job, Daemon: daemon, AlertmanagerAddress: alertmanagerAt,
			Webhook: "http://" + webhookAt, Interval: model.Duration(time.Second),
		})
	if err != nil {
		return nil, err
	}
	m.run(ctx, dir, "prometheus", "--config.file=prometheus/prometheus.yml", "--storage.tsdb.path=samples",
		"--web.listen-address="+prometheusAt, "--enable-feature=exemplar-storage")
	m.run(ctx, dir, alertmanager(), "--config.file=prometheus/alertmanager.yml",
		"--storage.path=alerts", "--web.listen-address="+alertmanagerAt, "--cluster.listen-address=")
	return m, nil
}

func (m *monitoring) run(ctx context.Context, dir, program string, args ...string) {
	m.programs.Go(func() {
		log, err := os.Create(filepath.Join(dir, filepath.Base(program)+".log"))
		if err == nil {
			defer log.Close()
			child := exec.CommandContext(ctx, program, args...)
			child.Dir, child.Stderr = dir, log
			if err = child.Run(); err == nil { // Ctrl-C reached it before us.
				return
			}
		}
		m.failed <- fmt.Errorf("%s ended: %w. Its log is in %s", program, err, dir)
	})
}

func (m *monitoring) receive(w http.ResponseWriter, r *http.Request) {
	var notification struct{ Alerts []alert }
	if err := json.NewDecoder(r.Body).Decode(&notification); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	for _, a := range notification.Alerts {
		select {
		case m.alerts <- a:
		case <-r.Context().Done():
		}
	}
}

// scraped reports whether Prometheus has a sample from the daemon.
func (m *monitoring) scraped() bool {
	response, err := http.Get(m.prometheusURL + "/api/v1/query?query=candor_ready")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	var reply struct{ Data struct{ Result []any } }
	return json.NewDecoder(response.Body).Decode(&reply) == nil && len(reply.Data.Result) > 0
}
