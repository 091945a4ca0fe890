package decoder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"candor/model/infer"
)

// generator is the state of one Request while it is decoded.
type generator struct {
	infer.Request
	result *infer.Generation
	random *rand.Rand
	// cursors end with the prompt's. The contrast's, if there is one, is read first and leaves its logits in contrast.
	cursors  []*cursor
	contrast []float32
}

// Generate continues each prompt, decoding as many together as the cache holds.
func (m *Model) Generate(ctx context.Context, requests []infer.Request) ([]infer.Generation, error) {
	if err := m.checkSteering(requests); err != nil {
		return nil, err
	}
	return retrySmaller(m, func() ([]infer.Generation, error) { return m.generateAll(ctx, requests) })
}

func (m *Model) generateAll(ctx context.Context, requests []infer.Request) ([]infer.Generation, error) {
	results := make([]infer.Generation, len(requests))
	prompts := make([]*cursor, len(requests))
	generators := map[*cursor]*generator{}
	for i, request := range requests {
		w := &generator{Request: request, result: &results[i], random: rand.New(rand.NewPCG(request.Seed, 0))}
		if request.Contrast != nil {
			w.cursors = append(w.cursors, cursorAfter(request.Contrast))
		}
		prompts[i] = cursorAfter(request.Prompt)
		prompts[i].steer, w.cursors = request.Steer, append(w.cursors, prompts[i])
		for _, s := range w.cursors {
			if err := m.check(s.Sequence, request.MaxTokens); err != nil {
				return nil, err
			}
			generators[s] = w
		}
		if w.slots() > m.layout.CacheSlots {
			return nil, fmt.Errorf("a prompt and its contrast take %d tokens, and the cache holds %d", w.slots(), m.layout.CacheSlots)
		}
	}
	return results, m.distribute(ctx, prompts, func(ctx context.Context, l *lane, share []*cursor) error {
		return l.generate(ctx, share, generators)
	})
}

func cursorAfter(prompt []int32) *cursor {
	return &cursor{Sequence: infer.Sequence{Tokens: slices.Clone(prompt), From: len(prompt) - 1}, generates: true}
}

func (m *Model) checkSteering(requests []infer.Request) error {
	var basis []float32
	for _, request := range requests {
		switch s := request.Steer; {
		case s == nil:
		case s.Tap < 0 || s.Tap >= len(m.info.Layers) || len(s.Shift) != m.config.Width || len(s.Basis)%m.config.Width != 0:
			return errors.New("a steering vector does not match the model's layers or width")
		case s.Blend != 0 && len(s.Basis) == 0, s.Basis != nil && basis != nil && !slices.Equal(s.Basis, basis):
			return errors.New("the requests that blend need one basis between them")
		case s.Basis != nil:
			basis = s.Basis
		}
	}
	return nil
}

// slots is the most of the cache that the generator can come to need.
func (w *generator) slots() int {
	return len(w.Prompt) + len(w.Contrast) + len(w.cursors)*w.MaxTokens
}

func (l *lane) generate(ctx context.Context, prompts []*cursor, generators map[*cursor]*generator) error {
	for len(prompts) > 0 {
		var batch []*cursor
		slots, longest := 0, 0
		for ; len(prompts) > 0; prompts = prompts[1:] {
			w := generators[prompts[0]]
			longest = max(longest, len(w.Prompt)+w.MaxTokens)
			if len(batch) > 0 && (slots+w.slots() > l.layout.CacheSlots || !l.fits(len(batch)+len(w.cursors), longest)) {
				break
			}
			batch, slots = append(batch, w.cursors...), slots+w.slots()
		}
		if slots > l.cache.Free() {
			l.cache.Clear()
		}
		if err := l.decode(ctx, batch, generators); err != nil {
			return err
		}
	}
	return nil
}

// decode runs sequences that fit the cache together until each has ended.
func (l *lane) decode(ctx context.Context, cursors []*cursor, generators map[*cursor]*generator) error {
	extend := func(r *reading, next distribution) {
		w := generators[r.cursor]
		if r.cursor != w.cursors[len(w.cursors)-1] {
			w.contrast = append(w.contrast[:0], next.logits()...)
		} else if token, more := w.write(next, l.config.EndTokens); more {
			for _, s := range w.cursors {
				s.Tokens = append(s.Tokens, token)
			}
		}
	}
	if err := l.read(ctx, cursors, extend, nil); err != nil {
		return err
	}
	for {
		next := step{decodes: true}
		for _, s := range cursors {
			if s.unread() > 0 {
				next.rows = append(next.rows, row{s, s.claimPrivate(l.cache)})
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
func (w *generator) write(next distribution, endTokens []int32) (token int32, more bool) {
	var chosen infer.Candidate
	if w.Edit == nil && w.contrast == nil {
		chosen = w.choose(next.Top)
	} else {
		edited := slices.Clone(next.logits())
		if w.contrast != nil {
			contrast(edited, w.contrast, float32(w.ContrastGain))
		}
		if w.Edit != nil {
			w.Edit(w.result.Tokens, edited)
		}
		token := w.choose(next.top(edited)).Token
		chosen = next.candidate(token, next.logits()[token])
	}
	token = chosen.Token
	if slices.Contains(endTokens, token) {
		return token, false
	}
	w.result.Tokens = append(w.result.Tokens, token)
	w.result.LogProbs = append(w.result.LogProbs, chosen.LogProb)
	if w.Stop != nil && w.Stop(w.result.Tokens) {
		return token, false
	}
	w.result.CutOff = len(w.result.Tokens) >= w.MaxTokens
	return token, !w.result.CutOff
}

// contrast moves logits away from other. Tokens under a tenth as likely as the best are ruled out,
// or one that is absurd under both prompts could win by the difference.
func contrast(logits, other []float32, gain float32) {
	floor := slices.Max(logits) - math.Ln10
	for token, logit := range logits {
		logits[token] += gain * (logit - other[token])
		if logit < floor {
			logits[token] = float32(math.Inf(-1))
		}
	}
}

// choose samples by the Gumbel-max trick, which at temperature 0 is greedy.
func (w *generator) choose(top []infer.Candidate) infer.Candidate {
	chosen, best := top[0], math.Inf(-1)
	for _, candidate := range top {
		if score := candidate.LogProb - w.Temperature*math.Log(w.random.ExpFloat64()); score > best {
			chosen, best = candidate, score
		}
	}
	return chosen
}
