package gateway

import (
	"context"
	"time"

	"github.com/tidwall/gjson"

	"candor/stream/event"
	"candor/stream/providers"
	"candor/stream/turns"
)

// This file follows the conversations that the Responses API holds for its callers.

// storeTimeout bounds how long an outage of NATS holds up a call.
const storeTimeout = 2 * time.Second

// withStore does some work in the store, whether or not the caller has left. A failure leaves later calls with less to check against.
func (c *call) withStore(ctx context.Context, work func(context.Context) error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTimeout)
	defer cancel()
	if err := work(ctx); err != nil {
		c.Store.Warn("a turn of a conversation could not be kept or found, so those that follow it are unchecked", "error", err)
	}
}

func (c *call) findTurn(ctx context.Context, id string) (turn *providers.Turn) {
	c.withStore(ctx, func(ctx context.Context) (err error) {
		turn, err = turns.Find(ctx, c.Store, event.Origin{App: c.app, ID: id})
		return err
	})
	return turn
}

// recall makes a call that fetches a response stand for the one that asked for it, if that is kept.
func (c *call) recall(ctx context.Context, id string) bool {
	turn := c.findTurn(ctx, id)
	if turn != nil {
		c.API, c.Request, c.caller, c.fetches = providers.Responses, string(turn.Request), turn.Caller, true
	}
	return turn != nil
}

func (c *call) previousID() string {
	if c.API != providers.Responses {
		return ""
	}
	return providers.PreviousID(c.Request)
}

// answerStoppedCalls tells the provider, which still waits for their results, that the last turn's calls were not run.
func (c *call) answerStoppedCalls(ctx context.Context) {
	if c.previousID() == "" || !c.rules.HoldsAny() {
		return
	}
	if turn := c.findTurn(ctx, c.previousID()); turn != nil && len(turn.Owed) > 0 {
		c.Request = providers.WithEarlierInput(c.Request, turn.Owed)
	}
}

// withHistory returns the request with the turns that it continues.
func (c *call) withHistory(ctx context.Context) string {
	var chain []providers.Turn
	if c.previousID() != "" {
		c.withStore(ctx, func(ctx context.Context) (err error) {
			chain, err = turns.Chain(ctx, c.Store, event.Origin{App: c.app, ID: c.previousID()})
			return err
		})
	}
	return providers.WithHistory(c.Request, chain)
}

// remember keeps a turn that its provider keeps, given the response as that wrote it and as the caller gets it.
func (c *call) remember(ctx context.Context, written, given string) {
	id := gjson.Get(written, "id").Str
	if c.API != providers.Responses || id == "" {
		return
	}
	// One that is pending is kept even if it is not to be stored, since its caller must fetch it.
	if isPending := providers.IsPending(written); isPending && c.fetches || !isPending && gjson.Get(c.Request, "store").Type == gjson.False {
		return
	}
	c.withStore(ctx, func(ctx context.Context) error {
		turn := providers.NewTurn(c.Request, written, given)
		turn.Caller = c.caller
		return turns.Keep(ctx, c.Store, event.Origin{App: c.app, ID: id}, turn)
	})
}
