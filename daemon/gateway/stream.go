package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/daemon/guard"
	"candor/stream/event"
	"candor/stream/formats"
	"candor/stream/providers"
)

// guardedStream gives out a streamed reply's events as the guard releases their text, and the rest once it has checked the whole.
type guardedStream struct {
	*call
	*relay
	reader  *formats.Stream
	trailer http.Header

	events []sse.Event
	// needs has, for each event, how much of the first choice's text must be released before it is sent.
	needs []int
	// textEnds has, for each event, how much of that text has come with it.
	textEnds []int
	// sent counts the events that were given out, released the bytes of text that may be, and bytes all that has come.
	sent, released, bytes int
	// waits is true once an event has come that must wait for the check.
	waits bool
	// spoken is true if the answer is also sound, which no sentence's check can release.
	spoken bool
}

// atTheEnd is the need of an event that waits for the check of the whole.
const atTheEnd = math.MaxInt

// arrival is an event from the upstream, or why there are no more.
type arrival struct {
	event sse.Event
	err   error
}

func (c *call) guardStream(response *http.Response) {
	s := &guardedStream{call: c, reader: c.reader(), trailer: http.Header{}}
	s.spoken = gjson.Get(c.Request, `modalities.#(=="audio")`).Exists()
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
			if ctx.Err() == nil && s.waits {
				return cmp.Or(s.conclude(ctx), end)
			}
			s.Recorder.Submit(len(s.Request)+s.bytes, func() []formats.Item { return s.streamedItems(s.reader) })
			if !s.waits {
				s.sendUnchecked(ctx, s.events[s.sent:])
			}
			return end
		}
		// The last sentence is left to the check of the whole.
		if !severalChoices && !s.spoken && !s.reader.Finished && len(s.reader.Choices()) == 1 && len(s.reader.Text(0)) > s.released {
			if soFar, err := s.reader.SoFar(); err == nil {
				s.whileChecking(func() { s.released = s.session.Add(ctx, soFar) })
			}
		}
		from := s.sent
		for s.reader.Recognised() && s.sent < len(s.events) && s.needs[s.sent] <= s.released {
			s.sent++
		}
		s.pass(ctx, s.events[from:s.sent])
	}
}

// pass sends events. If they end a response, it first keeps that for the request which may follow at once.
func (s *guardedStream) pass(ctx context.Context, events []sse.Event) {
	for _, e := range events {
		if given := providers.EndedResponse(e.Data); given != "" {
			at := slices.IndexFunc(s.events, func(e sse.Event) bool { return providers.EndedResponse(e.Data) != "" })
			s.remember(ctx, providers.EndedResponse(s.events[at].Data), given)
		}
	}
	s.send(events...)
}

// sendUnchecked ends a stream in which no answer was found. One in no known format may hold an answer all the same.
func (s *guardedStream) sendUnchecked(ctx context.Context, events []sse.Event) {
	mayHoldAnswer := func(e sse.Event) bool { return !holdsNoAnswer(e) }
	if !s.reader.Recognised() && s.rules.Withholds(event.Malformed) && (len(events) == 0 || slices.ContainsFunc(events, mayHoldAnswer)) {
		data, _ := json.Marshal(errorOf("the call to the upstream failed: " + errUnreadable.Error())) // Strings always encode.
		events = []sse.Event{{Type: "error", Data: string(data)}}
	}
	s.pass(ctx, events)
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
	for e, err := range readEvents(upstream) {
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
			if isReadable(next.event.Data) || !s.rules.Withholds(event.Malformed) {
				s.take(next.event)
			}
		}
	}
	return nil
}

func (s *guardedStream) take(e sse.Event) {
	brought, length, needs := s.reader.Add(e.Data), len(s.reader.Text(0)), 0
	switch {
	case s.spoken && s.reader.Recognised() || brought.Call && s.rules.HoldsAny():
		needs = atTheEnd
	case brought.Text:
		needs = max(length, 1)
	case brought.Opening: // It waits for some of its own text, since a part that is left empty must not be sent.
		needs = length + len(formats.ParagraphBreak) + 1
	}
	s.events, s.needs, s.textEnds, s.waits = append(s.events, e), append(s.needs, needs), append(s.textEnds, length), s.waits || needs > 0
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
			r := s.replacementOf(choice, shown)
			if choice == 0 && s.released > 0 && s.sent > 0 {
				r.Text, r.Refusal = s.session.Streamed(verdicts[i])[s.textEnds[s.sent-1]:], false
			}
			held = providers.ReplaceHeld(s.API, sent, held, r)
		}
	}
	writeVerdict(s.trailer, verdicts)
	s.pass(ctx, held)
	return nil
}

// streamedItems returns an item for each of a stream's choices, or one that is ignored if the stream held only an error.
func (c *call) streamedItems(reader *formats.Stream) []formats.Item {
	items := reader.Items()
	err := items[0].Err
	if err == nil {
		return c.caller.Attach(items)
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
	return c.caller.Attach(items)
}
