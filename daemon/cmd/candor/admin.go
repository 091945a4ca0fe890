package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"

	"candor/daemon/app"
	"candor/stream"
	"candor/stream/archive"
	"candor/stream/erase"
	"candor/stream/queue"
	"candor/stream/store"
)

// withStore runs work on a daemon's streams.
func (f clientFlags) withStore(ctx context.Context, work func(*store.Store) error) error {
	client, err := f.connect()
	if err != nil {
		return err
	}
	defer client.Close()
	streams, err := store.Attach(ctx, client, slog.Default())
	if err != nil {
		return err
	}
	return work(streams)
}

type deadCommand struct {
	List   deadListCommand   `cmd:"" help:"List dead letters, one a line."`
	Replay deadReplayCommand `cmd:"" help:"Return dead letters to their queue."`
}

type deadListCommand struct {
	clientFlags
	App    string `help:"List this app's alone."`
	Bodies bool   `help:"Add each body, as text."`
}

func (c *deadListCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, func(streams *store.Store) error {
		for letter, err := range queue.Letters(ctx, streams, c.App) {
			var body []byte
			if err == nil && c.Bodies {
				body, err = queue.LetterBody(ctx, streams, letter)
			}
			if err == nil {
				err = json.NewEncoder(os.Stdout).Encode(struct {
					queue.Letter
					Body string `json:"body,omitempty"`
				}{letter, string(body)})
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

type deadReplayCommand struct {
	clientFlags
	App       string   `help:"Replay all of this app's."`
	All       bool     `help:"Replay all."`
	Sequences []uint64 `arg:"" optional:"" help:"The letters to replay, by their sequence in the list."`
}

func (c *deadReplayCommand) Validate() error {
	if !c.All && c.App == "" && len(c.Sequences) == 0 {
		return errors.New("name the letters by sequence, or give --app or --all")
	}
	return nil
}

func (c *deadReplayCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, func(streams *store.Store) error {
		state, err := streams.State(ctx, stream.Dead) // A letter that dies again meanwhile must not go round once more.
		if err != nil {
			return err
		}
		var replayed []uint64
		defer func() { fmt.Fprintln(os.Stderr, "dead letters replayed:", len(replayed)) }()
		for letter, err := range queue.Letters(ctx, streams, c.App) {
			if err != nil {
				return err
			}
			if letter.Sequence <= state.LastSeq && (len(c.Sequences) == 0 || slices.Contains(c.Sequences, letter.Sequence)) {
				if err := queue.Replay(ctx, streams, letter); err != nil {
					return fmt.Errorf("dead letter %d: %w", letter.Sequence, err)
				}
				replayed = append(replayed, letter.Sequence)
			}
		}
		if missing := slices.DeleteFunc(c.Sequences, func(s uint64) bool { return slices.Contains(replayed, s) }); len(missing) > 0 {
			return fmt.Errorf("there is no dead letter at %v", missing)
		}
		return nil
	})
}

type eraseCommand struct {
	clientFlags
	App string   `default:"default" help:"The events' app."`
	IDs []string `arg:"" name:"id" sep:"none" help:"Their ids."`
}

func (c *eraseCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, func(streams *store.Store) error {
		erased, err := erase.Events(ctx, streams, c.App, c.IDs)
		for _, topic := range slices.Sorted(maps.Keys(erased)) {
			fmt.Printf("erased from %s: %d\n", topic, erased[topic])
		}
		if err == nil && len(erased) == 0 {
			return fmt.Errorf("the app %q has nothing stored under those ids", c.App)
		}
		return err
	})
}

type labelsCommand struct {
	clientFlags
	App     string `help:"Export this app's alone."`
	Sampled bool   `help:"Export only the labels of events that were drawn at random, which a threshold should be fitted on."`
}

func (c *labelsCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, func(streams *store.Store) error {
		count, err := archive.New(ctx, streams, slog.Default()).Export(ctx, os.Stdout, c.App, c.Sampled)
		fmt.Fprintln(os.Stderr, "labels exported:", count)
		return err
	})
}

type tokenCommand struct {
	configFlag
	DataDir  string `type:"path" default:"${data_dir}" help:"The daemon's data folder."`
	Producer bool   `help:"Print the token that can send events and checks, and read no text."`
}

func (c *tokenCommand) Run() error {
	token, err := app.DataDir(c.DataDir).Token()
	if err != nil {
		return err
	} else if token == "" {
		return fmt.Errorf("no daemon has run in %s, and %s is not set", c.DataDir, app.TokenVariable)
	}
	if c.Producer {
		token = app.ProducerToken(token)
	}
	fmt.Println(token)
	return nil
}
