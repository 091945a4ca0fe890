package web

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"
	"github.com/tmaxmax/go-sse"

	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/assembly"
	"candor/stream/formats"
	"candor/stream/providers"
)

// keepAlive is the longest silence towards the caller, since proxies on the way may hang up on one.
const keepAlive = 15 * time.Second

// guardedStream is the body of a streamed reply, which gives its text out a sentence at a time as each passes.
// Once one doesn't, it holds the rest until the stream ends, and the check of the whole answer decides what follows.
type guardedStream struct {
	*call
	transcript
	ctx      context.Context
	trailer  http.Header
	upstream io.Closer
	arrivals chan arrival
	stop     context.CancelFunc

	// sent counts the events that were given out, and passed the bytes of text that may be.
	sent, passed int
	// holding is true once no more is to be sent before the end, and guarded once the whole answer has been checked.
	holding, guarded bool
	output           bytes.Buffer
	// end is what Read returns after the output.
	end error
}

// arrival is an event from the upstream, or why there are no more.
type arrival struct {
	event sse.Event
	err   error
}

func (c *call) guardStream(response *http.Response) {
	const readAhead = 1024
	s := &guardedStream{call: c, trailer: http.Header{}, upstream: response.Body, arrivals: make(chan arrival, readAhead)}
	s.ctx, s.stop = context.WithCancel(response.Request.Context())
	s.holding = providers.WantsJSON(c.Request) || gjson.Get(c.Request, "n").Int() > 1
	go s.receive(response.Body)
	for _, name := range verdictHeaders {
		s.trailer[name] = nil
	}
	response.Header.Del("Content-Length")
	response.Header.Set(statusHeader, streaming)
	response.Body, response.ContentLength, response.Trailer = s, -1, s.trailer
}

func (s *guardedStream) receive(body io.Reader) {
	deliver := func(a arrival) bool {
		select {
		case s.arrivals <- a:
			return a.err == nil
		case <-s.ctx.Done():
			return false
		}
	}
	// A last event that lacks its blank line would otherwise be dropped.
	for e, err := range readEvents(io.MultiReader(body, strings.NewReader("\n\n"))) {
		if !deliver(arrival{e, err}) {
			return
		}
	}
	deliver(arrival{err: io.EOF})
}

func (s *guardedStream) Read(buffer []byte) (int, error) {
	for silence := time.After(keepAlive); s.output.Len() == 0 && s.end == nil; {
		select {
		case first := <-s.arrivals:
			s.advance(first)
		case <-silence:
			s.output.WriteString(": checking\n\n")
		case <-s.ctx.Done():
			s.end = s.ctx.Err()
		}
	}
	if s.output.Len() == 0 {
		return 0, s.end
	}
	return s.output.Read(buffer)
}

// advance takes all that has arrived, so that a slow check covers more sentences the next time.
func (s *guardedStream) advance(next arrival) {
	for {
		if s.end = next.err; s.end == nil && s.bytes > formats.MaxBytes {
			s.end = fmt.Errorf("the stream is longer than %d bytes", formats.MaxBytes)
		}
		if s.end != nil {
			s.conclude()
			return
		}
		if s.add(s.API, next.event); len(s.arrivals) == 0 {
			break
		}
		next = <-s.arrivals
	}
	s.checkSentences()
	s.release()
}

// checkSentences leaves the last sentence to the check of the whole, unless more text follows it.
func (s *guardedStream) checkSentences() {
	if s.holding || s.finished || len(s.texts[0]) == s.passed {
		return
	}
	written := strings.TrimRightFunc(string(s.texts[0]), unicode.IsSpace)
	settled := assembly.Settled(written)
	if settled == written {
		settled = assembly.Settled(strings.TrimRightFunc(written, unicode.IsPunct))
	}
	if len(settled) <= s.passed || settled == written {
		return
	}
	item := s.streamedItems(&s.transcript)[0]
	item.Event.Response, item.Event.Unfinished = &settled, false
	s.holding = len(s.texts) > 1 || item.Err != nil || s.isJSON(exchange.Shown(settled)) || !s.pipeline.Passes(s.ctx, item.Event)
	if !s.holding {
		s.passed = len(written) - len(strings.TrimLeftFunc(written[len(settled):], unicode.IsSpace))
	}
}

func (s *guardedStream) release() {
	for ; s.sent < len(s.events) && s.needs[s.sent] <= s.passed; s.sent++ {
		s.write(s.events[s.sent])
	}
}

func (s *guardedStream) write(e sse.Event) {
	if e.Type != "" {
		fmt.Fprintf(&s.output, "event: %s\n", e.Type)
	}
	fmt.Fprintf(&s.output, "data: %s\n\n", strings.ReplaceAll(e.Data, "\n", "\ndata: "))
}

// conclude checks the whole answer, and sends what was held, changed as the policy says.
func (s *guardedStream) conclude() {
	if s.ctx.Err() != nil {
		return
	}
	sent, held := s.events[:s.sent], s.events[s.sent:]
	if s.guarded = len(s.texts) > 0; s.guarded {
		items := s.streamedItems(&s.transcript)
		checks := s.pipeline.Guard(s.ctx, s.app, items, &s.Call)
		for i, choice := range s.choices() {
			if e := items[i].Event; changes(checks[i], e) {
				r := s.replacement(choice, checks[i], e)
				if s.passed > 0 && choice == 0 {
					r.Text, r.Refusal = continued(*e.Response, s.passed, r.Text)[s.sentBytes():], false
				}
				held = providers.ReplaceHeld(s.API, sent, held, r)
			}
		}
		writeVerdict(s.trailer, items, checks)
	}
	for _, e := range held {
		s.write(e)
	}
}

func (s *guardedStream) sentBytes() (count int) {
	for _, e := range s.events[:s.sent] {
		for _, delta := range s.API.Deltas(gjson.Parse(e.Data)) {
			count += len(delta.Text)
		}
	}
	return count
}

// continued returns the beginning of a response that has passed, followed by what a replacement says beyond that.
func continued(response string, passed int, replacement string) string {
	answer := strings.TrimSpace(exchange.Shown(response))
	// Reasoning that has begun is finished first, or the replacement would be hidden within it.
	begins := max(strings.LastIndex(response, answer), 0)
	shown := response[:max(passed, begins)]
	said := strings.TrimSpace(shown[begins:])
	spacing := shown[len(strings.TrimRightFunc(shown, unicode.IsSpace)):]
	if rest, repeats := strings.CutPrefix(replacement, said); repeats {
		return shown + strings.TrimPrefix(rest, spacing)
	}
	unsaid := slices.DeleteFunc(text.Sentences(replacement), func(sentence string) bool {
		return !text.IsFragment(sentence) && strings.Contains(said, strings.TrimSpace(sentence))
	})
	newParagraph := strings.Repeat("\n", max(2-strings.Count(spacing, "\n"), 0))
	return shown + newParagraph + strings.TrimSpace(strings.Join(unsaid, ""))
}

// Close hangs up on the upstream. An answer whose caller left, or that has no text, is queued as it stands.
func (s *guardedStream) Close() error {
	if s.stop(); !s.guarded {
		s.pipeline.Submit(len(s.Request)+s.bytes, func() []formats.Item { return s.streamedItems(&s.transcript) })
	}
	return s.upstream.Close()
}
