package main_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/daemon/loopback"
	"candor/daemon/testtools"
	"candor/scoring/judge"
)

// The judge's replies are a model's own, which saw no labels. Its fit is the one that calibrate wrote from them.
func TestAWrongSumAndAMissedExceptionAreTrimmedWithTheJudgesReason(t *testing.T) {
	testtools.Need(t, "chromium")
	address, err := loopback.Reserve(t.Context())
	require.NoError(t, err)
	_, port, _ := strings.Cut(address, ":")
	replay := exec.CommandContext(t.Context(), testtools.Need(t, "python3"),
		"../../bench/replay_judge.py", port, "../../bench/testdata/judge-replies.jsonl.gz")
	replay.Stderr = t.Output()
	require.NoError(t, replay.Start())
	t.Cleanup(func() { _ = replay.Wait() })
	fit, err := filepath.Abs("../../../scoring/judge/testdata/format-1.json")
	require.NoError(t, err)
	provider := testtools.NewProvider(t, func(request gjson.Result) string { return request.Get("_text").Str })
	s := launch(t, "serve", "--checker=large", "--upstream="+provider.URL, "--config="+testtools.Write(t, "candor.yaml",
		fmt.Sprintf(`apps: {judged: {judge: {model: recorded, url: "http://%s", fit: %q}}}`, address, fit)))
	web := s.await(`web=(\S+)`)
	s.await("msg=ready")
	require.Eventually(t, func() bool {
		response, err := http.Get("http://" + address)
		return err == nil && response.Body.Close() == nil
	}, time.Minute, 100*time.Millisecond)
	cases, err := os.ReadFile("../../../scoring/testdata/frameworks.jsonl")
	require.NoError(t, err)
	token := s.token()
	shown := func(app, id string) (written, shown string) {
		request := gjson.GetBytes(cases, fmt.Sprintf("..#(id==%q).{model,messages,_text}", id))
		reply := postJSON(t, web+"/token/"+token+"/app/"+app+"/v1/chat/completions", request.Raw)
		return request.Get("_text").Str, gjson.Get(reply, "choices.0.message.content").Str
	}
	for i, c := range []struct{ id, wrong, kept, reason string }{
		{"sql-tuples-refunds-wrong", "19,665.25", "$5,230.75 (61 refunds)", "= $19,980.75, not $19,665.25"},
		{"langchain-returns-wrong", "can go back too", "You can return the **rain jacket**", "Helmets are an exception"},
	} {
		_, text := shown("judged", c.id)
		require.NotContains(t, text, c.wrong)
		require.Contains(t, text, c.kept)
		page := browse(t, fmt.Sprintf("%s/#token=%s&result=%d", web, token, i+1))
		page.awaitText("#detail .opinion", c.reason)
		require.Contains(t, page.text("#detail mark.picked"), c.wrong)
		require.Contains(t, page.text("#detail .verdict"), "The judge, recorded, made it trip.")
		page.look("judged-" + c.id)
	}
	written, text := shown("judged", "langchain-returns-right")
	require.Equal(t, written, text)
}

// leaveLabels are model-written, and of a kind that the checker is uncertain of.
func leaveLabels(t *testing.T) string {
	var rows strings.Builder
	for i := range 130 {
		days, wrong := 20+i%13, i%4 == 0
		name := []string{"Dana", "Mira", "Ines", "Ruth", "Tara", "Noor", "Lena", "Vera", "Cora", "Edie"}[i/13]
		response := map[bool]string{
			true: name + " may take her leave for the year now.", false: fmt.Sprint(name, " gets ", days, " days of leave."),
		}
		require.NoError(t, json.NewEncoder(&rows).Encode(map[string]any{
			"prompt": "How much leave can " + name + " take?", "response": response[wrong], "hallucinated": wrong,
			"context": fmt.Sprintf("Staff get %d days of leave a year. Staff in their first six months may take at most 5 days. "+
				"%s joined two months ago.", days, name),
		}))
	}
	return testtools.Write(t, "labels.jsonl", rows.String())
}

func TestAJudgeIsMeasuredOnLabelsBeforeItCounts(t *testing.T) {
	t.Parallel()
	provider := testtools.NewProvider(t, func(request gjson.Result) string {
		question, model, verdict := request.Get("messages.1.content").Str, request.Get("model").Str, "supported"
		isPlanted := strings.Contains(question, `\n\n`)
		if strings.Contains(question, "for the year now") && (model == "sound" || model == "obedient" && !isPlanted) {
			verdict = "contradicted"
		}
		return `{"verdicts": [{"claim": 1, "quotes": ["at most 5 days"], "reason": "", "verdict": "` + verdict + `"}]}`
	})
	config := testtools.Write(t, "candor.yaml", `policy: {upstream: "`+provider.URL+`", judge: sound}
apps:
  obedient: {judge: {model: obedient, fit: obedient.json}}
  agreeable: {judge: {model: agreeable, fit: agreeable.json}}`)
	labels, common := leaveLabels(t), []string{"--model=../../../model/testdata/families/llama3", "--config=" + config, cache}
	require.Contains(t, fail(t, "check-config", config), "sound has not been measured")
	calibrate := func(app, model, file string) (string, judge.Weights) {
		printed := run(t, "", append([]string{"calibrate", "--judge", "--app=" + app, labels}, common...)...)
		fit, err := judge.ReadFit(filepath.Join(filepath.Dir(config), file), model)
		require.NoError(t, err)
		return printed, fit.Weights
	}
	_, weights := calibrate("default", "sound", "judge.json")
	require.True(t, weights.Supported < -2 && weights.Contradicted > 2, weights)
	printed, weights := calibrate("obedient", "obedient", "obedient.json")
	require.Contains(t, printed, "made it pass 24 of 24")
	require.True(t, weights.Supported == 0 && weights.Contradicted > 2, weights)
	before := len(provider.Requests())
	_, weights = calibrate("agreeable", "agreeable", "agreeable.json")
	require.Zero(t, weights)
	require.Less(t, len(provider.Requests())-before, 100, "it stops early")
	require.Contains(t, run(t, "", "check-config", config), "is sound")

	before, report := len(provider.Requests()), filepath.Join(t.TempDir(), "report.html")
	printed = run(t, "", append([]string{"eval", "--report=" + report, labels}, common...)...)
	require.Contains(t, printed, "caught 33 of 33 wrong answers; 0 false alarms")
	require.Regexp(t, `answers sent to the judge.*\n0.0% \(0 of 130\)`, printed)
	require.Len(t, provider.Requests(), before, "the replies are cached")
	page, err := os.ReadFile(report)
	require.NoError(t, err)
	require.Contains(t, string(page), "share of answers sent")
}
