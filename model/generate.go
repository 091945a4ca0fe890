package model

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"candor/model/replay"
)

// writer is one Request being answered.
type writer struct {
	replay.Request
	result *replay.Generation
	random *rand.Rand
}

// Generate continues each prompt, decoding as many together as the cache holds.
func (m *Model) Generate(ctx context.Context, requests []replay.Request) ([]replay.Generation, error) {
	results := make([]replay.Generation, len(requests))
	cursors := make([]*cursor, len(requests))
	writers := map[*cursor]*writer{}
	for i, request := range requests {
		cursors[i] = &cursor{Sequence: replay.Sequence{Tokens: slices.Clone(request.Prompt), From: len(request.Prompt) - 1}}
		if err := m.check(cursors[i].Sequence, request.MaxTokens); err != nil {
			return nil, err
		}
		writers[cursors[i]] = &writer{request, &results[i], rand.New(rand.NewPCG(request.Seed, 0))}
	}
	return results, m.spread(ctx, cursors, func(ctx context.Context, l *lane, share []*cursor) error {
		return l.generate(ctx, share, writers)
	})
}

func (l *lane) generate(ctx context.Context, cursors []*cursor, writers map[*cursor]*writer) error {
	for len(cursors) > 0 {
		count, slots := 0, 0
		for ; count < len(cursors); count++ {
			need := len(cursors[count].Tokens) + writers[cursors[count]].MaxTokens
			if slots+need > cacheSlots {
				break
			}
			slots += need
		}
		if slots > l.cache.free() {
			l.cache.clear()
		}
		if err := l.decode(ctx, cursors[:count], writers); err != nil {
			return err
		}
		cursors = cursors[count:]
	}
	return nil
}

// decode runs sequences that fit the cache together until each has ended.
func (l *lane) decode(ctx context.Context, cursors []*cursor, writers map[*cursor]*writer) error {
	extend := func(r *reading, next distribution) {
		if token, more := writers[r.cursor].write(next, l.config.EndTokens); more {
			r.cursor.Tokens = append(r.cursor.Tokens, token)
		}
	}
	if err := l.read(ctx, cursors, extend); err != nil {
		return err
	}
	for {
		var next step
		for _, s := range cursors {
			if s.unread() > 0 {
				next.rows = append(next.rows, row{s, l.cache.claimUnshared(s)})
			}
		}
		if len(next.rows) == 0 {
			return nil
		}
		if err := l.advance(ctx, &next, extend); err != nil {
			return err
		}
	}
}

// write chooses a token, and reports whether another should follow.
func (w *writer) write(next distribution, endTokens []int32) (token int32, more bool) {
	edited := next
	if w.Edit != nil {
		edited.logits = slices.Clone(next.logits)
		w.Edit(w.result.Tokens, edited.logits)
	}
	token = w.choose(edited.top())
	if slices.Contains(endTokens, token) {
		return token, false
	}
	w.result.Tokens = append(w.result.Tokens, token)
	w.result.LogProbs = append(w.result.LogProbs, next.candidate(token).LogProb)
	if w.Stop != nil && w.Stop(w.result.Tokens) {
		return token, false
	}
	w.result.CutOff = len(w.result.Tokens) >= w.MaxTokens
	return token, !w.result.CutOff
}

// choose samples by the Gumbel-max trick, which at temperature 0 is greedy.
func (w *writer) choose(top []replay.Candidate) int32 {
	chosen, best := top[0].Token, math.Inf(-1)
	for _, candidate := range top {
		if score := candidate.LogProb - w.Temperature*math.Log(w.random.ExpFloat64()); score > best {
			chosen, best = candidate.Token, score
		}
	}
	return chosen
}
