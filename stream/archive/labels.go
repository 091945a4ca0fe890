package archive

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/nats-io/nats.go"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// labelHeader is the key of the event that a label is of.
const labelHeader = "Candor-Key"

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
	inOrder := func(a, b Span) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End)) }
	return slices.Compact(slices.SortedFunc(slices.Values(spans), inOrder)), nil
}

// ErrNoText refuses a label that nothing could be fitted on.
var ErrNoText = errors.New("the event's text is not kept, so it can't be labelled")

// SetLabel replaces the label of the result at a sequence. With a nil judgement, it only removes the old one.
func (a *Archive) SetLabel(ctx context.Context, sequence uint64, hallucinated *bool, sampled bool, spans ...Span) error {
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
	if spans, err = tidySpans(spans, hallucinated, record.Event); err != nil {
		return err
	}
	_, oldAt := a.index.linked(record.key)
	if hallucinated != nil {
		header := nats.Header{labelHeader: {record.key}}
		result := record.Result
		label := Label{
			Origin: result.Origin, Hallucinated: *hallucinated, Sampled: sampled || record.Sampled, Spans: spans,
			Scoring: &Scoring{result.Status, result.Tripped, result.Case, result.Calibration}, Event: *record.Event,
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
	output := store.Output{Topic: stream.Labels, App: label.App, Header: header, Value: whole}
	if receipt, err = a.store.Put(ctx, output); errors.Is(err, store.ErrTooLarge) {
		output.Value = label
		return a.store.Put(ctx, output)
	}
	return receipt, err
}
