package providers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/formats"
)

// anthropic is Anthropic's messages. It refuses an empty block of text in a later request, so none is left in a response.
type anthropic struct{}

func (anthropic) Path() string { return "messages" }

func (anthropic) Replace(response string, r Replacement) string {
	if r.StopsCalls {
		response = set(withoutAppCalls(response, "content", object{"type": "text", "text": placeholder}), "stop_reason", "end_turn")
	}
	// Neighbouring blocks of text are one part, which citations have cut up.
	blocks := gjson.Get(response, "content").Array()
	isText := func(i int) bool { return i >= 0 && blocks[i].Get("type").Str == "text" }
	var old []string
	for i, block := range blocks {
		if isText(i) && !isText(i-1) {
			old = append(old, "")
		}
		if isText(i) {
			old[len(old)-1] += block.Get("text").Str
		}
	}
	if old == nil {
		return response
	}
	parts, part := Spread(r.Text, old), len(old)-1
	for i := range slices.Backward(blocks) {
		switch path := fmt.Sprintf("content.%d", i); {
		case !isText(i):
			continue
		case parts[part] == strings.TrimSpace(old[part]) && !r.Refusal:
		case isText(i-1) || parts[part] == "" || r.Refusal:
			response = remove(response, path)
		default:
			response = remove(set(response, path+".text", parts[part]), path+".citations")
		}
		if !isText(i - 1) {
			part--
		}
	}
	if r.Refusal {
		return set(response, "stop_reason", "refusal")
	}
	return response
}

// mend drops the blocks that are left with no text, and numbers the others anew.
func (anthropic) mend(sent, held []sse.Event, r Replacement) (mended []sse.Event) {
	hasText := map[int64]bool{}
	for _, e := range slices.Concat(sent, held) {
		if len(formats.Deltas(e.Data)) > 0 && !r.Refusal {
			hasText[gjson.Get(e.Data, "index").Int()] = true
		}
	}
	var dropped []int64
	for _, e := range held {
		chunk := gjson.Parse(e.Data)
		if index := chunk.Get("index"); index.Exists() {
			if chunk.Get("content_block.type").Str == "text" && !hasText[index.Int()] {
				dropped = append(dropped, index.Int())
			}
			before, isDropped := slices.BinarySearch(dropped, index.Int())
			if isDropped || chunk.Get("delta.type").Str == "citations_delta" {
				continue
			}
			e.Data = set(e.Data, "index", index.Int()-int64(before))
		}
		if r.Refusal {
			e.Data = reset(e.Data, "delta.stop_reason", "refusal")
		}
		mended = append(mended, e)
	}
	return mended
}

func (anthropic) followUp(request string, turns []turn) (string, error) {
	request = remove(request, "stream")
	if gjson.Get(request, "tools.0").Exists() {
		request = set(request, "tool_choice", map[string]string{"type": "none"})
	}
	return appendTurns(request, "messages", turns), nil
}
