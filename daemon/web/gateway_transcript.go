package web

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

func readEvents(stream io.Reader) iter.Seq2[sse.Event, error] {
	return sse.Read(stream, &sse.ReadConfig{MaxEventSize: formats.MaxBytes})
}

// transcript is all that has come of a stream.
type transcript struct {
	events []sse.Event
	// needs has, for each event, how much of the first choice's text must have passed before it is sent.
	needs []int
	texts map[int][]byte
	bytes int
	// finished is true once the provider has said why it stopped.
	finished bool
}

func (t *transcript) add(api providers.API, e sse.Event) {
	if t.texts == nil {
		t.texts = map[int][]byte{}
	}
	chunk, needs := gjson.Parse(e.Data), 0
	for _, delta := range api.Deltas(chunk) {
		t.texts[delta.Choice] = append(t.texts[delta.Choice], delta.Text...)
		needs = max(len(t.texts[0]), 1)
	}
	t.events, t.needs, t.bytes = append(t.events, e), append(t.needs, needs), t.bytes+len(e.Data)
	t.finished = t.finished || providers.Finishes(chunk)
}

// choices returns those that have text, in order. The first is always among them.
func (t *transcript) choices() []int {
	return slices.Compact(append([]int{0}, slices.Sorted(maps.Keys(t.texts))...))
}

// streamedItems returns an item for each of a transcript's choices, or one that is ignored if the stream held only an error.
func (c *call) streamedItems(t *transcript) (items []formats.Item) {
	var chunks []string
	for _, e := range t.events {
		if gjson.Valid(e.Data) {
			chunks = append(chunks, e.Data)
		}
	}
	first := c.itemsOf("[" + strings.Join(chunks, ",") + "]")[0]
	if first.Err != nil && len(t.texts) == 0 {
		return []formats.Item{{Format: first.Format, Ignored: true}}
	}
	for _, choice := range t.choices() {
		e := first.Event
		e.Response, e.Unfinished = new(string(t.texts[choice])), !t.finished
		if choice > 0 && e.ID != "" {
			e.ID = event.Text(fmt.Sprintf("%s#%d", e.ID, choice))
		}
		item := itemOf(e)
		item.Err = first.Err
		items = append(items, item)
	}
	return items
}
