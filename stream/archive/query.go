package archive

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"candor/stream"
	"candor/stream/event"
)

// The statuses that a Query may ask for, beside those of results.
const (
	Tripped = "tripped"
	Passed  = "passed"
)

// Statuses lists all that a Query may ask for.
var Statuses = []string{Tripped, Passed, string(event.Scored), string(event.Skipped), string(event.Unchecked)}

// Query selects results. A zero field selects all.
type Query struct {
	App, Model, PromptVersion string
	Status                    string
	MinRisk                   float64
	Since, Until              time.Time
	// Before is the sequence at which the page before ended.
	Before uint64
	Limit  int
	// Sample draws at random among the results that have their text and no label, whatever their risk.
	// It takes those that are scored, and those with no evidence, which labels would give a risk.
	Sample bool
	// Sequences, if set, name the records to return, in order. The other fields still decide the page's counts.
	Sequences []uint64
}

// Page is some of what a Query selects: the newest first, unless it is a sample.
type Page struct {
	Records []*Record `json:"records"`
	// Matches counts all that the query selects, and Indexed all results.
	Matches int `json:"matches"`
	Indexed int `json:"indexed"`
	// More says that older ones follow, and Whole that the older results have all been indexed.
	More  bool `json:"more"`
	Whole bool `json:"whole"`
	// The names that results have had.
	Apps           []string `json:"apps"`
	Models         []string `json:"models"`
	PromptVersions []string `json:"prompt_versions"`
}

// List returns a page of records.
func (a *Archive) List(ctx context.Context, q Query) (Page, error) {
	if err := a.start(ctx); err != nil {
		return Page{}, err
	}
	state, err := a.store.State(ctx, stream.Scores)
	if err != nil {
		return Page{}, err
	}
	a.index.expire(state.FirstSeq)
	if q.Sample {
		select {
		case <-a.indexed: // A sample of the newest results alone would not be a fair one.
		case <-ctx.Done():
			return Page{}, ctx.Err()
		}
		if state, err = a.store.State(ctx, stream.Texts); err != nil {
			return Page{}, err
		}
		if q.Status, q.MinRisk, q.Before = "", 0, 0; state.FirstTime.After(q.Since) {
			q.Since = state.FirstTime
		}
	}
	page, sequences := a.index.search(q)
	if q.Sequences != nil {
		sequences, page.More = q.Sequences, false
	}
	page.Records = make([]*Record, len(sequences))
	var group errgroup.Group
	group.SetLimit(8)
	for i, sequence := range sequences {
		group.Go(func() (err error) {
			if page.Records[i], err = a.Get(ctx, sequence); errors.Is(err, ErrGone) {
				a.index.forget(sequence)
				return nil
			}
			return err
		})
	}
	err = group.Wait()
	page.Records = slices.DeleteFunc(page.Records, func(r *Record) bool { return r == nil })
	return page, err
}

// search reads every entry. At a few nanoseconds each, that is simpler than an index by field, and quick enough.
func (x *index) search(q Query) (page Page, sequences []uint64) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	page.Indexed, page.Whole = len(x.entries), x.whole
	wanted := x.name(q, &page)
	since, until := q.Since.UnixMilli(), int64(math.MaxInt64)
	if !q.Until.IsZero() {
		until = q.Until.UnixMilli()
	}
	for _, e := range slices.Backward(x.entries) {
		if !wanted[e.source] || e.stored < since || e.stored > until ||
			!e.is(q.Status) || q.MinRisk > 0 && !(e.risk >= float32(q.MinRisk)) {
			continue
		}
		if q.Sample && (!e.hasText || x.labels[e.key] > 0 || !e.is(string(event.Scored)) && !e.noEvidence) {
			continue
		}
		switch page.Matches++; {
		case q.Before > 0 && e.sequence >= q.Before:
		case len(sequences) < q.Limit:
			sequences = append(sequences, e.sequence)
		case !q.Sample:
			page.More = true
		default: // Reservoir sampling.
			if at := rand.IntN(page.Matches); at < q.Limit {
				sequences[at] = e.sequence
			}
		}
	}
	if q.Sample { // So that a sample that is only partly labelled is still a fair one.
		rand.Shuffle(len(sequences), func(i, j int) { sequences[i], sequences[j] = sequences[j], sequences[i] })
	}
	return page, sequences
}

// name lists the sources' names on the page, and returns which sources the query selects.
func (x *index) name(q Query, page *Page) []bool {
	const listed = 500
	wanted := make([]bool, len(x.sources))
	apps, models, versions := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for i, s := range x.sources {
		wanted[i] = (q.App == "" || q.App == s.app) && (q.Model == "" || q.Model == s.model) &&
			(q.PromptVersion == "" || q.PromptVersion == s.version)
		if i > 0 && i <= listed {
			apps[s.app], models[s.model], versions[s.version] = true, true, true
		}
	}
	page.Apps, page.Models, page.PromptVersions = slices.Sorted(maps.Keys(apps)),
		slices.Sorted(maps.Keys(models)), slices.Sorted(maps.Keys(versions))
	return wanted
}

func (e entry) status() event.Status {
	switch {
	case !math.IsNaN(float64(e.risk)):
		return event.Scored
	case e.skipped:
		return event.Skipped
	}
	return event.Unchecked
}

func (e entry) is(status string) bool {
	switch status {
	case "":
		return true
	case Tripped:
		return e.tripped
	case Passed:
		return e.status() == event.Scored && !e.tripped
	}
	return status == string(e.status())
}
