// Package archive is what people review: the stored results, the events behind them, and their labels.
// All of it lives in JetStream. The index that finds it is rebuilt from there, when first needed.
package archive

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// textHeader, on a result, is the sequence of its event among the texts.
const textHeader = "Candor-Text"

type text struct {
	event.Origin
	Event   event.Event         `json:"event"`
	Reasons *event.JudgeReasons `json:"judge_reasons,omitempty"`
}

// Keep stores an event for review with any reasons of its judge, and returns the header for its result.
// One that fits no message is not kept.
func Keep(ctx context.Context, streams *store.Store, e event.Event, reasons *event.JudgeReasons) (nats.Header, error) {
	receipt, err := streams.Put(ctx, store.Output{Topic: stream.Texts, App: e.Origin().App, Value: text{e.Origin(), e, reasons}})
	if errors.Is(err, store.ErrTooLarge) {
		return nil, nil
	}
	return nats.Header{textHeader: {strconv.FormatUint(receipt.Sequence, 10)}}, err
}

// Archive reads one daemon's streams.
type Archive struct {
	store *store.Store
	log   *slog.Logger
	// life ends the following of the streams.
	life      context.Context
	following sync.WaitGroup
	index     index
	// indexed is closed once the older results have joined the index.
	indexed chan struct{}
	// starting guards started.
	starting  sync.Mutex
	started   bool
	labelling sync.Mutex
	// briefing guards briefs, which saves reading each label's event again.
	briefing sync.Mutex
	briefs   map[labelPlace]LabelBrief
}

// New returns an archive that works until ctx ends.
func New(ctx context.Context, streams *store.Store, log *slog.Logger) *Archive {
	return &Archive{store: streams, log: log, life: ctx, index: newIndex(), indexed: make(chan struct{})}
}

// Record is all that is held of one event.
type Record struct {
	Sequence uint64       `json:"sequence"`
	Stored   time.Time    `json:"stored"`
	Result   event.Result `json:"result"`
	// Event is nil if its text was never kept, or has expired.
	Event *event.Event `json:"event,omitempty"`
	// Hallucinated, Spans and Sampled are those of its Label, if it has one.
	Hallucinated *bool  `json:"hallucinated,omitempty"`
	Spans        []Span `json:"spans,omitempty"`
	Sampled      bool   `json:"sampled,omitempty"`
	// Expired is true if the result has expired, and this is what its label kept of it.
	Expired bool `json:"expired,omitempty"`

	// onlyInLabel is true if the label has the last copy of the event.
	onlyInLabel bool
	key         string
}

// ErrGone is returned for a result that has expired, was erased, or never was.
var ErrGone = errors.New("that result has expired or was erased")

// Get returns the record of the result at a sequence, with its re-decode. Once the result has expired, it returns what its label kept.
func (a *Archive) Get(ctx context.Context, sequence uint64) (*Record, error) {
	if err := a.start(ctx); err != nil {
		return nil, err
	}
	stored, err := a.store.Get(ctx, stream.Scores, sequence)
	if errors.Is(err, store.ErrNotStored) {
		return a.labelled(ctx, sequence)
	} else if err != nil {
		return nil, err
	}
	record := &Record{Sequence: sequence, Stored: stored.Time, key: stored.Key()}
	if err := json.Unmarshal(stored.Data, &record.Result); err != nil {
		return nil, err
	}
	var kept text
	var label Label
	var redecoded event.Redecoded
	textAt, _ := strconv.ParseUint(stored.Header.Get(textHeader), 10, 64) // Absent, it is 0.
	redecodeAt, labelAt := a.index.linked(record.key)
	err = errors.Join(a.load(ctx, stream.Texts, textAt, &kept), a.load(ctx, stream.Labels, labelAt, &label),
		a.load(ctx, stream.Redecodes, redecodeAt, &redecoded))
	if kept.Origin == record.Result.Origin { // A stream that was made anew has other events at the old sequences.
		record.Event, record.Result.JudgeReasons = &kept.Event, kept.Reasons
	}
	if label.Origin == record.Result.Origin {
		record.setLabel(label)
	}
	if redecoded.Origin == record.Result.Origin {
		record.Result.Redecode = &redecoded.Redecode
	}
	return record, err
}

func (r *Record) setLabel(label Label) {
	r.onlyInLabel = r.Event == nil
	r.Event, r.Hallucinated, r.Spans, r.Sampled = &label.Event, &label.Hallucinated, label.Spans, label.Sampled
}

// WithMedia returns an event with the objects that it names read into it.
func (a *Archive) WithMedia(ctx context.Context, e event.Event) (event.Event, error) {
	return a.store.WithMedia(ctx, e)
}

// load leaves value as it is if there is nothing at the sequence.
func (a *Archive) load(ctx context.Context, topic stream.Topic, sequence uint64, value any) error {
	if sequence == 0 {
		return nil
	}
	stored, err := a.store.Get(ctx, topic, sequence)
	if errors.Is(err, store.ErrNotStored) {
		return nil
	} else if err != nil {
		return err
	}
	return json.Unmarshal(stored.Data, value)
}
