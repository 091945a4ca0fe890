// Package soak runs real daemons and servers as processes, breaks them, and audits what they stored.
package soak

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"candor/daemon/loopback"
	"candor/stream"
	"candor/stream/store"
)

// Soak is one invocation's settings.
type Soak struct {
	// Binary is candor, whose hidden commands run the children.
	Binary     string
	Events     int
	FaultEvery time.Duration
	// Model is empty for the cheap scorer.
	Model     string
	SmallDisk string
}

const row = "%-26v %9v %6v %8v %9v %9v %4v %4v %7v %8v %7v\n"

// Run prints a row for each run of the scenarios. It fails if any lost or doubled a result.
func (s Soak) Run(ctx context.Context, scenarios []string, out io.Writer) error {
	fmt.Fprintf(out, row, "scenario", "events", "faults", "restarts", "scored", "shed", "dead", "lost", "doubled", "events/s", "peak MB")
	var failures []error
	for _, scenario := range scenarios {
		for _, plan := range plans[scenario] {
			if err := s.carryOut(ctx, plan, out); err != nil {
				failures = append(failures, fmt.Errorf("%s: %w", plan.name, err))
			}
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(failures...))
}

// rig is one run's processes and faults.
type rig struct {
	Soak
	life       context.Context
	fail       context.CancelCauseFunc
	dir, token string
	log        *os.File
	children   sync.WaitGroup

	// A plan sets these.
	url     string
	traffic traffic
	workers []*process
	nodes   []*process
	// faults take turns. Each returns once it is over.
	faults []func()
	// environment is added to the children's, and sendBeside, if set, sends the traffic among other events.
	environment []string
	sendBeside  func(*store.Store) error
	client      *stream.Client
}

func (s Soak) carryOut(ctx context.Context, plan plan, out io.Writer) (err error) {
	r := &rig{Soak: s, token: rand.Text(), traffic: traffic{count: s.Events, perSecond: rate.Inf}}
	if r.dir, err = os.MkdirTemp("", "candor-soak"); err != nil {
		return err
	}
	if r.log, err = os.Create(filepath.Join(r.dir, "log")); err != nil {
		return err
	}
	defer r.log.Close()
	r.life, r.fail = context.WithCancelCause(ctx)
	plan.build(r)
	faults, elapsed, tally, err := r.run()
	err = cmp.Or(context.Cause(r.life), err)
	r.fail(nil)
	r.children.Wait()
	if err == nil {
		restarts, peak := 0, int64(0)
		for _, p := range r.workers {
			restarts, peak = restarts+p.restarts, max(peak, p.peakBytes)
		}
		for _, p := range r.nodes {
			restarts += p.restarts
		}
		count := r.traffic.count
		fmt.Fprintf(out, row, plan.name, count, faults, restarts, tally.Scored, tally.Shed,
			tally.Dead, tally.Lost, tally.Doubled, int(float64(count)/elapsed.Seconds()), peak/1e6)
		if tally.Lost+tally.Doubled > 0 {
			err = errors.New("results were lost or doubled")
		}
	}
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w: see the log and the streams in %s", err, r.dir)
	}
	return os.RemoveAll(r.dir)
}

func (r *rig) run() (faults int, elapsed time.Duration, tally Tally, err error) {
	streams, err := r.attach()
	if err != nil {
		return 0, 0, tally, err
	}
	defer r.client.Close()
	if len(r.faults) > 0 { // However few the events, they last until every fault has had a turn.
		r.traffic.perSecond = rate.Limit(float64(r.traffic.count) / (r.FaultEvery * time.Duration(2*len(r.faults))).Seconds())
	}
	began := time.Now()
	working, done := context.WithCancel(r.life)
	var chaos sync.WaitGroup
	chaos.Go(func() {
		for sleep(working, r.FaultEvery); len(r.faults) > 0 && working.Err() == nil; sleep(working, r.FaultEvery) {
			r.faults[faults%len(r.faults)]()
			faults++
		}
	})
	if r.sendBeside == nil {
		r.traffic.send(r.life, r.client)
	} else if err := r.sendBeside(streams); err != nil {
		r.fail(err)
	}
	r.drain(streams)
	elapsed = time.Since(began)
	done()
	chaos.Wait()
	err = r.eventually(func(context.Context) (err error) {
		tally, err = r.traffic.audit(r.life, streams)
		return err
	})
	return faults, elapsed, tally, err
}

// eventually allows for the processes being down or just starting.
func (r *rig) eventually(attempt func(context.Context) error) error {
	for began := time.Now(); ; sleep(r.life, 100*time.Millisecond) {
		ctx, cancel := context.WithTimeout(r.life, 2*time.Second)
		err := attempt(ctx)
		if cancel(); err == nil || r.life.Err() != nil || time.Since(began) > 2*time.Minute {
			return err
		}
	}
}

func (r *rig) attach() (streams *store.Store, err error) {
	err = r.eventually(func(ctx context.Context) (err error) {
		if r.client == nil {
			options := []nats.Option{
				nats.Token(r.token), nats.ReconnectWait(100 * time.Millisecond), nats.IgnoreAuthErrorAbort(),
				nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}), // Connections are meant to break.
			}
			if r.client, err = stream.Connect(r.url, stream.DefaultPrefix, options...); err != nil {
				return err
			}
		}
		if streams, err = store.Attach(ctx, r.client, slog.New(slog.DiscardHandler)); err == nil {
			_, err = r.client.JetStream.Consumer(ctx, r.client.Prefix.Stream(stream.Chunks), "workers")
		}
		return err
	})
	return streams, err
}

// drain waits for the queues to empty. If they stop moving it gives up, and the audit counts what is stuck as lost.
func (r *rig) drain(streams *store.Store) {
	const patience = 3 * time.Minute
	for _, topic := range []stream.Topic{stream.Events, stream.Pending} {
		for left, moved := uint64(0), time.Now(); r.life.Err() == nil && time.Since(moved) < patience; sleep(r.life, 20*time.Millisecond) {
			var state store.State
			err := r.eventually(func(ctx context.Context) (err error) {
				state, err = streams.State(ctx, topic)
				return err
			})
			if err != nil || state.Msgs == 0 {
				break
			}
			if state.Msgs != left {
				left, moved = state.Msgs, time.Now()
			}
		}
	}
}

// freeAddress is for a child that must come back on the same port.
func (r *rig) freeAddress() string {
	address, err := loopback.Reserve(r.life)
	if err != nil {
		r.fail(err)
	}
	return address
}
