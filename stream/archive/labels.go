package archive

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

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
	Sampled bool        `json:"sampled,omitempty"`
	Event   event.Event `json:"event"`
}

// ErrNoText refuses a label that nothing could be fitted on.
var ErrNoText = errors.New("the event's text is not kept, so it can't be labelled")

// SetLabel replaces the label of the result at a sequence. With a nil judgement, it only removes the old one.
func (a *Archive) SetLabel(ctx context.Context, sequence uint64, hallucinated *bool, sampled bool) error {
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
	var old Label
	_, oldAt := a.index.linked(record.key)
	if err := a.load(ctx, stream.Labels, oldAt, &old); err != nil {
		return err
	}
	if hallucinated != nil {
		header := nats.Header{labelHeader: {record.key}}
		label := Label{record.Result.Origin, *hallucinated, sampled || old.Sampled, *record.Event}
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

// Export writes the labels of an app, or of all, as the JSON Lines that calibrate and eval read. It returns how many.
func (a *Archive) Export(ctx context.Context, w io.Writer, app string, onlySampled bool) (count int, err error) {
	// Two daemons may each have stored a label for one event. The later one holds.
	latest := map[string]uint64{}
	for stored, err := range a.store.Scan(ctx, stream.Labels, store.Range{App: app, HeadersOnly: true}) {
		if err != nil {
			return 0, err
		}
		latest[stored.Header.Get(labelHeader)] = stored.Sequence
	}
	rows := json.NewEncoder(w)
	rows.SetEscapeHTML(false)
	for stored, err := range a.store.Scan(ctx, stream.Labels, store.Range{App: app}) {
		var label Label
		if err == nil {
			err = json.Unmarshal(stored.Data, &label)
		}
		if err == nil && stored.Sequence >= latest[stored.Header.Get(labelHeader)] && (label.Sampled || !onlySampled) {
			source := map[bool]event.Text{false: "picked", true: "sampled"}[label.Sampled]
			err = rows.Encode(event.Labelled{
				Event: label.Event, Labels: event.Labels{Hallucinated: (*event.Flag)(&label.Hallucinated), Source: source},
			})
			count++
		}
		if err != nil {
			return count, err
		}
	}
	return count, nil
}
