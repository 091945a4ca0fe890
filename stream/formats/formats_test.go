package formats_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/plog"

	"candor/stream/formats"
)

// The bodies are model-written, after each project's own types. The command's tests read what the real SDKs send.

// gist writes out what scoring reads of an item.
func gist(item formats.Item) string {
	switch {
	case item.Retrieval != nil:
		return "retrieval"
	case item.Ignored:
		return "ignored"
	case item.Err != nil:
		return "error: " + item.Err.Error()
	}
	e := item.Event
	parts := []string{fmt.Sprintf("%s/%s", e.App, e.ID)}
	add := func(present bool, format string, args ...any) {
		if present {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(e.Prompt != "", "prompt=%s", e.Prompt)
	for _, m := range e.Messages {
		add(true, "%s=%s", m.Role, m.Content.Text)
		for _, call := range m.ToolCalls {
			parts[len(parts)-1] += fmt.Sprintf("<%s %s>", call.Name, call.Arguments)
		}
	}
	add(e.Context != nil, "context=%v", e.Context)
	if item.Piece != nil {
		add(true, "{%d %s %t}", item.Piece.Seq, item.Piece.Delta, item.Piece.Final)
	} else if e.Response != nil {
		add(true, "response=%s", *e.Response)
	}
	add(len(e.Samples) > 0, "samples=%v", e.Samples)
	add(len(e.LogProbs) > 0, "logprobs=%v", e.LogProbs)
	add(len(e.ToolCalls) > 0, "calls")
	add(e.HasMedia(), "media")
	add(e.Unscorable != "", "%s", e.Unscorable)
	add(len(e.UnreadEvidence) > 0, "unread=%v", e.UnreadEvidence)
	return strings.Join(parts, " | ")
}

const (
	asks   = `"request": {"messages": [{"role": "user", "content": "Q"}]}`
	native = `{"prompt": "Q", "response": "A"}`
)

func span(attributes ...string) string {
	var pairs []string
	for i := 0; i < len(attributes); i += 2 {
		pairs = append(pairs, fmt.Sprintf(`{"key": %q, "value": {"stringValue": %q}}`, attributes[i], attributes[i+1]))
	}
	return `{"traceId": "0102030405060708090a0b0c0d0e0f10", "spanId": "1112131415161718", "attributes": [` + strings.Join(pairs, ",") + `]}`
}

func export(spans ...string) string {
	return `{"resourceSpans": [{"resource": {"attributes": [{"key": "service.name",
		"value": {"stringValue": "shop"}}]}, "scopeSpans": [{"spans": [` + strings.Join(spans, ",") + `]}]}]}`
}

var cases = map[string]struct{ body, want string }{
	"fields that other formats use stay unknown fields": {
		`{"prompt": "Q", "response": "A", "seq": 1, "final": true, "specversion": "1.0",
		"request": {}, "call_type": "x", "startTime": 1}`, "default/ | prompt=Q | response=A"},
	"chat with a tool's result, reasoning and vLLM's documents": {
		`{"app": "x", "context": "C", "request": {"documents": [{"title": "T", "text": "D"}],
		"messages": [{"role": "user", "content": [{"type": "text", "text": "Q"}]},
			{"role": "assistant", "content": null, "tool_calls": [{"function": {"arguments": "{}"}}]},
		{"role": "tool", "content": "{\"a\": \"<b>\"}"}]},
		 "response": {"id": "c", "choices": [{"message": {"content": "A", "reasoning": "hm"},
		"logprobs": {"content": [{"token": "A", "logprob": -0.5}]}}]}}`,
		`x/c | user=Q | tool={"a": "<b>"} | context=[C D] | response=A | logprobs=[-0.5]`},
	"chat with only calls": {
		`{` + asks + `, "response": {"choices": [{"message": {"content": null, "tool_calls": [{}]}}]}}`,
		"default/ | user=Q | response= | calls",
	},
	"chat refusal": {
		`{` + asks + `, "response": {"choices": [{"message": {"content": null, "refusal": "No."}}]}}`,
		"default/ | user=Q | response= | refusal",
	},
	"chat with two choices": {`{` + asks +
		`, "response": {"id": "c", "choices": [{"message": {"content": "A"}}, {"message": {"content": "B"}}]}}`,
		"default/c | user=Q | response=A | samples=[B]\ndefault/c#1 | user=Q | response=B | samples=[A]"},
	"a recorded stream": {`{` + asks + `, "response": [{"id": "c", "choices": [{"index": 0,
		"delta": {"content": "A"}}]}, {"choices": [{"index": 1, "delta": {"content": "x"}}]},
		{"choices": [{"index": 0, "delta": {"content": "B"}}]}, {"choices": []}]}`, "default/c | user=Q | response=AB"},
	"a failed call": {`{` + asks + `, "response": {"error": {"message": "slow down"}}}`, "ignored"},
	"Responses with file search": {`{"request": {"instructions": "S", "input": "Q"}, "response": {"id": "r",
		"error": null, "output": [{"type": "reasoning", "content": [{"text": "hm"}]},
		{"type": "file_search_call", "results": [{"text": "D"}]}, {"type": "message",
		"content": [{"type": "output_text", "text": "A"}]}]}}`,
		"default/r | system=S | user=Q | context=[D] | response=A"},
	"Responses without its history": {`{"request": {"previous_response_id": "p",
		"input": "And then?"}, "response": {"output": [{"type": "message", "content": "A"}]}}`,
		"default/ | user=And then? | response=A | history_missing"},
	"Responses that brings a tool's result": {`{"request": {"previous_response_id": "p",
		"input": [{"type": "function_call_output", "output": "T"}]},
		"response": {"output": [{"type": "message", "content": "A"}]}}`, "default/ | tool=T | response=A"},
	"Anthropic with evidence and thinking": {`{"request": {"system": [{"type": "text",
		"text": "S"}], "messages": [{"role": "user", "content": "Q"},
		{"role": "assistant", "content": [{"type": "thinking", "thinking": "hm"}, {"type": "tool_use", "input": {}}]},
		{"role": "user", "content": [{"type": "tool_result", "content": [{"type": "search_result",
		"source": "s", "content": [{"type": "text", "text": "T"}]}]}]}]},
		"response": {"id": "m", "content": [{"type": "redacted_thinking", "data": "x"},
		{"type": "text", "text": "A"}, {"type": "text", "text": "B"}]}}`,
		"default/m | system=S | user=Q | tool=T | response=AB"},
	"Anthropic with a PDF": {`{"request": {"messages": [{"role": "user", "content": [{"type": "document",
		"source": {"type": "base64", "data": "AA=="}}, {"type": "text", "text": "Q"}]}]},
		"response": {"content": [{"type": "text", "text": "A"}]}}`, "default/ | user=Q | tool= | response=A | media"},
	"Anthropic refusal": {
		`{` + asks + `, "response": {"content": [], "stop_reason": "refusal"}}`, "default/ | user=Q | response= | refusal",
	},
	"LiteLLM": {`[{"id": "l", "call_type": "acompletion", "startTime": 1, "messages": "Q",
		"response": "A", "metadata": {"user_api_key_team_alias": "team"}},
		{"call_type": "aembedding", "startTime": 1}, {"call_type": "acompletion", "startTime": 1, "status": "failure"},
		{"id": "hid", "call_type": "acompletion", "startTime": 1, "messages": [{"role": "user",
		"content": "redacted-by-litellm"}], "response": {"text": "redacted-by-litellm"}}]`,
		"team/l | user=Q | response=A\nignored\nignored\ndefault/hid | response= | redacted"},
	"OTLP/JSON with retrieval on another span": {export(span("http.route", "/"),
		span("gen_ai.retrieval.documents", `[{"id": "1", "content": "D"}, {"id": "2", "score": 1}]`),
		span("gen_ai.request.model", "m"), span("gen_ai.operation.name", "invoke_agent", "gen_ai.output.messages", "[]"),
		span("gen_ai.system_instructions", `[{"type": "text", "content": "S"}]`,
			"gen_ai.input.messages", `[{"role": "user", "parts": [{"type": "text", "content": "Q"}]},
		{"role": "tool", "parts": [{"type": "tool_call_response", "response": {"n":1}}]}]`,
			"gen_ai.output.messages",
			`[{"role": "assistant", "parts": [{"type": "reasoning", "content": "hm"}, {"type": "text", "content": "A"}]}]`)),
		"retrieval\nignored\nignored\n" + `shop/1112131415161718 | system=S | user=Q | tool={"n":1} | context=[D] | response=A` + "\nignored"},
	"OTLP cut short by the SDK": {export(span("gen_ai.output.messages", `[{"role": "assi`)),
		"error: the GenAI messages are not JSON lists: the SDK's limit on an attribute's length may have cut them"},
	"CloudEvents": {`[{"specversion": "1.0", "id": "e", "data": ` + native + `}, {"specversion": "1.0", "id": "f", "data_base64": "` +
		base64.StdEncoding.EncodeToString([]byte(native)) + `"}]`,
		"default/e | prompt=Q | response=A\ndefault/f | prompt=Q | response=A"},
	"chunks": {`[{"id": "s", "seq": 0, "prompt": "Q", "delta": "A"}, {"id": "s", "seq": 1,
		"delta": {"type": "content_block_delta", "delta": {"type": "text_delta", "text": "B"}}},
		{"id": "s", "seq": 2, "delta": {"type": "response.reasoning_text.delta", "delta": "hm"}},
		{"id": "s", "seq": 3, "delta": {"type": "message_stop"}}, {"seq": 0, "delta": "A"}]`,
		"default/s | prompt=Q | {0 A false}\ndefault/s | {1 B false}\ndefault/s | {2  false}\ndefault/s | {3  true}\n" +
			`error: a chunk needs the "id" of its response`},
	"lines, one of them cut short": {"\ufeff" + native + "\r\n{\"prompt\": \"Q\n\n" + native,
		"default/ | prompt=Q | response=A\nerror: invalid JSON at byte 13\ndefault/ | prompt=Q | response=A"},
	"too deep": {`{"prompt": "Q", "response": "A", "context": ` + strings.Repeat("[", 201), "error: the JSON is nested more than 200 deep"},
	"too many": {"[" + strings.Repeat("1,", formats.MaxItems) + "1]", "error: " + formats.ErrTooMany.Error()},
}

func TestEachFormatYieldsWhatScoringNeeds(t *testing.T) {
	for name, c := range cases {
		var gists []string
		for _, item := range formats.Read(nil, []byte(c.body), "") {
			gists = append(gists, gist(item))
		}
		require.Equal(t, c.want, strings.Join(gists, "\n"), name)
	}
}

func TestABinaryCloudEventIsNamedByItsHeaders(t *testing.T) {
	items := formats.Read(map[string][]string{"CE-ID": {"a%20b"}}, []byte(native), "shop")
	require.Equal(t, "shop/a b | prompt=Q | response=A", gist(items[0]))
}

func TestChoicesCannotMultiplyAPromptWithoutBound(t *testing.T) {
	body := `{"request": {"prompt": "` + strings.Repeat("p", 4<<20) +
		`"}, "response": {"choices": [` + strings.Repeat(`{"text": "A"},`, 99) + `{"text": "A"}]}}`
	require.ErrorIs(t, formats.Read(nil, []byte(body), "")[0].Err, formats.ErrTooMany)
}

// FuzzRead checks that what intake stores of an item is read by a worker as that same item.
func FuzzRead(f *testing.F) {
	for _, c := range cases {
		f.Add([]byte(c.body[:min(len(c.body), 4000)]), false)
	}
	for _, c := range slices.Concat(toolCases, contextCases, evidenceCases, providerCases) {
		f.Add([]byte(c.body), false)
	}
	for _, name := range []string{"openinference", "langfuse", "vercel", "gemini"} {
		capture, err := os.ReadFile("testdata/" + name + ".jsonl")
		require.NoError(f, err)
		f.Add(capture, false)
	}
	records := plog.NewLogs()
	records.ResourceLogs().AppendEmpty().ScopeLogs().AppendEmpty().LogRecords().AppendEmpty().Attributes().PutStr("gen_ai.response.id", "a")
	logs, err := new(plog.ProtoMarshaler).MarshalLogs(records)
	require.NoError(f, err)
	f.Add(logs, true)
	f.Fuzz(func(t *testing.T, body []byte, binary bool) {
		header := map[bool]map[string][]string{true: {"Content-Type": {formats.Protobuf}}}[binary]
		for _, item := range formats.Read(header, body, "app") {
			if item.Err == nil && !item.Ignored {
				again := formats.Read(nil, item.Data, item.Event.App)
				require.Len(t, again, 1)
				require.Equal(t, gist(item), gist(again[0]))
			}
		}
	})
}
