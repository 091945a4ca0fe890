package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync"

	"candor/alerts/redecode"
	"candor/daemon/guard"
	"candor/daemon/pipeline"
	"candor/stream/event"
	"candor/stream/eventfile"
	"candor/stream/formats"
)

type scoreCommand struct {
	pipelineFlags
	gateFlags
	Redecode bool   `help:"Add the re-decode to each tripped result."`
	Detail   bool   `help:"Add the signals by token to every result."`
	File     string `arg:"" type:"existingfile" help:"Events, or - for standard input."`
}

type parsedEvent struct {
	event.Event
	err error
}

func (c *scoreCommand) Run(ctx context.Context) error {
	if err := c.checkGate(); err != nil {
		return err
	}
	gate, err := c.openGate()
	if err != nil {
		return err
	}
	options := c.scoring()
	file, err := options.Configuration()
	if err != nil {
		return err
	}
	fleet, err := options.LoadFleet(ctx, file)
	if err != nil {
		return err
	}
	g := guard.New(guard.Config{Log: slog.Default()}, fleet, file.Policies)
	events := make(chan parsedEvent, pipeline.BatchesInFlight*fleet.BatchEvents())
	var readErr error
	go func() {
		defer close(events)
		readErr = c.read(events)
	}()
	output := json.NewEncoder(os.Stdout)
	err = pipeline.InBatches(ctx, events, fleet.BatchEvents(), func(ctx context.Context, batch []parsedEvent) ([]event.Result, error) {
		return c.score(ctx, g, batch)
	}, func(result event.Result) error {
		gate.add(result)
		return output.Encode(result)
	})
	if err != nil {
		return err
	}
	if readErr != nil {
		return readErr
	}
	return gate.conclude(os.Stderr)
}

func (c *scoreCommand) read(events chan<- parsedEvent) error {
	var sound, malformed int
	for record, err := range eventfile.Open(c.File) {
		if err != nil {
			return err
		}
		items := []formats.Item{{Err: record.Err}}
		if record.Err == nil {
			items = formats.Read(nil, record.JSON, "")
		}
		for _, item := range items {
			if item.Ignored {
				continue
			}
			e := parsedEvent{item.Event, item.Err}
			if item.Piece != nil && e.err == nil {
				e.err = errors.New("only a daemon assembles chunks: publish them")
			}
			e.ID = cmp.Or(e.ID, event.Text(strings.ReplaceAll(record.Where, " ", "-")))
			e.Detail = e.Detail || c.Detail
			if e.err != nil {
				e.err = fmt.Errorf("%s: %w", record.Where, e.err)
				fmt.Fprintln(os.Stderr, "candor:", e.err)
				malformed++
			} else {
				attach(&e.Event, c.File, record)
				sound++
			}
			events <- e
		}
	}
	if sound == 0 && malformed > 0 {
		return errors.New("every event was malformed")
	}
	return nil
}

func (c *scoreCommand) score(ctx context.Context, g *guard.Guard, batch []parsedEvent) ([]event.Result, error) {
	results := make([]event.Result, len(batch))
	var sound []event.Event
	var scored []*event.Result
	for i, e := range batch {
		if e.err != nil {
			results[i] = event.Unscored(e.Event, event.Malformed, e.err)
		} else {
			sound, scored = append(sound, e.Event), append(scored, &results[i])
		}
	}
	outputs, err := g.Decide(ctx, sound)
	if err != nil {
		return nil, err
	}
	var consulting sync.WaitGroup
	for i := range outputs {
		consulting.Go(func() { g.Consult(ctx, &outputs[i]) })
	}
	consulting.Wait()
	var tripped []redecode.Tripped
	var redecoded []*event.Result
	for i, output := range outputs {
		*scored[i] = output.Result
		if c.Redecode && output.Tripped != nil {
			tripped, redecoded = append(tripped, *output.Tripped), append(redecoded, scored[i])
		}
	}
	redecodes, err := g.Redecode(ctx, tripped)
	for i := range redecodes {
		redecoded[i].Redecode = &redecodes[i]
	}
	return results, err
}
