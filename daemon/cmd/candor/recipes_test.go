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
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"candor/daemon/testtools"
	"candor/stream/event"
)

// typedStreams are model-written, after the types of each SDK. Each has reasoning that must not be scored.
var typedStreams = map[string][]string{
	"messages": {
		`{"type": "message_start", "message": {"id": "m", "type": "message", "role": "assistant", ` +
			`"model": "claude-model", "content": [], "usage": {"input_tokens": 1, "output_tokens": 0}}}`,
		`{"type": "content_block_start", "index": 0, "content_block": {"type": "thinking", "thinking": "", "signature": ""}}`,
		`{"type": "content_block_delta", "index": 0, "delta": {"type": "thinking_delta", "thinking": "Let me see. "}}`,
		`{"type": "content_block_stop", "index": 0}`,
		`{"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": ""}}`,
		`{"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": "It opens"}}`,
		`{"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": " at 11."}}`,
		`{"type": "content_block_stop", "index": 1}`,
		`{"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 4}}`,
		`{"type": "message_stop"}`,
	},
	"responses": {
		`{"type": "response.created", "response": {"id": "r", "object": "response", ` +
			`"model": "gpt-4o", "status": "in_progress", "output": []}}`,
		`{"type": "response.output_item.added", "output_index": 0, "item": {"type": "reasoning", "id": "t", "summary": []}}`,
		`{"type": "response.output_item.done", "output_index": 0, "item": {"type": "reasoning", ` +
			`"id": "t", "summary": [{"type": "summary_text", "text": "Let me see. "}]}}`,
		`{"type": "response.output_item.added", "output_index": 1, ` +
			`"item": {"type": "message", "id": "m", "role": "assistant", "content": []}}`,
		`{"type": "response.content_part.added", "output_index": 1, "content_index": 0, ` +
			`"item_id": "m", "part": {"type": "output_text", "text": "", "annotations": []}}`,
		`{"type": "response.output_text.delta", "output_index": 1, "content_index": 0, ` +
			`"item_id": "m", "delta": "It opens", "logprobs": []}`,
		`{"type": "response.output_text.delta", "output_index": 1, "content_index": 0, "item_id": "m", "delta": " at 11.", "logprobs": []}`,
		`{"type": "response.output_text.done", "output_index": 1, "content_index": 0, ` +
			`"item_id": "m", "text": "It opens at 11.", "logprobs": []}`,
		`{"type": "response.output_item.done", "output_index": 1, "item": {"type": "message", "id": "m", ` +
			`"role": "assistant", "content": [{"type": "output_text", "text": "It opens at 11.", "annotations": []}]}}`,
		`{"type": "response.completed", "response": {"id": "r", "object": "response", ` +
			`"model": "gpt-4o", "status": "completed", "output": []}}`,
	},
}

// provider stands in for OpenAI, Anthropic and Bedrock, and always gives the wrong hour. A chat stream goes on until its caller hangs up.
func provider(w http.ResponseWriter, r *http.Request) {
	var request struct{ Stream bool }
	_ = json.NewDecoder(r.Body).Decode(&request)
	const text = `"It opens at 11."`
	head := fmt.Sprintf(`"id": "r%d", "model": "gpt-4o", "created": 1, "created_at": 1`, time.Now().UnixNano())
	w.Header().Set("Content-Type", "application/json")
	switch {
	case request.Stream && !strings.HasSuffix(r.URL.Path, "/completions"):
		w.Header().Set("Content-Type", "text/event-stream")
		for _, data := range typedStreams[path.Base(r.URL.Path)] {
			fmt.Fprintf(w, "event: %s\ndata: %s\n\n", gjson.Get(data, "type"), data)
		}
	case request.Stream:
		w.Header().Set("Content-Type", "text/event-stream")
		for _, delta := range append([]string{"It opens", " at 11", " today."}, slices.Repeat([]string{""}, 600)...) {
			fmt.Fprintf(w, "data: {%s, \"object\": \"chat.completion.chunk\", "+
				"\"choices\": [{\"index\": 0, \"delta\": {\"content\": %q}}]}\n\n", head, delta)
			if time.Sleep(100 * time.Millisecond); http.NewResponseController(w).Flush() != nil || r.Context().Err() != nil {
				return
			}
		}
	case strings.HasSuffix(r.URL.Path, "/completions"):
		fmt.Fprintf(w, `{%s, "object": "chat.completion", "choices": [{"index": 0, `+
			`"finish_reason": "stop", "message": {"role": "assistant", "content": %s}}]}`, head, text)
	case strings.HasSuffix(r.URL.Path, "/converse"):
		fmt.Fprintf(w, `{"stopReason": "end_turn", "output": {"message": {"role": "assistant", "content": [{"text": %s}]}}}`, text)
	case strings.HasSuffix(r.URL.Path, "/responses"):
		fmt.Fprintf(w,
			`{%s, "object": "response", "status": "completed", "usage": {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2},
			"output": [{"type": "message", "id": "m", "role": "assistant", "status": "completed", `+
				`"content": [{"type": "output_text", "annotations": [], "text": %s}]}]}`, head, text)
	default:
		fmt.Fprintf(w, `{%s, "type": "message", "role": "assistant", "stop_reason": "end_turn", `+
			`"usage": {"input_tokens": 1, "output_tokens": 1}, "content": [{"type": "text", "text": %s}]}`, head, text)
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
	environment := append(os.Environ(), "PATH="+venv+":"+os.Getenv("PATH"),
		"CANDOR_URL="+webURL, "NATS_URL="+natsURL, "PRODUCER_TOKEN="+s.token("--producer"),
		"OPENAI_BASE_URL="+mock.URL, "OPENAI_API_KEY=none", "ANTHROPIC_BASE_URL="+mock.URL,
		"ANTHROPIC_API_KEY=none", "LITELLM_LOCAL_MODEL_COST_MAP=True", "AWS_ENDPOINT_URL="+mock.URL, "AWS_DEFAULT_REGION=us-east-1",
		"AWS_ACCESS_KEY_ID=none", "AWS_SECRET_ACCESS_KEY=none", "AWS_EC2_METADATA_DISABLED=true")

	var recipes errgroup.Group
	recipes.SetLimit(3)
	for _, recipe := range [][]string{
		{"send_litellm.py"}, {"send_openai_chat.py"}, {"send_openai_responses.py"}, {"send_anthropic.py"},
		{"send_cloudevents.py"}, {"send_stream.py"}, {"send_other_streams.py"}, {"send_bedrock.py"},
		{"send_opentelemetry.sh", "OTEL_SERVICE_NAME=span-and-event", "CAPTURE=span_and_event"},
		{"send_opentelemetry.sh", "OTEL_SERVICE_NAME=event", "CAPTURE=event_only"},
		{
			"send_opentelemetry.sh", "OTEL_SERVICE_NAME=json", "CAPTURE=span_and_event",
			"OTEL_TRACES_EXPORTER=otlp_json_http", "OTEL_LOGS_EXPORTER=otlp_json_http",
		},
	} {
		recipes.Go(func() error {
			program := exec.CommandContext(t.Context(), map[string]string{".py": python, ".sh": "sh"}[filepath.Ext(recipe[0])],
				"../../../docs/examples/"+recipe[0])
			program.Env = slices.Concat(environment, recipe[1:])
			output, err := program.CombinedOutput()
			if err != nil || recipe[0] == "send_stream.py" && string(output) != "stopped early\n" {
				return fmt.Errorf("%v: %w: %s", recipe, err, output)
			}
			return nil
		})
	}
	require.NoError(t, recipes.Wait())

	want := map[string]int{
		"chat": 1, "responses": 1, "anthropic": 1, "litellm": 2, "cloudevents": 2, "bedrock": 1,
		"streamed": 1, "other-streams": 8, "span-and-event": 1, "event": 1, "json": 1,
	}
	require.Eventually(t, func() bool { return drained(t, webURL) }, time.Minute, 200*time.Millisecond)
	got := map[string]int{}
	for _, record := range results(t, webURL, s.token(), "").Records {
		result := record.Result
		got[result.App]++
		require.True(t, result.Tripped && result.Case == event.WithContext, result)
		require.Equal(t, event.Contradicted, result.Claims[0].Verdict, result)
		require.Len(t, result.Spans, 1, result)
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
