package formats

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
	"candor/stream/pyliteral"
)

// generates reports whether one of LiteLLM's types of call, such as "acompletion", gives an answer.
func generates(call string) bool {
	return slices.ContainsFunc([]string{"completion", "responses", "anthropic_messages", "generate_content", "pass_through"},
		func(name string) bool { return strings.Contains(call, name) })
}

// isRedacted reports whether any of the values has a text that LiteLLM or OpenInference was told to hide.
func isRedacted(values ...gjson.Result) bool {
	return slices.ContainsFunc(values, func(value gjson.Result) bool {
		return strings.Contains(value.Raw, `"redacted-by-litellm"`) || strings.Contains(value.Raw, `"__REDACTED__"`)
	})
}

// redacted returns the draft of a call whose text was not sent.
func (d draft) redacted() []draft {
	d.fields["unscorable"], d.fields["response"], d.messages, d.err = event.Redacted, "", nil, nil
	return []draft{d}
}

// readLiteLLM reads the StandardLoggingPayload of LiteLLM's generic callback.
func readLiteLLM(record gjson.Result) []draft {
	d := newDraft(LiteLLM)
	if d.ignored = !generates(record.Get("call_type").Str) || record.Get("status").Str == "failure"; d.ignored {
		return []draft{d}
	}
	for _, field := range []string{"id", "model", "trace_id"} {
		d.take(field, record.Get(field))
	}
	d.take("prompt_version",
		first(record, "metadata.requester_metadata.prompt_version", "metadata.prompt_management_metadata.prompt_version"))
	d.take("app", record.Get("metadata.requester_metadata.app"))
	d.sender = record.Get("metadata.user_api_key_team_alias").Str
	turns, response := record.Get("messages"), record.Get("response")
	if isRedacted(turns, response) {
		return d.redacted()
	}
	parameters := record.Get("model_parameters")
	if turns.IsObject() && turns.Get("messages").Exists() { // A pass-through call logs its whole request.
		parameters, turns = turns, gjson.Result{}
	}
	d.addTurns(turns)
	if len(d.messages) > 0 { // The parameters may repeat the turns.
		parameters = parameters.Get("{temperature,documents,previous_response_id,conversation,prompt,cached_content}")
	}
	d.addRequest(parameters)
	drafts := d.withResponse(response)
	for i := range drafts {
		drafts[i].format = LiteLLM
	}
	return drafts
}

// rawRequestSpan is where LiteLLM's OpenTelemetry callback puts the provider's response, as Python prints it.
// Its parent has the messages, but not what the provider's own tools found.
const rawRequestSpan = "raw_gen_ai_request"

// rawEvidence returns what those tools found, or nil.
func (r record) rawEvidence() *Retrieval {
	d := newDraft(LiteLLM)
	for name, value := range r.attributes.All() {
		if strings.HasSuffix(name, ".output") || strings.HasSuffix(name, ".content") {
			if output, ok := pyliteral.ToJSON(value.Str()); ok && checkDepth(output) == nil {
				new(answer).add(&d, gjson.ParseBytes(output))
			}
		}
	}
	for _, turn := range d.messages {
		if turn.Role == "tool" {
			d.addDocuments("tool_result", parsed(turn.Content))
		}
	}
	if d.context = d.context.With(d.found); d.context == nil && len(d.unread) == 0 {
		return nil
	}
	return &Retrieval{For: r.parent.String(), Passages: d.context, Unread: d.unread}
}

var searchingTool = regexp.MustCompile(`^(?:file_search|web_search|web_fetch|code_execution|code_interpreter|mcp)`)

// LeftOutOfGuardrail names the evidence that a request from LiteLLM's guardrail shows it to have left out.
func LeftOutOfGuardrail(request gjson.Result) (kinds event.Texts) {
	for _, tool := range request.Get("tools.#.type").Array() {
		if kind := searchingTool.FindString(tool.Str); kind != "" {
			kinds = append(kinds, kind)
		}
	}
	if request.Get("input_type").Str == "response" && request.Get(`tool_calls.#(id%"mcptoolu_*")`).Exists() {
		kinds = append(kinds, "mcp_tool_result") // Its text is among those of the answer.
	}
	// Anthropic's documents and search results leave no trace, except that the call was larger than all that is passed on.
	const otherFieldsBytes = 512
	if headers := request.Get("request_headers"); request.Get("structured_messages").Exists() && headers.Get("anthropic-version").Exists() {
		passed := strconv.QuoteToASCII(request.Get("[structured_messages,tools]").Raw)
		if int(headers.Get("content-length").Int()) > len(passed)+otherFieldsBytes {
			kinds = append(kinds, "document")
		}
	}
	return kinds
}
