package main_test

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/daemon/demo"
	"candor/daemon/testtools"
)

const generated = "../../../dashboards/generated"

func TestTheCommittedDashboardsAndRulesAreCurrent(t *testing.T) {
	dir := t.TempDir()
	run(t, "", "dashboards", "--out", dir)
	shell(t, ".", "diff -r "+generated+" "+dir+" || { echo 'Run make dashboards.'; false; }")
}

func TestTheFilesFollowTheUsersSettings(t *testing.T) {
	dir := t.TempDir()
	run(t, "", "dashboards", "--out", dir, "--job=monitor", "--datasource-uid=ours", "--config",
		testtools.Write(t, "c.yaml", "web_external_url: https://ops.example/candor/"))
	require.Empty(t, shell(t, dir, `! grep -r -e '"candor"}' -e candor-prometheus -e http://127.0.0.1:9477 .`))
	require.Contains(t, shell(t, dir, "cat prometheus/candor.rules.yml"), "https://ops.example/candor/#status=tripped")
}

func TestAnIncidentGoesFromTheFirstBadAnswerToThePageThatShowsIt(t *testing.T) {
	testtools.Need(t, "prometheus")
	require.NoError(t, demo.FindMonitoring())
	config := testtools.Write(t, "c.yaml", "apps: {revising: {action: revise}}")
	s := launch(t, "demo", "--alerts", "--config="+config)
	web, prometheus := s.await(`web=(\S+)`), s.await(`prometheus +(http\S+)`)
	query := func(path, expr string) gjson.Result {
		return gjson.Get(get(t, prometheus+"/api/v1/"+path+"?query="+url.QueryEscape(expr)), "data")
	}
	s.await(`v1 .* answers tripped`)
	require.Empty(t, query("query", "ALERTS{alertstate='firing'}").Get("result").Array())
	require.NotContains(t, s.output.String(), "FIRING")

	s.await("FIRING CandorHallucinationFastBurn")
	link, runbook := s.await(`answers +(http\S+)`), s.await(`runbook +(\S+)`)
	require.Contains(t, get(t, runbook), `id="`+runbook[strings.Index(runbook, "#")+1:]+`"`)
	page := browse(t, link)
	page.awaitText("#count", " results")
	require.GreaterOrEqual(t, page.count("#rows .badge.tripped"), 10)
	require.Zero(t, page.count("#rows .badge.passed"))
	page.awaitText("#detail", "Context")
	require.Positive(t, page.count("#detail mark"))

	// The other panels need revisions, skipped answers, pictures and checks, in two scrapes.
	own := `{"app": "revising", "model": "SmolLM2-135M-Instruct", ` + museum +
		`, "response": "The museum opens at 11."}` + "\n" + `{"prompt": "p", "response": ""}
{"app": "captions", "prompt": "Describe it.", "image": "../../demo/media/boat.png", "response": "A brown horse stands in a snowy field."}`
	t.Setenv("CANDOR_URL", web)
	for range 2 {
		run(t, own, "publish", s.dataDir)
		shell(t, ".", "CANDOR_TOKEN="+s.token()+" ../../../docs/examples/check.sh")
		require.Eventually(t, func() bool { return drained(t, web) }, time.Minute, time.Millisecond)
	}
	page.MustNavigate(web + "/#app=captions")
	page.awaitText("#detail", "Picture disagrees")
	page.MustWait(`() => document.querySelector("#detail img").naturalWidth > 0`)
	page.awaitCount("#detail svg", 1)
	page.look("picture")

	variables := strings.NewReplacer("$job", "candor", "$app", ".*", "$model", ".*", "$prompt_version", ".*",
		"$__rate_interval", "10m", "$__range", "1h")
	files, _ := filepath.Glob(generated + "/grafana/dashboards/*.json")
	require.Len(t, files, 3)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		require.True(t, json.Valid(data))
		for _, target := range gjson.GetBytes(data, "panels.#.targets|@flatten").Array() {
			expr := variables.Replace(target.Get("expr").Str)
			values := query("query", expr).Get("result.#.value.1")
			require.True(t, values.IsArray(), expr)
			require.Equal(t, strings.Contains(expr, "candor_judge_"), len(values.Array()) == 0, "the demo has all but a judge: %s", expr)
			require.NotContains(t, values.Raw, "NaN", expr)
			if target.Get("exemplar").Bool() {
				exemplar := query("query_exemplars", expr).Get("0.exemplars.0.labels.result").Str
				page.MustNavigate(web + "/#result=" + exemplar)
				page.awaitText("#detail", "likely that it")
			}
		}
		for _, variable := range gjson.GetBytes(data, `templating.list.#(type=="query")#`).Array() {
			series := strings.TrimSuffix(strings.TrimPrefix(variable.Get("query").Str, "label_values("), ", "+variable.Get("name").Str+")")
			require.NotEmpty(t, query("query", variables.Replace(series)).Get("result.0.metric."+variable.Get("name").Str).Str, series)
		}
	}
	health := gjson.Get(get(t, prometheus+"/api/v1/rules"), "data.groups.0.rules.#.health").Array()
	require.NotEmpty(t, health)
	for _, rule := range health {
		require.Equal(t, "ok", rule.Str)
	}
	s.stop()
}
