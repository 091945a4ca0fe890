package pipeline

import (
	"context"
	"errors"
	"slices"
	"time"

	"candor/stream"
)

// queues are the streams that hold work.
var queues = []stream.Topic{stream.Events, stream.Pending, stream.Checked, stream.Chunks}

// otherBounded are the other stores that refuse more when they are full.
var otherBounded = []stream.Topic{stream.Drafts, stream.Labels, stream.Bodies}

// Monitor keeps the gauges current until the pipeline's Context ends. It aborts the pipeline if fault returns an error.
func (p *Pipeline) Monitor(fault func() error) {
	every(p.working, 2*time.Second, func(ctx context.Context) {
		if err := fault(); err != nil {
			p.abort(err)
		}
		p.updateGauges(ctx)
		p.updateExportGauges(ctx)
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
	}
	return p.Guard.Stalled()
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
