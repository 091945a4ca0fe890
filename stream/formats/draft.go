package formats

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// draft is an event's JSON, being written. It goes through event.Parse, so that every format is held to the same rules.
type draft struct {
	format   Format
	fields   map[string]any
	messages []message
	context  []any
	sender   string
	piece    bool
	ignored  bool
	err      error
}

type message struct {
	Role    string `json:"role"`
	Content []any  `json:"content"`
}

func newDraft(format Format) draft { return draft{format: format, fields: map[string]any{}} }

// take copies a field from the first of the values that has one, unless the draft has it already.
func (d *draft) take(field string, values ...gjson.Result) {
	for _, value := range values {
		if d.fields[field] == nil && value.Type != gjson.Null && value.Raw != `""` {
			d.fields[field] = json.RawMessage(value.Raw)
		}
	}
}

// takeAll copies the fields of Candor's own that a sender wrote beside another format's.
func (d *draft) takeAll(value gjson.Result) {
	value.ForEach(func(name, field gjson.Result) bool {
		switch name.Str {
		case "request", "response", "delta":
		case "context":
			d.addContext(field)
		default:
			d.take(name.Str, field)
		}
		return true
	})
}

func (d *draft) addContext(passages gjson.Result) {
	for _, passage := range passages.Array() {
		d.context = append(d.context, json.RawMessage(passage.Raw))
	}
}

// addDocuments takes retrieved documents, which have their text under one of several names. One with only an id says nothing.
func (d *draft) addDocuments(documents gjson.Result) {
	for _, document := range documents.Array() {
		if document.IsObject() {
			document = first(document, "text", "content", "page_content")
		}
		d.addContext(document)
	}
}

// first returns the first of the paths that leads to something.
func first(value gjson.Result, paths ...string) gjson.Result {
	for _, path := range paths {
		if found := value.Get(path); found.Type != gjson.Null {
			return found
		}
	}
	return gjson.Result{}
}

// The types of part, across all formats. No name means different things in two of them.
var (
	textParts     = []string{"", "text", "input_text", "output_text"}
	evidenceParts = []string{
		"tool_result", "tool_call_response", "function_call_output", "custom_tool_call_output",
		"search_result", "document", "mcp_call", "mcp_tool_result",
	}
	mediaParts = []string{"image", "image_url", "input_image", "audio", "input_audio", "file", "input_file", "blob", "uri"}
)

func textPart(text string) any { return map[string]string{"type": "text", "text": text} }

// unreadPart stands for what the generator saw and we can't, such as a PDF or a video.
var unreadPart = map[string]string{"type": "file"}

// addMessage adds a turn. The evidence among its parts follows it as a tool's turn, which is how Candor knows context.
func (d *draft) addMessage(role string, content gjson.Result) {
	var said, evidence []any
	for _, part := range content.Array() {
		if kind := part.Get("type").Str; slices.Contains(evidenceParts, kind) {
			evidence = append(evidence, evidenceOf(part)...)
		} else {
			said = append(said, contentOf(part, role == "tool")...)
		}
	}
	for _, m := range []message{{role, said}, {"tool", evidence}} {
		if len(m.Content) > 0 {
			d.messages = append(d.messages, m)
		}
	}
}

// contentOf returns a part's text or media. Anything else is dropped, such as reasoning, unless it is a tool's data.
func contentOf(part gjson.Result, data bool) []any {
	kind, text := part.Get("type").Str, first(part, "text", "content")
	switch {
	case part.Type == gjson.String:
		return []any{textPart(part.Str)}
	case slices.Contains(textParts, kind) && text.Type == gjson.String && (kind != "" || !data):
		return []any{textPart(text.Str)}
	case slices.Contains(mediaParts, kind):
		return []any{json.RawMessage(part.Raw)}
	case strings.Contains(kind, "video") || kind == "audio_url":
		return []any{unreadPart}
	case data:
		return []any{textPart(part.Raw)}
	}
	return nil
}

func evidenceOf(part gjson.Result) (evidence []any) {
	if source := part.Get("source.type").Str; source != "" && source != "text" && source != "content" {
		return []any{unreadPart}
	}
	for _, inner := range first(part, "content", "output", "response", "result", "source.content", "source.data").Array() {
		if slices.Contains(evidenceParts, inner.Get("type").Str) {
			evidence = append(evidence, evidenceOf(inner)...)
		} else {
			evidence = append(evidence, contentOf(inner, true)...)
		}
	}
	return evidence
}

// answer is what a generator returned for one choice, or one chunk of that.
type answer struct {
	text               strings.Builder
	toolCalls, refused bool
}

// add takes the parts of an output. Evidence among them, from a tool that the provider ran itself, goes to d.
func (a *answer) add(d *draft, parts gjson.Result) {
	for _, part := range parts.Array() {
		switch kind := part.Get("type").Str; {
		case part.Type == gjson.String:
			a.text.WriteString(part.Str)
		case kind == "message":
			if a.text.Len() > 0 {
				a.text.WriteString("\n\n")
			}
			a.add(d, part.Get("content"))
		case slices.Contains(textParts, kind):
			a.text.WriteString(first(part, "text", "content").Str)
		case kind == "refusal":
			a.refused = true
		case kind == "file_search_call":
			d.addDocuments(part.Get("results"))
		case slices.Contains(evidenceParts, kind):
			d.addMessage("tool", part)
		case strings.HasSuffix(kind, "_call") || strings.HasSuffix(kind, "tool_use"):
			a.toolCalls = true
		}
	}
}

func (d *draft) setAnswer(field string, a *answer) {
	d.fields[field] = a.text.String()
	if a.toolCalls {
		d.fields["tool_calls"] = []struct{}{{}} // Only that there were some matters.
	}
	if a.refused && strings.TrimSpace(a.text.String()) == "" {
		d.fields["unscorable"] = event.Refusal
	}
}

// defaults are what an envelope says of the event inside it.
type defaults struct{ id, time string }

func (o defaults) fill(fields map[string]any) {
	for name, value := range map[string]string{"id": o.id, "time": o.time} {
		if fields[name] == nil && value != "" {
			fields[name] = value
		}
	}
}

func (o defaults) native(value gjson.Result) []Item {
	item := readNative([]byte(value.Raw))
	if o == (defaults{}) || item.Err != nil {
		return []Item{item}
	}
	d := newDraft(Native)
	d.takeAll(value)
	d.take("response", value.Get("response"))
	return o.finish([]draft{d}, item.Data)
}

func (o defaults) finish(drafts []draft, raw []byte) []Item {
	var b batch
	for _, d := range drafts {
		item := Item{Format: d.format, Ignored: d.ignored, Err: d.err, sender: d.sender}
		if d.ignored {
			return []Item{item}
		}
		if !d.piece { // An envelope's id is the chunk's, not its response's.
			o.fill(d.fields)
		}
		if err := d.write(&item); item.Err == nil {
			item.Err = err
		}
		if item.Err != nil {
			item.Data, item.Piece = raw, nil
			return []Item{item} // Its siblings are in the same dead letter.
		}
		if !b.add(item) {
			break
		}
	}
	return b.items
}

func (d *draft) write(item *Item) (err error) {
	if len(d.messages) > 0 {
		d.fields["messages"] = d.messages
	}
	if len(d.context) > 0 {
		d.fields["context"] = d.context
	}
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // A tool's JSON is read as it is written.
	if err := encoder.Encode(d.fields); err != nil {
		return err
	}
	item.Data = []byte(data.String())
	if !d.piece {
		item.Event, err = event.Parse(item.Data)
		return err
	}
	chunk, err := event.ParseChunk(item.Data)
	item.Event, item.Piece = chunk.Event, &chunk.Piece
	return err
}
