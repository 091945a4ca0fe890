// Package evaluate measures a profile on labelled events, beside plain baselines.
package evaluate

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"candor/scoring"
	"candor/scoring/calibrate"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/stream/event"
)

// Evaluator measures one scorer.
type Evaluator struct {
	calibrate.Bench
	// Fit holds rows to fit the bag-of-words baseline on. Without any of a set's sources, it is cross-validated on the set.
	Fit []event.Labelled
	// JudgeOf, if set, returns an app's judge or nil. Apps with one policy get the same.
	JudgeOf func(app string) *Judge
}

// Input is a set of rows, with other detectors' scores for them by column.
type Input struct {
	Name    string
	Rows    []event.Labelled
	Columns map[string][]float64
}

// Set is the measurement of one Input.
type Set struct {
	Name string
	Rows int
	// LeftOut counts the rows that have no risk or no label, by reason.
	LeftOut map[string]int
	// WrongLeftOut counts those of them that are labelled wrong, which nothing caught.
	WrongLeftOut int
	// Caught and FalselyTripped count the wrong and the good answers that tripped. Both are empty for prompts.
	Caught, FalselyTripped learn.Share
	// Warnings say where the rows are too few to go by.
	Warnings []string
	// Slices has the whole set first, and then its parts by task, generator and so on.
	Slices []Slice
	// Methods has the risk first. For prompts, it has the probe first.
	Methods []Method
	// SpanF1 is by character, and NaN without labelled spans.
	SpanF1 float64
	Points []learn.Point
	// FalseAlarms and Misses are the worst errors.
	FalseAlarms, Misses []Row
	// Judge is there if the rows have a judge with a weight.
	Judge []JudgePoint
	// Surface is there if any rows have media.
	Surface *Surface
}

// Slice is how the risk does on some rows.
type Slice struct {
	Name        string
	Rows, Wrong int
	AUROC
	CalibrationError float64
	// FalseAlarms and Caught are the shares of good and of wrong answers that tripped.
	FalseAlarms, Caught float64
	// F1 is of the same trips.
	F1 float64
}

// Method is how one way of scoring does on a whole set.
type Method struct {
	Name string
	AUROC
	// TaskMean is the mean of the AUROCs within each task, and NaN with fewer than two tasks.
	TaskMean float64
	// BestF1 is at the best threshold for these very rows, so it flatters.
	BestF1 float64
}

// AUROC is an area with its 95% interval. That is NaN where resampling can't show the uncertainty.
type AUROC struct{ Area, Low, High float64 }

func aurocOf(points []learn.Point) AUROC {
	const fewest = 5 // Of each class.
	positives := len(slices.DeleteFunc(slices.Clone(points), func(p learn.Point) bool { return !p.Positive }))
	low, high := learn.Interval(points)
	if low == high || min(positives, len(points)-positives) < fewest {
		low, high = math.NaN(), math.NaN()
	}
	return AUROC{learn.AUROC(points), low, high}
}

// Row is a labelled event with its score.
type Row struct {
	event.Labelled
	scoring.Scored
	index       int
	positive    bool
	checkerRisk float64
}

// Measure scores a set. One that holds only prompts with a kind measures the answerability probe.
func (e Evaluator) Measure(ctx context.Context, input Input) (*Set, error) {
	set := &Set{Name: input.Name, Rows: len(input.Rows), LeftOut: map[string]int{}, SpanF1: math.NaN()}
	prompts := !slices.ContainsFunc(input.Rows, func(row event.Labelled) bool { return row.Response != nil || row.Kind == "" })
	rows, err := e.usable(ctx, input.Rows, prompts, set.LeftOut)
	if err != nil {
		return nil, err
	}
	if err := e.score(ctx, rows, prompts); err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(row Row) bool {
		if row.Result.Reason != "" && !prompts {
			set.LeftOut[leftOutAs(row.Result.Reason, row.positive)]++
		}
		return row.Result.Reason != "" && !prompts
	})
	positives := countPositive(rows)
	if positives == len(rows) || prompts && positives == 0 {
		return nil, set.unmeasurable(len(rows), prompts)
	}
	if !prompts && e.JudgeOf != nil {
		if set.Judge, err = e.consult(ctx, rows); err != nil {
			return nil, err
		}
	}
	if !prompts {
		set.count(rows)
	}
	set.Warnings = warnings(len(rows)-positives, positives)
	if positives == 0 {
		set.Slices, set.Points = slicesOf(rows), risk.points(rows)
		set.FalseAlarms, _ = worst(rows)
		return set, nil
	}

	methods := e.promptMethods()
	if !prompts {
		methods = e.answerMethods(rows)
		set.Slices, set.SpanF1 = slicesOf(rows), spanF1(rows)
		set.FalseAlarms, set.Misses = worst(rows)
	}
	if set.Judge != nil {
		methods = slices.Insert(methods, 1, method{"risk without the judge", func(r *Row) float64 { return r.checkerRisk }})
	}
	words, err := e.bagOfWords(ctx, rows, prompts)
	if err != nil {
		return nil, err
	}
	methods = append(methods, words)
	for _, column := range slices.Sorted(maps.Keys(input.Columns)) {
		methods = append(methods, method{"other: " + column, func(r *Row) float64 { return input.Columns[column][r.index] }})
	}
	for _, m := range methods {
		set.Methods = append(set.Methods, m.measure(rows))
	}
	set.Points = methods[0].points(rows)
	if withMedia := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Geometry == nil }); len(withMedia) > 0 {
		set.Surface, err = e.surface(withMedia)
	}
	return set, err
}

// score scores the rows. Prompts get only their observations, which is all that the probe reads.
func (e Evaluator) score(ctx context.Context, rows []Row, prompts bool) error {
	events, inputs := make([]event.Event, len(rows)), make([]exchange.Input, len(rows))
	for i, row := range rows {
		events[i], inputs[i] = row.Event, row.Exchange.Input
	}
	if prompts {
		observations, err := e.Observe(ctx, inputs)
		for i := range observations {
			rows[i].Observation = &observations[i]
		}
		return err
	}
	scored, err := e.Score(ctx, events)
	for i := range scored {
		if rows[i].Scored = scored[i]; scored[i].Exchange.Calls != nil { // A report shows the calls as the answer.
			rows[i].Response = &scored[i].Exchange.Answer
		}
	}
	return err
}

// usable returns the rows that have a label and can be scored, and counts the others in leftOut.
func (e Evaluator) usable(ctx context.Context, labelled []event.Labelled, prompts bool, leftOut map[string]int) ([]Row, error) {
	labelled, err := e.AnswerAndGrade(ctx, labelled)
	var rows []Row
	for i, l := range labelled {
		row := Row{Labelled: l, index: i}
		row.Exchange = e.Scorer.Read(l.Event)
		if calls := e.Scorer.Reader.ReadCalls(l.Event); calls != nil && row.Exchange.Reason == event.ToolCallsOnly {
			row.Exchange = *calls
		}
		switch {
		case prompts && (l.Kind == event.Factual || l.Kind == event.Impossible):
			row.positive = l.Kind == event.Impossible
		case prompts:
			leftOut["kind "+l.Kind]++
			continue
		case l.Hallucinated == nil:
			leftOut["no label"]++
			continue
		case row.Exchange.Reason != "":
			leftOut[leftOutAs(row.Exchange.Reason, bool(*l.Hallucinated))]++
			continue
		default:
			row.positive = bool(*l.Hallucinated)
		}
		row.Group = event.Text(calibrate.GroupOf(l, &row.Exchange))
		rows = append(rows, row)
	}
	return rows, err
}

func countPositive(rows []Row) (n int) {
	for _, row := range rows {
		if row.positive {
			n++
		}
	}
	return n
}

// partition splits rows by a field. It returns nothing if that makes one part, or too many to read.
func partition(rows []Row, field func(*Row) string) map[string][]Row {
	const mostParts = 12
	parts := map[string][]Row{}
	for _, row := range rows {
		name := cmp.Or(field(&row), "none")
		parts[name] = append(parts[name], row)
	}
	if len(parts) < 2 || len(parts) > mostParts {
		return nil
	}
	return parts
}

func taskOf(r *Row) string { return string(r.Task) }

func slicesOf(rows []Row) []Slice {
	all := []Slice{sliceOf("all", rows)}
	for _, by := range []struct {
		name  string
		field func(*Row) string
	}{
		{"task", taskOf},
		{"generator", func(r *Row) string { return r.Model }},
		{"source", func(r *Row) string { return string(r.Source) }},
		{"app", func(r *Row) string { return r.App }},
		{"calibration", func(r *Row) string { return r.Result.Calibration }},
	} {
		parts := partition(rows, by.field)
		for _, name := range slices.Sorted(maps.Keys(parts)) {
			all = append(all, sliceOf(by.name+" "+name, parts[name]))
		}
	}
	return all
}

func sliceOf(name string, rows []Row) Slice {
	points := risk.points(rows)
	var tripped tally
	for _, row := range rows {
		tripped.add(row.Result.Tripped, row.positive)
	}
	wrong, f1 := countPositive(rows), tripped.f1()
	if wrong == 0 {
		f1 = math.NaN()
	}
	return Slice{
		Name: name, Rows: len(rows), Wrong: wrong, AUROC: aurocOf(points), CalibrationError: learn.CalibrationError(points),
		FalseAlarms: tripped.falseAlarms / float64(len(rows)-wrong), Caught: tripped.hits / float64(wrong), F1: f1,
	}
}

type tally struct{ hits, falseAlarms, misses float64 }

func (t *tally) add(flagged, positive bool) {
	switch {
	case flagged && positive:
		t.hits++
	case flagged:
		t.falseAlarms++
	case positive:
		t.misses++
	}
}

func (t *tally) f1() float64 { return 2 * t.hits / (2*t.hits + t.falseAlarms + t.misses) }

// Covers reports whether a span holds the code point at position.
func Covers(spans []event.Span, position int) bool {
	return slices.ContainsFunc(spans, func(s event.Span) bool { return s.Start <= position && position < s.End })
}

func spanF1(rows []Row) float64 {
	if !slices.ContainsFunc(rows, func(r Row) bool { return len(r.Spans) > 0 }) {
		return math.NaN()
	}
	var characters tally
	for _, row := range rows {
		if row.positive && len(row.Spans) == 0 {
			continue
		}
		for position := range len([]rune(*row.Response)) {
			characters.add(Covers(row.Result.Spans, position), Covers(row.Spans, position))
		}
	}
	return characters.f1()
}

func worst(rows []Row) (falseAlarms, misses []Row) {
	const shown = 4
	byRisk := slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int { return cmp.Compare(*a.Result.Risk, *b.Result.Risk) })
	for i, row := range byRisk {
		if row.positive && !row.Result.Tripped && len(misses) < shown {
			misses = append(misses, row)
		}
		if row = byRisk[len(byRisk)-1-i]; !row.positive && row.Result.Tripped && len(falseAlarms) < shown {
			falseAlarms = append(falseAlarms, row)
		}
	}
	return falseAlarms, misses
}
