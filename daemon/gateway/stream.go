package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/daemon/guard"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

func readEvents(stream io.Reader) iter.Seq2[sse.Event, error] {
	return sse.Read(stream, &sse.ReadConfig{MaxEventSize: formats.MaxBytes})
}

// guardedStream gives out a streamed reply's events as the guard releases their text, and the rest once it has checked the whole.
type guardedStream struct {
	*call
	*relay
	reader  *formats.Stream
	trailer http.Header

	events []sse.Event
	// needs has, for each event, how much of the first choice's text must be released before it is sent.
	needs []int
	// sent counts the events that were given out, released the bytes of text that may be, and bytes all that has come.
	sent, released, bytes int
	hasText               bool
}

// arrival is an event from the upstream, or why there are no more.
type arrival struct {
	event sse.Event
	err   error
}

func (c *call) guardStream(response *http.Response) {
	s := &guardedStream{call: c, reader: c.reader(), trailer: http.Header{}}
	s.relay = newRelay(response.Request.Context(), response.Body, c.KeepAlive, s.run)
	for _, name := range verdictHeaders {
		s.trailer[name] = nil
	}
	response.Header.Del("Content-Length")
	response.Header.Set(statusHeader, streaming)
	response.Body, response.ContentLength, response.Trailer = s.relay, -1, s.trailer
}

// run returns why the stream ended, which is io.EOF if the upstream finished it.
func (s *guardedStream) run(ctx context.Context, upstream io.Reader) error {
	const readAhead = 1024
	arrivals := make(chan arrival, readAhead)
	go receive(ctx, upstream, arrivals)
	severalChoices := gjson.Get(s.Request, "n").Int() > 1
	for {
		if end := s.takeArrivals(ctx, arrivals); end != nil {
			if ctx.Err() != nil || !s.hasText { // Its caller left, or there is nothing to wait for.
				s.Recorder.Submit(len(s.Request)+s.bytes, func() []formats.Item { return s.streamedItems(s.reader) })
				if !s.hasText {
					s.send(s.events[s.sent:]...)
				}
				return end
			}
			return cmp.Or(s.conclude(ctx), end)
		}
		// The last sentence is left to the check of the whole.
		if !severalChoices && !s.reader.Finished && len(s.reader.Choices()) == 1 && len(s.reader.Text(0)) > s.released {
			if soFar, err := s.reader.SoFar(); err == nil {
				s.whileChecking(func() { s.released = s.session.Add(ctx, soFar) })
			}
		}
		from := s.sent
		for s.sent < len(s.events) && s.needs[s.sent] <= s.released {
			s.sent++
		}
		s.send(s.events[from:s.sent]...)
	}
}

func receive(ctx context.Context, upstream io.Reader, arrivals chan<- arrival) {
	deliver := func(a arrival) bool {
		select {
		case arrivals <- a:
			return a.err == nil
		case <-ctx.Done():
			return false
		}
	}
	// A last event that lacks its blank line would otherwise be dropped.
	for e, err := range readEvents(io.MultiReader(upstream, strings.NewReader("\n\n"))) {
		if !deliver(arrival{e, err}) {
			return
		}
	}
	deliver(arrival{err: io.EOF})
}

// takeArrivals waits for an event, and takes all that have come, so that a slow check covers more sentences the next time.
func (s *guardedStream) takeArrivals(ctx context.Context, arrivals <-chan arrival) (end error) {
	for first := true; first || len(arrivals) > 0; first = false {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case next := <-arrivals:
			if next.err != nil {
				return next.err
			}
			if s.bytes += len(next.event.Data); s.bytes > formats.MaxBytes {
				return fmt.Errorf("the stream is longer than %d bytes", formats.MaxBytes)
			}
			needs := 0
			if s.reader.Add(next.event.Data) {
				needs, s.hasText = max(len(s.reader.Text(0)), 1), true
			}
			s.events, s.needs = append(s.events, next.event), append(s.needs, needs)
		}
	}
	return nil
}

// conclude checks the whole answer, and sends what was held, changed as the policy says.
func (s *guardedStream) conclude(ctx context.Context) (err error) {
	var verdicts []guard.Verdict
	s.whileChecking(func() { verdicts, err = s.check(ctx, s.session, s.streamedItems(s.reader)) })
	if err != nil {
		return err
	}
	sent, held := s.events[:s.sent], s.events[s.sent:]
	for i, choice := range s.reader.Choices() {
		if shown := verdicts[i].Display; shown.Changed() {
			r := providers.Replacement{Choice: choice, Text: shown.Text, Refusal: shown.Refusal}
			if choice == 0 && s.released > 0 {
				r.Text, r.Refusal = s.session.Streamed(verdicts[i])[s.sentText():], false
			}
			held = providers.ReplaceHeld(s.API, sent, held, r)
		}
	}
	writeVerdict(s.trailer, verdicts)
	s.send(held...)
	return nil
}

// sentText returns how many bytes of text the caller has.
func (s *guardedStream) sentText() (count int) {
	for _, e := range s.events[:s.sent] {
		for _, delta := range formats.Deltas(e.Data) {
			count += len(delta.Text)
		}
	}
	return count
}

// streamedItems returns an item for each of a stream's choices, or one that is ignored if the stream held only an error.
func (c *call) streamedItems(reader *formats.Stream) []formats.Item {
	items := reader.Items()
	err := items[0].Err
	if err == nil {
		return items
	}
	items = nil
	for _, choice := range reader.Choices() {
		item := c.tooLong(reader.Text(choice))
		if !errors.Is(err, event.ErrTooLarge) {
			item = itemOf(event.Event{App: c.app, Response: new(reader.Text(choice))})
			item.Err, item.Ignored = err, reader.Text(choice) == ""
		}
		items = append(items, item)
	}
	return items
}
