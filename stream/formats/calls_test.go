package formats_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"candor/stream/assembly"
	"candor/stream/event"
	"candor/stream/formats"
)

func writtenCalls(e event.Event) (calls []string) {
	for _, call := range event.ReadCalls(e.ToolCalls) {
		calls = append(calls, fmt.Sprintf("%s %s", call.Name, gjson.Get(string(call.Arguments), "@ugly").Raw))
	}
	return calls
}

// The responses are model-written, after the types of the providers' SDKs.
func TestAResponsesCallsAreReadFromEveryFormatWholeStreamedAndInChunks(t *testing.T) {
	want := []string{`refund {"id":"A-1","amount":9.50}`, `refund {"id":"A-2"}`}
	const first, second = `{"id": "A-1", "amount": 9.50}`, `{"id": "A-2"}`
	quoted := strings.NewReplacer("FIRST", first, "SECOND", second, "QUOTED1", fmt.Sprintf("%q", first), "QUOTED2", fmt.Sprintf("%q", second),
		"HEAD", fmt.Sprintf("%q", first[:9]), "TAIL", fmt.Sprintf("%q", first[9:]))
	for name, response := range map[string]string{
		"chat": `{"choices": [{"message": {"tool_calls": [{"id": "a", "function": {"name": "refund", "arguments": QUOTED1}},
			{"id": "b", "function": {"name": "refund", "arguments": QUOTED2}}]}}]}`,
		"chat, streamed": `[{"choices": [{"delta": {"tool_calls": [{"index": 0, "id": "a",
			"function": {"name": "refund", "arguments": HEAD}}]}}]},
			{"choices": [{"delta": {"tool_calls": [{"index": 1, "id": "b", "function": {"name": "refund", "arguments": QUOTED2}}]}}]},
			{"choices": [{"delta": {"tool_calls": [{"index": 0, "function": {"arguments": TAIL}}]}, "finish_reason": "tool_calls"}]}]`,
		"a stream that repeats the name, and has no index": `[
			{"choices": [{"delta": {"tool_calls": [{"function": {"name": "refund", "arguments": HEAD}}]}}]},
			{"choices": [{"delta": {"tool_calls": [{"function": {"name": "refund", "arguments": TAIL}}]}}]},
			{"choices": [{"delta": {"tool_calls": [{"function": {"name": "refund", "arguments": QUOTED2}}]}, "finish_reason": "stop"}]}]`,
		"responses": `{"output": [{"type": "mcp_call", "name": "find", "arguments": "{}", "output": "A-1"},
			{"type": "function_call", "name": "refund", "arguments": QUOTED1}, {"type": "function_call", "name": "refund", "arguments": QUOTED2}]}`,
		"responses, streamed": `[{"type": "response.output_item.added", "item": {"type": "function_call", "name": "refund", "arguments": ""}},
			{"type": "response.output_item.done", "item": {"type": "function_call", "name": "refund", "arguments": QUOTED1}},
			{"type": "response.output_item.done", "item": {"type": "function_call", "name": "refund", "arguments": QUOTED2}},
			{"type": "response.completed"}]`,
		"anthropic": `{"content": [{"type": "tool_use", "name": "refund", "input": FIRST},
			{"type": "tool_use", "name": "refund", "input": SECOND}]}`,
		"anthropic, streamed": `[{"type": "content_block_start", "index": 0,
			"content_block": {"type": "server_tool_use", "name": "find", "input": {}}},
			{"type": "content_block_delta", "index": 0, "delta": {"partial_json": "{\"q\": 1}"}},
			{"type": "content_block_start", "index": 1, "content_block": {"type": "tool_use", "id": "a", "name": "refund", "input": {}}},
			{"type": "content_block_delta", "index": 1, "delta": {"partial_json": HEAD}},
			{"type": "content_block_delta", "index": 1, "delta": {"partial_json": TAIL}},
			{"type": "content_block_start", "index": 2, "content_block": {"type": "tool_use", "id": "b", "name": "refund", "input": {}}},
			{"type": "content_block_delta", "index": 2, "delta": {"partial_json": QUOTED2}}, {"type": "message_stop"}]`,
		"gemini": `{"candidates": [{"content": {"parts": [{"functionCall": {"name": "refund", "args": FIRST}},
			{"function_call": {"name": "refund", "args": SECOND}}]}}]}`,
		"bedrock": `{"output": {"message": {"content": [{"toolUse": {"name": "refund", "input": FIRST}},
			{"toolUse": {"name": "refund", "input": SECOND}}]}}}`,
		"bedrock, streamed": `[{"contentBlockStart": {"contentBlockIndex": 1, "start": {"toolUse": {"toolUseId": "a", "name": "refund"}}}},
			{"contentBlockDelta": {"contentBlockIndex": 1, "delta": {"toolUse": {"input": QUOTED1}}}},
			{"contentBlockStart": {"contentBlockIndex": 2, "start": {"toolUse": {"toolUseId": "b", "name": "refund"}}}},
			{"contentBlockDelta": {"contentBlockIndex": 2, "delta": {"toolUse": {"input": QUOTED2}}}}, {"messageStop": {}}]`,
		"ollama": `{"done": true, "message": {"content": "", "tool_calls": [{"function": {"name": "refund", "arguments": FIRST}},
			{"function": {"name": "refund", "arguments": SECOND}}]}}`,
	} {
		const request = `"request": {"messages": [{"role": "user", "content": "Refund both."}]}`
		response = quoted.Replace(response)
		item := formats.Read(nil, []byte(`{`+request+`, "response": `+response+`}`), "")[0]
		require.NoError(t, item.Err, name)
		require.Equal(t, want, writtenCalls(item.Event), name)
		if response[0] != '[' {
			continue
		}
		var a assembly.Assembly
		deltas := gjson.Parse(response).Array()
		for seq := len(deltas) - 1; seq >= 0; seq-- {
			item := formats.Read(nil, fmt.Appendf(nil, `{"id": "r", "seq": %d, "delta": %s}`, seq, deltas[seq].Raw), "")[0]
			require.NoError(t, item.Err, name)
			a.Add([]event.Chunk{{Event: item.Event, Piece: *item.Piece}}, time.Now())
		}
		require.Equal(t, want, writtenCalls(a.Into(event.Event{})), name)
	}
}

// spanWith returns the event of a span that has the attributes, given as names and values in turn.
func spanWith(t *testing.T, attributes ...string) event.Event {
	var written []string
	for i := 0; i < len(attributes); i += 2 {
		written = append(written, fmt.Sprintf(`{"key": %q, "value": {"stringValue": %q}}`, attributes[i], attributes[i+1]))
	}
	export := `{"resourceSpans": [{"scopeSpans": [{"spans": [{"attributes": [` + strings.Join(written, ",") + `]}]}]}]}`
	item := formats.Read(nil, []byte(export), "")[0]
	require.NoError(t, item.Err)
	return item.Event
}

func TestSpansHoldNoToolsDefinitionsAsEvidenceAndMayBePlainCompletions(t *testing.T) {
	const tool = `{"type": "function", "function": {"name": "refund", "parameters": {}}}`
	asked := []event.Message{{Role: "user", Content: event.Content{Text: "When?"}}}
	for _, input := range []string{
		`[{"role": "user", "content": "When?"}, {"role": "tool", "content": ` + tool + `},
			{"role": "tool", "content": {"name": "find", "input_schema": {}}}]`,
		`{"input": "When?", "tools": [` + tool + `]}`,
	} {
		e := spanWith(t, "langfuse.observation.type", "generation", "langfuse.observation.input", input, "langfuse.observation.output",
			`{"role": "assistant", "content": "", "tool_calls": [{"name": "refund", "args": {"id": 1}, "id": "c", "type": "tool_call"}]}`)
		require.Equal(t, asked, e.Messages)
		require.Equal(t, []string{`refund {"id":1}`}, writtenCalls(e))
	}
	e := spanWith(t, "openinference.span.kind", "LLM", "llm.prompts.0.prompt.text", "When?", "llm.choices.0.completion.text", "At 9.")
	require.Equal(t, []any{asked, "At 9."}, []any{e.Messages, *e.Response})
}

func TestWhatLiteLLMsGuardrailLeavesOutIsNamed(t *testing.T) {
	const asked = `"structured_messages": [{"role": "user", "content": "When?"}], "request_headers": {"anthropic-version": "[present]", `
	for request, want := range map[string]event.Texts{
		asked + `"content-length": "180"}, "tools": [{"type": "function"}]`:                 nil,
		asked + `"content-length": "4000"}`:                                                 {"document"},
		`"tools": [{"type": "web_search_20250305"}, {"type": "file_search"}]`:               {"web_search", "file_search"},
		`"input_type": "response", "tool_calls": [{"id": "toolu_1"}, {"id": "mcptoolu_1"}]`: {"mcp_tool_result"},
	} {
		require.Equal(t, want, formats.LeftOutOfGuardrail(gjson.Parse("{"+request+"}")), request)
	}
}
