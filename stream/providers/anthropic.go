package providers

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/formats"
)

// anthropic is Anthropic's messages. It refuses an empty block of text in a later request, so none is left in a response.
type anthropic struct{}

func (anthropic) Path() string { return "messages" }

func (anthropic) Replace(response string, r Replacement) string {
	blocks := gjson.Get(response, "content").Array()
	isText := func(block gjson.Result) bool { return block.Get("type").Str == "text" }
	first := slices.IndexFunc(blocks, isText)
	for i, block := range slices.Backward(blocks) {
		switch path := fmt.Sprintf("content.%d", i); {
		case i == first && !r.Refusal:
			response = remove(set(response, path+".text", r.Text), path+".citations")
		case isText(block):
			response = remove(response, path)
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
