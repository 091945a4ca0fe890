package testtools

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// Provider stands in for OpenAI and Anthropic. Its replies are model-written, after the types of their SDKs.
type Provider struct {
	*httptest.Server
	// Answer returns the text for a request. "|" divides it into blocks, where the API has them.
	Answer func(request gjson.Result) string
	// BeforeWord, if set, is called before each word of a stream is sent.
	BeforeWord func(r *http.Request, word string)

	mu       sync.Mutex
	requests []Request
}

// Request is one that a Provider has had.
type Request struct {
	*http.Request
	Body gjson.Result
}

// NewProvider serves until the test ends.
func NewProvider(t testing.TB, answer func(request gjson.Result) string) *Provider {
	p := &Provider{Answer: answer}
	p.Server = httptest.NewServer(p)
	t.Cleanup(p.Close)
	return p
}

// Requests returns all so far.
func (p *Provider) Requests() []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.requests
}

type object = map[string]any

// reply is one answer being written.
type reply struct {
	id, model string
	blocks    []string
	// callsTool adds a call after the text, if the request offers a tool.
	callsTool bool
	// send writes one event of a stream, and words yields a block's text for them.
	send  func(object)
	words func(block string, send func(word string))
}

const toolArguments = `{"day":"Monday"}`

func (p *Provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	request := gjson.ParseBytes(body)
	p.mu.Lock()
	p.requests = append(p.requests, Request{r, request})
	p.mu.Unlock()
	writers := map[string]func(reply) object{"completions": reply.chat, "responses": reply.response, "messages": reply.message}
	write := writers[path.Base(r.URL.Path)]
	w.Header().Set("Content-Type", "application/json")
	if write == nil {
		w.WriteHeader(http.StatusNotFound)
		fmt.Fprint(w, `{"error": {"message": "no such path"}}`)
		return
	}
	streams := request.Get("stream").Bool()
	if streams {
		w.Header().Set("Content-Type", "text/event-stream")
	}
	whole := write(reply{
		id: rand.Text(), model: request.Get("model").Str, blocks: strings.Split(p.Answer(request), "|"),
		callsTool: request.Get("tools.0").Exists() && !strings.Contains(request.Get("tool_choice").Raw, "none"),
		send: func(event object) {
			data, _ := json.Marshal(event)
			if kind, named := event["type"]; streams && named {
				fmt.Fprintf(w, "event: %s\n", kind)
			}
			if streams {
				fmt.Fprintf(w, "data: %s\n\n", data)
				_ = http.NewResponseController(w).Flush()
			}
		},
		words: func(block string, send func(string)) {
			for word := range strings.SplitSeq(strings.ReplaceAll(block, " ", "\x00 "), "\x00") {
				if streams && p.BeforeWord != nil {
					p.BeforeWord(r, word)
				}
				send(word)
			}
		},
	})
	switch whole["unknown_field"] = 1; {
	case !streams:
		_ = json.NewEncoder(w).Encode(whole)
	case whole["choices"] != nil:
		fmt.Fprint(w, "data: [DONE]\n\n")
	}
}

func (r reply) chat() object {
	with := func(kind string, choice object) object {
		choice["index"] = 0
		return object{"id": r.id, "model": r.model, "created": 1, "object": kind, "choices": []any{choice}}
	}
	delta := func(delta object, finish any) {
		r.send(with("chat.completion.chunk", object{"delta": delta, "finish_reason": finish}))
	}
	text := strings.Join(r.blocks, "")
	message, finish := object{"role": "assistant", "content": text}, "stop"
	delta(object{"role": "assistant"}, nil)
	r.words(text, func(word string) { delta(object{"content": word}, nil) })
	if r.callsTool {
		call := object{"index": 0, "id": "c", "type": "function", "function": object{"name": "hours", "arguments": toolArguments}}
		message["tool_calls"], finish = []any{call}, "tool_calls"
		delta(object{"tool_calls": []any{call}}, nil)
	}
	delta(object{}, finish)
	whole := with("chat.completion", object{"message": message, "finish_reason": finish})
	whole["usage"] = object{"prompt_tokens": 30, "completion_tokens": 7, "total_tokens": 37}
	return whole
}

func (r reply) response() object {
	whole := object{"id": r.id, "model": r.model, "created_at": 1, "object": "response", "status": "in_progress", "output": []any{}}
	r.send(object{"type": "response.created", "response": whole})
	item := object{"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": []any{}}
	r.send(object{"type": "response.output_item.added", "output_index": 0, "item": item})
	for i, block := range r.blocks {
		send := func(kind, field string, value any) {
			r.send(object{"type": "response." + kind, "item_id": "m", "output_index": 0, "content_index": i, "logprobs": []any{}, field: value})
		}
		part := object{"type": "output_text", "text": "", "annotations": []any{}}
		send("content_part.added", "part", part)
		r.words(block, func(word string) { send("output_text.delta", "delta", word) })
		part["text"], item["content"] = block, append(item["content"].([]any), part)
		send("output_text.done", "text", block)
		send("content_part.done", "part", part)
	}
	r.send(object{"type": "response.output_item.done", "output_index": 0, "item": item})
	output := []any{item}
	if r.callsTool {
		call := object{"type": "function_call", "id": "f", "call_id": "c", "name": "hours", "arguments": toolArguments}
		r.send(object{"type": "response.output_item.added", "output_index": 1, "item": call})
		r.send(object{"type": "response.output_item.done", "output_index": 1, "item": call})
		output = append(output, call)
	}
	whole["status"], whole["output"], whole["usage"] = "completed", output, object{"input_tokens": 30, "output_tokens": 7, "total_tokens": 37}
	r.send(object{"type": "response.completed", "response": whole})
	return whole
}

func (r reply) message() object {
	usage := object{"input_tokens": 30, "output_tokens": 7}
	whole := object{"id": r.id, "model": r.model, "type": "message", "role": "assistant", "content": []any{}, "usage": usage}
	r.send(object{"type": "message_start", "message": whole})
	content, stop := []any{}, "end_turn"
	delta := func(delta object) {
		r.send(object{"type": "content_block_delta", "index": len(content), "delta": delta})
	}
	add := func(empty, full object, fill func()) {
		r.send(object{"type": "content_block_start", "index": len(content), "content_block": empty})
		fill()
		r.send(object{"type": "content_block_stop", "index": len(content)})
		content = append(content, full)
	}
	for _, block := range r.blocks {
		add(object{"type": "text", "text": ""}, object{"type": "text", "text": block}, func() {
			r.words(block, func(word string) { delta(object{"type": "text_delta", "text": word}) })
		})
	}
	if r.callsTool {
		call := func(input string) object {
			return object{"type": "tool_use", "id": "c", "name": "hours", "input": json.RawMessage(input)}
		}
		add(call("{}"), call(toolArguments), func() { delta(object{"type": "input_json_delta", "partial_json": toolArguments}) })
		stop = "tool_use"
	}
	r.send(object{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage})
	r.send(object{"type": "message_stop"})
	whole["content"], whole["stop_reason"] = content, stop
	return whole
}
