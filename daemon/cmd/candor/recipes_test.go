package main_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"candor/daemon/testtools"
	"candor/stream/event"
)

// provider stands in for OpenAI and Anthropic, and always gives the wrong hour. A stream goes on until its caller hangs up.
func provider(w http.ResponseWriter, r *http.Request) {
	var request struct{ Stream bool }
	_ = json.NewDecoder(r.Body).Decode(&request)
	const text = `"It opens at 11."`
	head := fmt.Sprintf(`"id": "r%d", "model": "gpt-4o", "created": 1, "created_at": 1`, time.Now().UnixNano())
	w.Header().Set("Content-Type", "application/json")
	switch {
	case request.Stream:
		w.Header().Set("Content-Type", "text/event-stream")
		for _, delta := range append([]string{"It opens", " at 11", " today."}, slices.Repeat([]string{""}, 600)...) {
			fmt.Fprintf(w, "data: {%s, \"object\": \"chat.completion.chunk\", \"choices\": [{\"index\": 0, \"delta\": {\"content\": %q}}]}\n\n", head, delta)
			if time.Sleep(100 * time.Millisecond); http.NewResponseController(w).Flush() != nil || r.Context().Err() != nil {
				return
			}
		}
	case strings.HasSuffix(r.URL.Path, "/completions"):
		fmt.Fprintf(w, `{%s, "object": "chat.completion", "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": %s}}]}`, head, text)
	case strings.HasSuffix(r.URL.Path, "/responses"):
		fmt.Fprintf(w, `{%s, "object": "response", "status": "completed", "usage": {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2},
			"output": [{"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "annotations": [], "text": %s}]}]}`, head, text)
	default:
		fmt.Fprintf(w, `{%s, "type": "message", "role": "assistant", "stop_reason": "end_turn", "usage": {"input_tokens": 1, "output_tokens": 1}, "content": [{"type": "text", "text": %s}]}`, head, text)
	}
}

func TestEachRecipeGetsTheRealSDKsTrafficScored(t *testing.T) {
	venv, err := filepath.Abs("../../../.venv/bin")
	require.NoError(t, err)
	python := testtools.Need(t, filepath.Join(venv, "python"))
	mock := httptest.NewServer(http.HandlerFunc(provider))
	defer mock.Close()
	s := launch(t, "serve", "--action=observe")
	natsURL, webURL, _ := strings.Cut(s.await(`nats=(\S+ web=\S+)`), " web=")
	s.await("msg=ready")
	environment := append(os.Environ(), "PATH="+venv+":"+os.Getenv("PATH"), "CANDOR_URL="+webURL, "NATS_URL="+natsURL, "PRODUCER_TOKEN="+s.token("--producer"),
		"OPENAI_BASE_URL="+mock.URL, "OPENAI_API_KEY=none", "ANTHROPIC_BASE_URL="+mock.URL, "ANTHROPIC_API_KEY=none", "LITELLM_LOCAL_MODEL_COST_MAP=True")

	var recipes errgroup.Group
	recipes.SetLimit(3)
	for _, recipe := range [][]string{
		{"send_litellm.py"}, {"send_openai_chat.py"}, {"send_openai_responses.py"}, {"send_anthropic.py"}, {"send_cloudevents.py"}, {"send_stream.py"},
		{"send_opentelemetry.sh", "OTEL_SERVICE_NAME=span-and-event", "CAPTURE=span_and_event"},
		{"send_opentelemetry.sh", "OTEL_SERVICE_NAME=event", "CAPTURE=event_only"},
		{"send_opentelemetry.sh", "OTEL_SERVICE_NAME=json", "CAPTURE=span_and_event", "OTEL_TRACES_EXPORTER=otlp_json_http", "OTEL_LOGS_EXPORTER=otlp_json_http"},
	} {
		recipes.Go(func() error {
			program := exec.CommandContext(t.Context(), map[string]string{".py": python, ".sh": "sh"}[filepath.Ext(recipe[0])], "../../../docs/examples/"+recipe[0])
			program.Env = slices.Concat(environment, recipe[1:])
			output, err := program.CombinedOutput()
			if err != nil || recipe[0] == "send_stream.py" && string(output) != "stopped early\n" {
				return fmt.Errorf("%v: %w: %s", recipe, err, output)
			}
			return nil
		})
	}
	require.NoError(t, recipes.Wait())

	want := map[string]int{"chat": 1, "responses": 1, "anthropic": 1, "litellm": 2, "cloudevents": 2, "streamed": 1, "span-and-event": 1, "event": 1, "json": 1}
	require.Eventually(t, func() bool { return drained(t, webURL) }, time.Minute, 200*time.Millisecond)
	got := map[string]int{}
	for _, record := range results(t, webURL, s.token(), "").Records {
		result := record.Result
		got[result.App]++
		require.True(t, result.Tripped && result.Case == event.WithContext, result)
		require.Equal(t, 12, result.Spans[0].Start, result)
	}
	require.True(t, maps.Equal(want, got), got)
	require.Empty(t, run(t, "", "dead", "list", s.dataDir))
	s.stop()
}

// drained waits out the age of the gauges.
func drained(t *testing.T, webURL string) bool {
	time.Sleep(2 * time.Second)
	for lines := bufio.NewScanner(strings.NewReader(get(t, webURL+"/metrics"))); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "candor_backlog") && !strings.HasSuffix(lines.Text(), " 0") {
			return false
		}
	}
	return true
}

type listing struct {
	Records []struct {
		Sequence     int
		Result       event.Result
		Hallucinated *bool
	}
}

func results(t *testing.T, webURL, token, query string) (page listing) {
	request, err := http.NewRequest(http.MethodGet, webURL+"/v1/results?"+query, nil)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	require.NoError(t, json.NewDecoder(response.Body).Decode(&page))
	return page
}
