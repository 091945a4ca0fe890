package calibrate

import (
	"context"
	"slices"

	"candor/model/infer"
	"candor/scoring"
	"candor/stream/event"
)

// WarmUp scores the built-in examples, as the queue and as callers would, and drops the results.
// A GPU compiles and records each shape of work when it first meets it, which would otherwise hold up the first traffic.
func WarmUp(ctx context.Context, scorer *scoring.Scorer, batchEvents int) error {
	const fromMemory, inline = 128, 24
	rows, err := builtInJudgeRows(event.DefaultApp)
	if err != nil {
		return err
	}
	questions := builtInQuestions()[:fromMemory]
	for i, row := range questions {
		questions[i].Response = new("It is " + row.Answers[0] + ".")
	}
	var requests []scoring.Request
	for _, row := range slices.Concat(rows, questions) {
		requests = append(requests, scoring.Request{Event: row.Event})
	}
	for _, alone := range requests[:inline] {
		if _, err := scorer.ScoreRequests(infer.WithPriority(ctx, infer.Urgent), []scoring.Request{alone}); err != nil {
			return err
		}
	}
	for batch := range slices.Chunk(requests[inline:], batchEvents) {
		if _, err := scorer.ScoreRequests(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}
