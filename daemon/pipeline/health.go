package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"candor/model/infer"
	"candor/stream"
	"candor/stream/event"
)

// queues are the streams that hold work.
var queues = []stream.Topic{stream.Events, stream.Pending, stream.Chunks}

// otherBounded are the other stores that refuse more when they are full.
var otherBounded = []stream.Topic{stream.Drafts, stream.Labels, stream.Bodies}

// slowShare divides StallAfter, to give the time after which a batch makes the daemon not ready.
const slowShare = 4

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
	const nearlyFull = 0.8
	p.metrics.Ready(p.Ready() == nil)
	for _, topic := range slices.Concat(queues, otherBounded) {
		state, err := p.store.State(ctx, topic)
		if err != nil { // The workers log NATS being down.
			continue
		}
		var lag time.Duration
		if state.Msgs > 0 {
			lag = time.Since(state.FirstTime)
		}
		if slices.Contains(queues, topic) {
			p.metrics.Queue(string(topic), state.Msgs, lag, state.Fill)
		} else {
			p.metrics.Fill(string(topic), state.Fill)
		}
		if state.Fill > nearlyFull && !p.nearlyFull[topic] {
			p.log.Warn("a store is nearly full, and will then refuse more: raise --stream-bytes, or clear it",
				"store", p.store.Prefix.Stream(topic), "percent", int(100*state.Fill))
		}
		p.nearlyFull[topic] = state.Fill > nearlyFull
	}
}

// Ready returns nil if events are being scored.
func (p *Pipeline) Ready() error {
	switch {
	case !p.running.Load():
		return errors.New("the model is not running")
	case !p.store.JetStream.Conn().IsConnected():
		return errors.New("NATS is not connected")
	case p.store.Stuck():
		return errors.New("nothing is moving: JetStream keeps failing a request, which the log names")
	case p.slowBatches.Load() > 0:
		return fmt.Errorf("nothing is moving: a batch has taken over %s", p.config.StallAfter/slowShare)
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
	slow := time.AfterFunc(p.config.StallAfter/slowShare, func() { p.slowBatches.Add(1) })
	defer func() {
		if !slow.Stop() {
			p.slowBatches.Add(-1)
		}
	}()
	return within(ctx, func() ([]Scored, error) { return p.scoreWithMedia(ctx, events) })
}

// stopIfLost stops the daemon when its GPU has failed. The events then wait in their queue for the next start.
func (p *Pipeline) stopIfLost(err error) error {
	if errors.Is(err, infer.ErrDeviceLost) {
		p.abort(err)
	}
	return err
}

// within stops waiting for work when ctx ends. The work itself stops at the model's next step.
func within[T any](ctx context.Context, work func() (T, error)) (none T, err error) {
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
