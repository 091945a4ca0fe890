package formats

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// openInference reads a model call. It prefers the provider's own request and response, if the span has them, since they hold more.
func (r record) openInference(d draft) []draft {
	request, response, said := r.structured("input.value"), r.structured("output.value"), r.nested("llm.output_messages")
	completions := r.nested("llm.choices").Get("#.completion.text").Array()
	if r.plain("openinference.span.kind").Str != "LLM" || !response.Exists() && !said.Exists() && len(completions) == 0 {
		return nil
	}
	d.take("model", r.structured("llm.invocation_parameters").Get("model"), r.plain("llm.model_name"))
	d.take("temperature", r.structured("llm.invocation_parameters").Get("temperature"))
	d.take("prompt_version", r.plain("llm.prompt_template.version"))
	turns := r.nested("llm.input_messages")
	if isRedacted(request, response, turns, said, r.nested("llm.prompts"), r.nested("llm.choices")) {
		return d.redacted()
	}
	if pair := d; request.IsObject() && response.IsObject() {
		pair.fields = maps.Clone(d.fields)
		pair.addRequest(request)
		asked := pair.fields["prompt"] != nil || pair.promptHeld || len(pair.messages) > 0
		// Some libraries log their own objects there, or leave the system's turn out.
		whole := len(pair.messages) >= int(turns.Get("#").Int()) || !request.Get("messages").Exists()
		if drafts := pair.withResponse(response); asked && whole && drafts[0].err == nil {
			return drafts
		}
	}
	if d.addTurns(asChat(turns)); !turns.Exists() {
		d.addMessage("user", r.plain("llm.prompts"))
		d.addMessage("user", r.nested("llm.prompts").Get("#.prompt.text"))
	}
	if r.cut {
		d.leaveUnread("dropped_attributes")
	}
	if !said.Exists() && len(completions) == 0 {
		if response.IsObject() || response.IsArray() {
			return nil
		}
		return d.withResponse(r.plain("output.value"))
	}
	var answers []*answer
	for _, text := range completions {
		answers = append(answers, &answer{})
		answers[len(answers)-1].write(text)
	}
	for _, turn := range asChat(said).Array() {
		if name := turn.Get("tool_calls.0.function.name").Str; strings.HasSuffix(name, "_search_call") {
			d.leaveUnread(name)
		}
		answers = append(answers, &answer{})
		answers[len(answers)-1].addSaid(&d, turn)
	}
	return d.withAnswers(answers)
}

// asChat rewrites OpenInference's messages as OpenAI's.
func asChat(messages gjson.Result) gjson.Result {
	turns := []object{}
	for _, m := range messages.Get("#.message").Array() {
		var content []any
		if text := m.Get("content"); text.Exists() {
			content = append(content, text.String())
		}
		for _, part := range m.Get("contents.#.message_content").Array() {
			switch kind := kindOf(part); kind {
			case "image":
				content = append(content, object{"type": "image_url", "image_url": part.Get("image.image.url")})
			case "tool_use": // It is among the calls too.
			default:
				content = append(content, object{"type": cmp.Or(kind, "text"), "text": part.Get("text")})
			}
		}
		role := cmp.Or(m.Get("role").Str, "user")
		if m.Get("tool_call_id").Exists() {
			role = "tool"
		}
		turns = append(turns, object{
			"role": role, "content": content, "tool_calls": m.Get("tool_calls.#.tool_call"), "tool_call_id": m.Get("tool_call_id"),
		})
	}
	return parsed(turns)
}

// nested returns the attributes under a prefix as JSON, for conventions that flatten lists into names such as "prefix.0.message.role".
func (r record) nested(prefix string) gjson.Result {
	const deepest = 12
	root := tree{}
	for name, value := range r.attributes.All() {
		if path, found := strings.CutPrefix(name, prefix+"."); found {
			root.put(strings.SplitN(path, ".", deepest), value.AsString())
		}
	}
	if len(root) == 0 {
		return gjson.Result{}
	}
	return parsed(root.value())
}

// tree has strings and trees.
type tree map[string]any

func (t tree) put(path []string, value string) {
	if len(path) == 1 {
		t[path[0]] = value
		return
	}
	inner, ok := t[path[0]].(tree)
	if !ok {
		inner = tree{}
		t[path[0]] = inner
	}
	inner.put(path[1:], value)
}

// value is a list if the names are numbers, which may have gaps.
func (t tree) value() any {
	items := map[int]any{}
	for name, value := range t {
		if inner, ok := value.(tree); ok {
			t[name] = inner.value()
		}
		if index, err := strconv.Atoi(name); err == nil {
			items[index] = t[name]
		}
	}
	if len(items) < len(t) {
		return t
	}
	var list []any
	for _, index := range slices.Sorted(maps.Keys(items)) {
		list = append(list, items[index])
	}
	return list
}
