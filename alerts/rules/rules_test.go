package rules_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"candor/alerts/rules"
	"candor/daemon/testtools"
)

// series has values in promtool's notation, one a minute, by metric. The job and instance labels are added.
type series map[string]string

const shop = `app="shop",model="m"`

func unchecked(reason string) string {
	return `candor_unscored_total{status="unchecked",reason="` + reason + `",` + shop + `}`
}

// checks are 20 a minute that pass, and others.
func checks(reason, values string) series {
	return series{
		`candor_checks_total{reason="",` + shop + `}`: "0+20x600", `candor_checks_total{reason="` + reason + `",` + shop + `}`: values,
	}
}

// judgeAnswers are 20 a minute that are judged, and others.
func judgeAnswers(status, values string) series {
	const metric = `candor_judge_answers_total{status="%s",` + shop + `}`
	return series{fmt.Sprintf(metric, "judged"): "0+20x600", fmt.Sprintf(metric, status): values}
}

const falseAlarms = `candor_false_alarm_ratio{app="shop"}`

// traffic is so many answers a minute, with the trips given.
func traffic(perMinute float64, trips string) series {
	return series{
		`candor_results_total{status="scored",` + shop + `}`: fmt.Sprintf("0+%vx600", perMinute), `candor_tripped_total{` + shop + `}`: trips,
		`candor_judged_total{` + shop + `}`: fmt.Sprintf("0+%vx600", perMinute), unchecked("stale"): fmt.Sprintf("0+%vx600", perMinute/20),
	}
}

// spreadThin is an app whose every answer trips, with too few for an alert on any one of its models.
func spreadThin(models int) series {
	all := series{`candor_false_alarm_ratio{app="thin"}`: "0.05x600"}
	for model := range models {
		for _, metric := range []string{"candor_judged_total", "candor_tripped_total"} {
			all[fmt.Sprintf(`%s{app="thin",model="%d"}`, metric, model)] = "0+0.005x600"
		}
	}
	return all
}

// signal has ten answers a minute between 0 and 1, whose mean after eight hours goes from 0.5 to later.
func signal(metric string, later float64) series {
	return series{
		metric + `_count{` + shop + `}`: "0+10x600", metric + `_sum{` + shop + `}`: fmt.Sprintf("0+5x479 2400+%vx120", 10*later),
		metric + `_bucket{le="1",` + shop + `}`: "0+10x600", metric + `_bucket{le="+Inf",` + shop + `}`: "0+10x600",
	}
}

func healthy() series {
	all := traffic(100, "0+5x600")
	for name, values := range (series{
		"up{}": "1x600", "candor_ready{}": "1x600", falseAlarms: "0.05x600", "candor_config_last_reload_successful{}": "1x600",
		"candor_dead_letters_total{}":              "3x600",
		`candor_queue_lag_seconds{queue="events"}`: "300x600", `candor_queue_fill_ratio{queue="events"}`: "0.3x600",
		`candor_refused_requests_total{code="400"}`: "0+1x600", `candor_refused_requests_total{code="503"}`: "2x600",
	}) {
		all[name] = values
	}
	return all
}

// Each case changes the healthy series, and names all that fires after nine hours.
var cases = map[string]struct {
	changes series
	firing  string
}{
	"healthy":                             {nil, ""},
	"half of the last hour tripped":       {traffic(100, "0+5x479 2400+50x120"), "HallucinationFastBurn HallucinationSlowBurn"},
	"a fifth has tripped for hours":       {traffic(100, "0+20x600"), "HallucinationSteadyBurn HallucinationSlowBurn"},
	"a little over the budget":            {traffic(100, "0+9x600"), "HallucinationSlowBurn"},
	"an incident that has ended":          {traffic(100, "0+5x469 2350+90x30 5050x100"), "HallucinationSlowBurn"},
	"thin traffic that all tripped":       {traffic(0.015, "0+0.015x600"), ""},
	"thin traffic on each of five models": {spreadThin(5), "HallucinationSlowBurn"},
	"over the budget, but within chance":  {traffic(0.3, "0+0.03x600"), ""},
	"a higher false-alarm rate": {
		series{falseAlarms: "0.2x600", `candor_tripped_total{` + shop + `}`: "0+20x600"}, "",
	},
	"another app's higher rate and budget": {series{
		`candor_false_alarm_ratio{app="b"}`: "0.2x600", `candor_budget_ratio{app="b"}`: "0.06x600",
		`candor_tripped_total{` + shop + `}`: "0+9x600",
	}, "HallucinationSlowBurn"},
	"a budget of its own": {
		series{`candor_budget_ratio{app="shop"}`: "0.06x600", `candor_tripped_total{` + shop + `}`: "0+9x600"}, "",
	},
	"most has no evidence":           {series{unchecked("no_evidence"): "0+500x600"}, ""},
	"checks are malformed":           {checks("malformed", "0x530 0+5x70"), "ChecksFailing"},
	"checks are late":                {checks("deadline_missed", "0x530 0+5x70"), "ChecksFailing"},
	"checks have an old token":       {checks("unauthorized", "0x530 0+5x70"), "ChecksFailing"},
	"one check was late":             {checks("deadline_missed", "0x534 1x66"), ""},
	"checks have no evidence":        {checks("no_evidence", "0+50x600"), ""},
	"the judge is failing":           {judgeAnswers("failed", "0x500 0+10x100"), "JudgeUnavailable"},
	"the judge is over its budget":   {judgeAnswers("over_budget", "0x500 0+10x100"), "JudgeUnavailable"},
	"the judge is seldom late":       {judgeAnswers("timed_out", "0+1x600"), ""},
	"most is past the judge's share": {judgeAnswers("over_share", "0+100x600"), ""},
	"risk rises":                     {signal("candor_risk", 0.8), "RiskDrift"},
	"risk wobbles":                   {signal("candor_risk", 0.55), ""},
	"the probe falls":                {signal("candor_probe", 0.2), "ProbeDrift"},
	"d_sem rises":                    {signal("candor_semantic_distortion", 0.8), "DistortionDrift"},
	"energy rises":                   {signal("candor_energy", 0.8), "EnergyDrift"},
	"a third goes unchecked":         {series{unchecked("stale"): "0+50x600"}, "CoverageFalling"},
	"most is sampled out":            {series{`candor_results_total{status="skipped",` + shop + `}`: "0+5000x600"}, ""},
	"the only daemon is down":        {series{"up{}": "1x500 0x100"}, "Down WorkerNotReady"},
	"the daemon has left discovery":  {series{"up{}": "1x500 stale"}, "Down"},
	"a short restart":                {series{"up{}": "1x538 0 0 1x60"}, ""},
	"NATS is away":                   {series{"candor_ready{}": "1x530 0x70"}, "Stalled"},
	"events wait and nothing is scored": {series{
		`candor_results_total{status="scored",` + shop + `}`: "0+100x500 50000x100",
		`candor_judged_total{` + shop + `}`:                  "0+100x500 50000x100", unchecked("stale"): "0x600",
		`candor_tripped_total{` + shop + `}`: "0x600", `candor_queue_lag_seconds{queue="events"}`: "0x500 0+60x100",
	}, "Stalled Lagging"},
	"the queue is filling":  {series{`candor_queue_fill_ratio{queue="events"}`: "0.9x600"}, "Lagging"},
	"producers are refused": {series{`candor_refused_requests_total{code="503"}`: "0+1x600"}, "RefusingTraffic"},
	"a new dead letter":     {series{"candor_dead_letters_total{}": "3x535 4x65"}, "DeadLetters"},
	"a reload has failed":   {series{"candor_config_last_reload_successful{}": "0x600"}, "ReloadFailed"},
}

type object = map[string]any

func asFile(t *testing.T, value any) string {
	data, err := yaml.Marshal(value)
	require.NoError(t, err)
	return testtools.Write(t, "file.yml", string(data))
}

func TestPromtoolSeesEachAlertFireAndStayQuiet(t *testing.T) {
	promtool := testtools.Need(t, "promtool")
	settings := rules.DefaultSettings()
	var tests []object
	fired := map[string]bool{}
	for name, c := range cases {
		all := healthy()
		for metric, values := range c.changes {
			all[metric] = values
		}
		var inputs, firing []object
		for metric, values := range all {
			inputs = append(inputs, object{"series": strings.Replace(metric, "{", `{job="candor",instance="i",`, 1), "values": values})
		}
		for alert := range strings.FieldsSeq(c.firing) {
			firing, fired["Candor"+alert] = append(firing, object{"labels": fmt.Sprintf(`{alertname="Candor%s"}`, alert), "value": 1}), true
		}
		tests = append(tests, object{"name": name, "interval": "1m", "input_series": inputs, "promql_expr_test": []object{
			{"expr": `count by (alertname) (ALERTS{alertstate="firing"}) # ` + name, "eval_time": "9h", "exp_samples": firing},
		}})
	}
	for _, rule := range rules.All(settings) {
		require.True(t, fired[rule.Name], "no case fires "+rule.Name)
	}
	suite := asFile(t, object{"rule_files": []string{asFile(t, rules.Prometheus(settings))}, "evaluation_interval": "5m", "tests": tests})
	output, err := exec.Command(promtool, "test", "rules", suite).CombinedOutput()
	require.NoError(t, err, string(output))
}
