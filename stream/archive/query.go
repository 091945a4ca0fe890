package archive

import (
	"cmp"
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

// The kinds of label that a Query may ask for.
const (
	AnyLabel = "any"
	Wrong    = "wrong"
	Right    = "right"
)

// LabelKinds lists them.
var LabelKinds = []string{AnyLabel, Wrong, Right}

// Query selects results. A zero field selects all.
type Query struct {
	App, Model, PromptVersion string
	Status                    string
	MinRisk                   float64
	Since, Until              time.Time
	// IDs select the results that have any of them, with the other choices of their calls.
	IDs []string
	// Label selects among the labelled answers, whether or not their results have expired. It needs CaseOf.
	Label  string
	CaseOf CaseOf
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

// awaitIndex returns once the older results have been indexed.
func (a *Archive) awaitIndex(ctx context.Context) error {
	if err := a.start(ctx); err != nil {
		return err
	}
	select {
	case <-a.indexed:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// dropExpired starts the index, or takes the results that have expired out of it.
func (a *Archive) dropExpired(ctx context.Context) error {
	if err := a.start(ctx); err != nil {
		return err
	}
	state, err := a.store.State(ctx, stream.Scores)
	if err == nil {
		a.index.expire(state.FirstSeq)
	}
	return err
}

// find returns a page without its records, and their sequences.
func (a *Archive) find(ctx context.Context, q Query) (page Page, sequences []uint64, err error) {
	// A sample of the newest results alone would not be a fair one, and an older answer would seem to be gone.
	if q.Sample || q.IDs != nil || q.Label != "" {
		err = a.awaitIndex(ctx)
	}
	if err = cmp.Or(err, a.dropExpired(ctx)); err != nil {
		return page, nil, err
	}
	switch {
	case q.Sample:
		texts, err := a.store.State(ctx, stream.Texts)
		if err != nil {
			return page, nil, err
		}
		if q.Status, q.MinRisk, q.Before = "", 0, 0; texts.FirstTime.After(q.Since) {
			q.Since = texts.FirstTime
		}
	case q.Label != "":
		labelled, err := a.labelledEntries(ctx, q.Label, q.CaseOf)
		a.index.mu.RLock()
		defer a.index.mu.RUnlock()
		page, sequences = a.index.searchAmong(labelled, q)
		return page, sequences, err
	}
	page, sequences = a.index.search(q)
	return page, sequences, nil
}

// List returns a page of records.
func (a *Archive) List(ctx context.Context, q Query) (Page, error) {
	page, sequences, err := a.find(ctx, q)
	if err != nil {
		return page, err
	}
	if q.Sequences != nil {
		sequences, page.More = q.Sequences, false
	}
	page.Records, err = a.getAll(ctx, sequences)
	return page, err
}

// getAll leaves out the records that are gone.
func (a *Archive) getAll(ctx context.Context, sequences []uint64) ([]*Record, error) {
	records := make([]*Record, len(sequences))
	var group errgroup.Group
	group.SetLimit(8)
	for i, sequence := range sequences {
		group.Go(func() (err error) {
			if records[i], err = a.Get(ctx, sequence); errors.Is(err, ErrGone) {
				a.index.forget(sequence)
				return nil
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(records, func(r *Record) bool { return r == nil }), err
}

// search reads every entry. At a few nanoseconds each, that is simpler than an index by field, and quick enough.
func (x *index) search(q Query) (page Page, sequences []uint64) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.searchAmong(x.entries, q)
}

// filter returns whether an entry passes a query's filters.
func (x *index) filter(q Query) func(*entry) bool {
	wanted := make([]bool, len(x.sources))
	for i, s := range x.sources {
		wanted[i] = (q.App == "" || q.App == s.app) && (q.Model == "" || q.Model == s.model) &&
			(q.PromptVersion == "" || q.PromptVersion == s.version)
	}
	var ids []uint64
	for _, id := range q.IDs {
		ids = append(ids, shortID(id))
	}
	since, until := q.Since.UnixMilli(), int64(math.MaxInt64)
	if !q.Until.IsZero() {
		until = q.Until.UnixMilli()
	}
	return func(e *entry) bool {
		return wanted[e.source] && e.stored >= since && e.stored <= until && e.is(q.Status) &&
			(q.MinRisk == 0 || e.risk >= float32(q.MinRisk)) && (ids == nil || slices.Contains(ids, e.id))
	}
}

// searchAmong needs the read lock.
func (x *index) searchAmong(entries []entry, q Query) (page Page, sequences []uint64) {
	page.Indexed, page.Whole = len(entries), x.whole
	x.name(&page)
	passes := x.filter(q)
	for i := range slices.Backward(entries) {
		e := &entries[i]
		if !passes(e) {
			continue
		}
		if q.Sample && (!e.hasText || x.labels[e.key] > 0 || !e.is(string(event.Scored)) && !e.noEvidence) {
			continue
		}
		switch page.Matches++; {
		case q.Before > 0 && rank(e.sequence) >= rank(q.Before):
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

// name lists the sources' names on the page.
func (x *index) name(page *Page) {
	const listed = 500
	apps, models, versions := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, s := range x.sources[1:min(len(x.sources), listed+1)] {
		apps[s.app], models[s.model], versions[s.version] = true, true, true
	}
	page.Apps, page.Models, page.PromptVersions = slices.Sorted(maps.Keys(apps)),
		slices.Sorted(maps.Keys(models)), slices.Sorted(maps.Keys(versions))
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
