package formats

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// object is a part being rewritten. Its values may be gjson.Results.
type object map[string]any

// MarshalJSON implements json.Marshaler.
func (o object) MarshalJSON() ([]byte, error) {
	fields := maps.Clone(map[string]any(o))
	for name, value := range fields {
		if found, ok := value.(gjson.Result); ok && found.Exists() {
			fields[name] = json.RawMessage(found.Raw)
		} else if ok {
			fields[name] = nil
		}
	}
	return encode(fields)
}

func parsed(value any) gjson.Result {
	data, _ := encode(value) // Only NaN fails, and is then as good as absent.
	return gjson.ParseBytes(data)
}

// idlePart stands for a part with neither an answer nor evidence.
var idlePart = object{"type": "reasoning"}

// filePart returns the part for a file in base64 or at an address. A file of text is a document.
func filePart(mime, data string) object {
	if text, err := base64.StdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/").Replace(data)); err == nil &&
		len(text) > 0 && (strings.HasPrefix(mime, "text/") || mime == "application/json") {
		return object{"type": "document", "content": string(text)}
	}
	if data == "" || strings.Contains(data, "://") {
		return object{"type": "uri", "mime_type": mime, "uri": data}
	}
	return object{"type": "blob", "mime_type": mime, "content": data}
}

// inCommonForm rewrites a part of Gemini's, Bedrock's or Vercel's, or OpenTelemetry's wrapping of one, with a type from our lists.
// data says that the part is in a tool's turn, where one with no type is the tool's own JSON.
func inCommonForm(part gjson.Result, data bool) gjson.Result {
	var common object
	switch kind := kindOf(part); {
	case !part.IsObject():
	case kind == "tool-result":
		common = object{"type": "tool_call_response", "id": part.Get("toolCallId"), "response": first(part, "output.value", "output", "result")}
	case data && (kind != "" || !inEitherCase(part, "function_response").Exists()):
	case kind == "tool-call":
		common = object{
			"type": "tool_call", "id": part.Get("toolCallId"), "name": part.Get("toolName"), "arguments": first(part, "input", "args"),
		}
	case (kind == "file" || kind == "image") && first(part, "mediaType", "mimeType").Exists():
		common = filePart(first(part, "mediaType", "mimeType").Str, first(part, "data", "image").Str)
	case strings.HasPrefix(kind, "server_tool_call"):
		common = unwrapped(part, part.Get(gjson.Escape(kind)))
	case kind == "":
		common = withType(part)
	}
	if common == nil {
		return part
	}
	return parsed(common)
}

// unwrapped returns the item of the Responses API that OpenTelemetry holds as the call of a server's tool, or nil.
func unwrapped(part, payload gjson.Result) object {
	switch tool := kindOf(payload); {
	case slices.Contains([]string{"tool_search", "mcp_list_tools", "image_generation"}, tool):
		return idlePart
	case kindOf(part) == "server_tool_call" && first(payload, "results", "outputs", "output", "error").Exists():
		item := object{"name": part.Get("name")}
		for name, value := range payload.Map() {
			item[name] = value
		}
		item["type"] = tool + "_call"
		return item
	}
	return nil
}

// idleFields may be all that a part with no type has.
var idleFields = []string{"text", "content", "thought", "thought_signature", "thoughtSignature", "reasoningContent", "cachePoint",
	"toolAddition", "toolRemoval"}

// withType returns a part that has no type as one that has, or nil if it is plain text. Gemini and Bedrock tell parts by their fields.
func withType(part gjson.Result) object {
	switch text := first(part, "text", "content"); {
	case part.Get("thought").Bool():
		return idlePart
	case text.Str != "":
		return nil
	}
	for _, rewrite := range []func(gjson.Result) object{geminiPart, bedrockPart} {
		if common := rewrite(part); common != nil {
			return common
		}
	}
	for name, value := range part.Map() {
		if value.Type == gjson.JSON && name == "content" || value.Type != gjson.Null && !slices.Contains(idleFields, name) {
			return object{"type": "untyped_block"}
		}
	}
	return idlePart
}
