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

	"github.com/tidwall/gjson"

	"candor/alerts/policy"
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
	if len(c.conversation())+len(response) <= formats.MaxBytes {
		if items := providers.Read(c.app, c.conversation(), response); !errors.Is(items[0].Err, event.ErrTooLarge) {
			return c.caller.Attach(items)
		}
	}
	return c.caller.Attach([]formats.Item{c.tooLong("")})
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

// callerWaitsUnder returns whether an answer must be checked before it is passed on. Tool calls that are not held need not be.
func callerWaitsUnder(rules policy.Policy) func(formats.Item) bool {
	return func(item formats.Item) bool {
		response := *cmp.Or(item.Event.Response, new(""))
		return item.Err != nil || exchange.Shown(response) != "" || exchange.EndOfUnmarkedReasoning(response) != "" ||
			item.Event.StatedReason() == event.TooLong || slices.ContainsFunc(event.ReadCalls(item.Event.ToolCalls), rules.Holds)
	}
}

// replacementOf leaves out of a new text the beginning that the request had written for it.
func (c *call) replacementOf(choice int, shown policy.Display) providers.Replacement {
	text := strings.TrimPrefix(shown.Text, strings.TrimSpace(formats.Prefill(gjson.Parse(c.Request))))
	return providers.Replacement{Choice: choice, Text: text, Refusal: shown.Refusal, StopsCalls: shown.StopsCalls}
}

// guardWhole checks a response that is not streamed, and changes it as the policy says.
func (c *call) guardWhole(response *http.Response) error {
	data, err := io.ReadAll(io.LimitReader(response.Body, formats.MaxBytes+1))
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return err
	} else if len(data) > formats.MaxBytes {
		return fmt.Errorf("%w: it is larger than %d bytes", errUnreadable, formats.MaxBytes)
	}
	ctx, written := response.Request.Context(), string(data)
	body, err := c.guarded(ctx, written, response.Header)
	if err != nil {
		return err
	}
	c.remember(ctx, written, body)
	response.Body, response.ContentLength = io.NopCloser(strings.NewReader(body)), int64(len(body))
	response.Header.Set("Content-Length", strconv.Itoa(len(body)))
	return nil
}

// guarded returns a response as its caller is to have it, and writes the verdict in the header.
func (c *call) guarded(ctx context.Context, body string, header http.Header) (string, error) {
	if c.API == providers.Responses && providers.IsPending(body) {
		header.Set(statusHeader, pending)
		return providers.WithoutOutput(body), nil
	}
	items, callerWaits := c.itemsOf(body), callerWaitsUnder(c.rules)
	if !slices.ContainsFunc(items, callerWaits) {
		header.Set(statusHeader, queued)
		c.Recorder.Submit(len(c.Request)+len(body), func() []formats.Item { return items })
		return body, nil
	}
	verdicts, err := c.check(ctx, c.session, items)
	if err != nil {
		return "", err
	}
	for i, v := range verdicts {
		switch {
		case items[i].Err != nil && c.rules.Withholds(event.Malformed):
			return "", fmt.Errorf("%w: %w", errUnreadable, items[i].Err)
		case items[i].Err == nil && callerWaits(items[i]) && v.Display.Changed():
			body = c.API.Replace(body, c.replacementOf(i, v.Display))
		}
	}
	writeVerdict(header, verdicts)
	return body, nil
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
		ctx := context.Background()
		if body := o.copied.String(); !o.streams {
			if o.remember(ctx, body, body); o.API == providers.Responses && providers.IsPending(body) {
				return nil
			}
			return o.itemsOf(body)
		}
		reader := formats.NewStream(o.app, o.conversation())
		for e, err := range readEvents(&o.copied) {
			if err == nil {
				reader.Add(e.Data)
				ended := providers.EndedResponse(e.Data)
				o.remember(ctx, ended, ended)
			}
		}
		return o.streamedItems(reader)
	})
	return o.ReadCloser.Close()
}
