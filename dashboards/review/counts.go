package review

import (
	"cmp"
	"net/http"
	"slices"

	"candor/scoring/calibrate"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/profile"
	"candor/stream/archive"
	"candor/stream/event"
)

// refitRate is the false-alarm rate that `candor calibrate` fits by default.
const refitRate = 0.05

// labelCount counts one app's labels of one case, since a refit fits each case apart.
type labelCount struct {
	App string `json:"app"`
	// Case is empty for the answers that a refit leaves out.
	Case    event.Case `json:"case,omitempty"`
	Sampled tally      `json:"sampled"`
	Picked  tally      `json:"picked"`
	// MoreRight and MoreWrong are the sampled labels that a refit still needs.
	MoreRight int `json:"more_right"`
	MoreWrong int `json:"more_wrong"`
}

// tally counts labels. Its shares are of the answers that had a risk.
type tally struct {
	Right       int   `json:"right"`
	Wrong       int   `json:"wrong"`
	FalseAlarms share `json:"false_alarms"`
	Caught      share `json:"caught"`
}

// share is a count out of a total, with the 95% interval of their ratio.
type share struct {
	Count int     `json:"count"`
	Of    int     `json:"of"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func shareOf(s learn.Share) share {
	low, high := s.Interval()
	return share{s.Count, s.Of, low, high}
}

func tallyOf(labels []archive.LabelBrief, sampled bool) (t tally) {
	var falseAlarms, caught learn.Share
	for _, label := range labels {
		if label.Sampled != sampled {
			continue
		}
		count, tripped := &t.Right, &falseAlarms
		if label.Hallucinated {
			count, tripped = &t.Wrong, &caught
		}
		*count++
		if label.Status == event.Scored {
			tripped.Add(label.Tripped)
		}
	}
	t.FalseAlarms, t.Caught = shareOf(falseAlarms), shareOf(caught)
	return t
}

func caseOf(e event.Event) event.Case { return exchange.Reader{}.Read(e).Case }

func (p Pages) counts(r *http.Request) (any, error) {
	if _, err := parametersOf(r.URL.RawQuery); err != nil {
		return nil, refusal{http.StatusBadRequest, err}
	}
	labels, err := p.Archive.LabelBriefs(r.Context(), caseOf)
	if err != nil {
		return nil, err
	}
	groups := map[labelCount][]archive.LabelBrief{}
	for _, label := range labels {
		group := labelCount{App: label.App, Case: label.Case}
		if label.Status == event.Skipped || label.Calibration == profile.MultilingualCalibration {
			group.Case = ""
		}
		groups[group] = append(groups[group], label)
	}
	right, wrong := calibrate.RefitNeeds(refitRate)
	counts := []labelCount{}
	for count, members := range groups {
		count.Sampled, count.Picked = tallyOf(members, true), tallyOf(members, false)
		if count.Case != "" {
			count.MoreRight, count.MoreWrong = max(right-count.Sampled.Right, 0), max(wrong-count.Sampled.Wrong, 0)
		}
		counts = append(counts, count)
	}
	slices.SortFunc(counts, func(a, b labelCount) int { return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(b.Case, a.Case)) })
	return map[string]any{"false_alarm_rate": refitRate, "counts": counts}, nil
}
