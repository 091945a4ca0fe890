package providers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
	"candor/stream/formats"
)

// Transport carries every request to a provider. Used without an http.Client, it follows no redirect.
var Transport http.RoundTripper = func() *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 1024, 256 // By default, only two calls at once would reuse connections.
	return transport
}()

const system, user, assistant = "system", "user", "assistant"

type turn struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// Call is the request that a response answered, which can be made again. It holds a key, so it is never stored.
type Call struct {
	API     API
	URL     *url.URL
	Header  http.Header
	Request string
}

// Reply is a provider's answer to a Call.
type Reply struct {
	Text   string
	CutOff bool
	// Tokens counts all that the provider bills, and OutputTokens those that it wrote.
	Tokens, OutputTokens int
}

// NewCall writes the request that an event answered, as nearly as the event tells it.
func NewCall(api API, base *url.URL, key string, e event.Event) *Call {
	call := NewEndpoint(api, base, key)
	call.Request = set("{}", "model", e.Model)
	instructions, turns := turnsOf(e)
	if api == Anthropic {
		const maxTokens = 4096 // It has no default.
		call.Request = set(set(call.Request, "max_tokens", maxTokens), "system", instructions)
	} else if instructions != "" {
		turns = append([]turn{{system, instructions}}, turns...)
	}
	call.Request = set(call.Request, "messages", turns)
	return call
}

// turnsOf writes tools' calls and results as text, since an event may lack the ids that would pair them.
// It joins neighbours of one role, which some chat templates demand.
func turnsOf(e event.Event) (instructions string, turns []turn) {
	var standing []string
	add := func(role, text string) {
		if last := len(turns) - 1; last >= 0 && turns[last].Role == role {
			turns[last].Content += "\n\n" + text
		} else if strings.TrimSpace(text) != "" {
			turns = append(turns, turn{role, text})
		}
	}
	for _, message := range e.Messages {
		switch text := message.Content.Text; strings.ToLower(message.Role) {
		case system, "developer":
			standing = append(standing, text)
		case "tool", "function":
			add(user, "The tool returned: "+text)
		case assistant:
			add(assistant, text)
			for _, call := range message.ToolCalls {
				add(assistant, fmt.Sprintf("I called the tool %s with %s", call.Name, call.Arguments))
			}
		default:
			add(user, text)
		}
	}
	if len(turns) == 0 || !strings.HasSuffix(turns[len(turns)-1].Content, e.Prompt) {
		add(user, e.Prompt)
	}
	for i, passage := range e.Context {
		standing = append(standing, fmt.Sprintf("Document [%d]:\n%s", i+1, passage))
	}
	return strings.Join(standing, "\n\n"), turns
}

// Revise continues the conversation with its answer and feedback on that, and returns the new answer.
func (c *Call) Revise(ctx context.Context, answer, feedback string) (Reply, error) {
	return c.send(ctx, c.Request, turn{assistant, answer}, turn{user, feedback})
}

// Sample draws another answer. It leaves out what would make that a copy, and so no evidence.
func (c *Call) Sample(ctx context.Context) (Reply, error) {
	return c.send(ctx, remove(reset(c.Request, "temperature", 1), "seed", "top_p", "top_k"))
}

// StatusError is the HTTP status with which a provider refused a call.
type StatusError int

func (s StatusError) Error() string {
	return fmt.Sprintf("the upstream answered with status %d", int(s))
}

// ErrNoAnswer says that a provider's reply has no text that can be read.
var ErrNoAnswer = errors.New("the upstream's reply holds no answer")

// send's errors quote neither the request nor the reply.
func (c *Call) send(ctx context.Context, request string, turns ...turn) (Reply, error) {
	request, err := c.API.followUp(request, turns)
	if err != nil {
		return Reply{}, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL.String(), strings.NewReader(request))
	if err != nil {
		return Reply{}, errors.New("the upstream's address is invalid")
	}
	post.Header = c.Header.Clone()
	post.Header.Del("Idempotency-Key") // With it, the provider would return its first answer.
	post.Header.Set("Content-Type", "application/json")
	post.Header.Set("Accept", "application/json")
	response, err := Transport.RoundTrip(post)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return Reply{}, StatusError(response.StatusCode)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, event.MaxBytes))
	if err != nil {
		return Reply{}, err
	}
	return readReply(request, string(body))
}

func readReply(request, response string) (Reply, error) {
	items := Read("", request, response)
	if items[0].Err != nil || items[0].Ignored {
		return Reply{}, ErrNoAnswer
	}
	fields := gjson.Parse(response)
	output := int(max(fields.Get("usage.completion_tokens").Int(), fields.Get("usage.output_tokens").Int()))
	// Anthropic's count of the input leaves out what its cache served or took. OpenAI's has that.
	cached := fields.Get("usage.cache_read_input_tokens").Int() + fields.Get("usage.cache_creation_input_tokens").Int()
	input := max(fields.Get("usage.prompt_tokens").Int(), fields.Get("usage.input_tokens").Int()+cached)
	return Reply{
		Text: *items[0].Event.Response, Tokens: int(input) + output, OutputTokens: output,
		CutOff: fields.Get("choices.0.finish_reason").Str == "length" || fields.Get("status").Str == "incomplete" ||
			fields.Get("stop_reason").Str == "max_tokens",
	}, nil
}

// Read returns an item for each choice of a response, or of the list of a stream's chunks. There is at least one.
func Read(app, request, response string) []formats.Item {
	if !gjson.Valid(request) || !gjson.Valid(response) { // Either could otherwise add fields to the pair.
		return []formats.Item{{Format: formats.Native, Event: event.Event{App: app}, Err: errors.New("the request or its reply is not JSON")}}
	}
	return formats.Read(nil, fmt.Appendf(nil, `{"request":%s,"response":%s}`, request, response), app)
}
