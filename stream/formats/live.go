package formats

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"candor/stream/event"
)

// Stream reads a provider's chunks as they come, beside their request, which it parses once.
type Stream struct {
	chunkReader
	app string
	// Finished is true once the provider has said that the response is over.
	Finished bool

	// soFar is the event as it was when the draft had evidence items of evidence.
	soFar    *Item
	evidence int
}

// NewStream reads a request to any of the providers.
func NewStream(app, request string) *Stream {
	d := newDraft(Native)
	if d.err = checkDepth([]byte(request)); d.err == nil && !gjson.Valid(request) {
		d.err = errors.New("the request is not JSON")
	}
	if d.err == nil {
		d.addRequest(gjson.Parse(request))
	}
	return &Stream{chunkReader: newChunkReader(&d), app: app}
}

// Brought is what a chunk holds that the caller must not have unchecked.
type Brought struct {
	// Text is true if it has some, and Opening if it only opens a part for some.
	Text, Opening bool
	// Call is true of any part of a tool call for the app.
	Call bool
}

// Add reads a chunk. It passes over what is not JSON, such as "[DONE]".
func (s *Stream) Add(chunk string) (b Brought) {
	if err := checkDepth([]byte(chunk)); err != nil {
		s.d.err = err
		return Brought{Text: true}
	}
	if !gjson.Valid(chunk) {
		return b
	}
	fields := gjson.Parse(chunk)
	s.Finished = s.add(fields) || s.Finished
	for _, a := range s.answers {
		b.Text = b.Text || slices.ContainsFunc(a.pieces, func(piece gjson.Result) bool { return piece.Str != "" })
		// A chat's first chunk has empty text even where only calls of tools follow.
		b.Opening, a.pieces = b.Opening || len(a.pieces) > 0 && s.d.format != Chat, nil
	}
	b.Opening = b.Opening && !b.Text
	b.Call = IsAppCall(first(fields, "item", "content_block")) ||
		slices.ContainsFunc(fields.Get("choices.#.delta").Array(), func(delta gjson.Result) bool {
			return first(delta, "tool_calls.0", "function_call").Exists()
		})
	return b
}

// IsAppCall reports whether an item of the Responses API, or a block of Anthropic's, calls one of the app's own tools.
func IsAppCall(part gjson.Result) bool {
	return slices.Contains([]string{"function_call", "custom_tool_call", "tool_use"}, kindOf(part))
}

// Recognised reports whether any chunk has had a provider's format.
func (s *Stream) Recognised() bool { return s.d.format != Native }

// Choices returns the numbers of those that have come, in order. The first is always among them.
func (s *Stream) Choices() []int { return slices.Sorted(maps.Keys(s.answers)) }

// Text returns what a choice has said so far.
func (s *Stream) Text(choice int) string { return s.answers[choice].text.String() }

// SoFar returns the event of the first choice. It is written again only when a chunk has brought evidence.
func (s *Stream) SoFar() (event.Event, error) {
	evidence := len(s.d.messages) + len(s.d.context) + len(s.d.found) + len(s.d.unread)
	if s.soFar == nil || evidence != s.evidence {
		s.soFar, s.evidence = &s.items([]*answer{{}})[0], evidence
	}
	e := s.soFar.Event
	e.Response = new(s.d.prefill + s.Text(0))
	return e, cmp.Or(s.soFar.Err, s.d.err)
}

// Items returns one for each of the Choices, or a single one with an error.
func (s *Stream) Items() []Item {
	if !s.Recognised() {
		s.d.err = cmp.Or(s.d.err, errUnknownResponse)
	}
	if !s.Finished {
		s.d.fields["stream_unfinished"] = true
	}
	var answers []*answer
	for _, choice := range s.Choices() {
		answers = append(answers, s.answers[choice])
	}
	return s.items(answers)
}

func (s *Stream) items(answers []*answer) []Item {
	s.joinArguments()
	items := defaults{}.finish(s.d.withAnswers(answers), nil)
	if len(items) < len(answers) {
		items = []Item{malformed(nil, cmp.Or(items[0].Err, event.ErrTooLarge))}
	}
	for i := range items {
		items[i].Event.App = s.app
	}
	return items
}

// Delta is a piece of a choice's text. Path says where it is in its chunk, and is empty if the chunk doesn't hold it as it is.
type Delta struct {
	Choice     int
	Path, Text string
}

// Interrupts reports whether the text after a chunk is a new paragraph.
func Interrupts(chunk string) bool {
	r := newChunkReader(new(newDraft(Native)))
	r.add(gjson.Parse(chunk))
	return r.answers[0].interrupted && r.d.format != Chat
}

// Deltas returns the text that a Stream takes from a chunk.
func Deltas(chunk string) (deltas []Delta) {
	r := newChunkReader(new(newDraft(Native)))
	r.add(gjson.Parse(chunk))
	for _, choice := range slices.Sorted(maps.Keys(r.answers)) {
		for _, piece := range r.answers[choice].pieces {
			delta := Delta{Choice: choice, Text: piece.Str}
			if piece.Index > 0 && piece.Index < len(chunk) && strings.HasPrefix(chunk[piece.Index:], piece.Raw) {
				delta.Path = piece.Path(chunk)
			}
			if delta.Text != "" {
				deltas = append(deltas, delta)
			}
		}
	}
	return deltas
}
