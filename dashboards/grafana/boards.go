package grafana

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/units"
)

type board struct {
	uid, title, description string
	// filters are the labels that it has variables for, after the job.
	filters []string
	panels  []panel
}

func rate(by, series string) string {
	return fmt.Sprintf("sum by (%s) (rate(%s[$__rate_interval]))", by, series)
}

func total(series string) string { return fmt.Sprintf("sum(increase(%s[$__range]))", series) }

func quantile(q float64, by, buckets string) string {
	return fmt.Sprintf("histogram_quantile(%v, %s)", q, rate("le"+by, buckets))
}

// share has no value, rather than NaN, where there is no traffic.
func share(part, whole string) string { return fmt.Sprintf("%s / (%s > 0)", part, whole) }

func one(legend, expr string) []query { return []query{{legend: legend, expr: expr}} }

func percentiles(buckets string) []query {
	return []query{{legend: "median", expr: quantile(0.5, "", buckets)}, {legend: "99th percentile", expr: quantile(0.99, "", buckets)}}
}

func signal(title, description, metric string) panel {
	return panel{lines, title, description + " The mean, by app.", units.Number, 8,
		one("{{app}}", share(rate("app", metric+"_sum{SOURCE}"), rate("app", metric+"_count{SOURCE}"))), ""}
}

const (
	tripped    = "candor_prompt_version_tripped_total{VERSION}"
	scored     = "candor_prompt_version_risk_count{VERSION}"
	risks      = "candor_prompt_version_risk_bucket{VERSION}"
	judged     = "candor_judged_total{VERSION}"
	unchecked  = `candor_unscored_total{SOURCE,status="unchecked",reason!="no_evidence"}`
	noEvidence = `candor_unscored_total{SOURCE,reason="no_evidence"}`
	checkable  = `candor_results_total{SOURCE,status!="skipped"}`
	byVersion  = "app, model, prompt_version"
	ofApp      = "app=${__field.labels.app:percentencode}"
	ofVersion  = ofApp + "&model=${__field.labels.model:percentencode}&prompt_version=${__field.labels.prompt_version:percentencode}"
)

var overview = board{"candor-overview", "Hallucination overview", "Which app, model and prompt version went wrong, and since when.",
	[]string{"app", "model", "prompt_version"}, []panel{
		{number, "Scored", "Answers that were given a risk in this period.", units.Short, 6, one("", total(scored)), "status=scored"},
		{number, "Tripped", "Share of those that passed their threshold. Some are false alarms.", units.PercentUnit, 6,
			one("", share(total(tripped), total(judged))), "status=tripped"},
		{number, "Mean risk",
			"The share of answers that are expected to be wrong or unsupported, if the profile suits this traffic.", units.PercentUnit, 6,
			one("", share(total("candor_prompt_version_risk_sum{VERSION}"), total(scored))), ""},
		{number, "Unchecked", "Share of the answers with a claim that should have had a score, and got none.", units.PercentUnit, 6,
			one("", share(total(unchecked), total(checkable))), "status=unchecked"},
		{lines, "Tripped share",
			"Share of scored answers that tripped. Good traffic stays under the false-alarm rate. Click a line to read its answers.",
			units.PercentUnit, 12, []query{
				{legend: "{{app}} · {{model}} · {{prompt_version}}", expr: share(rate(byVersion, tripped), rate(byVersion, judged))},
				{legend: "{{app}} · false-alarm rate", expr: `max by (app) (candor_false_alarm_ratio{JOB,app=~"$app"})`},
			}, "status=tripped&" + ofVersion},
		{heat, "Risk", "How many answers had each risk. Each dot is an answer, and opens it on the review page.", units.PercentUnit, 12,
			[]query{{"{{le}}", "sum by (le) (increase(" + risks + "[$__rate_interval]))", true}}, ""},
		signal("Probe", "Confidence that a prompt is one to abstain on.", "candor_probe"),
		signal("Semantic distortion", "d_sem: how far the answer's words lie from what the evidence allows.", "candor_semantic_distortion"),
		signal("Spectral energy", "How unevenly that distortion sits on the graph of the answer and its evidence.", "candor_energy"),
		{lines, "Left unchecked", "The same share, by app. Unchecked does not mean safe.", units.PercentUnit, 12,
			one("{{app}}", share(rate("app", unchecked), rate("app", checkable))), "status=unchecked&" + ofApp},
		{lines, "No evidence", "Share of the answers with a claim that came with nothing to check it against. They have signals, but no risk.",
			units.PercentUnit, 12, one("{{app}}", share(rate("app", noEvidence), rate("app", checkable))), "status=unchecked&" + ofApp},
		{stacked, "Not scored, by reason", "Skipped answers had no claim, or were sampled out. Unchecked ones could not be scored.",
			units.OpsPerSecond, 12,
			one("{{status}}: {{reason}}", rate("status, reason", "candor_unscored_total{SOURCE}")), ""},
		{lines, "Which modality disagrees",
			"Of the answers that came with pictures or recordings, the share that each modality contradicts.", units.PercentUnit, 12,
			one("{{modality}}", share(rate("modality", `candor_modality_checks_total{SOURCE,verdict="disagrees"}`),
				rate("modality", "candor_modality_checks_total{SOURCE}"))), ""},
	}}

const redecodes = "candor_redecodes_total{SOURCE}"

var redecoding = board{"candor-redecoding", "Re-decoding", "What was shown in place of the answers that tripped, and what that cost.",
	[]string{"app", "model"}, []panel{
		{number, "Re-decodes", "In this period.", units.Short, 8, one("", total(redecodes)), "status=tripped"},
		{number, "Revised", "Share that ended in a better answer, not an abstention.", units.PercentUnit, 8,
			one("", share(total(`candor_redecodes_total{SOURCE,outcome="revised"}`), total(redecodes))), ""},
		{number, "Shed", "Share that missed the policy's deadline, and abstained without the model.", units.PercentUnit, 8,
			one("", share(total("candor_redecodes_shed_total{SOURCE}"), total(redecodes))), ""},
		{stacked, "Outcomes", "Abstained, trimmed, flagged, revised, or kept as it was.", units.OpsPerSecond, 12,
			one("{{outcome}}", rate("outcome", redecodes)), ""},
		{lines, "Risk before and after", "Mean risk of the answers that were revised. An abstention has none, and is left out.",
			units.PercentUnit, 12,
			one("{{stage}}", share(rate("stage", "candor_revision_risk_sum{SOURCE}"), rate("stage", "candor_revision_risk_count{SOURCE}"))), ""},
		{stacked, "Attempts", "Each decode, by its method and by its outcome or the fault that it was rejected for.", units.OpsPerSecond, 8,
			one("{{method}}: {{verdict}}", rate("method, verdict", "candor_redecode_attempts_total{SOURCE}")), ""},
		{lines, "Token budget", "Tokens generated for each re-decode. Revisions stop at the policy's token_budget.", units.Short, 8,
			one("{{app}}", share(rate("app", "candor_redecode_tokens_total{SOURCE}"), rate("app", redecodes))), ""},
		{lines, "Time budget", "Age of the oldest re-decode that is waiting. Past the policy's deadline it is shed.", units.Seconds, 8,
			one("oldest", `max(candor_queue_lag_seconds{JOB,queue="pending"})`), ""},
		{stacked, "Judge", "What came of each answer that a judge could have had a say in. Unless it was judged, the checker's verdict stood.",
			units.OpsPerSecond, 6, one("{{status}}", rate("status", "candor_judge_answers_total{SOURCE}")), ""},
		{lines, "Overturned by the judge", "Answers that it changed to tripped, or to passed.", units.OpsPerSecond, 6,
			one("to {{to}}", rate("to", "candor_judge_overturned_total{SOURCE}")), ""},
		{lines, "The judge's tokens", "An hour, by app. The policy's tokens_per_hour is the ceiling.", units.Short, 6,
			one("{{app}}", "3600 * "+rate("app", "candor_judge_tokens_total{SOURCE}")), ""},
		{lines, "The judge's time", "For one call.", units.Seconds, 6, percentiles("candor_judge_call_seconds_bucket{SOURCE}"), ""},
	}}

var health = board{"candor-health", "Monitor health", "Whether Candor itself is keeping up.", nil, []panel{
	{number, "Workers ready", "Daemons whose model is running and whose NATS is connected.", units.Short, 4,
		one("", "sum(candor_ready{JOB})"), ""},
	{number, "Freshness", "Time since any answer was scored.", units.Seconds, 4,
		one("", "time() - max(candor_last_score_timestamp_seconds{JOB} > 0)"), ""},
	{number, "Dead letters", "In this period. `candor dead list` shows them.", units.Short, 4,
		one("", total("candor_dead_letters_total{JOB}")), ""},
	{names, "Backend", "Each replay model, with its backend, precision and profile.", units.Short, 12,
		one("{{replay_model}} · {{backend}} · {{precision}} · {{profile}}",
			"count by (replay_model, backend, precision, profile) (candor_model_info{JOB})"), ""},
	{lines, "Lag", "Age of each queue's oldest message.", units.Seconds, 8,
		one("{{queue}}", "max by (queue) (candor_queue_lag_seconds{JOB})"), ""},
	{lines, "Backlog", "Messages waiting or in work.", units.Short, 8, one("{{queue}}", "max by (queue) (candor_backlog{JOB})"), ""},
	{lines, "Queue fill", "A full queue refuses producers.", units.PercentUnit, 8,
		one("{{queue}}", "max by (queue) (candor_queue_fill_ratio{JOB})"), ""},
	{stacked, "Throughput", "Results a second, by status.", units.OpsPerSecond, 8,
		one("{{status}}", rate("status", "candor_results_total{JOB}")), ""},
	{lines, "Result latency", "From an event being stored to its result.", units.Seconds, 8,
		percentiles("candor_result_latency_seconds_bucket{JOB}"), ""},
	{lines, "Inline check latency", "From a check's arrival to its reply.", units.Seconds, 8,
		percentiles("candor_check_latency_seconds_bucket{JOB}"), ""},
	{lines, "Turned away", "Dead letters, refused HTTP requests, and inline checks that gave no score.", units.OpsPerSecond, 8, []query{
		{legend: "dead letters", expr: rate("job", "candor_dead_letters_total{JOB}")},
		{legend: "HTTP {{code}}", expr: rate("code", "candor_refused_requests_total{JOB}")},
		{legend: "check: {{reason}}", expr: rate("reason", `candor_checks_total{JOB,status="unchecked",reason!="no_evidence"}`)},
	}, ""},
	{lines, "Memory", "Resident, by daemon. A GPU's own memory is not counted.", units.BytesIEC, 8,
		one("{{instance}}", "process_resident_memory_bytes{JOB}"), ""},
	{lines, "Processor", "Cores in use, by daemon.", units.Short, 8,
		one("{{instance}}", rate("instance", "process_cpu_seconds_total{JOB}")), ""},
}}
