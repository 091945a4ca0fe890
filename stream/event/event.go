// Package event defines what producers send to Candor and what Candor publishes.
package event

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MaxBytes is the size of the largest event.
const MaxBytes = 16 << 20

// ErrTooLarge refuses an event past MaxBytes.
var ErrTooLarge = fmt.Errorf("the event is larger than %d bytes", MaxBytes)

var errNoPrompt = errors.New(`the event has neither "prompt" nor "messages"`)

// maxNameBytes keeps what a result repeats from its event small.
const maxNameBytes = 1024

// EncryptedSearch is the kind of UnreadEvidence that is a web search whose pages are encrypted.
// The passages that the response goes on to cite make up for it.
const EncryptedSearch = "web_search_tool_result"

// DefaultApp is the app of an event that names none.
const DefaultApp = "default"

// What metrics and the review page call an event's model and prompt version when it names none.
const (
	UnknownModel    = "unknown"
	NoPromptVersion = "none"
)

// Event is one generation. docs/events.md describes the fields.
type Event struct {
	ID            Text              `json:"id,omitempty"`
	App           string            `json:"app,omitempty"`
	Model         string            `json:"model,omitempty"`
	Temperature   *float64          `json:"temperature,omitempty"`
	Prompt        string            `json:"prompt,omitempty"`
	Messages      []Message         `json:"messages,omitempty"`
	Context       Texts             `json:"context,omitzero"`
	Response      *string           `json:"response,omitempty"`
	ToolCalls     []json.RawMessage `json:"tool_calls,omitempty"`
	LogProbs      LogProbs          `json:"logprobs,omitempty"`
	Samples       Texts             `json:"samples,omitempty"`
	Time          Text              `json:"time,omitempty"`
	PromptVersion Text              `json:"prompt_version,omitempty"`
	TraceID       Text              `json:"trace_id,omitempty"`
	SpanID        Text              `json:"span_id,omitempty"`
	// Image and Audio are evidence, as are the files in Messages.
	Image Sources `json:"image,omitempty"`
	Audio Sources `json:"audio,omitempty"`
	// Detail asks for the signals token by token.
	Detail bool `json:"detail,omitempty"`
	// Unscorable is the Reason, if the sender already knows that there is nothing to replay.
	Unscorable Text `json:"unscorable,omitempty"`
	// UnreadEvidence names the kinds of evidence that the generator saw and the event lacks, such as "file_search_call".
	UnreadEvidence Texts `json:"unread_evidence,omitempty"`
	// Unfinished is true of a streamed response that was abandoned.
	Unfinished bool `json:"stream_unfinished,omitempty"`
}

// Message is one turn of an OpenAI-style chat.
type Message struct {
	Role    string  `json:"role"`
	Content Content `json:"content"`
	// ToolCalls are the calls that an assistant's turn made.
	ToolCalls ToolCalls `json:"tool_calls,omitempty"`
	// ToolCallID and Name say which call a tool's turn is the result of.
	ToolCallID Text `json:"tool_call_id,omitempty"`
	Name       Text `json:"name,omitempty"`
}

// Parse reads and validates one event. On an error, the event still holds what could be read, such as its id.
// Errors never quote the event's text.
func Parse(data []byte) (Event, error) {
	e, err := Decode(data)
	if err == nil && e.Unanswered() {
		err = errors.New(`the event has no "response"`)
	}
	return e, err
}

// HasPrompt reports whether the event says what was asked.
func (e Event) HasPrompt() bool { return strings.TrimSpace(e.Prompt) != "" || len(e.Messages) > 0 }

// StatedReason is Unscorable, if that is a reason that a sender may state.
func (e Event) StatedReason() Reason {
	if reason := Reason(e.Unscorable); reason == Refusal || reason == Redacted || reason == HistoryMissing || reason == TooLong {
		return reason
	}
	return ""
}

// Unanswered reports whether the event is a prompt alone.
func (e Event) Unanswered() bool { return e.Response == nil && len(e.ToolCalls) == 0 }

// Decode is Parse for a prompt that may not have been answered yet.
func Decode(data []byte) (Event, error) {
	if len(data) > MaxBytes {
		return Event{}, ErrTooLarge
	}
	e, err := decodeLoosely(WithoutNaN(data))
	if err != nil {
		return e.withoutLongNames(), Explain(err)
	}
	for _, name := range e.names() {
		if len(*name) > maxNameBytes {
			return e.withoutLongNames(), fmt.Errorf("id, app, model, time, prompt_version, trace_id and span_id may each take %d bytes",
				maxNameBytes)
		}
	}
	switch {
	case !e.HasPrompt() && e.StatedReason() == "" && len(e.UnreadEvidence) == 0:
		return e, errNoPrompt
	case slices.ContainsFunc(e.Messages, func(m Message) bool { return m.Role == "" }):
		return e, errors.New(`a message has no "role"`)
	}
	return e, nil
}

func (e *Event) names() []*string {
	return []*string{
		(*string)(&e.ID), &e.App, &e.Model, (*string)(&e.Time), (*string)(&e.PromptVersion), (*string)(&e.TraceID), (*string)(&e.SpanID),
	}
}

func (e Event) withoutLongNames() Event {
	for _, name := range e.names() {
		if len(*name) > maxNameBytes {
			*name = ""
		}
	}
	return e
}

// Explain rewords a JSON error for the person who wrote the JSON.
func Explain(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kind, _, _ := strings.Cut(mismatch.Value, " ")
		if mismatch.Field == "" {
			return fmt.Errorf("a JSON %s is where an object should be", kind)
		}
		return fmt.Errorf("%q cannot be a JSON %s", strings.TrimPrefix(mismatch.Field, "Event."), kind)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("invalid JSON at byte %d", syntax.Offset)
	}
	return err
}

// Key identifies an event by its app, id and content.
func (e Event) Key() string {
	canonical, _ := json.Marshal(e) // Whatever was decoded from JSON encodes again.
	sum := sha256.Sum256(canonical)
	return hex.EncodeToString(sum[:16])
}

// Text is a JSON string, or the JSON itself of any other value.
type Text string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = Text(bytes.ToValidUTF8(data, []byte("\uFFFD")))
	return nil
}

// Texts is a list of Text, or one alone. Blank ones are left out. A list with none left is empty, but not nil.
type Texts []string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Texts) UnmarshalJSON(data []byte) error {
	*t = Texts{}
	if data[0] != '[' {
		*t, data = nil, fmt.Appendf(nil, "[%s]", data)
	}
	var items []Text
	err := json.Unmarshal(data, &items)
	for _, item := range items {
		if strings.TrimSpace(string(item)) != "" {
			*t = append(*t, string(item))
		}
	}
	return err
}

// Content is a message's text, sent as a string, as a list of parts, or as a tool's JSON.
type Content struct {
	Text string
	// Media has the parts that were an image, a recording or a file.
	Media []Media
}

var textParts = []string{"text", "input_text", "output_text"}

// UnmarshalJSON implements json.Unmarshaler.
func (c *Content) UnmarshalJSON(data []byte) error {
	*c = Content{}
	var parts []json.RawMessage
	if data[0] != '[' || json.Unmarshal(data, &parts) != nil {
		return (*Text)(&c.Text).UnmarshalJSON(data)
	}
	var texts []string
	var isData, holdsFile bool
	for _, raw := range parts {
		var part map[string]any
		_ = json.Unmarshal(raw, &part) // What is no object has no type, and is data.
		media, isMedia, surely := mediaIn(part)
		switch text, isText := part["text"].(string); {
		case slices.Contains(textParts, textIn(part, "type")) && (isText || part["text"] == nil):
			texts = append(texts, text)
		case isMedia:
			c.Media, holdsFile = append(c.Media, media), holdsFile || surely
		default:
			texts, isData = append(texts, string(bytes.ToValidUTF8(raw, []byte("\uFFFD")))), true
		}
	}
	if isData && !holdsFile {
		c.Media = nil
		return (*Text)(&c.Text).UnmarshalJSON(data)
	}
	c.Text = strings.Join(texts, "\n\n")
	return nil
}

// MarshalJSON implements json.Marshaler. Files become OpenTelemetry's parts, which can hold any of them.
func (c Content) MarshalJSON() ([]byte, error) {
	if len(c.Media) == 0 {
		return json.Marshal(c.Text)
	}
	parts := []map[string]any{{"type": "text", "text": c.Text}}
	for _, media := range c.Media {
		parts = append(parts, map[string]any{"type": "uri", "modality": media.Modality, "uri": media.Source})
	}
	return json.Marshal(parts)
}

// LogProbs are the generator's log probabilities of its own tokens, sent as numbers or in OpenAI's shapes.
// They are none if any is missing, as NaN is.
type LogProbs []float64

// UnmarshalJSON implements json.Unmarshaler.
func (l *LogProbs) UnmarshalJSON(data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if choice, ok := value.(map[string]any); ok {
		value = choice["content"]
	}
	items, _ := value.([]any)
	*l = nil
	for _, item := range items {
		if token, ok := item.(map[string]any); ok {
			item = token["logprob"]
		}
		logProb, ok := item.(float64)
		if !ok {
			*l = nil
			break
		}
		if logProb > 1e-3 {
			return errors.New(`"logprobs" must hold log probabilities: numbers no greater than 0`)
		}
		*l = append(*l, logProb)
	}
	return nil
}
