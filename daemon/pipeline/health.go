package pipeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"candor/stream"
	"candor/stream/event"
)

// queues are the streams that hold work.
var queues = []stream.Topic{stream.Events, stream.Pending, stream.Chunks}

// Monitor keeps the gauges current until the pipeline's Context ends. It aborts the pipeline if fault returns an error.
func (p *Pipeline) Monitor(fault func() error) {
	every(p.working, 2*time.Second, func(ctx context.Context) {
		if err := fault(); err != nil {
			p.abort(err)
		}
		p.updateGauges(ctx)
	})
}

func (p *Pipeline) updateGauges(ctx context.Context) {
	p.metrics.Ready(p.Ready() == nil)
	for _, topic := range queues {
		if state, err := p.store.State(ctx, topic); err == nil { // The workers log NATS being down.
			var lag time.Duration
			if state.Msgs > 0 {
				lag = time.Since(state.FirstTime)
			}
			p.metrics.Queue(string(topic), state.Msgs, lag, state.Fill)
		}
	}
}

// Ready returns nil if events are being scored.
func (p *Pipeline) Ready() error {
	switch {
	case !p.running.Load():
		return errors.New("the model is not running")
	case !p.store.JetStream.Conn().IsConnected():
		return errors.New("NATS is not connected")
	}
	return nil
}

// Healthy returns nil unless a restart would help. A NATS outage is no reason for one.
func (p *Pipeline) Healthy() error {
	if err := context.Cause(p.working); err != nil {
		return err
	}
	if p.running.Load() && !p.workers[stream.Events].Alive() {
		return errors.New("the worker has stopped turning")
	}
	return nil
}

// scoreQueued scores a batch. If the model hangs, the daemon stops, since fetching on would only use up other events' attempts.
func (p *Pipeline) scoreQueued(ctx context.Context, events []event.Event) ([]Scored, error) {
	alarm := time.AfterFunc(p.config.StallAfter, func() {
		p.abort(fmt.Errorf("the model has hung: a batch took longer than --stall-after, %s", p.config.StallAfter))
	})
	defer alarm.Stop()
	return within(ctx, func() ([]Scored, error) { return p.scoreWithMedia(ctx, p.rules.Load().scorer, events) })
}
