package testtools

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// Provider stands in for OpenAI and Anthropic. Its replies are model-written, after the types of their SDKs.
type Provider struct {
	*httptest.Server
	// Answer returns the text for a request. Where the API has them, "|" divides it into blocks, and "||" into messages.
	Answer func(request gjson.Result) string
	// Calls returns the tool calls that follow the text, each as a name, a space and its arguments.
	// By default there is one, if the request offers a tool.
	Calls func(request gjson.Result) []string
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
	p := &Provider{Answer: answer, Calls: askForHours}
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
	id, model       string
	messages, calls []string
	// send writes one event of a stream, and words yields a block's text for them.
	send  func(object)
	words func(block string, send func(word string))
}

func askForHours(request gjson.Result) []string {
	if !request.Get("tools.0").Exists() || strings.Contains(request.Get("tool_choice").Raw, "none") {
		return nil
	}
	return []string{`hours {"day":"Monday"}`}
}

// halves cuts arguments in two, as a stream does.
func halves(arguments string) []string {
	return []string{arguments[:len(arguments)/2], arguments[len(arguments)/2:]}
}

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
		id: rand.Text(), model: request.Get("model").Str, calls: p.Calls(request),
		messages: slices.DeleteFunc(strings.Split(p.Answer(request), "||"), func(text string) bool { return text == "" }),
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
	message, finish := object{"role": "assistant", "content": nil}, "stop"
	delta(object{"role": "assistant"}, nil)
	if text := strings.ReplaceAll(strings.Join(r.messages, "\n\n"), "|", ""); text != "" {
		message["content"] = text
		r.words(text, func(word string) { delta(object{"content": word}, nil) })
	}
	var calls []any
	for i, written := range r.calls {
		name, arguments, _ := strings.Cut(written, " ")
		call := func(arguments string) object {
			function := object{"name": name, "arguments": arguments}
			return object{"index": i, "id": fmt.Sprint("call_", r.id, i), "type": "function", "function": function}
		}
		delta(object{"tool_calls": []any{call("")}}, nil)
		for _, half := range halves(arguments) {
			delta(object{"tool_calls": []any{object{"index": i, "function": object{"arguments": half}}}}, nil)
		}
		calls = append(calls, call(arguments))
		message["tool_calls"], finish = calls, "tool_calls"
	}
	delta(object{}, finish)
	whole := with("chat.completion", object{"message": message, "finish_reason": finish})
	whole["usage"] = object{"prompt_tokens": 30, "completion_tokens": 7, "total_tokens": 37}
	return whole
}

func (r reply) response() object {
	whole := object{"id": r.id, "model": r.model, "created_at": 1, "object": "response", "status": "in_progress", "output": []any{}}
	r.send(object{"type": "response.created", "response": whole})
	output := []any{}
	add := func(item object, fill func(send func(kind string, fields object))) {
		send := func(kind string, fields object) {
			fields["type"], fields["item_id"], fields["output_index"] = "response."+kind, item["id"], len(output)
			r.send(fields)
		}
		send("output_item.added", object{"item": item})
		fill(send)
		send("output_item.done", object{"item": item})
		output = append(output, item)
	}
	for _, message := range r.messages {
		item := object{"type": "message", "id": "msg_" + rand.Text(), "role": "assistant", "status": "completed", "content": []any{}}
		add(item, func(inItem func(string, object)) {
			for i, block := range strings.Split(message, "|") {
				send := func(kind, field string, value any) {
					inItem(kind, object{"content_index": i, "logprobs": []any{}, field: value})
				}
				part := object{"type": "output_text", "text": "", "annotations": []any{}}
				send("content_part.added", "part", part)
				r.words(block, func(word string) { send("output_text.delta", "delta", word) })
				part["text"], item["content"] = block, append(item["content"].([]any), part)
				send("output_text.done", "text", block)
				send("content_part.done", "part", part)
			}
		})
	}
	for i, written := range r.calls {
		if i == 0 {
			add(object{"type": "reasoning", "id": "rs_" + r.id, "summary": []any{}}, func(func(string, object)) {})
		}
		name, arguments, _ := strings.Cut(written, " ")
		id := fmt.Sprint(r.id, i)
		call := object{"type": "function_call", "id": "fc_" + id, "call_id": "call_" + id, "name": name, "arguments": ""}
		add(call, func(send func(string, object)) {
			for _, half := range halves(arguments) {
				send("function_call_arguments.delta", object{"delta": half})
			}
			call["arguments"] = arguments
			send("function_call_arguments.done", object{"arguments": arguments, "name": name})
		})
	}
	usage := object{
		"input_tokens": 30, "output_tokens": 7, "total_tokens": 37,
		"input_tokens_details": object{"cached_tokens": 0}, "output_tokens_details": object{"reasoning_tokens": 0},
	}
	whole["status"], whole["output"], whole["usage"] = "completed", output, usage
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
	for i, message := range r.messages {
		if i > 0 {
			add(object{"type": "thinking", "thinking": "", "signature": ""}, object{"type": "thinking", "thinking": "", "signature": "signed"},
				func() { delta(object{"type": "signature_delta", "signature": "signed"}) })
		}
		for block := range strings.SplitSeq(message, "|") {
			add(object{"type": "text", "text": ""}, object{"type": "text", "text": block}, func() {
				r.words(block, func(word string) { delta(object{"type": "text_delta", "text": word}) })
			})
		}
	}
	for i, written := range r.calls {
		name, arguments, _ := strings.Cut(written, " ")
		call := func(input string) object {
			return object{"type": "tool_use", "id": fmt.Sprint("toolu_", r.id, i), "name": name, "input": json.RawMessage(input)}
		}
		add(call("{}"), call(arguments), func() {
			for _, half := range halves(arguments) {
				delta(object{"type": "input_json_delta", "partial_json": half})
			}
		})
		stop = "tool_use"
	}
	r.send(object{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage})
	r.send(object{"type": "message_stop"})
	whole["content"], whole["stop_reason"] = content, stop
	return whole
}
