package formats

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func isBedrockRefusal(response gjson.Result) bool {
	reason := response.Get("stopReason").Str
	return reason == "guardrail_intervened" || reason == "content_filtered"
}

// addBedrock reads a response of Converse. Of the pages that ground it, that gives only the addresses.
func (a *answer) addBedrock(d *draft, response gjson.Result) {
	content := response.Get("output.message.content")
	a.add(d, content)
	if content.Get("#.citationsContent.citations|@flatten|#.location.web|0").Exists() {
		d.leaveUnread("web_grounding")
	}
	a.refused = isBedrockRefusal(response)
}

// addBedrockEvent reads an event of ConverseStream, and reports whether it ends the response.
func (a *answer) addBedrockEvent(d *draft, chunk gjson.Result) (final bool) {
	a.add(d, chunk.Get("contentBlockDelta.delta.text"))
	a.toolCalls = a.toolCalls || chunk.Get("contentBlockStart.start.toolUse").Exists()
	if call := first(chunk, "contentBlockStart.start.toolUse", "contentBlockDelta.delta.toolUse"); kindOf(call) != "server_tool_use" {
		a.addCall(call, chunk.Get("contentBlock*.contentBlockIndex").Int())
	}
	if result := chunk.Get("contentBlockDelta.delta.toolResult"); result.Exists() {
		a.add(d, parsed(object{"toolResult": object{"content": result}}))
	}
	if chunk.Get("contentBlockDelta.delta.citation.location.web").Exists() {
		d.leaveUnread("web_grounding")
	}
	a.refused = a.refused || isBedrockRefusal(chunk.Get("messageStop"))
	return chunk.Get("messageStop").Exists()
}

// bedrockPart returns nil for a part that is not one of the Converse API's.
func bedrockPart(part gjson.Result) object {
	has := func(field string) bool { return part.Get(field).IsObject() }
	switch {
	case has("toolUse"):
		use := part.Get("toolUse")
		return object{"type": "tool_use", "id": use.Get("toolUseId"), "name": use.Get("name"), "input": use.Get("input")}
	case has("toolResult"):
		return object{"type": "tool_result", "id": part.Get("toolResult.toolUseId"), "content": bedrockContent(part.Get("toolResult.content"))}
	case has("searchResult"):
		return object{"type": "search_result", "title": part.Get("searchResult.title"), "content": part.Get("searchResult.content.#.text")}
	case has("document"):
		return bedrockDocument(part.Get("document"))
	case has("image"):
		return filePart("image", part.Get("image.source.bytes").Str)
	case has("audio"):
		return filePart("audio", part.Get("audio.source.bytes").Str)
	case has("video"):
		return filePart("video", "")
	case has("guardContent.image"):
		return bedrockPart(part.Get("guardContent"))
	case part.Get(`guardContent.text.qualifiers.#(=="grounding_source")`).Exists():
		return object{"type": "document", "content": part.Get("guardContent.text.text")}
	case has("guardContent.text"):
		return object{"type": "text", "text": part.Get("guardContent.text.text")}
	case has("citationsContent"):
		var text strings.Builder
		for _, piece := range part.Get("citationsContent.content.#.text").Array() {
			text.WriteString(piece.Str)
		}
		return object{"type": "text", "text": text.String()}
	}
	return nil
}

// bedrockContent returns the blocks of a tool's result.
func bedrockContent(blocks gjson.Result) (content []any) {
	for _, block := range blocks.Array() {
		if common := bedrockPart(block); common != nil {
			content = append(content, common)
		} else {
			content = append(content, json.RawMessage(cmp.Or(first(block, "text", "json").Raw, block.Raw)))
		}
	}
	return content
}

func bedrockDocument(document gjson.Result) object {
	if text := first(document, "source.text", "source.content.#.text"); text.Exists() {
		return object{"type": "document", "context": document.Get("context"), "content": text}
	}
	if slices.Contains([]string{"txt", "md", "csv", "html"}, document.Get("format").Str) {
		return filePart("text/plain", document.Get("source.bytes").Str)
	}
	return filePart("application", "")
}
