package rules

import (
	"net/url"
	"path"

	"github.com/prometheus/common/model"
)

type object = map[string]any

// Prometheus returns a rule file, to be written as YAML.
func Prometheus(s Settings) any {
	type rule struct {
		Alert, Expr         string
		For                 model.Duration `yaml:"for,omitempty"`
		Labels, Annotations map[string]string
	}
	var list []rule
	for _, r := range All(s) {
		list = append(list, rule{r.Name, r.Expr, model.Duration(r.For), map[string]string{"severity": r.Severity}, r.Annotations(s)})
	}
	return object{"groups": []object{{"name": "candor", "rules": list}}}
}

// RuleFile is the name by which Stack.Prometheus loads the rules.
const RuleFile = "candor.rules.yml"

// Stack is a Prometheus and an Alertmanager that watch one daemon.
type Stack struct {
	Job    string
	Daemon *url.URL
	// AlertmanagerAddress is HOST:PORT. Webhook receives the notifications, if it is set.
	AlertmanagerAddress, Webhook string
	Interval                     model.Duration
}

// Prometheus returns prometheus.yml.
func (s Stack) Prometheus() any {
	at := func(address string) []object { return []object{{"targets": []string{address}}} }
	return object{
		"global":     object{"scrape_interval": s.Interval, "evaluation_interval": s.Interval},
		"rule_files": []string{RuleFile},
		"alerting":   object{"alertmanagers": []object{{"static_configs": at(s.AlertmanagerAddress)}}},
		"scrape_configs": []object{{
			"job_name": s.Job, "scheme": s.Daemon.Scheme, "metrics_path": path.Join("/", s.Daemon.Path, "metrics"),
			"static_configs": at(s.Daemon.Host),
		}},
	}
}

// Alertmanager returns alertmanager.yml. One incident sets off several burn rates, and only the fastest is sent.
func (s Stack) Alertmanager() any {
	receiver := object{"name": "candor"}
	if s.Webhook != "" {
		receiver["webhook_configs"] = []object{{"url": s.Webhook}}
	}
	silences := func(faster, slower string) object {
		return object{
			"source_matchers": []string{`alertname="CandorHallucination` + faster + `Burn"`},
			"target_matchers": []string{`alertname=~"CandorHallucination(` + slower + `)Burn"`}, "equal": []string{"app", "model"},
		}
	}
	return object{
		"route":         object{"receiver": "candor", "group_by": []string{"alertname", "app"}, "group_wait": 2 * s.Interval},
		"receivers":     []object{receiver},
		"inhibit_rules": []object{silences("Fast", "Steady|Slow"), silences("Steady", "Slow")},
	}
}
