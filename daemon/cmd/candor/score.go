package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"candor/alerts"
	"candor/daemon"
	"candor/stream/event"
	"candor/stream/eventfile"
)

type scoreCommand struct {
	pipelineFlags
	Redecode bool   `help:"Add the re-decode to each tripped result."`
	Detail   bool   `help:"Add the signals by token to every result."`
	File     string `arg:"" type:"existingfile" help:"Events, or - for standard input."`
}

type parsedEvent struct {
	event.Event
	err error
}

func (c *scoreCommand) Run(ctx context.Context) error {
	_, pipeline, err := c.pipeline(ctx)
	if err != nil {
		return err
	}
	events := make(chan parsedEvent, daemon.BatchEvents)
	var readErr error
	go func() {
		defer close(events)
		readErr = c.read(events)
	}()
	output := json.NewEncoder(os.Stdout)
	for {
		// A batch is whatever has arrived, so that a pipe gets each result without waiting for more input.
		var batch []parsedEvent
		for len(batch) == 0 || len(events) > 0 && len(batch) < daemon.BatchEvents {
			select {
			case <-ctx.Done():
				return ctx.Err()
			case e, open := <-events:
				if !open {
					return readErr
				}
				batch = append(batch, e)
			}
		}
		results, err := c.judge(ctx, pipeline, batch)
		if err != nil {
			return err
		}
		for _, result := range results {
			if err := output.Encode(result); err != nil {
				return err
			}
		}
	}
}

func (c *scoreCommand) read(events chan<- parsedEvent) error {
	var sound, malformed int
	for record, err := range eventfile.Open(c.File) {
		if err != nil {
			return err
		}
		e := parsedEvent{err: record.Err}
		if e.err == nil {
			e.Event, e.err = event.Parse(record.JSON)
		}
		e.ID = cmp.Or(e.ID, event.Text(strings.ReplaceAll(record.Where, " ", "-")))
		e.Detail = e.Detail || c.Detail
		if e.err != nil {
			e.err = fmt.Errorf("%s: %w", record.Where, e.err)
			fmt.Fprintln(os.Stderr, "candor:", e.err)
			malformed++
		} else {
			sound++
		}
		events <- e
	}
	if sound == 0 && malformed > 0 {
		return errors.New("every event was malformed")
	}
	return nil
}

func (c *scoreCommand) judge(ctx context.Context, judge daemon.Judge, batch []parsedEvent) ([]event.Result, error) {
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
	verdicts, err := judge.Score(ctx, sound)
	if err != nil {
		return nil, err
	}
	var tripped []alerts.Tripped
	var redecoded []*event.Result
	for i, verdict := range verdicts {
		*scored[i] = verdict.Result
		if c.Redecode && verdict.Tripped != nil {
			tripped, redecoded = append(tripped, *verdict.Tripped), append(redecoded, scored[i])
		}
	}
	redecodes, err := judge.Redecode(ctx, tripped)
	for i := range redecodes {
		redecoded[i].Redecode = &redecodes[i]
	}
	return results, err
}
