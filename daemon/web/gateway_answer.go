package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"candor/scoring/exchange"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
	"candor/stream/store"
)

var errUnreadable = errors.New("its reply could not be read, and so not checked")

// itemsOf reads a response, or the list of a stream's chunks, with its request. A pair past the size limit is one event that is too long.
func (c *call) itemsOf(response string) []formats.Item {
	if len(c.Request)+len(response) <= formats.MaxBytes {
		if items := providers.Read(c.app, c.Request, response); !errors.Is(items[0].Err, event.ErrTooLarge) {
			return items
		}
	}
	return []formats.Item{itemOf(event.Event{App: c.app, Unscorable: event.Text(event.TooLong), Response: new("")})}
}

func itemOf(e event.Event) formats.Item {
	data, err := store.Encode(e)
	return formats.Item{Format: formats.Native, Event: e, Data: data, Err: err}
}

func answerOf(e event.Event) string { return exchange.Shown(*cmp.Or(e.Response, new(""))) }

func changes(check event.Check, e event.Event) bool { return check.Text != answerOf(e) }

func isRevised(check event.Check) bool {
	return check.Redecode != nil && check.Redecode.Outcome == event.Revised
}

// replacement returns what a choice is to say. In place of JSON, that is a revision or a refusal.
func (c *call) replacement(choice int, check event.Check, e event.Event) providers.Replacement {
	return providers.Replacement{Choice: choice, Text: check.Text, Refusal: !isRevised(check) && c.isJSON(answerOf(e))}
}

func (c *call) isJSON(answer string) bool {
	return providers.WantsJSON(c.Request) || providers.StartsAsJSON(answer)
}

// guardWhole checks a response that is not streamed, and changes its text as the policy says.
func (c *call) guardWhole(response *http.Response) error {
	data, err := io.ReadAll(io.LimitReader(response.Body, formats.MaxBytes+1))
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return err
	} else if len(data) > formats.MaxBytes {
		return fmt.Errorf("%w: it is larger than %d bytes", errUnreadable, formats.MaxBytes)
	}
	body := string(data)
	items := c.itemsOf(body)
	needsCheck := func(item formats.Item) bool {
		return item.Err != nil || answerOf(item.Event) != "" || item.Event.StatedReason() == event.TooLong
	}
	if slices.ContainsFunc(items, needsCheck) {
		checks := c.pipeline.Guard(response.Request.Context(), c.app, items, &c.Call)
		for i, check := range checks {
			switch {
			case items[i].Err != nil && c.rules.Withholds(event.Malformed):
				return fmt.Errorf("%w: %w", errUnreadable, items[i].Err)
			case items[i].Err == nil && needsCheck(items[i]) && changes(check, items[i].Event):
				body = c.API.Replace(body, c.replacement(i, check, items[i].Event))
			}
		}
		writeVerdict(response.Header, items, checks)
	} else { // Tool calls alone wait for nothing.
		response.Header.Set(statusHeader, queued)
		c.pipeline.Submit(len(c.Request)+len(data), func() []formats.Item { return items })
	}
	response.Body, response.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
	response.Header.Set("Content-Length", strconv.Itoa(len(body)))
	return nil
}

// observed passes a reply on as it comes, and submits a copy when it ends.
type observed struct {
	io.ReadCloser
	*call
	streams bool
	copied  bytes.Buffer
}

func (o *observed) Read(buffer []byte) (int, error) {
	n, err := o.ReadCloser.Read(buffer)
	if o.copied.Len() <= formats.MaxBytes {
		o.copied.Write(buffer[:n])
	}
	return n, err
}

func (o *observed) Close() error {
	o.pipeline.Submit(len(o.Request)+o.copied.Len(), func() []formats.Item {
		if !o.streams {
			return o.itemsOf(o.copied.String())
		}
		var all transcript
		for e, err := range readEvents(&o.copied) {
			if err == nil {
				all.add(o.API, e)
			}
		}
		return o.streamedItems(&all)
	})
	return o.ReadCloser.Close()
}
