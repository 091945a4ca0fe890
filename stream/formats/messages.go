package formats

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

type message struct {
	Role      string          `json:"role"`
	Content   []any           `json:"content"`
	ToolCalls event.ToolCalls `json:"tool_calls,omitempty"`
	resultOf
}

// resultOf says which call a tool's turn answers.
type resultOf struct {
	ToolCallID string `json:"tool_call_id,omitempty"`
	Name       string `json:"name,omitempty"`
}

// callOf reads that from a tool's turn, or from a part that is a result.
func callOf(result gjson.Result) resultOf {
	return resultOf{first(result, "tool_call_id", "tool_use_id", "call_id", "id").Str, first(result, "name", "tool_name").Str}
}

// roles has the other names of our roles.
var roles = map[string]string{"function": "tool", "model": "assistant", "ai": "assistant"}

func (d *draft) addTurns(turns gjson.Result) {
	for _, turn := range turns.Array() {
		switch role := turn.Get("role").Str; {
		case slices.Contains(idleParts, kindOf(turn)), isToolDefinition(turn):
		case role != "" || turn.Get("parts").IsArray():
			next := len(d.messages)
			d.addMessage(cmp.Or(roles[role], role, "user"), first(turn, "content", "parts"), chatCalls(turn)...)
			if next < len(d.messages) && cmp.Or(roles[role], role) == "tool" && d.messages[next].resultOf == (resultOf{}) {
				d.messages[next].resultOf = callOf(turn)
			}
			d.addImages(turn.Get("images"))
		default:
			d.addMessage("user", turn)
		}
	}
}

// isToolDefinition matches how Langfuse logs the tools that LangChain offers: each as a tool's turn that answers no call.
func isToolDefinition(turn gjson.Result) bool {
	tool := turn.Get("content")
	return turn.Get("role").Str == "tool" && callOf(turn).ToolCallID == "" && tool.IsObject() &&
		(tool.Get("function.name").Exists() || tool.Get("name").Exists() && first(tool, "parameters", "input_schema").IsObject())
}

// addSystem adds instructions that are text, parts, or whole turns.
func (d *draft) addSystem(instructions gjson.Result) {
	if parts := first(instructions, "parts", "#.parts|@flatten"); parts.Get("0").Exists() {
		instructions = parts
	}
	d.addMessage("system", instructions)
}

// chatCalls returns the calls that OpenAI's chat puts beside a turn's content.
func chatCalls(turn gjson.Result) []gjson.Result {
	return append(turn.Get("tool_calls").Array(), turn.Get("function_call"))
}

// toolCallOf reads a call in any provider's shape.
func toolCallOf(call gjson.Result) event.ToolCall {
	name := first(call, "function.name", "custom.name", "name", "toolName").Str
	if slices.Contains(namelessCalls, kindOf(call)) {
		name = kindOf(call)
	}
	arguments := first(call,
		"function.arguments", "custom.input", "arguments", "args", "input", "action", "code", "operation", "server_tool_call")
	id := first(call, "call_id", "id", "toolCallId", "toolUseId").Str
	return event.ToolCall{ID: event.Text(id), Name: event.Text(name), Arguments: event.Text(arguments.String())}
}

// addCall passes over a call with no name.
func (m *message) addCall(written gjson.Result) {
	if call := toolCallOf(written); call.Name != "" {
		m.Role, m.ToolCalls = "assistant", append(m.ToolCalls, call)
	}
}

// addMessage adds a turn, with the calls that stand beside its content.
// Each result or document among its parts follows it as a tool's turn, which is how Candor knows context.
func (d *draft) addMessage(role string, content gjson.Result, calls ...gjson.Result) {
	before, data := len(d.messages), role == "tool"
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
		part = inCommonForm(part, data)
		if !data && isCall(part) {
			said.addCall(part)
		}
		switch {
		case isEvidence(part):
			if found := evidenceOf(part, data); d.isWhole(part) && (len(found) > 0 || isResult(part)) {
				evidence = append(evidence, message{Role: "tool", Content: found})
				if isResult(part) {
					evidence[len(evidence)-1].resultOf = callOf(part)
				}
			}
		case data:
			said.Content = append(said.Content, contentOf(part, true)...)
		default:
			found := contentOf(part, false)
			said.Content, evidence = append(said.Content, found...), append(evidence, d.turnsOf(part, found != nil)...)
		}
	}
	if !data {
		for _, call := range calls {
			said.addCall(call)
		}
	}
	flush()
	if data && len(d.messages) == before { // That a tool returned nothing is evidence too.
		d.messages = append(d.messages, said)
	}
}

// turnsOf returns the turns that a part brings though it is no result. read says that it was text or media.
// A part of an unknown kind is noted as unread.
func (d *draft) turnsOf(part gjson.Result, read bool) []message {
	toolTurn := func(passages []string) []message {
		turn := message{Role: "tool"}
		for _, passage := range passages {
			turn.Content = append(turn.Content, textPart(passage))
		}
		return []message{turn}
	}
	switch kind, note := kindOf(part), first(part, "content", "current_time").Str; {
	case read:
		if cited := d.cited(part.Get("citations")); cited != nil {
			return toolTurn(cited)
		}
	case isSearch(part):
		if found := d.foundBy(part); found != nil {
			return toolTurn(found)
		}
	case (kind == "compaction" || kind == "current_time_reminder") && note != "":
		return []message{{Role: "system", Content: []any{textPart(note)}}}
	case kind == "compaction" || kind == "item_reference":
		d.historyHeld = true
	case kind == "server_tool_call":
		d.unanswered++
	case !isCall(part) && !slices.Contains(idleParts, kind) && !slices.Contains(textParts, kind):
		d.leaveUnread(kind)
	}
	return nil
}
