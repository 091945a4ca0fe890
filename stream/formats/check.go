package formats

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// maxChecked is the most generations in one inline check.
const maxChecked = 16

// CheckRequest is an inline check as it was read.
type CheckRequest struct {
	// Items has at least one. If the request is malformed, that is the only one, and has an Err.
	Items   []Item
	Allowed time.Duration
	Caller  Traceparent
}

// ReadCheck reads whole generations in any format, or one of Candor's own events with its prompt alone.
func ReadCheck(header map[string][]string, body []byte, app string) CheckRequest {
	items := slices.DeleteFunc(Read(header, body, app), func(item Item) bool { return item.Ignored })
	refuse := func(e event.Event, err error) CheckRequest {
		return CheckRequest{Items: []Item{{Format: Native, Event: e, Err: err}}}
	}
	if len(items) == 0 {
		return refuse(event.Event{App: app}, errors.New("the request holds no generation"))
	}
	first := &items[0]
	refusedAsNative := len(items) == 1 && first.Err != nil && first.Format == Native
	if refusedAsNative && gjson.GetBytes(first.Data, "response").Type != gjson.JSON { // It may be a prompt alone.
		named := first.Event.App
		first.Event, first.Err = event.ParseCheck(first.Data)
		first.Event.App = named
	}
	allowed, err := event.Deadline([]byte(gjson.GetBytes(body, "deadline_ms").Raw))
	for _, item := range items {
		switch {
		case item.Err != nil:
			return refuse(item.Event, item.Err)
		case item.Piece != nil:
			return refuse(item.Event, errors.New("a check takes whole responses: send the chunks of a stream as events"))
		case len(items) > maxChecked:
			return refuse(item.Event, fmt.Errorf("a check takes at most %d generations: send more as events", maxChecked))
		case err != nil:
			return refuse(item.Event, err)
		}
	}
	return CheckRequest{items, allowed, TraceparentOf(header)}
}
