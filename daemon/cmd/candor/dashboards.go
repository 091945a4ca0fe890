package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"

	"candor/alerts/policy"
	"candor/alerts/rules"
	"candor/dashboards"
	"candor/dashboards/grafana"
)

type dashboardsCommand struct {
	configFlag
	webFlags
	Out            string  `short:"o" default:"candor-monitoring" placeholder:"DIR" help:"Where to write. Files of the same names are replaced."`
	Budget         float64 `default:"0.02" help:"Share of an app's answers that may trip beyond the false alarms, unless its policy has a budget."`
	Job            string  `default:"candor" help:"The daemons' job label in Prometheus."`
	RunbookURL     string  `placeholder:"URL" help:"Where you host runbooks.html, so that it can be read while the daemon is down. By default the daemon serves it."`
	PrometheusURL  string  `default:"http://127.0.0.1:9090" help:"How Grafana reaches Prometheus."`
	DatasourceUID  string  `name:"datasource-uid" default:"candor-prometheus" help:"The uid of that data source in Grafana."`
	DashboardsPath string  `default:"/var/lib/grafana/dashboards/candor" help:"Where Grafana will find the dashboards' files."`
	Alertmanager   string  `default:"127.0.0.1:9093" help:"Alertmanager's address."`
	Webhook        string  `placeholder:"URL" help:"Where Alertmanager is to send notifications."`
}

func (c *dashboardsCommand) Validate() error {
	switch {
	case !(c.Budget > 0 && c.Budget <= policy.LargestBudget):
		return errors.New("--budget must lie between 0 and 0.06, past which no share of answers could burn it 14.4 times over")
	case !regexp.MustCompile(`^[\w-]{1,40}$`).MatchString(c.DatasourceUID):
		return errors.New("--datasource-uid takes up to 40 letters, digits, hyphens and underscores")
	case c.Job == "":
		return errors.New("--job is empty")
	}
	return cmp.Or(checkURL("web.external-url", c.ExternalURL), checkURL("runbook-url", c.RunbookURL),
		checkURL("prometheus-url", c.PrometheusURL), checkURL("webhook", c.Webhook))
}

func (c *dashboardsCommand) Run() error {
	host, port, err := net.SplitHostPort(c.WebAddress)
	if err != nil {
		return fmt.Errorf("--web.listen-address: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		if host, err = os.Hostname(); err != nil {
			return err
		}
	}
	daemon := &url.URL{Scheme: c.web().Scheme(), Host: net.JoinHostPort(host, port)}
	root := strings.TrimRight(cmp.Or(c.ExternalURL, daemon.String()), "/")
	paths, err := dashboards.Write(c.Out, grafana.Settings{
		Settings:      rules.Settings{Job: c.Job, ReviewURL: root, RunbookURL: cmp.Or(c.RunbookURL, root+"/runbooks"), Budget: c.Budget},
		DatasourceUID: c.DatasourceUID, PrometheusURL: c.PrometheusURL, DashboardsPath: c.DashboardsPath,
	}, rules.Stack{
		Job: c.Job, Daemon: daemon, AlertmanagerAddress: c.Alertmanager, Webhook: c.Webhook, Interval: model.Duration(15 * time.Second),
	})
	for _, path := range slices.Sorted(slices.Values(paths)) {
		fmt.Println(filepath.Join(c.Out, path))
	}
	return err
}
