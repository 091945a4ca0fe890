package main_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/daemon/loopback"
	"candor/daemon/testtools"
)

// Model-written.
const (
	askedWithContext = "Context: The museum opens at 9. Entry is free.\n\nQuestion: When does it open, and what does it cost?"
	askedFromMemory  = "What is the capital of Australia?"
)

// forgetful gets one claim wrong until it is told so, and its capital wrong unless it is sampled.
func forgetful(request gjson.Result) string {
	switch last := request.Get("[messages.@reverse.0.content,input.@reverse.0.content].0").Str; {
	case strings.Contains(last, `"The museum opens at 11."`) && strings.Contains(last, "The museum opens at 9."):
		return "Entry is free. The museum opens at 9."
	case last != askedFromMemory:
		return "Entry is free. The museum opens at 11."
	case request.Get("temperature").Num == 1:
		return "The capital of Australia is Canberra."
	}
	return "The capital of Australia is Tarnwick."
}

func postJSON(t *testing.T, url, body string, headers ...string) string {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Less(t, response.StatusCode, 300, string(reply))
	return string(reply)
}

// chat returns the text that a chat completion shows, streamed or not.
func chat(t *testing.T, baseURL, question string, streamed bool) (text string) {
	body := postJSON(t, baseURL+"/chat/completions", fmt.Sprintf(
		`{"model": "gpt-4o", "temperature": 0, "stream": %t, "messages": [{"role": "user", "content": %q}]}`, streamed, question),
		"Authorization", "Bearer sk-callers-key")
	for line := range strings.Lines(body) {
		text += gjson.Get(strings.TrimPrefix(line, "data: "), "choices.0.[message,delta].0.content").Str
	}
	return text
}

func TestTheGatewayAndLiteLLMGuardWithTheRealModels(t *testing.T) {
	t.Parallel()
	python, litellm := testtools.Need(t, "../../../.venv/bin/python"), testtools.Need(t, "../../../.venv/litellm/bin/litellm")
	provider := testtools.NewProvider(t, forgetful)
	s := prepare(t, "serve", "--upstream="+provider.URL, "--action=revise", "--config="+testtools.Write(t, "candor.yaml", `
apps:
  support: {action: trim}
  quiz: {action: abstain, samples: 2, thresholds: {risk: 0.5}}
  queued: {upstream: {url: "`+provider.URL+`", key_env: APP_KEY}}`))
	s.Env = append(s.Env, "APP_KEY=sk-apps-key")
	webURL := s.begin().await(`web=(\S+)`)
	token := s.token("--producer")
	environment := append(os.Environ(), "CANDOR_URL="+webURL, "PRODUCER_TOKEN="+token,
		"OPENAI_BASE_URL="+provider.URL, "OPENAI_API_KEY=sk-callers-key",
		"ANTHROPIC_BASE_URL="+provider.URL, "ANTHROPIC_API_KEY=sk-callers-key",
		"LITELLM_LOCAL_MODEL_COST_MAP=True", "LITELLM_MASTER_KEY=sk-callers-key")
	address, err := loopback.Reserve(t.Context())
	require.NoError(t, err)
	host, port, _ := strings.Cut(address, ":")
	proxy := exec.CommandContext(t.Context(), litellm,
		"--config=../../../docs/examples/litellm_guardrail.yaml", "--host="+host, "--port="+port, "--telemetry=False")
	proxy.Env, proxy.Stderr = environment, t.Output()
	require.NoError(t, proxy.Start())
	t.Cleanup(func() { _ = proxy.Wait() })
	s.await("msg=ready")

	const revised, trimmed = "Entry is free. The museum opens at 9.", "Entry is free.\n\nI left out a part that I couldn't confirm."
	example := exec.CommandContext(t.Context(), python, "../../../docs/examples/guard_openai.py")
	example.Env = environment
	output, err := example.CombinedOutput()
	require.NoError(t, err, string(output))
	require.Equal(t, revised+"\n", string(output))
	require.Equal(t, "Bearer sk-callers-key", provider.Requests()[1].Header.Get("Authorization"))
	root := webURL + "/token/" + token
	require.Equal(t, revised, chat(t, root+"/v1", askedWithContext, true))
	require.Equal(t, "The capital of Australia is Tarnwick.", chat(t, root+"/v1", askedFromMemory, false))
	require.NotContains(t, chat(t, root+"/app/quiz/v1", askedFromMemory, false), "Tarnwick")

	for _, app := range []string{"queued", "keyless"} {
		run(t, `{"app": "`+app+`", "model": "gpt-4o", "prompt": "When does it open?", "context": "The museum opens at 9. Entry is free.", `+
			`"response": "The museum opens at 11."}`, "publish", s.dataDir)
	}
	for app, want := range map[string]string{"queued": `["revised","upstream",37]`, "keyless": `["abstained","bypass","no_key"]`} {
		got := run(t, "", "watch", s.dataDir, "--history", "--count=2", "--app="+app)
		require.Equal(t, want, gjson.Get(got, `..#(topic=="redecodes").[outcome,method,upstream_tokens,not_revised]`).Raw, got)
	}
	require.Equal(t, "Bearer sk-apps-key", provider.Requests()[len(provider.Requests())-1].Header.Get("Authorization"))
	require.Contains(t, get(t, webURL+"/metrics"), `candor_upstream_tokens_total{app="quiz",model="gpt-4o",purpose="samples"} 74`)
	sampling := testtools.Write(t, "candor.yaml", `policy: {samples: 2, upstream: {url: "`+provider.URL+`", key_env: HOME}}`)
	scored := run(t, `{"model": "gpt-4o", "prompt": "`+askedFromMemory+`", "response": "The capital of Australia is Tarnwick."}`,
		"score", small, "--config="+sampling, "-")
	require.Equal(t, "stand_in+samples", gjson.Get(scored, "calibration").Str)

	proxyURL := "http://" + address
	require.Eventually(t, func() bool {
		response, err := http.Get(proxyURL + "/health/liveliness")
		return err == nil && response.Body.Close() == nil
	}, 3*time.Minute, 200*time.Millisecond)
	for _, streamed := range []bool{false, true} {
		require.Equal(t, trimmed, chat(t, proxyURL+"/v1", askedWithContext, streamed))
		turns := fmt.Sprintf(`"stream": %t, "max_tokens": 99, "%%s": [{"role": "user", "content": %q}]`, streamed, askedWithContext)
		for path, request := range map[string]string{
			"responses": `"model": "gpt-4o", ` + fmt.Sprintf(turns, "input"), "messages": `"model": "claude", ` + fmt.Sprintf(turns, "messages"),
		} {
			body := postJSON(t, proxyURL+"/v1/"+path, "{"+request+"}", "Authorization", "Bearer sk-callers-key")
			require.Contains(t, body, "I left out a part")
			require.NotContains(t, body, " 11.")
		}
	}
	s.stop()
	require.NotContains(t, s.output.String(), "sk-")
}
