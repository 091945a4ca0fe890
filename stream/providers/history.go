package providers

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"candor/stream/formats"
)

// Turn is one call to the Responses API, which a later request may continue by its id alone.
type Turn struct {
	// Request is as it was sent, without its tools. Output is what the caller was given, and is empty until the response has ended.
	Request json.RawMessage   `json:"request"`
	Output  []json.RawMessage `json:"output,omitempty"`
	// Owed has a result for each call that was stopped. The provider refuses to go on without those.
	Owed []json.RawMessage `json:"owed,omitempty"`
	// Caller is the span that asked for the response, which gets its verdict whichever span fetches it.
	Caller formats.Traceparent `json:"caller,omitempty"`
}

// notRun is what the model is told of a call that was stopped.
const notRun = "This call was not run: its arguments could not be confirmed from the conversation."

// NewTurn takes a response as the provider wrote it, and as the caller was given it.
func NewTurn(request, written, given string) Turn {
	output := gjson.Get(given, "output").Array()
	t := Turn{Request: json.RawMessage(remove(request, "tools"))}
	for _, item := range output {
		t.Output = append(t.Output, json.RawMessage(item.Raw))
	}
	for _, item := range gjson.Get(written, "output").Array() {
		if formats.IsAppCall(item) && !slices.ContainsFunc(output, formats.IsAppCall) {
			result := object{"type": item.Get("type").Str + "_output", "call_id": item.Get("call_id").Str, "output": notRun}
			t.Owed = append(t.Owed, json.RawMessage(eventOf(result).Data))
		}
	}
	return t
}

// PreviousID returns the id of the response that a request continues, if any.
func PreviousID(request string) string { return gjson.Get(request, "previous_response_id").Str }

func inputOf(request string) (items []json.RawMessage) {
	input := gjson.Get(request, "input")
	if input.Type == gjson.String {
		return []json.RawMessage{json.RawMessage(set(`{"role": "user"}`, "content", input.Str))}
	}
	for _, item := range input.Array() {
		items = append(items, json.RawMessage(item.Raw))
	}
	return items
}

// WithEarlierInput returns a request with more items before its own.
func WithEarlierInput(request string, items []json.RawMessage) string {
	return set(request, "input", slices.Concat(items, inputOf(request)))
}

// WithHistory returns a request as the model reads it, given the turns that it continues, from the latest back.
// Their instructions are left out, as the provider leaves them out. It still names whatever the earliest of them continues.
func WithHistory(request string, turns []Turn) string {
	if len(turns) == 0 {
		return request
	}
	var items []json.RawMessage
	for _, t := range slices.Backward(turns) {
		items = append(append(items, inputOf(string(t.Request))...), t.Output...)
	}
	request = remove(WithEarlierInput(request, items), "previous_response_id")
	earliest := string(turns[len(turns)-1].Request)
	if held := PreviousID(earliest) + gjson.Get(earliest, "conversation").String(); held != "" {
		return set(request, "previous_response_id", held)
	}
	return request
}

// EndedResponse returns the response in the last event of a stream from the Responses API. It is empty for any other event.
func EndedResponse(chunk string) string {
	if !slices.Contains([]string{"response.completed", "response.incomplete", "response.failed"}, gjson.Get(chunk, "type").Str) {
		return ""
	}
	return gjson.Get(chunk, "response").Raw
}

// IsPending reports whether a response is still being written in the background.
func IsPending(response string) bool {
	status := gjson.Get(response, "status").Str
	return gjson.Get(response, "output").IsArray() && (status == "queued" || status == "in_progress")
}

// WithoutOutput returns a response without what it has so far.
func WithoutOutput(response string) string {
	return reset(set(response, "output", []any{}), "output_text", "")
}
