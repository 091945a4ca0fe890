package soak

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"time"

	"candor/stream"
	"candor/stream/event"
	"candor/stream/store"
)

const (
	awkwardApp, quietApp = "awkward", "quiet"
	largeMalformed       = 3
)

// awkward puts events that are hard to get past, and then a backlog, ahead of those of a quiet app. The hub doesn't answer meanwhile.
func (r *rig) awkward() {
	if r.Model != "" {
		download := exec.CommandContext(r.life, r.Binary, "download", "--model="+r.Model,
			"--multilingual-model=none", "--image-model=none", "--vision-model=none", "--audio-model=none")
		if output, err := download.CombinedOutput(); err != nil {
			r.fail(fmt.Errorf("%w: %s", err, output))
		}
	}
	hubAnswers := make(chan struct{})
	r.environment = []string{"HF_ENDPOINT=" + r.silentHub(hubAnswers), "HF_HUB_OFFLINE=", "HF_TOKEN=none"}
	r.embedded(r.dir, "--stream-bytes=32MiB", "--image-model=soak/silent", "--vision-model=soak/silent", "--delay=20ms", "--ack-wait=30s")
	r.sendBeside = func(streams *store.Store) error {
		defer close(hubAnswers)
		for _, body := range awkwardBodies() {
			if err := r.eventually(func(context.Context) error { return r.client.Publish(r.life, awkwardApp, body) }); err != nil {
				return err
			}
		}
		r.traffic.send(r.life, r.client)
		return r.awaitQuietApp(streams)
	}
}

// silentHub returns the address of a hub that holds every request until answers is closed, and then has no such model.
func (r *rig) silentHub(answers <-chan struct{}) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		r.fail(err)
		return ""
	}
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		select {
		case <-answers:
			http.NotFound(w, request)
		case <-request.Context().Done():
		}
	})}
	context.AfterFunc(r.life, func() { server.Close() })
	r.children.Go(func() { _ = server.Serve(listener) }) // It ends only by being closed.
	return "http://" + listener.Addr().String()
}

func awkwardBodies() (bodies [][]byte) {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))) // A buffer takes any image.
	source := event.Source("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture.Bytes()))
	spaces := func(count int) string { return "It opens at 9." + strings.Repeat(" ", count) + "Entry is free." }
	for _, e := range []event.Event{
		{Prompt: "What is this?", Image: event.Sources{source}, Response: new("It is a black square.")},
		{Prompt: "What colour is it?", Image: event.Sources{source}, Response: new("The square is black.")},
		{Prompt: "When does it open?", Context: event.Texts{spaces(1)}, Response: new(spaces(60_000))},
		{Prompt: "When does it open?", Context: event.Texts{spaces(1 << 20)}, Response: new("It opens at 9.")},
		{Prompt: spaces(200_000), Response: new("It opens at 9.")},
	} {
		data, _ := json.Marshal(e) // An event always encodes.
		bodies = append(bodies, data)
	}
	for i := range largeMalformed {
		bodies = append(bodies, fmt.Appendf(nil, `{"id": "%d", "prompt": "%s`, i, strings.Repeat("p", 10<<20)))
	}
	return bodies
}

// awaitQuietApp sends one event at a time. Each must be scored, and the first while the backlog ahead of it still waits.
func (r *rig) awaitQuietApp(streams *store.Store) error {
	const events, patience = 5, 5 * time.Minute
	ctx, cancel := context.WithTimeoutCause(r.life, patience, errors.New("the quiet app's results stopped coming"))
	defer cancel()
	results, err := r.client.Watch(ctx, quietApp, false)
	if err != nil {
		return err
	}
	for id := range events {
		if err := r.client.Publish(ctx, quietApp, traffic{}.event(id)); err != nil {
			return err
		}
		var result event.Result
		select {
		case message := <-results:
			if err := json.Unmarshal(message.Data, &result); err != nil || result.Status != event.Scored {
				return errors.Join(err, fmt.Errorf("an event of the quiet app was not scored: %s", result.Reason))
			}
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		waiting, err := streams.State(ctx, stream.Events)
		if err != nil || id == 0 && int(waiting.Msgs) < r.traffic.count/4 {
			return errors.Join(err, errors.New("the quiet app waited for another app's backlog"))
		}
	}
	dead, err := streams.State(ctx, stream.Dead)
	if err != nil || dead.Msgs != largeMalformed {
		return errors.Join(err, fmt.Errorf("%d of %d large malformed events became dead letters", dead.Msgs, largeMalformed))
	}
	return nil
}
