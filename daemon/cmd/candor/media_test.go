package main_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"

	"candor/stream"
	"candor/stream/event"
)

// besideMedia writes a file into a folder that has the demo's picture and recording.
func besideMedia(t *testing.T, name, content string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../demo/media")))
	path := filepath.Join(dir, name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestPublishReadsAPathThatTheDaemonWouldNot(t *testing.T) {
	const caption = `{"id": %q, "prompt": "Describe it.", "image": %q, "response": "A brown horse stands in a snowy field."}`
	file := besideMedia(t, "events.jsonl", fmt.Sprintf(caption, "attached", "boat.png"))
	// Relative to the daemon's working folder, and not to the file's.
	other := besideMedia(t, "events.jsonl", fmt.Sprintf(caption, "named", "../../demo/media/boat.png"))
	s := launch(t, "serve")
	s.await("ready")
	run(t, "", "publish", s.dataDir, file)
	run(t, "", "publish", s.dataDir, other)
	client, err := stream.Connect(regexp.MustCompile(`nats=(\S+)`).FindStringSubmatch(s.output.String())[1],
		stream.DefaultPrefix, nats.Token(s.token()))
	require.NoError(t, err)
	defer client.Close()
	bodies, err := client.JetStream.ObjectStore(t.Context(), "candor_bodies")
	require.NoError(t, err)
	object, err := bodies.PutFile(t.Context(), filepath.Join(filepath.Dir(file), "boat.png"))
	require.NoError(t, err)
	require.NoError(t, client.Publish(t.Context(), "", fmt.Appendf(nil, caption, "stored", object.Name)))
	type message struct {
		event.Result
		Topic, Outcome string
	}
	got := map[string]message{}
	for _, m := range decodeLines[message](t, run(t, "", "watch", s.dataDir, "--history", "--count=5")) {
		got[m.Topic+" "+m.ID] = m
	}
	require.Equal(t, []event.Modality{event.ImageModality}, got["scores attached"].Disagrees)
	require.EqualValues(t, event.Abstained, got["redecodes attached"].Outcome)
	require.Equal(t, event.UnreadMedia, got["scores named"].Reason)
	require.Equal(t, got["scores attached"].Risk, got["scores stored"].Risk)
	run(t, "", "erase", s.dataDir, "stored")
	_, err = bodies.GetInfo(t.Context(), object.Name)
	require.ErrorIs(t, err, jetstream.ErrObjectNotFound)
	s.stop()
}

func TestMediaIsRefittedAndMeasured(t *testing.T) {
	// Model-written.
	table := "prompt,image,audio,response,hallucinated,group\n"
	for i := range 20 {
		table += strings.ReplaceAll(`What is it?,boat.png,,A sailboat.,no,#
What is it?,boat.png,,A snowy forest.,yes,#
How many?,,order.mp3,Twenty.,no,#
How many?,,order.mp3,Nine.,yes,#
`, "#", fmt.Sprint(i))
	}
	labels, dir := besideMedia(t, "labels.csv", table+"What is it?,gone.png,,A cat.,yes,0\n"), t.TempDir()
	profile, report := filepath.Join(dir, "profile.json"), filepath.Join(dir, "report.html")
	fitted := run(t, "", "calibrate", small, cache, "--refit", "--false-alarm-rate=0.2", "-o", profile, labels)
	for _, line := range []string{
		"calibration image: 20 good and 20 wrong", "calibration audio: 20 good and 20 wrong", `left out "line 82": image 1`,
	} {
		require.Contains(t, fitted, line)
	}
	tables := run(t, "", "eval", small, cache, "--profile", profile, "--report", report, labels)
	require.Contains(t, tables, "1 left out (unread_media, wrong)")
	require.Regexp(t, `(?m)^all +80 +40 +1\.000 .* 0\.0% +100\.0% `, tables)
	require.Regexp(t, `(?s)baseline: cosine.*ε = .*h = .*τ = `, tables)
	page, err := os.ReadFile(report)
	require.NoError(t, err)
	require.Contains(t, string(page), "upper bound</tspan>")
	require.NotContains(t, string(page), "NaN")

	redecoding := run(t, "", "eval", small, cache, "--profile", profile, "--report", report, "--redecode", "--redecodes=2", labels)
	require.Contains(t, redecoding, "40 of 40", "every wrong answer about media is removed")
}
