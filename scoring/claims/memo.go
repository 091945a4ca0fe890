package claims

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// Memo keeps what was found for an answer that is still being written, so that its evidence is indexed once and each claim checked once.
// Its zero value is ready, and it is safe for concurrent use.
type Memo struct{ byFit sync.Map }

// findings are one checker's. They hold only for their evidence.
type findings struct {
	mu       sync.Mutex
	evidence *evidence
	claims   map[string]Claim
}

// of returns new findings if the Memo is nil.
func (m *Memo) of(fit *Fit) *findings {
	if m == nil {
		return new(findings)
	}
	found, _ := m.byFit.LoadOrStore(fit, new(findings))
	return found.(*findings)
}

// evidenceOf starts afresh if the sources have changed, as when a provider's own tool returns in the middle of a stream.
func (f *findings) evidenceOf(ctx context.Context, fit *Fit, a *Answer, countTokens func(string) int) (*evidence, error) {
	sources := fit.sourcesOf(a)
	if f.evidence != nil && slices.Equal(f.evidence.sources, sources) {
		return f.evidence, nil
	}
	e, err := newEvidence(ctx, sources, countTokens)
	if err != nil {
		return nil, err
	}
	if fit.isFormat1() {
		e.introduce = introduceAsFormat1
	}
	f.evidence, f.claims = e, map[string]Claim{}
	return e, nil
}

func (c *Claim) key() string { return fmt.Sprintf("%#v %s", c.Statement, c.Language) }

// recall sets the claims that were checked before. It returns the others, and the texts of those that it set before the first of them.
func (f *findings) recall(claims []*Claim) (unchecked []*Claim, earlier []string) {
	for _, c := range claims {
		checked, known := f.claims[c.key()]
		if !known {
			unchecked = append(unchecked, c)
			continue
		}
		if *c = checked; len(unchecked) == 0 {
			earlier = append(earlier, c.Text)
		}
	}
	return unchecked, earlier
}

func (f *findings) remember(r Reading) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.evidence != r.evidence {
		return
	}
	for _, c := range r.Of {
		f.claims[c.key()] = *c
	}
}
