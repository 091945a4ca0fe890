package calibrate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"candor/model/infer"
	"candor/scoring"
	"candor/scoring/exchange"
	"candor/scoring/learn"
	"candor/scoring/observe"
	"candor/stream/event"
)

// Model is what calibration needs of a replay model.
type Model interface {
	observe.Model
	Generate(ctx context.Context, requests []infer.Request) ([]infer.Generation, error)
	Decode(tokens []int32) string
}

// Bench runs a model over many rows, and reports its progress. It resumes from the scorer's cache.
type Bench struct {
	Model  Model
	Scorer *scoring.Scorer
	// Stage announces a stage of total steps, and returns the function that counts them off.
	Stage func(label string, total int) func(done int)
}

// batchEvents is how many events are scored between reports of progress.
const batchEvents = 48

// Score scores the events, a batch at a time.
func (b Bench) Score(ctx context.Context, events []event.Event) (all []scoring.Scored, err error) {
	progress := b.Stage("scoring", len(events))
	for batch := range slices.Chunk(events, batchEvents) {
		scored, err := b.Scorer.Score(ctx, batch)
		if err != nil {
			return nil, err
		}
		all = append(all, scored...)
		progress(len(batch))
	}
	return all, nil
}

// Observe replays the inputs, to fit or measure a probe on.
func (b Bench) Observe(ctx context.Context, inputs []exchange.Input) ([]observe.Observation, error) {
	return b.Scorer.Observer.Cached(ctx, b.Scorer.Cache, inputs, b.Stage("replaying", len(inputs)))
}

// isQuestion reports whether a row is there for the model to answer.
func isQuestion(row event.Labelled) bool {
	return row.Unanswered() && row.Kind == "" && !row.HasMedia()
}

// AnswerAndGrade has the model answer the rows that have accepted answers and no response, and labels each
// row that has accepted answers and no label. A row that can't be graded stays unlabelled.
func (b Bench) AnswerAndGrade(ctx context.Context, rows []event.Labelled) ([]event.Labelled, error) {
	rows = slices.Clone(rows)
	var open []*event.Labelled
	for i, row := range rows {
		if isQuestion(row) && len(row.Answers) > 0 {
			open = append(open, &rows[i])
		}
	}
	if err := b.Answer(ctx, open, nil); err != nil {
		return nil, err
	}
	for i, row := range rows {
		if row.Response != nil && row.Hallucinated == nil && len(row.Answers) > 0 {
			x := b.Scorer.Reader.Read(row.Event)
			if wrong, graded := Grade(x.Question, x.Answer, row.Answers); graded {
				rows[i].Hallucinated = new(event.Flag(wrong))
			}
		}
	}
	return rows, nil
}

// GroupOf keeps rows that share a question, a context or a file on one side of every split.
func GroupOf(row event.Labelled, x *exchange.Exchange) string {
	shared := x.Question
	if len(x.Evidence) > 0 {
		shared = x.Evidence[0]
	}
	if files := row.Media(); len(files) > 0 {
		shared = fmt.Sprint(learn.Shuffle(string(files[0].Source)))
	}
	return cmp.Or(string(row.Group), shared)
}
