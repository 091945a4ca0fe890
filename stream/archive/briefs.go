package archive

import (
	"context"

	"candor/stream"
	"candor/stream/event"
)

// LabelBrief is a label without its event: all that it takes to count labels.
type LabelBrief struct {
	App                   string
	Hallucinated, Sampled bool
	// Scoring has no Status if the label kept none and its result has expired.
	Scoring
}

// labelPlace names a stored label, which never changes.
type labelPlace struct {
	key      string
	sequence uint64
}

// LabelBriefs returns every label, in no order. caseOf gives the case of an event whose label kept no Scoring.
func (a *Archive) LabelBriefs(ctx context.Context, caseOf func(event.Event) event.Case) ([]LabelBrief, error) {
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
			var label Label
			if err := a.load(ctx, stream.Labels, sequence, &label); err != nil {
				return nil, err
			}
			if label.App == "" { // It was removed just now.
				continue
			}
			if label.Scoring == nil {
				label.Scoring = &Scoring{Case: caseOf(label.Event)}
			}
			brief = LabelBrief{label.App, label.Hallucinated, label.Sampled, *label.Scoring}
		}
		current[place] = brief
	}
	a.briefs = current
	return a.index.withStatuses(current), nil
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
