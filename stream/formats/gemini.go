package formats

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// inEitherCase is first for Google's fields, which are snake_case in Python and camelCase elsewhere. The paths are in snake_case.
func inEitherCase(value gjson.Result, paths ...string) gjson.Result {
	for _, path := range paths {
		words := strings.Split(path, "_")
		for i, word := range words[1:] {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
		if found := first(value, path, strings.Join(words, "")); found.Exists() {
			return found
		}
	}
	return gjson.Result{}
}

func isGemini(response gjson.Result) bool {
	return response.Get("candidates").IsArray() || inEitherCase(response, "prompt_feedback.block_reason").Exists()
}

// addGemini returns an answer for each candidate. A prompt that was blocked has none, and is a refusal.
func (d *draft) addGemini(response gjson.Result) (answers []*answer) {
	// The SDK may have called the app's functions by itself. It then lists all the turns, with those calls.
	if history := inEitherCase(response, "automatic_function_calling_history"); history.Get("0").Exists() {
		d.messages = slices.DeleteFunc(d.messages, func(m message) bool { return m.Role != "system" })
		d.addTurns(history)
	}
	candidates := response.Get("candidates").Array()
	if len(candidates) == 0 {
		candidates = []gjson.Result{{}}
	}
	for _, candidate := range candidates {
		answers = append(answers, &answer{})
		answers[len(answers)-1].addCandidate(d, response, candidate)
	}
	return answers
}

var geminiRefusals = []string{"SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR"}

// addCandidate reads a candidate of a response or of a chunk, and reports whether it is finished.
func (a *answer) addCandidate(d *draft, response, candidate gjson.Result) (final bool) {
	a.add(d, candidate.Get("content.parts"))
	d.addGrounding(inEitherCase(candidate, "grounding_metadata"))
	if inEitherCase(candidate, "url_context_metadata.url_metadata.0").Exists() {
		d.leaveUnread("url_context")
	}
	reason, blocked := inEitherCase(candidate, "finish_reason").Str, inEitherCase(response, "prompt_feedback.block_reason").Exists()
	a.refused = a.refused || blocked || slices.Contains(geminiRefusals, reason)
	return blocked || reason != ""
}

// addGrounding reads what Gemini retrieved. Of a web search it gives only the addresses.
func (d *draft) addGrounding(grounding gjson.Result) {
	d.addSources("grounding_chunks", inEitherCase(grounding, "grounding_chunks"))
	if inEitherCase(grounding, "web_search_queries.0").Exists() {
		d.leaveUnread("google_search")
	}
}

// geminiPart returns nil for a part that is not Gemini's.
func geminiPart(part gjson.Result) object {
	if call := inEitherCase(part, "function_call"); call.Exists() {
		return object{"type": "function_call", "id": call.Get("id"), "name": call.Get("name"), "arguments": call.Get("args")}
	}
	if result := inEitherCase(part, "function_response"); result.Exists() {
		content := []any{json.RawMessage(cmp.Or(result.Get("response").Raw, "null"))}
		for _, file := range result.Get("parts").Array() {
			content = append(content, geminiPart(file))
		}
		return object{"type": "tool_result", "id": result.Get("id"), "name": result.Get("name"), "content": content}
	}
	if code := inEitherCase(part, "executable_code"); code.Exists() {
		return object{"type": "server_tool_use", "name": "code_execution", "input": code.Get("code")}
	}
	if result := inEitherCase(part, "code_execution_result"); result.Exists() {
		return object{"type": "tool_result", "content": result.Get("output")}
	}
	if file := inEitherCase(part, "inline_data", "file_data"); file.Exists() {
		return filePart(inEitherCase(file, "mime_type").Str, inEitherCase(file, "data", "file_uri").Str)
	}
	return nil
}
