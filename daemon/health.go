package daemon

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

// observe keeps the gauges current, and gives up on an embedded server that can no longer write.
func (d *Daemon) observe(ctx context.Context) {
	d.Metrics.Ready(d.Ready() == nil)
	if d.server != nil {
		if err := d.server.Fault(); err != nil {
			d.abandon(fmt.Errorf("the embedded NATS server can't store. If the disk is full, free some of it and start again: %w", err))
		}
	}
	for _, topic := range queues {
		if state, err := d.store.State(ctx, topic); err == nil { // The workers log NATS being down.
			var lag time.Duration
			if state.Msgs > 0 {
				lag = time.Since(state.FirstTime)
			}
			d.Metrics.Queue(string(topic), state.Msgs, lag, state.Fill)
		}
	}
}

// Ready returns nil if events are being scored.
func (d *Daemon) Ready() error {
	switch {
	case !d.running.Load():
		return errors.New("the model is not running")
	case !d.Client.JetStream.Conn().IsConnected():
		return errors.New("NATS is not connected")
	}
	return nil
}

// Healthy returns nil unless a restart would help. NATS being away is no reason for one.
func (d *Daemon) Healthy() error {
	if err := context.Cause(d.working); err != nil {
		return err
	}
	if d.running.Load() && !d.workers[stream.Events].Alive() {
		return errors.New("the worker has stopped turning")
	}
	return nil
}

// judgeQueued scores a batch. If the model hangs, the daemon stops, since fetching on would only use up other events' attempts.
func (d *Daemon) judgeQueued(ctx context.Context, events []event.Event) ([]Verdict, error) {
	alarm := time.AfterFunc(d.config.StallAfter, func() {
		d.abandon(fmt.Errorf("the model has hung: a batch took longer than --stall-after, %s", d.config.StallAfter))
	})
	defer alarm.Stop()
	return within(ctx, func() ([]Verdict, error) { return d.judge(ctx, d.rules.Load().judge, events) })
}
