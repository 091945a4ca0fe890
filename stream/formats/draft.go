package formats

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// draft is an event's JSON, being written. It goes through event.Parse, so that every format is held to the same rules.
type draft struct {
	format   Format
	fields   map[string]any
	messages []message
	context  event.Texts
	// found is the context that a response lists, which it may do more than once.
	found event.Texts
	// unread names the kinds of evidence that were left out. It counts for nothing if the sender stated a context.
	unread event.Texts
	stated bool
	// unanswered counts the calls of a provider's tools that have no result.
	unanswered int
	// historyHeld and promptHeld say that the provider holds the earlier turns, or a stored prompt.
	historyHeld, promptHeld bool
	// prefill is the beginning of an answer in JSON, which the request wrote for the generator to continue.
	prefill string
	sender  string
	piece   bool
	ignored bool
	err     error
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
			var passages event.Texts
			_ = passages.UnmarshalJSON([]byte(field.Raw)) // Any JSON is a context.
			d.addContext(passages)
			d.stated = len(passages) > 0
		default:
			d.take(name.Str, field)
		}
		return true
	})
}

// addContext adds passages. A list that is empty, but not nil, says that retrieval found nothing.
func (d *draft) addContext(passages []string) {
	if d.context == nil && passages != nil {
		d.context = event.Texts{}
	}
	d.context = append(d.context, passages...)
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
	d.writeEvidence()
	if item.Data, err = encode(d.fields); err != nil {
		return err
	}
	if !d.piece {
		item.Event, err = event.Parse(item.Data)
		return err
	}
	chunk, err := event.ParseChunk(item.Data)
	item.Event, item.Piece = chunk.Event, &chunk.Piece
	return err
}

// writeEvidence sets the context, and says what is missing from it.
func (d *draft) writeEvidence() {
	context, unread := d.context.With(d.found), slices.Clip(d.unread)
	if context != nil {
		d.fields["context"] = context
	}
	if d.unanswered > 0 {
		unread = append(unread, "server_tool_call")
	}
	// What the provider holds is what the answer rests on, unless this turn brings evidence of its own.
	brought := len(context) > 0 || slices.ContainsFunc(d.messages, func(m message) bool { return m.Role == "tool" })
	if d.promptHeld && !brought {
		unread = append(unread, "stored_prompt")
	}
	if d.historyHeld && !brought && d.fields["unscorable"] == nil {
		d.fields["unscorable"] = event.HistoryMissing
	}
	if len(unread) > 0 && !d.stated {
		d.fields["unread_evidence"] = unread
	}
}

// encode leaves <, > and & alone, since a tool's JSON is read as it is written.
func encode(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(data.Bytes()), err
}
