package calibrate

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"candor/scoring/diskcache"
	"candor/scoring/judge"
)

// Judge is a language model to measure. Package alerts/judging implements it.
type Judge interface {
	// Name tells its replies from others' in the cache.
	Name() string
	Ask(ctx context.Context, q *judge.Question) (judge.Reply, error)
}

// Consulted is a judge's reply to one question, with what it cost when it was first asked.
type Consulted struct {
	Opinions []judge.Opinion
	Tokens   int
	Took     time.Duration
}

// Consult asks each question that isn't nil, unless the cache has its reply. One that can't be read gives void opinions.
func (b Bench) Consult(ctx context.Context, j Judge, questions []*judge.Question, progress func(int)) ([]Consulted, error) {
	const atOnce = 4
	type timed struct {
		judge.Reply
		Took time.Duration
	}
	all := make([]Consulted, len(questions))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i, q := range questions {
		if q == nil {
			continue
		}
		group.Go(func() error {
			scope := []string{"judge", j.Name(), judge.Instructions}
			replies, err := diskcache.Through(b.Scorer.Cache, scope, []string{q.Message()}, 1, func(int) {}, func([]string) ([]timed, error) {
				began := time.Now()
				reply, err := j.Ask(ctx, q)
				return []timed{{reply, time.Since(began)}}, err
			})
			if err == nil {
				opinions, _ := q.Read(replies[0].Text)
				all[i] = Consulted{opinions, replies[0].Tokens, replies[0].Took}
				progress(1)
			}
			return err
		})
	}
	return all, group.Wait()
}

// MedianTime is that of the calls that were made.
func MedianTime(all []Consulted) time.Duration {
	var times []time.Duration
	for _, c := range all {
		if c.Opinions != nil {
			times = append(times, c.Took)
		}
	}
	if slices.Sort(times); len(times) == 0 {
		return 0
	}
	return times[len(times)/2]
}
