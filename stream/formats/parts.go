package formats

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// The types of part, across all formats. No name means different things in two of them. A type that is in no list is unread evidence.
var (
	textParts = []string{"", "text", "input_text", "output_text"}
	// namelessCalls are calls of tools that are built in.
	namelessCalls = []string{
		"shell_call", "local_shell_call", "apply_patch_call", "computer_call", "clock_call", "code_interpreter_call", "program",
		"video_metadata_call", "video_read_call",
	}
	callParts = append([]string{
		"function_call", "custom_tool_call", "mcp_call", "tool_use", "server_tool_use", "mcp_tool_use", "tool_call", "server_tool_call",
	}, namelessCalls...)
	// clientResults hold whatever the app's own tool returned, and hostedResults what the provider's did. Two of those are also calls.
	clientResults = []string{
		"tool_result", "tool_call_response", "function_call_output", "custom_tool_call_output", "mcp_tool_result", "mcp_call",
	}
	hostedResults = []string{
		"web_search_tool_result", "web_fetch_tool_result", "code_execution_tool_result", "bash_code_execution_tool_result",
		"text_editor_code_execution_tool_result", "advisor_tool_result", "server_tool_call_response", "code_interpreter_call",
		"shell_call_output", "local_shell_call_output", "apply_patch_call_output", "clock_call_output", "program_output",
		"video_metadata_call_output",
	}
	documentParts = []string{"search_result", "document", "web_fetch_result"}
	mediaParts    = []string{"image", "image_url", "input_image", "audio", "input_audio", "file", "input_file", "blob", "uri"}
	// idleParts hold neither an answer nor evidence: they are reasoning, settings, and lists of tools.
	idleParts = []string{
		"reasoning", "reasoning_text", "thinking", "redacted_thinking", "redacted-reasoning", "refusal", "image_generation_call",
		"reasoning_deadline", "configuration_update", "compaction_trigger", "fallback", "additional_tools", "tool_addition", "tool_removal",
		"mcp_list_tools", "mcp_tool_listing", "mcp_approval_request", "mcp_approval_response",
		"tool_search_call", "tool_search_output", "tool_search_tool_result",
	}
)

func kindOf(part gjson.Result) string { return part.Get("type").Str }

func isCall(part gjson.Result) bool { return slices.Contains(callParts, kindOf(part)) }

func isResult(part gjson.Result) bool {
	return slices.Contains(clientResults, kindOf(part)) || slices.Contains(hostedResults, kindOf(part))
}

func isEvidence(part gjson.Result) bool {
	return isResult(part) || slices.Contains(documentParts, kindOf(part))
}

func textPart(text string) any { return map[string]string{"type": "text", "text": text} }

// unreadPart stands for a file that the generator saw and we can't, such as a PDF or a video.
var unreadPart = map[string]string{"type": "file"}

// contentOf returns a part's text or media. Anything else is nothing, unless it is a tool's data.
func contentOf(part gjson.Result, data bool) []any {
	kind, text := kindOf(part), first(part, "text", "content")
	switch {
	case part.Type == gjson.String:
		return []any{textPart(part.Str)}
	case slices.Contains(textParts, kind) && text.Type == gjson.String && (kind != "" || !data):
		return []any{textPart(text.Str)}
	case slices.Contains(mediaParts, kind):
		return []any{json.RawMessage(part.Raw)}
	case kind == "audio_url" || strings.Contains(kind, "video") && !strings.Contains(kind, "_call"):
		return []any{unreadPart}
	case data:
		return []any{textPart(part.Raw)}
	}
	return nil
}

// bodyOf returns what a result or a document holds.
func bodyOf(part gjson.Result) gjson.Result {
	if response := part.Get("server_tool_call_response"); response.IsObject() {
		part = response
	} else if response.Exists() {
		return response
	}
	return first(part, "content", "output", "outputs", "response", "result", "results", "source.content", "source.data", "error")
}

// evidenceOf returns the content of a result or a document. data says that the part is within a tool's result.
func evidenceOf(part gjson.Result, data bool) (evidence []any) {
	if source := part.Get("source.type").Str; source != "" && source != "text" && source != "content" {
		return []any{unreadPart}
	}
	body := bodyOf(part)
	if !isResult(part) {
		if data && !body.Exists() { // A tool's own record, whose type only happens to be a document's.
			return []any{textPart(part.Raw)}
		}
		for _, field := range []string{"title", "context"} {
			if text := part.Get(field).Str; text != "" {
				evidence = append(evidence, textPart(text))
			}
		}
	}
	for _, inner := range body.Array() {
		if isEvidence(inner) {
			evidence = append(evidence, evidenceOf(inner, true)...)
		} else {
			evidence = append(evidence, contentOf(inner, true)...)
		}
	}
	return evidence
}
