package judging

import (
	"context"
	"sync"
	"time"
)

// Spending is the tokens that one policy's judge has used, or set aside, in an hour of the clock.
type Spending struct {
	Hour   time.Time `json:"hour"`
	Tokens int       `json:"tokens"`
}

// Ledger has change edit a policy's Spending, and keeps that if it returns true. It may call it several times.
// The policy is named by its app, and the default one by "".
type Ledger func(ctx context.Context, policy string, change func(*Spending) bool) error

// LocalLedger returns a Ledger for this process alone.
func LocalLedger() Ledger {
	var mu sync.Mutex
	all := map[string]Spending{}
	return func(_ context.Context, policy string, change func(*Spending) bool) error {
		mu.Lock()
		defer mu.Unlock()
		if spending := all[policy]; change(&spending) {
			all[policy] = spending
		}
		return nil
	}
}

// reservation is the most that one call can cost, set aside before it is made, so that calls at once can't pass the ceiling together.
type reservation struct {
	ledger Ledger
	policy string
	Spending
}

// reserve returns nil if the tokens would pass the ceiling.
func (l Ledger) reserve(ctx context.Context, policy string, tokens, ceiling int) (r *reservation, err error) {
	err = l(ctx, policy, func(s *Spending) bool {
		if hour := time.Now().Truncate(time.Hour); hour.After(s.Hour) {
			*s = Spending{Hour: hour}
		}
		if s.Tokens, r = s.Tokens+tokens, nil; s.Tokens <= ceiling {
			r = &reservation{l, policy, Spending{s.Hour, tokens}}
		}
		return r != nil
	})
	return r, err
}

// settle replaces what was set aside by what was used.
func (r *reservation) settle(ctx context.Context, used int) error {
	return r.ledger(ctx, r.policy, func(s *Spending) bool {
		s.Tokens += used - r.Tokens
		return s.Hour.Equal(r.Hour)
	})
}
