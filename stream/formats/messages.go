package formats

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

type message struct {
	Role      string          `json:"role"`
	Content   []any           `json:"content"`
	ToolCalls event.ToolCalls `json:"tool_calls,omitempty"`
}

// The types of part, across all formats. No name means different things in two of them. An mcp_call is both a call and its result.
var (
	textParts   = []string{"", "text", "input_text", "output_text"}
	callParts   = []string{"function_call", "custom_tool_call", "mcp_call", "tool_use", "server_tool_use", "mcp_tool_use", "tool_call"}
	resultParts = []string{
		"tool_result", "tool_call_response", "function_call_output", "custom_tool_call_output", "mcp_call", "mcp_tool_result",
		"web_fetch_tool_result", "code_execution_tool_result", "bash_code_execution_tool_result", "text_editor_code_execution_tool_result",
	}
	documentParts = []string{"search_result", "document", "web_fetch_result"}
	mediaParts    = []string{"image", "image_url", "input_image", "audio", "input_audio", "file", "input_file", "blob", "uri"}
)

func textPart(text string) any { return map[string]string{"type": "text", "text": text} }

// unreadPart stands for what the generator saw and we can't, such as a PDF or a video.
var unreadPart = map[string]string{"type": "file"}

// isResult counts Anthropic's web search only if it found nothing, since the pages that it finds are encrypted.
func isResult(part gjson.Result) bool {
	kind := part.Get("type").Str
	return slices.Contains(resultParts, kind) || kind == "web_search_tool_result" && isEmptyList(part.Get("content"))
}

func isEvidence(part gjson.Result) bool {
	return isResult(part) || slices.Contains(documentParts, part.Get("type").Str)
}

// chatCalls returns the calls that OpenAI's chat puts beside a turn's content.
func chatCalls(turn gjson.Result) []gjson.Result {
	return append(turn.Get("tool_calls").Array(), turn.Get("function_call"))
}

// addCall passes over a call with no name.
func (m *message) addCall(call gjson.Result) {
	if name := first(call, "function.name", "custom.name", "name").Str; name != "" {
		arguments := first(call, "function.arguments", "custom.input", "arguments", "input").String()
		m.Role, m.ToolCalls = "assistant", append(m.ToolCalls, event.ToolCall{Name: event.Text(name), Arguments: event.Text(arguments)})
	}
}

// addMessage adds a turn, with the calls that stand beside its content.
// Each result or document among its parts follows it as a tool's turn, which is how Candor knows context.
func (d *draft) addMessage(role string, content gjson.Result, calls ...gjson.Result) {
	before := len(d.messages)
	said, evidence := message{Role: role}, []message(nil)
	flush := func() {
		if len(said.Content) > 0 || len(said.ToolCalls) > 0 {
			d.messages = append(d.messages, said)
		}
		d.messages = append(d.messages, evidence...)
		said, evidence = message{Role: role}, nil
	}
	for _, part := range content.Array() {
		if role == "assistant" && len(evidence) > 0 { // An assistant that runs tools within its turn goes on after their results.
			flush()
		}
		if role != "tool" && slices.Contains(callParts, part.Get("type").Str) {
			said.addCall(part)
		}
		if !isEvidence(part) {
			said.Content = append(said.Content, contentOf(part, role == "tool")...)
		} else if found := evidenceOf(part, role == "tool"); len(found) > 0 || isResult(part) {
			evidence = append(evidence, message{Role: "tool", Content: found})
		}
	}
	if role != "tool" {
		for _, call := range calls {
			said.addCall(call)
		}
	}
	flush()
	if role == "tool" && len(d.messages) == before { // That a tool returned nothing is evidence too.
		d.messages = append(d.messages, said)
	}
}

// contentOf returns a part's text or media. Anything else is dropped, such as reasoning, unless it is a tool's data.
func contentOf(part gjson.Result, data bool) []any {
	kind, text := part.Get("type").Str, first(part, "text", "content")
	switch {
	case part.Type == gjson.String:
		return []any{textPart(part.Str)}
	case slices.Contains(textParts, kind) && text.Type == gjson.String && (kind != "" || !data):
		return []any{textPart(text.Str)}
	case slices.Contains(mediaParts, kind):
		return []any{json.RawMessage(part.Raw)}
	case strings.Contains(kind, "video") || kind == "audio_url":
		return []any{unreadPart}
	case data:
		return []any{textPart(part.Raw)}
	}
	return nil
}

// evidenceOf returns what a result or a document holds. data says that the part is within a tool's result.
func evidenceOf(part gjson.Result, data bool) (evidence []any) {
	if source := part.Get("source.type").Str; source != "" && source != "text" && source != "content" {
		return []any{unreadPart}
	}
	body := first(part, "content", "output", "response", "result", "source.content", "source.data", "error")
	if data && !body.Exists() && !isResult(part) { // A tool's own record, whose type only happens to be a document's.
		return []any{textPart(part.Raw)}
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
