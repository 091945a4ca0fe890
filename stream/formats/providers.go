package formats

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

var errUnknownResponse = errors.New(`"response" must be text, or a response from OpenAI, Anthropic, Gemini, Bedrock's Converse or Ollama`)

// readPair reads {"request": ..., "response": ...}, where the response may be the list of a stream's chunks.
func readPair(pair gjson.Result) []draft {
	d := newDraft(Native)
	d.takeAll(pair)
	d.addRequest(pair.Get("request"))
	return d.withResponse(pair.Get("response"))
}

// addRequest reads a request to any of the providers. Their fields don't collide.
func (d *draft) addRequest(request gjson.Result) {
	d.take("model", first(request, "model", "modelId"))
	d.take("temperature", first(request, "temperature", "config.temperature", "generationConfig.temperature",
		"generation_config.temperature", "inferenceConfig.temperature", "options.temperature"))
	d.take("prompt_version", request.Get("metadata.prompt_version"), first(request, "prompt.version", "requestMetadata.prompt_version"))
	if prompt := request.Get("prompt").Array(); len(prompt) == 1 && prompt[0].Type == gjson.String {
		d.take("prompt", prompt[0])
	}
	d.addSystem(first(request, "system", "instructions"))
	d.addSystem(inEitherCase(request, "system_instruction", "config.system_instruction"))
	d.addVariables(first(request, "prompt.variables", "promptVariables"))
	d.addTurns(first(request, "messages", "input", "contents"))
	if d.prefill = Prefill(request); d.prefill != "" && len(d.messages) > 0 {
		d.messages = d.messages[:len(d.messages)-1]
	}
	d.addImages(request.Get("images"))
	d.addDocuments("documents", request.Get("documents"))
	d.promptHeld = first(request, "prompt.id", "promptVariables").Exists()
	d.historyHeld = d.historyHeld || first(request, "previous_response_id", "conversation").Exists() ||
		request.Get("context.0").Type == gjson.Number // Ollama's tokens of the earlier turns.
	if inEitherCase(request, "cached_content", "config.cached_content").Exists() {
		d.leaveUnread("cached_content")
	}
}

var opensJSON = regexp.MustCompile("^\\s*(?:```json\\s*$|(?:```(?:json)?\\s*)?(?:\\{|\\[\\s*(?:[\"{]|$)))")

// Prefill returns the last turn of a request, if that is the assistant's and begins JSON which the reply is to finish.
func Prefill(request gjson.Result) string {
	turns := request.Get("messages").Array()
	if len(turns) == 0 {
		return ""
	}
	last := turns[len(turns)-1]
	content := last.Get("content").Array()
	if last.Get("role").Str != "assistant" || len(content) != 1 || !slices.Contains(textParts, kindOf(content[0])) {
		return ""
	}
	text := cmp.Or(content[0].Str, content[0].Get("text").Str)
	if !opensJSON.MatchString(text) || gjson.Valid(text) || strings.Count(text, "```") > 1 {
		return ""
	}
	return text
}

var namesSource = regexp.MustCompile(`(?i)context|document|\bdocs?\b|passage|source|article|excerpt|snippet|knowledge|evidence|transcript`)

// addVariables reads the variables of a prompt that the provider stores. One is context if it is named so, or is as long as a passage.
func (d *draft) addVariables(variables gjson.Result) {
	const passageBytes = 400
	variables.ForEach(func(name, value gjson.Result) bool {
		if text := value.Get("text"); value.IsObject() && text.Exists() {
			value = text
		}
		switch {
		case value.IsObject():
			d.addMessage("system", value)
		case namesSource.MatchString(name.Str) && strings.Contains(value.Str, " ") || len(value.Str) >= passageBytes:
			d.addDocuments("variables", value)
		default:
			d.messages = append(d.messages, message{Role: "system", Content: []any{textPart(name.Str + ": " + value.String())}})
		}
		return true
	})
}

// addStoredPrompt puts first the stored prompt that a response repeats, if it does.
func (d *draft) addStoredPrompt(instructions gjson.Result) {
	if d.promptHeld && instructions.IsArray() {
		later := d.messages
		d.messages, d.promptHeld = nil, false
		d.addTurns(instructions)
		d.messages = append(d.messages, later...)
	}
}

// withResponse returns a draft for each choice.
func (d draft) withResponse(response gjson.Result) []draft {
	d.take("id", first(response, "id", "responseId", "response_id", "ResponseMetadata.RequestId", "$metadata.requestId"))
	d.take("model", first(response, "model", "modelVersion", "model_version"))
	answers := []*answer{{}}
	switch choices := response.Get("choices"); {
	case response.Type == gjson.String:
		answers[0].add(&d, response)
	case response.IsArray():
		answers[0] = d.addStream(response)
		if d.format == Native {
			d.err = errUnknownResponse
		}
	case choices.IsArray():
		d.format, answers = Chat, nil
		for _, choice := range choices.Array() {
			answers = append(answers, &answer{})
			answers[len(answers)-1].addChoice(&d, choice)
		}
		if d.addChatSources(response); len(answers) == 1 {
			d.take("logprobs", choices.Get("0.logprobs.content.#.logprob"))
		}
	case first(response, "error", "Error").IsObject() || response.Get("error").Str != "":
		d.ignored = true
	case response.Get("output").IsArray():
		d.format = Responses
		d.addStoredPrompt(response.Get("instructions"))
		answers[0].add(&d, response.Get("output"))
	case response.Get("content").IsArray():
		d.format, answers[0].refused = Anthropic, response.Get("stop_reason").Str == "refusal"
		answers[0].add(&d, response.Get("content"))
	case isGemini(response):
		d.format, answers = Gemini, d.addGemini(response)
	case response.Get("output.message").IsObject():
		d.format = Bedrock
		answers[0].addBedrock(&d, response)
	case isOllama(response):
		d.format = Ollama
		answers[0].addOllama(&d, response)
	default:
		d.err = errUnknownResponse
	}
	return d.withAnswers(answers)
}

// addChatSources reads the sources that Perplexity, and LiteLLM for Gemini, put beside a chat's choices.
func (d *draft) addChatSources(response gjson.Result) {
	if results := response.Get("search_results"); results.Get("0").Exists() {
		d.addSources("search_results", results)
	} else if response.Get("citations.0").Exists() {
		d.leaveUnread("citations")
	}
	for _, grounding := range response.Get("vertex_ai_grounding_metadata").Array() {
		d.addGrounding(grounding)
	}
}

func isOllama(response gjson.Result) bool {
	return response.Get("done").IsBool() && (response.Get("message").IsObject() || response.Get("response").Type == gjson.String)
}

// addOllama reads a response of Ollama's chat or generate, or a chunk of one.
func (a *answer) addOllama(d *draft, response gjson.Result) {
	a.addSaid(d, response.Get("message"))
	a.add(d, response.Get("response"))
}

// addImages adds the images that Ollama puts beside a turn or a prompt, each in base64.
func (d *draft) addImages(images gjson.Result) {
	for _, image := range images.Array() {
		if last := len(d.messages) - 1; last < 0 || d.messages[last].Role != "user" {
			d.messages = append(d.messages, message{Role: "user"})
		}
		turn := &d.messages[len(d.messages)-1]
		turn.Content = append(turn.Content, filePart("image", image.Str))
	}
}
