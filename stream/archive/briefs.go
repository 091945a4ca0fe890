package archive

import (
	"context"
	"errors"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

// LabelBrief is a label without its event: all that it takes to count labels.
type LabelBrief struct {
	App                   string
	Hallucinated, Sampled bool
	// Scoring has no Status if the label kept none and its result has expired.
	Scoring

	entry entry
}

// labelPlace names a stored label, which never changes.
type labelPlace struct {
	key      string
	sequence uint64
}

// CaseOf gives the case of an event whose label kept no Scoring.
type CaseOf func(event.Event) event.Case

// LabelBriefs returns every label, in no order.
func (a *Archive) LabelBriefs(ctx context.Context, caseOf CaseOf) ([]LabelBrief, error) {
	briefs, err := a.currentBriefs(ctx, caseOf)
	return a.index.withStatuses(briefs), err
}

func (a *Archive) currentBriefs(ctx context.Context, caseOf CaseOf) (map[labelPlace]LabelBrief, error) {
	if err := a.start(ctx); err != nil {
		return nil, err
	}
	latest, err := a.latestLabels(ctx, "")
	if err != nil {
		return nil, err
	}
	a.briefing.Lock()
	defer a.briefing.Unlock()
	current := make(map[labelPlace]LabelBrief, len(latest))
	for key, sequence := range latest {
		place := labelPlace{key, sequence}
		brief, known := a.briefs[place]
		if !known {
			brief, err = a.briefOf(ctx, place, caseOf)
			if errors.Is(err, store.ErrNotStored) { // It was removed just now.
				continue
			} else if err != nil {
				return nil, err
			}
		}
		current[place] = brief
	}
	a.briefs = current
	return current, nil
}

func (a *Archive) briefOf(ctx context.Context, place labelPlace, caseOf CaseOf) (LabelBrief, error) {
	stored, err := a.store.Get(ctx, stream.Labels, place.sequence)
	if err != nil {
		return LabelBrief{}, err
	}
	a.index.addLabel(stored) // It may be another daemon's, and not yet indexed.
	label, record, err := readLabel(stored, labelName(place.key))
	if err != nil {
		return LabelBrief{}, err
	}
	brief := LabelBrief{App: label.App, Hallucinated: label.Hallucinated, Sampled: label.Sampled}
	if label.Scoring != nil {
		brief.Scoring = *label.Scoring
	} else {
		brief.Case = caseOf(label.Event)
	}
	brief.entry, err = a.index.entryOfLabel(record)
	return brief, err
}

// withStatuses lists the briefs, and gives those with no status that of their result, if it is still indexed.
func (x *index) withStatuses(briefs map[labelPlace]LabelBrief) []LabelBrief {
	all, lacking := make([]LabelBrief, 0, len(briefs)), map[uint64]int{}
	for place, brief := range briefs {
		if brief.Status == "" {
			lacking[shortKey(place.key)] = len(all)
		}
		all = append(all, brief)
	}
	x.mu.RLock()
	defer x.mu.RUnlock()
	for _, e := range x.entries {
		if at, lacks := lacking[e.key]; lacks {
			all[at].Status, all[at].Tripped = e.status(), e.tripped
		}
	}
	return all
}
