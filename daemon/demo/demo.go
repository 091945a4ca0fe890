// Package demo sends model-written sample traffic through a running daemon, and shows what comes back.
package demo

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"candor/alerts/policy"
	"candor/model/decoder"
	"candor/model/infer"
	"candor/model/tokenizer"
	"candor/stream"
	"candor/stream/event"
)

// Events with no response are answered by the model on the spot.
//
//go:embed traffic.jsonl
var traffic []byte

//go:embed media/boat.png media/order.mp3
var media embed.FS

// revisingApp is the app of the samples that show revision.
const revisingApp = "revising"

// Configure lists the samples' apps, and has one of them revise.
func Configure(policies policy.Policies) {
	for _, app := range []string{"support", "trivia", "media"} {
		policies.Apps[app] = policies.For(app)
	}
	rules := policies.For(revisingApp)
	rules.Action = policy.Revise
	policies.Apps[revisingApp] = rules
}

// Demo is one showing.
type Demo struct {
	Client *stream.Client
	Model  *decoder.Model
	Out    io.Writer
	Colour bool
	// Media adds the samples with an image or a recording, whose models are large.
	Media bool
	// Invitation is printed once the samples are done.
	Invitation string
}

// Run plays the samples, and then shows whatever else is scored until ctx ends.
func (d Demo) Run(ctx context.Context) error {
	messages, err := d.Client.Watch(ctx, "", false)
	if err != nil {
		return err
	}
	screen := screen{out: d.Out, colour: d.Colour, responses: map[string]string{}}
	show := func(until func(shown) bool) error {
		for {
			select {
			case <-ctx.Done():
				return ctx.Err()
			case message := <-messages:
				if s, err := screen.show(message); err != nil || until(s) {
					return err
				}
			}
		}
	}
	// The same event twice would yield one result, so each showing has ids of its own.
	showing := time.Now().Format("-150405")
	for line := range bytes.Lines(traffic) {
		e, err := event.Decode(line)
		if err != nil {
			return err
		}
		if e.HasMedia() && !d.Media {
			continue
		}
		e.ID += event.Text(showing)
		if e.App == revisingApp { // Only the replay model's own answers are revised.
			e.Model = d.Model.Info().Name
		}
		live := e.Response == nil
		if live {
			if err := d.answer(ctx, &e); err != nil {
				return err
			}
		}
		screen.event(e, live)
		if err := e.ResolveObjects(media.ReadFile); err != nil {
			return err
		}
		data, err := json.Marshal(e)
		if err != nil {
			return err
		}
		if err := d.Client.Publish(ctx, e.App, data); err != nil {
			return err
		}
		if err := show(func(s shown) bool { return s.id == string(e.ID) && s.final }); err != nil {
			return err
		}
	}
	fmt.Fprintf(d.Out, "\n%s\n", d.Invitation)
	return show(func(shown) bool { return false })
}

func (d Demo) answer(ctx context.Context, e *event.Event) error {
	prompt, err := d.Model.EncodeChat([]tokenizer.Message{{Role: "user", Content: e.Prompt}})
	if err != nil {
		return err
	}
	generations, err := d.Model.Generate(ctx, []infer.Request{{Prompt: prompt.IDs, MaxTokens: 48}})
	if err != nil {
		return err
	}
	e.Model, e.Temperature, e.Response = d.Model.Info().Name, new(0.0), new(d.Model.Decode(generations[0].Tokens))
	return nil
}
