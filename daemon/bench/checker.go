package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"candor/model/device"
	"candor/model/infer"
)

// CheckerWork is what a claim checker read, for a peer to read too.
type CheckerWork struct {
	Name     string          `json:"name"`
	Readings []infer.Reading `json:"readings"`
}

// Checker is a claim checker's speed on made-up answers, with evidence of mixed lengths.
type Checker struct {
	CheckerWork
	// Rate is in answers a second.
	Rate float64 `json:"rate"`
}

// TimeChecker spends at least duration.
func TimeChecker(ctx context.Context, m infer.Classifier, backend string, duration time.Duration) (c Checker, err error) {
	random := rand.New(rand.NewPCG(1, 4))
	for i := range map[string]int{device.CPU: 3, device.GPU: 64}[backend] {
		c.Readings = append(c.Readings, timetable(i, 4+random.IntN(90), 1+random.IntN(10)))
	}
	c.Rate, err = perSecond(ctx, backend, duration, func() (int64, error) {
		m.Forget()
		_, err := m.Read(ctx, c.Readings)
		return int64(len(c.Readings)), err
	})
	return c, err
}

func timetable(line, units, claims int) (r infer.Reading) {
	for i := range units {
		r.Evidence = append(r.Evidence, infer.Unit{Text: fmt.Sprintf("Train %d of line %d leaves on Monday at noon.", i, line)})
	}
	for i := range claims {
		r.Claims = append(r.Claims, infer.Claim{
			Premise:    "Assistant: There are several trains that you could take.",
			Hypothesis: fmt.Sprintf("Train %d leaves on Monday, from platform %d.", i, line),
		})
	}
	return r
}

// readingRecorder is a classifier that keeps what it was asked to read since it last forgot.
type readingRecorder struct {
	infer.Classifier
	mu       sync.Mutex
	readings []infer.Reading
}

func (r *readingRecorder) Read(ctx context.Context, readings []infer.Reading) ([][]infer.Finding, error) {
	r.mu.Lock()
	r.readings = append(r.readings, readings...)
	r.mu.Unlock()
	return r.Classifier.Read(ctx, readings)
}

func (r *readingRecorder) Forget() {
	r.readings = nil
	r.Classifier.Forget()
}
