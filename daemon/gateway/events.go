package gateway

import (
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/formats"
)

// endOfChat is the data of a chat stream's last event.
const endOfChat = "[DONE]"

func isReadable(data string) bool { return data == endOfChat || gjson.Valid(data) }

// readEvents also reads a last event that lacks its blank line, and events that have none between them.
func readEvents(stream io.Reader) iter.Seq2[sse.Event, error] {
	return func(yield func(sse.Event, error) bool) {
		for e, err := range sse.Read(io.MultiReader(stream, strings.NewReader("\n\n")), &sse.ReadConfig{MaxEventSize: formats.MaxBytes}) {
			for _, one := range apart(e) {
				if !yield(one, err) {
					return
				}
			}
		}
	}
}

func apart(joined sse.Event) (events []sse.Event) {
	lines := strings.Split(joined.Data, "\n")
	if len(lines) == 1 || isReadable(joined.Data) || !slices.ContainsFunc(lines, isReadable) {
		return []sse.Event{joined}
	}
	for _, line := range lines {
		e := sse.Event{Data: line}
		if joined.Type != "" {
			e.Type = strings.Join(strings.Fields(gjson.Get(line, "type").Str), "")
		}
		events = append(events, e)
	}
	return events
}

// holdsNoAnswer is true of the events that a stream may have without any of a provider's format.
func holdsNoAnswer(e sse.Event) bool {
	kind := gjson.Get(e.Data, "type").Str
	return e.Data == endOfChat || kind == "error" || kind == "ping" || gjson.Get(e.Data, "error").Exists()
}
