// Package rules defines each alert once, with its runbook, for Prometheus and Grafana alike.
package rules

import (
	"fmt"
	"strings"
	"time"

	"candor/stream/event"
)

// Settings are what differs between installations.
type Settings struct {
	// Job is the daemons' job label.
	Job string
	// ReviewURL is the root of the daemon's pages, and RunbookURL the page of runbooks.
	ReviewURL, RunbookURL string
	// Budget is the share of answers that may trip beyond the false alarms, in apps whose policy has no budget.
	Budget float64
}

// DefaultSettings suit a daemon with its own defaults.
func DefaultSettings() Settings {
	const root = "http://127.0.0.1:9477"
	return Settings{Job: "candor", ReviewURL: root, RunbookURL: root + "/runbooks", Budget: 0.02}
}

// The severities.
const (
	Page   = "critical"
	Ticket = "warning"
)

// Rule is one alert. Its Expr has a result only while something is wrong.
type Rule struct {
	Name     string
	Expr     string
	For      time.Duration
	Severity string
	// Summary and Review are templates of the alert's labels. Review is a filter of the review page, or empty.
	Summary, Review string
	Runbook         *Runbook
}

// Annotations returns what a notification says.
func (r Rule) Annotations(s Settings) map[string]string {
	annotations := map[string]string{
		"summary": r.Summary, "description": r.Runbook.Meaning, "runbook_url": s.RunbookURL + "#" + r.Runbook.Anchor(),
	}
	if r.Review != "" {
		annotations["review_url"] = s.ReviewURL + "/#" + r.Review
	}
	return annotations
}

const (
	ofApp    = "app={{ $labels.app | urlquery }}"
	ofSource = ofApp + "&model={{ $labels.model | urlquery }}"
	source   = "{{ $labels.app }} ({{ $labels.model }})"
)

// All returns the alerts.
func All(s Settings) []Rule {
	// An answer with no evidence is no fault of the monitor's, so coverage leaves it out.
	const (
		unchecked = `sum by (app) (increase(candor_unscored_total{JOB,status="unchecked",reason!="no_evidence"}[15m]))`
		scored    = `sum by (app) (increase(candor_results_total{JOB,status="scored"}[15m]))`
	)
	var failures []string
	for _, reason := range event.Failures {
		failures = append(failures, string(reason))
	}
	all := []Rule{
		burn("Fast", 14.4, "1h", "5m", Page, s.Budget),
		burn("Steady", 6, "6h", "30m", Page, s.Budget),
		burn("Slow", 1, "3d", "6h", Ticket, s.Budget),
		drift("Risk", "risk", "candor_risk"),
		drift("Probe", "probe", "candor_probe"),
		drift("Distortion", "d_sem", "candor_semantic_distortion"),
		drift("Energy", "energy", "candor_energy"),
		{
			Name: "CandorCoverageFalling", For: 10 * time.Minute, Severity: Ticket, Runbook: &coverage,
			Summary: "Over a fifth of {{ $labels.app }}'s answers are going unchecked", Review: "status=unchecked&" + ofApp,
			Expr: unchecked + "\n  > 0.2 * (" + unchecked + "\n  + " + scored + " >= 30)",
		},
		{
			Name: "CandorChecksFailing", For: 2 * time.Minute, Severity: Page, Runbook: &checksFailing,
			Summary: "Inline checks of {{ $labels.app }} are failing as {{ $labels.reason }}",
			Expr: fmt.Sprintf(`(sum by (app, reason) (increase(candor_checks_total{JOB,reason=~"%s"}[10m])) >= 3)
  > on (app) group_left () 0.05 * sum by (app) (increase(candor_checks_total{JOB}[10m]))`, strings.Join(failures, "|")),
		},
		{
			Name: "CandorJudgeUnavailable", For: 10 * time.Minute, Severity: Ticket, Runbook: &judgeUnavailable,
			Summary: "Over a fifth of the answers that {{ $labels.app }} would have judged are {{ $labels.status }}",
			Expr: `(sum by (app, status) (increase(candor_judge_answers_total{JOB,status=~"failed|timed_out|over_budget"}[15m])) >= 5)
  > on (app) group_left () 0.2 * sum by (app)
    (increase(candor_judge_answers_total{JOB,status=~"judged|failed|timed_out|over_budget"}[15m]))`,
		},
		{
			Name: "CandorDown", For: 2 * time.Minute, Severity: Page, Runbook: &down,
			Summary: "No Candor daemon is up", Expr: `absent(up{JOB} == 1)`,
		},
		{
			Name: "CandorWorkerNotReady", For: 15 * time.Minute, Severity: Ticket, Runbook: &down,
			Summary: "{{ $labels.instance }} is not scoring", Expr: `max by (instance) (up{JOB} == 0 or candor_ready{JOB} == 0)`,
		},
		{
			Name: "CandorStalled", For: 5 * time.Minute, Severity: Page, Runbook: &stalled,
			Summary: "Events are not being scored",
			Expr: `max(candor_ready{JOB}) == 0
  or (max(candor_queue_lag_seconds{JOB,queue="events"}) > 600 unless sum(increase(candor_results_total{JOB}[10m])) > 0)`,
		},
		{
			Name: "CandorLagging", For: 10 * time.Minute, Severity: Ticket, Runbook: &lagging,
			Summary: "The {{ $labels.queue }} queue is over 10 minutes behind, or nearly full",
			Expr:    `max by (queue) (candor_queue_lag_seconds{JOB}) > 600 or max by (queue) (candor_queue_fill_ratio{JOB}) > 0.8`,
		},
		{
			Name: "CandorRefusingTraffic", For: 5 * time.Minute, Severity: Ticket, Runbook: &lagging,
			Summary: "Producers are being answered {{ $labels.code }}",
			Expr:    `sum by (code) (increase(candor_refused_requests_total{JOB,code=~"413|429|503"}[5m])) > 0`,
		},
		{
			Name: "CandorDeadLetters", Severity: Ticket, Runbook: &deadLetters,
			Summary: "Some messages could not be scored", Expr: `sum(increase(candor_dead_letters_total{JOB}[15m])) > 0`,
		},
		{
			Name: "CandorReloadFailed", For: 5 * time.Minute, Severity: Ticket, Runbook: &reloadFailed,
			Summary: "{{ $labels.instance }} refused its new configuration",
			Expr:    `max by (instance) (candor_config_last_reload_successful{JOB}) == 0`,
		},
	}
	for i := range all {
		all[i].Expr = strings.ReplaceAll(all[i].Expr, "{JOB", fmt.Sprintf("{job=%q", s.Job))
	}
	return all
}

// allModels is the model of an alert on a whole app.
const allModels = "all models"

// burn fires for each model of an app that is burning its budget. If none is by itself, it fires for the app as a whole,
// whose traffic may be spread too thinly over its models to show in any.
func burn(pace string, multiple float64, long, short, severity string, budget float64) Rule {
	byModel, byApp := burnsBy("app, model", multiple, long, short, budget), burnsBy("app", multiple, long, short, budget)
	const ofModel = `{{ if ne $labels.model "` + allModels + `" }}&model={{ $labels.model | urlquery }}{{ end }}`
	return Rule{
		Name: "CandorHallucination" + pace + "Burn", Severity: severity, Runbook: &burning, Review: "status=tripped&" + ofApp + ofModel,
		Summary: fmt.Sprintf("%s tripped at over %v times its budget in the last %s, and still does", source, multiple, long),
		Expr:    fmt.Sprintf("(%s)\nor on (app) label_replace(%s,\n  \"model\", %q, \"\", \"\")", byModel, byApp, allModels),
	}
}

// burnsBy selects the groups in which both windows spend the budget at the given multiple of its rate, over and above the false alarms.
// For thin traffic, the long window must also hold 10 trips, and be three standard deviations above what the budget allows.
func burnsBy(labels string, multiple float64, long, short string, budget float64) string {
	tripped := func(window string) string {
		return fmt.Sprintf(`sum by (%s) (increase(candor_tripped_total{JOB}[%s]))`, labels, window)
	}
	allowed := func(window string, multiple float64) string {
		const rate, own = "max by (app) (candor_false_alarm_ratio{JOB})", "max by (app) (candor_budget_ratio{JOB})"
		return fmt.Sprintf("(sum by (%[6]s) (increase(candor_judged_total{JOB}[%[1]s])) * on (app) group_left ()\n"+
			"    (%s + %v * %s\n    or %[2]s + %.4[5]g))", window, rate, multiple, own, multiple*budget, labels)
	}
	return strings.Join([]string{
		tripped(long) + " > " + allowed(long, multiple),
		tripped(short) + " > " + allowed(short, multiple),
		tripped(long) + " >= 10",
		fmt.Sprintf("%s > %s + 3 * sqrt%[2]s", tripped(long), allowed(long, 1)),
	}, "\n  and ")
}

// drift fires when the last hour's mean is half a standard deviation from that of the day before it,
// which with 100 answers is five standard errors.
// A histogram has no variance, so the deviation is taken as a quarter of the range that holds 95% of the answers.
func drift(name, signal, metric string) Rule {
	const now, past = "[1h]", "[1d] offset 1h"
	total := func(series, window, by string) string {
		return fmt.Sprintf(`sum by (app, model%s) (increase(%s_%s{JOB}%s))`, by, metric, series, window)
	}
	mean := func(window string, least int) string {
		return fmt.Sprintf("%s / (%s >= %d)", total("sum", window, ""), total("count", window, ""), least)
	}
	return Rule{
		Name: "Candor" + name + "Drift", For: 15 * time.Minute, Severity: Ticket, Runbook: &drifting, Review: ofSource,
		Summary: fmt.Sprintf("The %s of %s has moved from where it was over the last day", signal, source),
		Expr: fmt.Sprintf("abs(%s\n  - %s)\n  > (histogram_quantile(0.975, %s)\n  - histogram_quantile(0.025, %[3]s)) / 8",
			mean(now, 100), mean(past, 500), total("bucket", past, ", le")),
	}
}
