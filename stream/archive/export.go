package archive

import (
	"context"
	"encoding/json"
	"io"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// latestLabels returns the sequence of each event's label, by the event's key. If two daemons each stored one, the later holds.
func (a *Archive) latestLabels(ctx context.Context, app string) (map[string]uint64, error) {
	latest := map[string]uint64{}
	for stored, err := range a.store.Scan(ctx, stream.Labels, store.Range{App: app, HeadersOnly: true}) {
		if err != nil {
			return nil, err
		}
		latest[stored.Header.Get(labelHeader)] = stored.Sequence
	}
	return latest, nil
}

// Export writes the labels of an app, or of all, as the JSON Lines that calibrate and eval read. It returns how many.
func (a *Archive) Export(ctx context.Context, w io.Writer, app string, onlySampled bool) (count int, err error) {
	latest, err := a.latestLabels(ctx, app)
	if err != nil {
		return 0, err
	}
	rows := json.NewEncoder(w)
	rows.SetEscapeHTML(false)
	for stored, err := range a.store.Scan(ctx, stream.Labels, store.Range{App: app}) {
		var label Label
		if err == nil {
			err = json.Unmarshal(stored.Data, &label)
		}
		if err == nil && stored.Sequence >= latest[stored.Header.Get(labelHeader)] && (label.Sampled || !onlySampled) {
			err = rows.Encode(exportedRow(label))
			count++
		}
		if err != nil {
			return count, err
		}
	}
	return count, nil
}

func exportedRow(label Label) any {
	source := map[bool]event.Text{false: "picked", true: "sampled"}[label.Sampled]
	labels := event.Labels{Hallucinated: (*event.Flag)(&label.Hallucinated), Source: source}
	return struct {
		event.Labelled
		Spans []Span `json:"spans,omitempty"` // An event.Span would add a risk of 0.
	}{event.Labelled{Event: label.Event, Labels: labels}, label.Spans}
}
