// Package formats reads the shapes in which LLM traffic is already logged, and turns each into Candor's events.
// docs/traffic.md describes them.
package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"candor/stream/event"
)

// Format names a shape of traffic.
type Format string

// The formats.
const (
	Native    Format = "candor"
	Chat      Format = "openai_chat"
	Responses Format = "openai_responses"
	Anthropic Format = "anthropic"
	LiteLLM   Format = "litellm"
	Gemini    Format = "gemini"
	Bedrock   Format = "bedrock"
	Ollama    Format = "ollama"
	// These four are conventions for spans. Other is a span or a log record that follows none of them.
	OTel          Format = "opentelemetry"
	OpenInference Format = "openinference"
	Langfuse      Format = "langfuse"
	Vercel        Format = "vercel"
	Other         Format = "other"
)

// Limits on one body. Each is far above what a batching exporter sends.
const (
	MaxBytes = 64 << 20
	MaxItems = 10_000
	MaxDepth = 200
)

// ErrTooMany refuses a body whose items are past the limits.
var ErrTooMany = fmt.Errorf("the body holds more than %d items, or they take more than %d bytes as events", MaxItems, maxExpanded)

// maxExpanded allows for choices, which each repeat their prompt.
const maxExpanded = 2 * MaxBytes

// batch collects items up to the limits.
type batch struct {
	items []Item
	bytes int
}

// add reports whether there is room for more.
func (b *batch) add(items ...Item) bool {
	for _, item := range items {
		b.items, b.bytes = append(b.items, item), b.bytes+len(item.Data)
	}
	return len(b.items) <= MaxItems && b.bytes <= maxExpanded
}

// Item is one generation, or one chunk of one.
type Item struct {
	Format Format
	Event  event.Event
	// Piece is set if the item is a chunk.
	Piece *event.Piece
	// Data is the item in Candor's own JSON or, with Err, as it came.
	Data []byte
	Err  error
	// Ignored is true of a record that holds no generation, such as an embedding, a failed call or a span with no content.
	Ignored bool
	// Retrieval is set on an ignored item that is evidence for the generations of its trace.
	Retrieval *Retrieval
	// sender names the app if nothing else does.
	sender string
	// others is how many more records an ignored item stands for.
	others int
	// span is set on a generation that came as one.
	span *generationSpan
}

// Dropped is how many records the item stands for that are of no use.
func (item Item) Dropped() int {
	if !item.Ignored || item.Retrieval != nil {
		return 0
	}
	return 1 + item.others
}

const longestSender = 200

// Read returns all that a NATS message or an HTTP request holds. app is for the items that name none, and may be empty.
// What can't be read is an Item with an Err. Errors never quote the text.
func Read(header map[string][]string, body []byte, app string) []Item {
	envelope := Envelope(header)
	var items []Item
	if strings.HasPrefix(envelope.Get("Content-Type"), Protobuf) {
		items = readProtobuf(body)
	} else {
		items = readJSON(body, binaryCloudEvent(envelope))
	}
	if !new(batch).add(items...) {
		items = []Item{malformed(body, ErrTooMany)}
	}
	Join(items, nil)
	for i, item := range items {
		named := app
		if item.sender != "" && len(item.sender) <= longestSender && (app == "" || app == event.DefaultApp) {
			named = item.sender
		}
		items[i].Event.App = cmp.Or(item.Event.App, named, event.DefaultApp)
	}
	return items
}

// Envelope returns the headers that say how to read a body, whatever their case. It leaves out credentials and all else.
func Envelope(header map[string][]string) http.Header {
	envelope := http.Header{}
	for name, values := range header {
		if name = http.CanonicalHeaderKey(name); name == "Content-Type" || name == "Ce-Id" || name == "Ce-Time" {
			envelope[name] = values
		}
	}
	return envelope
}

func malformed(data []byte, err error) Item { return Item{Format: Native, Data: data, Err: err} }

// readJSON reads one value, an array of them, or one on each line.
func readJSON(body []byte, outer defaults) []Item {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), body)
	if err = cmp.Or(err, checkDepth(text)); err != nil {
		return []Item{malformed(body, err)}
	}
	text = event.WithoutNaN(text)
	var b batch
	if gjson.ValidBytes(text) {
		whole := gjson.ParseBytes(text)
		if !whole.IsArray() {
			return readValue(whole, outer)
		}
		whole.ForEach(func(_, value gjson.Result) bool { return b.add(readValue(value, outer)...) })
		return b.items
	}
	sound := false
	for line := range bytes.Lines(text) {
		if line = bytes.Trim(line, " \t\r\n\ufeff"); len(line) == 0 {
			continue
		}
		if line[0] == '{' && gjson.ValidBytes(line) {
			sound = true
			b.add(readValue(gjson.ParseBytes(line), outer)...)
		} else {
			b.add(readNative(line))
		}
		if !b.add() {
			break
		}
	}
	if !sound { // It was one broken value, not lines of them.
		_, err := event.Parse(text)
		return []Item{malformed(body, cmp.Or(err, errors.New("invalid JSON")))}
	}
	return b.items
}

// checkDepth runs before any parser, since they all recurse.
func checkDepth(text []byte) error {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted && c == '\n' && i+1 < len(text) && text[i+1] == '{': // A line was cut short. The next starts afresh.
			depth, quoted = 0, false
		case quoted:
		case c == '{' || c == '[':
			if depth++; depth > MaxDepth {
				return fmt.Errorf("the JSON is nested more than %d deep", MaxDepth)
			}
		case c == '}' || c == ']':
			depth = max(depth-1, 0)
		}
	}
	return nil
}

// readValue tells the formats apart. An event of Candor's own may have any other fields, so theirs count only where it can't be one.
func readValue(value gjson.Result, outer defaults) []Item {
	has := func(field string) bool { return value.Get(field).Exists() }
	response := value.Get("response")
	var drafts []draft
	switch {
	case has("call_type") && has("startTime") && !has("prompt"):
		drafts = readLiteLLM(value)
	case response.IsObject() || response.IsArray():
		drafts = readPair(value)
	case response.Type == gjson.String:
		return outer.native(value)
	case has("seq") && (has("delta") || has("final")):
		drafts = []draft{readChunk(value)}
	case has("specversion"):
		return readCloudEvent(value)
	case has("resourceSpans") || has("resourceLogs"):
		return readOTLPJSON(value)
	default:
		return outer.native(value)
	}
	return outer.finish(drafts, []byte(value.Raw))
}

func readNative(data []byte) Item {
	e, err := event.Parse(data)
	return Item{Format: Native, Event: e, Data: data, Err: err}
}
