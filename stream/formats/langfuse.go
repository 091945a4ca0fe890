package formats

import (
	"slices"

	"github.com/tidwall/gjson"
)

const langfuseOutput = "langfuse.observation.output"

// langfuse reads a generation. Its input and output are whatever the integration or the app put there.
func (r record) langfuse(d draft) []draft {
	if r.plain("langfuse.observation.type").Str != "generation" || !r.has(langfuseOutput) ||
		r.plain("langfuse.observation.level").Str == "ERROR" {
		return nil
	}
	d.take("model", r.plain("langfuse.observation.model.name"))
	d.take("temperature", r.structured("langfuse.observation.model.parameters").Get("temperature"))
	d.take("prompt_version", r.plain("langfuse.observation.prompt.version"))
	switch input := r.structured("langfuse.observation.input"); {
	case first(input, "messages", "contents", "prompt").Exists() || input.Get("input").IsArray() || isResponsesInput(input):
		d.addRequest(input)
	case input.IsArray() || input.Get("role").Exists():
		d.addTurns(input)
	case input.Type != gjson.Null:
		d.addMessage("user", parsed(input.String()))
	}
	output := r.structured(langfuseOutput)
	answers := []*answer{{}}
	switch all := output.Array(); {
	case first(output, "choices.0.index", "candidates.0.content").Exists() || output.Get("object").Str == "response":
		return d.withResponse(output)
	case slices.ContainsFunc(all, isOutputItem):
		answers[0].add(&d, output)
	case len(all) > 0 && all[0].Get("role").Str == "assistant":
		answers = nil
		for _, said := range all {
			answers = append(answers, &answer{})
			answers[len(answers)-1].addSaid(&d, said)
		}
	default: // It is text, or an answer in JSON.
		answers[0].text.WriteString(output.String())
	}
	return d.withAnswers(answers)
}

// isResponsesInput matches a request to the Responses API whose input is text, with the fields that Langfuse logs beside it.
func isResponsesInput(input gjson.Result) bool {
	return input.Get("input").Type == gjson.String && first(input, "tools", "tool_choice", "instructions").Exists()
}

// isOutputItem tells a provider's block from an answer in JSON that happens to have a "type".
func isOutputItem(value gjson.Result) bool {
	kind := kindOf(value)
	return kind == "message" && value.Get("role").Exists() || kind == "text" && value.Get("text").Exists() || isSearch(value) ||
		isCall(value) && value.Get("id").Exists()
}
