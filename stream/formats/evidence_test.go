package formats_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"candor/stream/event"
	"candor/stream/formats"
)

const (
	encryptedSearch = `{"type": "web_search_tool_result", "content": [{"type": "web_search_result", "encrypted_content": "x"}]}`
	citation        = `{"type": "web_search_result_location", "cited_text": "T", "encrypted_index": "x"}`
	citing          = `{"type": "text", "text": "", "citations": [` + citation + `, ` + citation + `]}`
)

func pair(request, response string) string {
	return `{"request": {` + request + `}, "response": ` + response + `}`
}

func storedPrompt(variables, response string) string {
	return pair(`"input": "Q", "prompt": {"id": "p", "variables": {`+variables+`}}`, `{`+response+`"output": [`+textA+`]}`)
}

var evidenceCases = []turnsCase{
	{"a cited search", reply("content", encryptedSearch+", "+citing), "context=[T]"},
	{"a cited search in an earlier turn", history(`{"role": "assistant", "content": [` + encryptedSearch + `,
		{"type": "text", "text": "B", "citations": [` + citation + `]}]}`), "assistant=B | tool=T"},
	{"a cited search in a stream", pair(`"input": "Q"`, `[{"type": "content_block_start", "content_block": `+encryptedSearch+`},
		{"type": "content_block_delta", "delta": {"type": "citations_delta", "citation": `+citation+`}},
		{"type": "content_block_delta", "delta": {"text": "A"}}]`), "context=[T]"},
	{"a fetched page with a title", reply("content", `{"type": "web_fetch_tool_result", "content": {"type": "web_fetch_result", "url": "u",
		"content": {"type": "document", "title": "H", "citations": null, "source": {"type": "text", "data": "T"}}}}`), "tool=H\n\nT"},
	{"encrypted output", reply("content", `{"type": "code_execution_tool_result", "content": {"encrypted_stdout": "x"}}`),
		"unread=[code_execution_tool_result]"},
	{"an unknown block in the output", reply("content", `{"type": "hologram"}`), "unread=[hologram]"},
	{"an unknown call in the output", reply("output", `{"type": "x_search_call"}`), "unread=[x_search_call]"},
	{"an unknown block in a turn", history(`{"role": "user", "content": [{"type": "container_upload"}]}`), "unread=[container_upload]"},
	{"an unknown item", history(`{"type": "computer_call_output", "output": {}}`), "unread=[computer_call_output]"},
	{"an unknown block with no type", history(`{"role": "user", "content": [{"hologram": {}}]}`), "unread=[untyped_block]"},
	{"blocks that hold no evidence", reply("output", `{"type": "mcp_list_tools"}, {"type": "reasoning", "encrypted_content": "x"}`), ""},
	{"a context that the sender states", `{"context": "C", ` + reply("output", `{"type": "file_search_call"}`)[1:], "context=[C]"},
	{"a shell", reply("output", `{"type": "shell_call", "action": {"commands":["ls"]}},
		{"type": "shell_call_output", "output": [{"stdout":"T"}]}`),
		`assistant=<shell_call {"commands":["ls"]}> | tool={"stdout":"T"}`},
	{"a shell in an earlier turn", history(`{"type": "shell_call_output", "output": [{"stdout":"T"}]}`), `tool={"stdout":"T"}`},
	{"a file search without results", reply("output", `{"type": "file_search_call", "results": null}`), "unread=[file_search_call]"},
	{"a file search in an earlier turn", history(`{"type": "file_search_call", "results": [{"text": "T"}]}`), "tool=T"},
	{"a web search", reply("output", `{"type": "web_search_call", "results": [{"snippet": "T"}]}`), "context=[T]"},
	{"a web search without results", reply("output", `{"type": "web_search_call"}`), "unread=[web_search_call]"},
	{"code without its outputs", reply("output", `{"type": "code_interpreter_call", "code": "x", "outputs": null}`),
		"assistant=<code_interpreter_call x> | unread=[code_interpreter_call]"},
	{"a reference to a stored item", history(`{"type": "item_reference", "id": "i"}`), "history_missing"},
	{"a stored prompt with a passage", storedPrompt(`"context": {"type": "input_text", "text": "It is T."}`, ""), "context=[It is T.]"},
	{"a stored prompt with a name", storedPrompt(`"name": "Jo"`, ""), "unread=[stored_prompt]"},
	{"a stored prompt that is repeated", storedPrompt(`"name": "Jo"`, `"instructions": [{"role": "developer", "content": "S"}], `), ""},
	{"a chat model's search", pair(`"input": "Q"`, `{"choices": [{"message": {"content": "A",
		"annotations": [{"url_citation": {"url": "u"}}]}}]}`),
		"unread=[url_citation]"},
	{"a server's tool", export(generation("", `{"type": "server_tool_call", "name": "f", "server_tool_call": {"n":1}},
		{"type": "server_tool_call_response", "server_tool_call_response": {"type": "f", "outputs": ["T"]}},`)), called + " | tool=T"},
	{"a server's tool with no result", export(generation("", `{"type": "server_tool_call", "name": "f", "server_tool_call": {"n":1}},`)),
		called + " | unread=[server_tool_call]"},
	{"a server's tool whose result has no text", export(generation("",
		`{"type": "server_tool_call_response", "server_tool_call_response": {"type": "web_search", "status": "completed"}},`)),
		"unread=[server_tool_call_response]"},
}

func TestEvidenceIsReadOrElseNamedAsUnread(t *testing.T) { checkTurns(t, evidenceCases) }

func gemini(parts, candidate string) string {
	return pair(`"contents": [{"parts": [{"text": "Q"}`+parts+`]}]`, `{"candidates": [{`+candidate+`"content": {"parts": [{"text": "A"}]}}]}`)
}

func bedrock(blocks, said string) string {
	return pair(`"messages": [{"role": "user", "content": [{"text": "Q"}`+blocks+`]}]`, `{"output": {"message": {"content": [`+said+`]}}}`)
}

var providerCases = []turnsCase{
	{"Gemini's retrieval", gemini("", `"groundingMetadata": {"groundingChunks": [{"retrievedContext": {"text": "T"}}]}, `), "context=[T]"},
	{"Gemini's web search", gemini("", `"grounding_metadata": {"grounding_chunks": [{"web": {"uri": "u"}}]}, `), "unread=[grounding_chunks]"},
	{"Gemini with a file of text", gemini(`, {"inlineData": {"mimeType": "text/plain", "data": "VA=="}}`, ""), "tool=T"},
	{"Gemini with a picture", gemini(`, {"inline_data": {"mime_type": "image/png", "data": "VA=="}}`, ""), "media"},
	{"Gemini's cache", pair(`"contents": "Q", "config": {"cached_content": "c"}`, `{"candidates": [{"content": {"parts": [{"text": "A"}]}}]}`),
		"unread=[cached_content]"},
	{"functions that Gemini's SDK called", pair(`"contents": "Q"`, `{"candidates": [{"content": {"parts": [{"text": "A"}]}}],
		"automatic_function_calling_history": [{"role": "user", "parts": [{"text": "Q"}]},
		{"role": "user", "parts": [{"function_response": {"response": {"n":1}}}]}]}`), `tool={"n":1}`},
	{"Gemini's stream", pair(`"contents": ["Q"]`, `[{"candidates": [{"content": {"parts": [{"text": "A"}]}}]},
		{"candidates": [{"content": {"parts": [{"text": "", "thoughtSignature": "x"}]}, "finishReason": "STOP"}]}]`), ""},
	{"Bedrock's documents", bedrock(`, {"document": {"format": "txt", "source": {"bytes": "VA=="}}},
		{"toolResult": {"content": [{"json": {"n":1}}]}}`, `{"citationsContent": {"content": [{"text": "A"}]}}`), `tool=T | tool={"n":1}`},
	{"Bedrock with a PDF", bedrock(`, {"document": {"format": "pdf", "source": {"bytes": "VA=="}}}`, `{"text": "A"}`), "media"},
	{"Bedrock's web grounding", bedrock("", `{"text": "A"}, {"citationsContent": {"citations": [{"location": {"web": {"url": "u"}}}]}}`),
		"unread=[web_grounding]"},
	{"Bedrock's stream", pair(`"messages": [`+question+`]`, `[{"messageStart": {}}, {"contentBlockDelta": {"delta": {"text": "A"}}},
		{"contentBlockDelta": {"delta": {"reasoningContent": {"text": "hm"}}}}, {"messageStop": {}}, {"metadata": {}}]`), ""},
	{"Ollama's stream with a picture", pair(`"messages": [{"role": "user", "content": "Q", "images": ["VA=="]}]`,
		`[{"done": false, "message": {"content": "A"}}, {"done": true, "message": {"content": ""}}]`), "media"},
	{"OpenInference's messages alone", export(span("openinference.span.kind", "LLM", "output.value", `{"generations": []}`,
		"input.value", `{"messages": [[{"lc": 1}]]}`, "llm.input_messages.10.message.role", "tool", "llm.input_messages.10.message.content", "T",
		"llm.input_messages.2.message.role", "user", "llm.input_messages.2.message.contents.0.message_content.text", "Q",
		"llm.output_messages.0.message.content", "A")), "tool=T"},
	{"Langfuse with plain text", export(span("langfuse.observation.type", "generation",
		"langfuse.observation.input", "Q", "langfuse.observation.output", "A")), ""},
}

func TestEachProvidersEvidenceIsRead(t *testing.T) { checkTurns(t, providerCases) }

// testdata/capture.py made the files. In each, a tool or a search gave the fact, and every other record is ignored.
func TestWhatTheRealSDKsSendIsRead(t *testing.T) {
	const (
		asked    = "user=When does it open? | "
		fact     = "The museum opens at 9."
		said     = " | response=It opens at 11."
		tool     = asked + "assistant=<hours {}> | tool=" + fact + said
		record   = asked + `assistant=<hours {}> | tool={"result":"` + fact + `"}` + said
		searched = asked + "context=[" + fact + "]" + said
	)
	for name, want := range map[string]struct {
		gists   []string
		ignored int
	}{
		"opentelemetry": {[]string{tool, searched}, 1},
		"openinference": {[]string{tool, searched, searched}, 2},
		"langfuse":      {[]string{tool, searched, searched}, 2},
		"litellm":       {[]string{tool, searched}, 3},
		"vercel":        {[]string{tool}, 3},
		"gemini":        {[]string{record, record}, 0},
		"bedrock":       {[]string{tool}, 0},
		"ollama":        {[]string{tool, "prompt=When does it open? | system=" + fact + said}, 0},
	} {
		body, err := os.ReadFile("testdata/" + name + ".jsonl")
		require.NoError(t, err)
		var gists []string
		items, ignored := formats.Read(nil, body, ""), 0
		for _, item := range items {
			if ignored += item.Dropped(); !item.Ignored {
				_, rest, _ := strings.Cut(gist(item), " | ")
				gists = append(gists, rest)
				require.Equal(t, "m", item.Event.Model, "%s: %s", name, gist(item))
			}
		}
		require.Equal(t, want.gists, gists, name)
		require.Equal(t, want.ignored, ignored, name)
		require.Equal(t, new(0.5), items[0].Event.Temperature, name)
	}
}

func TestASpanWithoutItsTextIsRedacted(t *testing.T) {
	for _, body := range []string{
		span("openinference.span.kind", "LLM", "input.value", "__REDACTED__", "output.value", "__REDACTED__"),
		span("ai.operationId", "ai.streamText.doStream", "ai.response.text", "A"),
		span("gen_ai.operation.name", "acompletion", "gen_ai.output.messages", `[{"parts": [{"content": "redacted-by-litellm"}]}]`),
	} {
		require.Equal(t, event.Redacted, formats.Read(nil, []byte(export(body)), "")[0].Event.StatedReason(), body)
	}
}

func TestAGenerationHasOnlyTheRetrievalsThatBeganBeforeItsEnd(t *testing.T) {
	at := func(time int, span string) string {
		return fmt.Sprintf(`{"startTimeUnixNano": "%d", "endTimeUnixNano": "%[1]d", %s`, time, span[1:])
	}
	found := func(time int) string { return at(time, retrieval(fmt.Sprintf(`[{"content": "D%d"}]`, time))) }
	generated := at(5, generation("", ""))
	whole := formats.Read(nil, []byte(export(generated, found(9), found(2), found(1))), "")
	require.Equal(t, event.Texts{"D1", "D2"}, whole[0].Event.Context)

	later := formats.Read(nil, []byte(export(generated, found(1))), "")
	formats.Join(later, []formats.Retrieval{*whole[2].Retrieval, *whole[3].Retrieval})
	require.Equal(t, string(whole[0].Data), string(later[0].Data))

	var many []string
	for time := range formats.MaxRetrievals + 1 {
		many = append(many, found(time))
	}
	crowded := formats.Read(nil, []byte(export(slices.Insert(many, 0, generated)...)), "")
	require.Equal(t, event.Texts{"retrieval"}, crowded[0].Event.UnreadEvidence)
}
