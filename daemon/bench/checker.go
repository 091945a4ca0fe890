package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"candor/model/device"
	"candor/model/infer"
	"candor/scoring"
	"candor/scoring/claims"
)

// CheckerWork is what a claim checker read, for a peer to read too.
type CheckerWork struct {
	Name  string       `json:"name"`
	Pairs []infer.Pair `json:"pairs"`
	// Sentences go through the lower layers alone, to tell the claims from the rest.
	Sentences []string `json:"sentences"`
}

// Checker is a claim checker's speed on made-up pairs of mixed lengths.
type Checker struct {
	CheckerWork
	// Rate is in pairs a second.
	Rate float64 `json:"rate"`
}

// forget drops the results that a classifier keeps, so that input which is read again takes as long again.
func forget(m infer.Classifier) {
	if keeper, keeps := m.(interface{ Forget() }); keeps {
		keeper.Forget()
	}
}

// TimeChecker spends at least duration.
func TimeChecker(ctx context.Context, m infer.Classifier, backend string, duration time.Duration) (c Checker, err error) {
	c.Name = m.Info().Name
	random := rand.New(rand.NewPCG(1, 4))
	for i := range map[string]int{device.CPU: 6, device.GPU: 256}[backend] {
		c.Pairs = append(c.Pairs, infer.Pair{
			Premise:    strings.Repeat("The train leaves on Monday at noon. ", 4+random.IntN(52)),
			Hypothesis: fmt.Sprintf("The train leaves from platform %d.", i),
		})
	}
	c.Rate, err = perSecond(ctx, backend, duration, func() (int64, error) {
		forget(m)
		_, err := m.Classify(ctx, c.Pairs)
		return int64(len(c.Pairs)), err
	})
	return c, err
}

// add notes what was read of an event, unless it was read before. It leaves out the comparison of an answer with its samples.
func (w *CheckerWork) add(s scoring.Scored) {
	for _, statement := range claims.Split(s.Exchange.Question, s.Exchange.Answer) {
		if !statement.Data && !slices.Contains(w.Sentences, statement.Text) {
			w.Sentences = append(w.Sentences, statement.Text)
		}
	}
	for _, claim := range s.Claims {
		if !slices.Contains(w.Pairs, claim.Pair) {
			w.Pairs = append(w.Pairs, claim.Pair)
		}
	}
}
