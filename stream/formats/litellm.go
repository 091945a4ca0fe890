package formats

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

var generatingCalls = []string{"completion", "responses", "anthropic_messages", "pass_through"}

// readLiteLLM reads the StandardLoggingPayload of LiteLLM's generic callback.
func readLiteLLM(record gjson.Result) []draft {
	d := newDraft(LiteLLM)
	call := record.Get("call_type").Str
	generates := slices.ContainsFunc(generatingCalls, func(name string) bool { return strings.Contains(call, name) })
	if d.ignored = !generates || record.Get("status").Str == "failure"; d.ignored {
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
	const redacted = `"redacted-by-litellm"`
	if strings.Contains(turns.Raw, redacted) || strings.Contains(response.Raw, redacted) {
		d.fields["unscorable"], d.fields["response"] = event.Redacted, ""
		return []draft{d}
	}
	parameters := record.Get("model_parameters")
	if turns.IsObject() && turns.Get("messages").Exists() { // A pass-through call logs its whole request.
		parameters, turns = turns, gjson.Result{}
	}
	d.addTurns(turns)
	if len(d.messages) > 0 { // The parameters may repeat the turns.
		parameters = parameters.Get("{temperature,documents,previous_response_id}")
	}
	d.addRequest(parameters)
	drafts := d.withResponse(response)
	for i := range drafts {
		drafts[i].format = LiteLLM
	}
	return drafts
}
