package archive

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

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
			row := rowOf(label.Event, &label.Hallucinated, label.Sampled, label.Spans)
			row.ReplayModel = event.Text(label.result().ReplayModel)
			err = rows.Encode(row)
			count++
		}
		if err != nil {
			return count, err
		}
	}
	return count, nil
}

// ExportResults writes all that a query selects as Export does, each with its result and any label. It returns how many.
func (a *Archive) ExportResults(ctx context.Context, w io.Writer, q Query) (count int, err error) {
	const perRead = 32
	if err := a.awaitIndex(ctx); err != nil {
		return 0, err
	}
	sequences := q.Sequences
	if sequences == nil {
		if _, sequences, err = a.find(ctx, q); err != nil {
			return 0, err
		}
	}
	rows := json.NewEncoder(w)
	rows.SetEscapeHTML(false)
	for some := range slices.Chunk(sequences, perRead) {
		records, err := a.getAll(ctx, some)
		if err != nil {
			return count, err
		}
		for _, r := range records {
			e, err := a.WithMedia(ctx, *cmp.Or(r.Event, &event.Event{ID: event.Text(r.Result.ID), App: r.Result.App}))
			if err != nil {
				return count, err
			}
			row := rowOf(e, r.Hallucinated, r.Sampled, r.Spans)
			row.Result, row.ReplayModel = &r.Result, event.Text(r.Result.ReplayModel)
			if err := rows.Encode(row); err != nil {
				return count, err
			}
			count++
		}
	}
	return count, nil
}

type exportedRow struct {
	event.Labelled
	Spans  []Span        `json:"spans,omitempty"` // An event.Span would add a risk of 0.
	Result *event.Result `json:"candor_result,omitempty"`
}

func rowOf(e event.Event, hallucinated *bool, sampled bool, spans []Span) exportedRow {
	labels := event.Labels{Hallucinated: (*event.Flag)(hallucinated)}
	if hallucinated != nil {
		labels.Source = map[bool]event.Text{false: "picked", true: "sampled"}[sampled]
	}
	return exportedRow{Labelled: event.Labelled{Event: e, Labels: labels}, Spans: spans}
}
