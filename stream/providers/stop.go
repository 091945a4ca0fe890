package providers

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/formats"
)

// This file ends a turn without its tool calls. In their place each API gets a last part of text, which is then replaced like any other.

// placeholder is that part's text until then.
const placeholder = "-"

type object = map[string]any

func eventOf(fields object) sse.Event {
	kind, _ := fields["type"].(string)
	return sse.Event{Type: kind, Data: gjson.Get(set("{}", "event", fields), "event").Raw}
}

// withoutAppCalls removes the calls from the list at a path, and adds an item.
func withoutAppCalls(json, list string, added any) string {
	for i, item := range slices.Backward(gjson.Get(json, list).Array()) {
		if formats.IsAppCall(item) {
			json = remove(json, fmt.Sprintf("%s.%d", list, i))
		}
	}
	return set(json, list+".-1", added)
}

// withoutChatCalls edits a choice's "message" or "delta".
func withoutChatCalls(json, choice, said string) string {
	if gjson.Get(json, choice+"finish_reason").Str != "" {
		json = set(json, choice+"finish_reason", "stop")
	}
	return remove(json, choice+said+".tool_calls", choice+said+".function_call")
}

func (chat) withoutCalls(_, held []sse.Event, choice int) []sse.Event {
	return editChoice(held, choice, func(chunk, path string) string {
		if delta := gjson.Get(chunk, path+"delta"); delta.Get("tool_calls.0").Exists() || delta.Get("function_call").IsObject() {
			chunk = set(chunk, path+"delta.content", placeholder)
		}
		return withoutChatCalls(chunk, path, "delta")
	})
}

// withoutCalls makes each call a block of text. mend drops those that are left empty.
func (anthropic) withoutCalls(_, held []sse.Event, _ int) (kept []sse.Event) {
	isCall := map[int64]bool{}
	for _, e := range held {
		chunk := gjson.Parse(e.Data)
		switch index := chunk.Get("index").Int(); {
		case formats.IsAppCall(chunk.Get("content_block")):
			e.Data, isCall[index] = set(e.Data, "content_block", object{"type": "text", "text": ""}), true
			text := object{"type": "text_delta", "text": placeholder}
			kept = append(kept, e, eventOf(object{"type": "content_block_delta", "index": index, "delta": text}))
		case !isCall[index] || chunk.Get("type").Str != "content_block_delta":
			e.Data = reset(e.Data, "delta.stop_reason", "end_turn")
			kept = append(kept, e)
		}
	}
	return kept
}

func textPart(text string) object {
	return object{"type": "output_text", "text": text, "annotations": []any{}}
}

func messageItem(id, status string, parts ...any) object {
	return object{"type": "message", "id": id, "role": "assistant", "status": status, "content": append([]any{}, parts...)}
}

func newMessageID() string { return "msg_" + strings.ToLower(rand.Text()) }

// withoutCalls drops the calls' events, numbers the other items anew, and adds a message before the response ends.
func (responses) withoutCalls(sent, held []sse.Event, _ int) (kept []sse.Event) {
	var dropped []int64
	items := 0
	for _, e := range slices.Concat(sent, held) {
		chunk := gjson.Parse(e.Data)
		if index := chunk.Get("output_index"); formats.IsAppCall(chunk.Get("item")) && !slices.Contains(dropped, index.Int()) {
			dropped = append(dropped, index.Int())
		} else if index.Exists() {
			items = max(items, int(index.Int())+1)
		}
	}
	slices.Sort(dropped)
	before, _ := slices.BinarySearch(dropped, int64(items))
	id, added := newMessageID(), false
	for _, e := range held {
		chunk := gjson.Parse(e.Data)
		if index := chunk.Get("output_index"); index.Exists() {
			before, isDropped := slices.BinarySearch(dropped, index.Int())
			if isDropped {
				continue
			}
			e.Data = set(e.Data, "output_index", index.Int()-int64(before))
		} else if EndedResponse(e.Data) != "" {
			kept, added = append(kept, messageEvents(id, items-before, chunk.Get("sequence_number").Int())...), true
			e.Data = withoutAppCalls(e.Data, "response.output", messageItem(id, "completed", textPart(placeholder)))
		}
		kept = append(kept, e)
	}
	if !added {
		kept = append(kept, messageEvents(id, items-before, 0)...)
	}
	return kept
}

func messageEvents(id string, index int, sequence int64) (events []sse.Event) {
	add := func(kind, field string, value any) {
		fields := object{"type": "response." + kind, "output_index": index, "sequence_number": sequence, field: value}
		if field != "item" {
			fields["item_id"], fields["content_index"], fields["logprobs"] = id, 0, []any{}
		}
		events = append(events, eventOf(fields))
	}
	add("output_item.added", "item", messageItem(id, "in_progress"))
	add("content_part.added", "part", textPart(""))
	add("output_text.delta", "delta", placeholder)
	add("output_text.done", "text", placeholder)
	add("content_part.done", "part", textPart(placeholder))
	add("output_item.done", "item", messageItem(id, "completed", textPart(placeholder)))
	return events
}

// withoutLastReasoning removes the reasoning that led to the calls. OpenAI refuses a later request that has it without them.
func withoutLastReasoning(json, output string) string {
	items := gjson.Get(json, output).Array()
	for i := len(items) - 2; i >= 0 && items[i].Get("type").Str == "reasoning"; i-- {
		json = remove(json, fmt.Sprintf("%s.%d", output, i))
	}
	return json
}
