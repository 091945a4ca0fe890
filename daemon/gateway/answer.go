package gateway

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"candor/daemon/guard"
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
	return []formats.Item{c.tooLong("")}
}

func (c *call) tooLong(response string) formats.Item {
	return itemOf(event.Event{App: c.app, Unscorable: event.Text(event.TooLong), Response: &response})
}

func itemOf(e event.Event) formats.Item {
	data, err := store.Encode(e)
	return formats.Item{Format: formats.Native, Event: e, Data: data, Err: err}
}

// check has a session decide on some answers, and records its verdicts. It fails if the caller's context has ended meanwhile.
func (g *Gateway) check(ctx context.Context, session *guard.Session, items []formats.Item) ([]guard.Verdict, error) {
	received := time.Now()
	verdicts := session.Close(ctx, items)
	for _, v := range verdicts {
		g.Recorder.Record(v, received)
	}
	return verdicts, ctx.Err()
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
		return item.Err != nil || exchange.Shown(*cmp.Or(item.Event.Response, new(""))) != "" || item.Event.StatedReason() == event.TooLong
	}
	if slices.ContainsFunc(items, needsCheck) {
		verdicts, err := c.check(response.Request.Context(), c.session, items)
		if err != nil {
			return err
		}
		for i, v := range verdicts {
			switch {
			case items[i].Err != nil && c.rules.Withholds(event.Malformed):
				return fmt.Errorf("%w: %w", errUnreadable, items[i].Err)
			case items[i].Err == nil && needsCheck(items[i]) && v.Display.Changed():
				body = c.API.Replace(body, providers.Replacement{Choice: i, Text: v.Display.Text, Refusal: v.Display.Refusal})
			}
		}
		writeVerdict(response.Header, verdicts)
	} else { // Tool calls alone wait for nothing.
		response.Header.Set(statusHeader, queued)
		c.Recorder.Submit(len(c.Request)+len(data), func() []formats.Item { return items })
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
	o.Recorder.Submit(len(o.Request)+o.copied.Len(), func() []formats.Item {
		if !o.streams {
			return o.itemsOf(o.copied.String())
		}
		reader := formats.NewStream(o.app, o.Request)
		for e, err := range readEvents(&o.copied) {
			if err == nil {
				reader.Add(e.Data)
			}
		}
		return o.streamedItems(reader)
	})
	return o.ReadCloser.Close()
}
