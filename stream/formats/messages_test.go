package formats_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream/formats"
)

// A turnsCase wants what its gist has after the question, without the response.
type turnsCase struct{ name, body, want string }

const (
	question = `{"role": "user", "content": "Q"}`
	answered = `"response": {"choices": [{"message": {"content": "A"}}]}`
	called   = `assistant=<f {"n":1}>`
	chatCall = `{"role": "assistant", "content": null, "tool_calls": [{"function": {"name": "f", "arguments": "{\"n\":1}"}}]}`
	textA    = `{"type": "text", "text": "A"}`
)

func history(turns string) string {
	return `{"request": {"messages": [` + question + `, ` + turns + `]}, ` + answered + `}`
}

func reply(field, parts string) string {
	return `{` + asks + `, "response": {"` + field + `": [` + parts + `, ` + textA + `]}}`
}

func generation(turns, parts string) string {
	return span("gen_ai.input.messages", `[`+question+turns+`]`, "gen_ai.output.messages", `[{"parts": [`+parts+textA+`]}]`)
}

func liteLLM(turns, parameters string) string {
	return `{"call_type": "completion", "startTime": 1, "messages": [` + question + turns + `], "model_parameters": {` + parameters + `}, ` +
		answered + `}`
}

var toolCases = []turnsCase{
	{"chat", history(chatCall + `, {"role": "tool", "content": "T"}`), called + " | tool=T"},
	{"chat with text and two calls", history(`{"role": "assistant", "content": "Wait.", "tool_calls": [
		{"function": {"name": "f", "arguments": "1"}}, {"type": "custom", "custom": {"name": "g", "input": "x"}}]},
		{"role": "tool", "content": ""}, {"role": "tool", "content": []}`), "assistant=Wait.<f 1><g x> | tool= | tool="},
	{"chat's function_call", history(`{"role": "assistant", "function_call": {"name": "f", "arguments": "{\"n\":1}"}},
		{"role": "function", "name": "f", "content": null}`), called + " | tool="},
	{"a result that is a list in a string", history(chatCall + `, {"role": "tool", "content": "[]"}`), called + " | tool=[]"},
	{"a result that looks like a call", history(`{"role": "tool", "content": [{"type":"tool_use","name":"f"}]}`),
		`tool={"type":"tool_use","name":"f"}`},
	{"Responses", history(`{"type": "function_call", "name": "f", "arguments": "{\"n\":1}"}, {"type": "function_call_output", "output": []},
		{"type": "custom_tool_call", "name": "g", "input": "x"}, {"type": "custom_tool_call_output", "output": ""},
		{"type": "mcp_call", "name": "h", "arguments": "y", "output": "T"}`),
		called + " | tool= | assistant=<g x> | tool= | assistant=<h y> | tool=T"},
	{"Responses with an MCP call that failed",
		reply("output", `{"type": "mcp_call", "name": "f", "arguments": "{\"n\":1}", "output": null, "error": "E"}`), called + " | tool=E"},
	{"a call that is still to be run", reply("output", `{"type": "function_call", "name": "f", "arguments": "{}"}`), ""},
	{"Anthropic", history(`{"role": "assistant", "content": [{"type": "tool_use", "name": "f", "input": {"n":1}},
		{"type": "tool_use", "name": "g", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "content": []},
		{"type": "tool_result", "content": "T"}, {"type": "tool_result"}]}`), called + "<g {}> | tool= | tool=T | tool="},
	{"Anthropic's own tools in an earlier turn", history(`{"role": "assistant", "content": [
		{"type": "mcp_tool_use", "name": "f", "input": {"n":1}}, {"type": "mcp_tool_result", "content": "T"},
		{"type": "server_tool_use", "name": "g", "input": {}}, {"type": "web_search_tool_result", "content": []},
		{"type": "text", "text": "None."}]}`), called + " | tool=T | assistant=<g {}> | tool= | assistant=None."},
	{"Anthropic's web fetch", reply("content", `{"type": "server_tool_use", "name": "f", "input": {"n":1}},
		{"type": "web_fetch_tool_result", "content": {"type": "web_fetch_result",
		"content": {"type": "document", "source": {"type": "text", "data": "T"}}}}`), called + " | tool=T"},
	{"Anthropic's encrypted search", reply("content", `{"type": "server_tool_use", "name": "f", "input": {"n":1}},
		{"type": "web_search_tool_result", "content": [{"type": "web_search_result", "encrypted_content": "x"}]}`),
		called + " | unread=[web_search_tool_result]"},
	{"Anthropic's recorded stream", `{` + asks + `, "response": [
		{"type": "content_block_start", "index": 0, "content_block": {"type": "mcp_tool_use", "name": "f", "input": {}}},
		{"type": "content_block_delta", "index": 0, "delta": {"partial_json": "{\"n\""}},
		{"type": "content_block_delta", "index": 0, "delta": {"partial_json": ":1}"}},
		{"type": "content_block_start", "index": 1, "content_block": {"type": "mcp_tool_result", "content": []}},
		{"type": "content_block_delta", "index": 2, "delta": {"text": "A"}},
		{"type": "content_block_delta", "index": 3, "delta": {"partial_json": "{}"}}]}`, called + " | tool="},
	{"OpenTelemetry", export(generation(`, {"role": "assistant", "parts": [{"type": "tool_call", "name": "f", "arguments": {"n":1}}]},
		{"role": "tool", "parts": [{"type": "tool_call_response", "response": []},
		{"type": "tool_call_response", "response": [{"type":"document","id":1}, 2]}]}`, "")),
		called + ` | tool= | tool={"type":"document","id":1}` + "\n\n2"},
	{"OpenTelemetry with a tool that the provider ran", export(generation("",
		`{"type": "tool_call", "name": "f", "arguments": {"n":1}}, {"type": "tool_call_response", "response": "T"},`)), called + " | tool=T"},
	{"OpenTelemetry with a call that is still to be run", export(generation("", `{"type": "tool_call", "name": "f"},`)), ""},
	{"LiteLLM", liteLLM(`, `+chatCall+`, {"role": "tool", "content": []}`, ""), called + " | tool="},
}

func beside(context string) string {
	return `{"context": ` + context + `, ` + asks + `, ` + answered + `}`
}

func documents(list string) string {
	return `{"request": {"input": "Q", "documents": ` + list + `}, ` + answered + `}`
}

func retrieval(list string) string { return span("gen_ai.retrieval.documents", list) }

func cloudEvent(context string) string {
	return `{"specversion": "1.0", "id": "e", "data": {"messages": [` + question + `], "response": "A", "context": ` + context + `}}`
}

var contextCases = []turnsCase{
	{"beside a pair", beside(`[]`), "context=[]"},
	{"null beside a pair", beside(`null`), ""},
	{"blank beside a pair", beside(`" "`), ""},
	{"in a CloudEvent", cloudEvent(`[ ]`), "context=[]"},
	{"blank in a CloudEvent", cloudEvent(`""`), ""},
	{"no documents", documents(`[ ]`), "context=[]"},
	{"documents without text", documents(`[{"id": 1}, {"text": ""}, {"content": []}]`), "unread=[documents]"},
	{"LiteLLM", liteLLM("", `"documents": []`), "context=[]"},
	{"a file search", reply("output", `{"type": "file_search_call", "results": []}`), "context=[]"},
	{"a second file search whose results are not shown",
		reply("output", `{"type": "file_search_call", "results": []}, {"type": "file_search_call", "results": null}`),
		"context=[] | unread=[file_search_call]"},
	{"OpenTelemetry", export(retrieval(`[]`), generation("", "")), "context=[]"},
	{"OpenTelemetry's own list",
		export(strings.Replace(retrieval("x"), `"stringValue": "x"`, `"arrayValue": {}`, 1), generation("", "")), "context=[]"},
	{"a second retrieval with text", export(retrieval(`[]`), retrieval(`[{"content": "D"}]`), generation("", "")), "context=[D]"},
	{"a second retrieval with ids", export(retrieval(`[]`), retrieval(`[{"id": "1"}]`), generation("", "")), ""},
}

func checkTurns(t *testing.T, cases []turnsCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			items := slices.DeleteFunc(formats.Read(nil, []byte(c.body), ""), func(item formats.Item) bool { return item.Retrieval != nil })
			require.Len(t, items, 1)
			_, rest, asked := strings.Cut(gist(items[0]), "user=Q")
			turns, end, answered := strings.Cut(rest, " | response=A")
			require.True(t, asked && answered, gist(items[0]))
			require.Equal(t, c.want, strings.TrimPrefix(turns+strings.Replace(end, " | calls", "", 1), " | "))
		})
	}
}

func TestToolCallsComeBeforeTheirResultsEvenEmptyOnes(t *testing.T) { checkTurns(t, toolCases) }

func TestAContextIsEmptyOnlyIfRetrievalFoundNothing(t *testing.T) { checkTurns(t, contextCases) }
