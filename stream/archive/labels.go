package archive

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/nats-io/nats.go"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// labelHeader is the key of the event that a label is of, and resultHeader the sequence of its result.
const labelHeader, resultHeader = "Candor-Key", "Candor-Result"

// Label is someone's judgement of an event. It holds a copy of the event, so that it outlasts the text's retention.
type Label struct {
	event.Origin
	Hallucinated bool `json:"hallucinated"`
	// Sampled is true if the event was drawn at random, not picked for having tripped.
	Sampled bool `json:"sampled,omitempty"`
	// Spans are the claims of a hallucinated response that were marked wrong.
	Spans []Span `json:"spans,omitempty"`
	// Scoring is missing from the labels of release 33fda44.
	Scoring *Scoring    `json:"scoring,omitempty"`
	Event   event.Event `json:"event"`
	// Result, and when that was Stored, let the label be read once that has expired. Earlier labels, and the largest, lack them.
	Result *event.Result `json:"result,omitempty"`
	Stored time.Time     `json:"stored,omitzero"`
}

// Span is a part of a response, in Unicode code points.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Scoring is what a label keeps of its event's result, which expires sooner.
type Scoring struct {
	Status      event.Status `json:"status"`
	Tripped     bool         `json:"tripped"`
	Case        event.Case   `json:"case,omitempty"`
	Calibration string       `json:"calibration,omitempty"`
}

// ErrSpans refuses a label whose spans can't be right.
var ErrSpans = errors.New(`"spans" go with "hallucinated": true, and each needs a "start" and a later "end" within the response`)

// tidySpans returns the spans in order, each once.
func tidySpans(spans []Span, hallucinated *bool, e *event.Event) ([]Span, error) {
	length := utf8.RuneCountInString(*cmp.Or(e.Response, new("")))
	for _, span := range spans {
		if hallucinated == nil || !*hallucinated || span.Start < 0 || span.End <= span.Start || span.End > length {
			return nil, ErrSpans
		}
	}
	return inOrder(spans), nil
}

func inOrder(spans []Span) []Span {
	byPlace := func(a, b Span) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End)) }
	return slices.Compact(slices.SortedFunc(slices.Values(spans), byPlace))
}

// ErrNoText refuses a label that nothing could be fitted on.
var ErrNoText = errors.New("the event's text is not kept, so it can't be labelled")

// Judgement is what a label says. Hallucinated is nil for no label.
type Judgement struct {
	Hallucinated *bool  `json:"hallucinated"`
	Spans        []Span `json:"spans,omitempty"`
}

func (j Judgement) equals(other Judgement) bool {
	if j.Hallucinated == nil || other.Hallucinated == nil {
		return j.Hallucinated == other.Hallucinated
	}
	return *j.Hallucinated == *other.Hallucinated && slices.Equal(inOrder(j.Spans), inOrder(other.Spans))
}

// Change is a new label, with the conditions on which it may be stored.
type Change struct {
	Judgement
	Sampled bool
	// Replaces, if set, is the label that its author last saw.
	Replaces *Judgement
	// KeepText refuses to remove a label that has the last copy of its event.
	KeepText bool
}

// The errors of a Change whose conditions are not met.
var (
	ErrChanged  = errors.New("someone else has changed this label")
	ErrLastCopy = errors.New("the label has the last copy of the event's text")
)

func (c Change) allowedOn(record *Record) error {
	current := Judgement{record.Hallucinated, record.Spans}
	switch {
	case c.Replaces != nil && !current.equals(*c.Replaces) && !current.equals(c.Judgement):
		return ErrChanged
	case c.KeepText && c.Hallucinated == nil && record.onlyInLabel:
		return ErrLastCopy
	}
	return nil
}

// SetLabel is ChangeLabel with no conditions.
func (a *Archive) SetLabel(ctx context.Context, sequence uint64, hallucinated *bool, sampled bool, spans ...Span) error {
	return a.ChangeLabel(ctx, sequence, Change{Judgement: Judgement{hallucinated, spans}, Sampled: sampled})
}

// ChangeLabel replaces the label of the result at a sequence. With no judgement, it only removes the old one.
func (a *Archive) ChangeLabel(ctx context.Context, sequence uint64, change Change) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second) // Someone is waiting, and the stream may be full.
	defer cancel()
	a.labelling.Lock()
	defer a.labelling.Unlock()
	record, err := a.Get(ctx, sequence)
	if err != nil {
		return err
	}
	if record.Event == nil {
		return ErrNoText
	}
	hallucinated := change.Hallucinated
	spans, err := tidySpans(change.Spans, hallucinated, record.Event)
	if err = cmp.Or(err, change.allowedOn(record)); err != nil {
		return err
	}
	_, oldAt := a.index.linked(record.key)
	if hallucinated != nil {
		header := nats.Header{labelHeader: {record.key}, resultHeader: {strconv.FormatUint(sequence, 10)}}
		result := record.Result
		result.Tokens, result.Decay, result.Redecode, result.JudgeReasons = nil, nil, nil, nil
		label := Label{
			Origin: result.Origin, Hallucinated: *hallucinated, Sampled: change.Sampled || record.Sampled, Spans: spans,
			Scoring: &Scoring{result.Status, result.Tripped, result.Case, result.Calibration}, Event: *record.Event,
			Result: &result, Stored: record.Stored,
		}
		if result.Status == "" { // The label that it replaces kept no Scoring.
			label.Scoring = nil
		}
		receipt, err := a.putLabel(ctx, header, label)
		if err != nil {
			return err
		}
		a.index.addLabel(store.Message{Sequence: receipt.Sequence, Header: header})
	}
	if oldAt == 0 {
		return nil
	}
	if err = a.store.Shred(ctx, stream.Labels, oldAt); err == nil && hallucinated == nil {
		a.index.dropLabel(record.key)
	}
	return err
}

// putLabel keeps the event's media in the label too, if they fit, since the objects expire.
func (a *Archive) putLabel(ctx context.Context, header nats.Header, label Label) (receipt store.Receipt, err error) {
	whole := label
	if whole.Event, err = a.WithMedia(ctx, label.Event); err != nil {
		return receipt, err
	}
	bare := label
	bare.Result = nil
	for _, value := range []Label{whole, label, bare} {
		receipt, err = a.store.Put(ctx, store.Output{Topic: stream.Labels, App: label.App, Header: header, Value: value})
		if !errors.Is(err, store.ErrTooLarge) {
			break
		}
	}
	return receipt, err
}
