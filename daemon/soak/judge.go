package soak

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"candor/alerts/redecode"
	"candor/daemon"
	"candor/model/tokenizer"
	"candor/scoring/observe"
	"candor/stream/event"
)

// The responses that the soak's judges know.
const (
	poison = "This response crashes the worker."
	wrong  = "It opens at midnight"
)

// Cheap is a Judge with no model. Like a model, it works on one batch at a time.
type Cheap struct {
	// Delay is the time that each event takes.
	Delay time.Duration
	busy  sync.Mutex
}

// Score implements daemon.Judge.
func (c *Cheap) Score(_ context.Context, events []event.Event) ([]daemon.Verdict, error) {
	c.busy.Lock()
	time.Sleep(c.Delay * time.Duration(len(events)))
	c.busy.Unlock()
	verdicts := make([]daemon.Verdict, len(events))
	for i, e := range events {
		result := event.Result{Origin: e.Origin(), Status: event.Scored, Risk: new(0.1), Threshold: new(0.5), Signals: &event.Signals{MaxProb: 1}}
		if strings.HasPrefix(*e.Response, wrong) {
			result.Risk, result.Tripped = new(0.9), true
			verdicts[i].Tripped = &redecode.Tripped{Origin: e.Origin(), Response: *e.Response, Prompt: observe.Prompt{Chat: []tokenizer.Message{{Role: "user", Content: e.Prompt}}}}
		}
		verdicts[i].Result = result
	}
	return verdicts, nil
}

// Redecode implements daemon.Judge.
func (*Cheap) Redecode(_ context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	return slices.Repeat([]event.Redecode{{Method: event.NoMethod, Outcome: event.Abstained}}, len(tripped)), nil
}

// Fragile returns a Judge that ends the process on a poisoned event.
func Fragile(judge daemon.Judge) daemon.Judge { return fragile{judge} }

type fragile struct{ daemon.Judge }

func (f fragile) Score(ctx context.Context, events []event.Event) ([]daemon.Verdict, error) {
	if slices.ContainsFunc(events, func(e event.Event) bool { return *e.Response == poison }) {
		os.Exit(2)
	}
	return f.Judge.Score(ctx, events)
}
