package soak

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"candor/alerts/redecode"
	"candor/daemon/guard"
	"candor/model/tokenizer"
	"candor/scoring"
	"candor/scoring/observe"
	"candor/stream/event"
)

// The responses that the soak's scorers know.
const (
	poison = "This response crashes the worker."
	wrong  = "It opens at midnight"
)

// cheap is a Scorer with no model. Like a model, it works on one batch at a time.
type cheap struct {
	// delay is the time that each event takes.
	delay time.Duration
	busy  sync.Mutex
}

// Score implements guardtest.StandIn.
func (c *cheap) Score(_ context.Context, events []event.Event) ([]guard.Scored, error) {
	c.busy.Lock()
	time.Sleep(c.delay * time.Duration(len(events)))
	c.busy.Unlock()
	outputs := make([]guard.Scored, len(events))
	for i, e := range events {
		result := event.Result{
			Origin: e.Origin(), Status: event.Scored, Risk: new(0.1), Threshold: new(0.5), Signals: &event.Signals{MaxProb: 1},
		}
		if strings.HasPrefix(*e.Response, wrong) {
			result.Risk, result.Tripped = new(0.9), true
			outputs[i].Tripped = &redecode.Tripped{
				Origin: e.Origin(), Response: *e.Response,
				Prompt: observe.Prompt{Chat: []tokenizer.Message{{Role: "user", Content: e.Prompt}}},
			}
		}
		outputs[i].Result = result
	}
	return outputs, nil
}

// Redecode implements guardtest.StandIn.
func (*cheap) Redecode(_ context.Context, tripped []redecode.Tripped) ([]event.Redecode, error) {
	return slices.Repeat([]event.Redecode{{Method: event.NoMethod, Outcome: event.Abstained}}, len(tripped)), nil
}

// crashing ends the process on a poisoned event.
type crashing struct{ guard.Scorer }

func (c crashing) Score(ctx context.Context, requests []scoring.Request) ([]guard.Scored, error) {
	if slices.ContainsFunc(requests, func(r scoring.Request) bool { return *r.Event.Response == poison }) {
		os.Exit(2)
	}
	return c.Scorer.Score(ctx, requests)
}
