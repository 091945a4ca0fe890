package archive

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"math"
	"slices"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// firstLabelName is past the sequence of any result, and twice it is still exact as a JavaScript number.
const firstLabelName = 1 << 52

// labelName stands in for the sequence of a labelled answer whose result is not indexed. It is the same on every daemon.
func labelName(key string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(key))
	return firstLabelName | hash.Sum64()%firstLabelName
}

// labelled returns the record that a label has kept, by its result's sequence or its labelName.
func (a *Archive) labelled(ctx context.Context, name uint64) (*Record, error) {
	at := a.index.labelNamed(name)
	if at == 0 {
		return nil, ErrGone
	}
	stored, err := a.store.Get(ctx, stream.Labels, at)
	if errors.Is(err, store.ErrNotStored) {
		return nil, ErrGone
	} else if err != nil {
		return nil, err
	}
	_, record, err := readLabel(stored, name)
	return record, err
}

func readLabel(stored store.Message, name uint64) (label Label, record *Record, err error) {
	if err := json.Unmarshal(stored.Data, &label); err != nil {
		return label, nil, err
	}
	record = &Record{
		Sequence: name, Stored: cmp.Or(label.Stored, stored.Time), Result: label.result(), Expired: true, key: stored.Header.Get(labelHeader),
	}
	record.setLabel(label)
	return label, record, nil
}

// result returns as much of its result as the label kept.
func (l Label) result() event.Result {
	if l.Result != nil {
		return *l.Result
	}
	s := cmp.Or(l.Scoring, new(Scoring))
	return event.Result{Origin: l.Origin, Status: s.Status, Tripped: s.Tripped, Case: s.Case, Calibration: s.Calibration}
}

// entryOfLabel is the entry of a labelled answer whose result is not indexed.
func (x *index) entryOfLabel(record *Record) (entry, error) {
	data, err := json.Marshal(record.Result)
	x.mu.Lock()
	defer x.mu.Unlock()
	e := x.entryOf(store.Message{Sequence: record.Sequence, Time: record.Stored, Data: data})
	if e.key = shortKey(record.key); record.Result.Status == event.Scored && math.IsNaN(float64(e.risk)) {
		e.risk = 0 // The label did not keep it.
	}
	return e, err
}

// labelledEntries returns those of the answers that have a label of a kind, by their rank.
func (a *Archive) labelledEntries(ctx context.Context, kind string, caseOf CaseOf) ([]entry, error) {
	briefs, err := a.currentBriefs(ctx, caseOf)
	if err != nil {
		return nil, err
	}
	byKey := map[uint64]entry{}
	for _, brief := range briefs {
		if kind == AnyLabel || brief.Hallucinated == (kind == Wrong) {
			byKey[brief.entry.key] = brief.entry
		}
	}
	a.index.mu.RLock()
	for _, e := range a.index.entries {
		if _, wanted := byKey[e.key]; wanted {
			byKey[e.key] = e
		}
	}
	a.index.mu.RUnlock()
	entries := make([]entry, 0, len(byKey))
	for _, e := range byKey {
		entries = append(entries, e)
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(rank(a.sequence), rank(b.sequence)) })
	return entries, nil
}

// rank orders sequences from the oldest, with every labelName before them.
func rank(sequence uint64) uint64 { return sequence ^ firstLabelName }
