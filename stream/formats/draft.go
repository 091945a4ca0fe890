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
	// emptyList is true if a list of passages was given with none in it, and textless if documents were found but came without text.
	emptyList, textless bool
	sender              string
	piece               bool
	ignored             bool
	err                 error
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
	if !d.addPassages(passages) && passages.IsArray() {
		d.emptyList = true
	}
}

// addPassages reports whether any was not blank.
func (d *draft) addPassages(passages gjson.Result) bool {
	before := len(d.context)
	for _, passage := range passages.Array() {
		if strings.TrimSpace(passage.String()) != "" {
			d.context = append(d.context, json.RawMessage(passage.Raw))
		}
	}
	return len(d.context) > before
}

// addDocuments takes retrieved documents, which have their text under one of several names. One with only an id says nothing.
func (d *draft) addDocuments(documents gjson.Result) {
	d.emptyList = d.emptyList || isEmptyList(documents)
	for _, document := range documents.Array() {
		if document.IsObject() {
			document = first(document, "text", "content", "page_content")
		}
		if !d.addPassages(document) {
			d.textless = true
		}
	}
}

func isEmptyList(value gjson.Result) bool { return value.IsArray() && !value.Get("0").Exists() }

// first returns the first of the paths that leads to something.
func first(value gjson.Result, paths ...string) gjson.Result {
	for _, path := range paths {
		if found := value.Get(path); found.Type != gjson.Null {
			return found
		}
	}
	return gjson.Result{}
}

// answer is what a generator returned for one choice, or one chunk of that.
type answer struct {
	text               strings.Builder
	toolCalls, refused bool
}

// add takes the parts of an output. The calls and results of tools that the provider ran itself go to d.
func (a *answer) add(d *draft, parts gjson.Result) {
	// OpenTelemetry has one type for all calls. Only a result in the output shows that the provider ran them.
	ran := parts.IsArray() && parts.Get(`#(type=="tool_call_response")`).Exists()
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
			results := part.Get("results") // Null unless the request asked for them.
			d.addDocuments(results)
			d.textless = d.textless || !results.IsArray()
		case isEvidence(part):
			d.addMessage("assistant", part)
		case kind == "server_tool_use" || kind == "mcp_tool_use" || kind == "tool_call" && ran:
			d.addMessage("assistant", part)
			a.toolCalls = true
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
	} else if d.emptyList && !d.textless { // Retrieval found nothing.
		d.fields["context"] = []any{}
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
